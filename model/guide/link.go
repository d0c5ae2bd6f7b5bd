package guide

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// Links gives the links of a note that lead to an upgrade guide. A bare name such as UPGRADING.md counts as one.
func Links(note *model.Note) []model.Link {
	links := slices.Clone(note.Links)
	if mentionsMoving(note.Markdown) && mayLink(note.Markdown) {
		links = append(links, linksIn(markup.Parse(note.Markdown))...)
	}
	return slices.DeleteFunc(links, func(link model.Link) bool { return !isLink(link) })
}

// Unread gives the guides that the releases' notes link to, and of which none of the releases has a note.
func Unread(releases []*model.Release) []model.Link {
	loaded := loadedGuides(releases)
	var unread []model.Link
	seen := set{}
	for _, release := range releases {
		for _, note := range release.Notes {
			// A dependency's guide is for the project's own authors.
			if note.Origin == model.FromGuide || note.Kinds.Has(model.Dependency) {
				continue
			}
			for _, link := range Links(note) {
				address, _, _ := strings.Cut(link.URL, "#")
				if !seen[address] && !loaded.has(link, release) {
					seen[address] = true
					unread = append(unread, link)
				}
			}
		}
	}
	return unread
}

// shelf tells which guides have notes in some releases.
type shelf struct {
	// pages are the guides' names in lower case, with no folder or extension.
	pages set
	// lines are those of the releases that have such notes.
	lines set
}

func loadedGuides(releases []*model.Release) shelf {
	s := shelf{set{}, set{}}
	for _, release := range releases {
		for _, note := range release.Notes {
			if note.Origin == model.FromGuide {
				s.pages[pageOf(note.File.Base())] = true
				s.lines[release.Line()] = true
			}
		}
	}
	return s
}

// has takes a page of a web site for the guide that is loaded for the same line, whatever its address.
// A file is known by its name.
func (s shelf) has(link model.Link, release *model.Release) bool {
	name := path.Base(pathOf(link.URL))
	if extensions[strings.ToLower(path.Ext(name))] {
		return s.pages[pageOf(name)]
	}
	return s.lines[release.Line()]
}

func pageOf(name string) string {
	name, _ = stem(name)
	return strings.ToLower(strings.TrimSuffix(name, ".html"))
}

// pathOf gives an address's path, which is empty for a place on the same page.
func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	if parsed.Host != "" && parsed.Path == "" {
		return "/"
	}
	return parsed.Path
}

func mentionsMoving(markdown string) bool {
	for _, part := range []string{"pgrad", "igrat", "PGRAD", "IGRAT", "orting guide", "reaking"} {
		if strings.Contains(markdown, part) {
			return true
		}
	}
	return false
}

// mayLink spares the parsing of a text with no link, address or file's name.
func mayLink(markdown string) bool {
	if strings.ContainsAny(markdown, "[<") {
		return true
	}
	lower := strings.ToLower(markdown)
	for extension := range extensions {
		if strings.Contains(lower, extension) {
			return true
		}
	}
	return strings.Contains(lower, "://") || strings.Contains(lower, "www.") || strings.Contains(lower, "mailto:")
}

// linksIn joins the spans of each link, and finds addresses and files' names outside links.
func linksIn(blocks []markup.Block) []model.Link {
	var links []model.Link
	previous := ""
	markup.EachSpan(blocks, func(span markup.Span) {
		switch span.URL {
		case "":
			links = append(links, bareNames(span.Text)...)
		case previous:
			links[len(links)-1].Label += span.Text
		default:
			links = append(links, model.Link{Label: span.Text, URL: span.URL})
		}
		previous = span.URL
	})
	return links
}

func bareNames(text string) []model.Link {
	var links []model.Link
	for word := range strings.FieldsSeq(text) {
		name := strings.Trim(word, `.,;:()"'`)
		if markup.SafeURL(name) || extensions[strings.ToLower(path.Ext(name))] {
			links = append(links, model.Link{Label: name, URL: name})
		}
	}
	return links
}

// isLink goes by a label such as "migration guide", or by an address that ends as a guide's path does.
func isLink(link model.Link) bool {
	file := strings.TrimSuffix(pathOf(link.URL), "/")
	if pathOf(link.URL) == "" || isTicket(file) || isProposal(file) {
		return false
	}
	label := readTitle(link.Label)
	isCalledGuide := label.saysGuide || len(label.versions) > 0 || len(label.names) == 0
	if label.moves && isCalledGuide && label.fitsGuide() && len(strings.Fields(link.Label)) > 1 {
		return true
	}
	page := pageOf(path.Base(file))
	return page != "migrations" && isGuideIn(path.Base(path.Dir(file)), page)
}

func isTicket(file string) bool {
	return slices.Contains([]string{"pull", "commit", "merge_requests"}, path.Base(path.Dir(file)))
}

// isProposal finds a design document, whose "migration" is a feature and not the reader's.
func isProposal(file string) bool { return proposalFolders.hasAny(strings.Split(file, "/")) }

var proposalFolders = setOf("keps rfcs proposals")
