package download

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"changelens/model/internal/hosting"
	"changelens/model/internal/layout"
	"changelens/model/internal/lazy"
	"changelens/model/internal/web"
	"changelens/model/markup"
)

var anchor = lazy.Pattern(`(?i)<a\s[^>]*?href=["']([^"']+)`)

func targetsIn(text string) []string {
	var targets []string
	markup.EachSpan(markup.Parse(text), func(span markup.Span) {
		if span.URL != "" {
			targets = append(targets, span.URL)
		}
	})
	// Tables of contents are often written in HTML.
	for _, found := range anchor().FindAllStringSubmatch(text, -1) {
		targets = append(targets, found[1])
	}
	return targets
}

// changelogLinks gives the changelogs on the same site that a page links to, and how often it does.
func (j *Job) changelogLinks(page, text string) (links []string, mentions int) {
	base, err := url.Parse(page)
	if err != nil {
		return nil, 0
	}
	addresses := map[string]string{}
	for _, target := range targetsIn(text) {
		link, err := base.Parse(target)
		if err != nil || link.Path == base.Path {
			continue
		}
		if !layout.BelongsIn(path.Base(path.Dir(link.Path)), path.Base(link.Path)) {
			continue
		}
		whole, _, _ := strings.Cut(link.String(), "#")
		address, known := addresses[whole]
		if !known && len(links) <= maxIndexFiles {
			address = j.onSite(page, whole)
			addresses[whole] = address
		}
		if address == "" {
			continue
		}
		mentions++
		if !known && !slices.Contains(links, address) {
			links = append(links, address)
		}
	}
	return links, mentions
}

// onSite gives the address by which to fetch a link, or "" if it leaves the page's site or is no file.
func (j *Job) onSite(page, link string) string {
	from, _ := hosting.Parse(page)
	to, _ := hosting.Parse(link)
	switch {
	case from.File == "" && web.Origin(link) == web.Origin(page):
		return link
	case from.File == "" || to.File == "" || to.Site != from.Site:
		return ""
	case !j.isRepository() || !strings.EqualFold(to.Project, j.Repository.Project):
		return link
	}
	if listed := j.listedAs(to.File); listed != "" {
		return j.PageOf(listed)
	}
	if isFolder := layout.Extension(to.File) == "" && j.Listing.Folder == ""; isFolder {
		return ""
	}
	return link
}

// listedAs finds a file, given as its ref and path, in the listing. A link may name the branch in another way than
// the listing does, so the longest path that fits is the file.
func (j *Job) listedAs(file string) string {
	refs := []string{j.Listing.Ref, "HEAD", "main", "master"}
	listed := ""
	for _, candidate := range j.Listing.Paths {
		ref, fits := strings.CutSuffix(file, "/"+candidate)
		if fits && len(candidate) > len(listed) && slices.Contains(refs, strings.TrimPrefix(ref, "refs/heads/")) {
			listed = candidate
		}
	}
	return listed
}
