package rst

import (
	"strings"
	"time"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	codeDirectives = vocab.SetOf(`code, code-block, sourcecode, parsed-literal, doctest, testcode, ipython, math,
		csv-table, console`)
	// unseenDirectives hold no words of the changelog's.
	unseenDirectives = vocab.SetOf(`toctree, contents, include, literalinclude, image, raw, index, meta, highlight,
		currentmodule, module, py:currentmodule, py:module, default-role, role, changelog_imports,
		towncrier-draft-entries, spelling, testsetup, sectnum`)
	// wrappers have an argument that is not shown.
	wrappers = vocab.SetOf("only, container, rst-class, figure")
	// admonitions are shown with these words before them.
	admonitions = map[string]string{
		"note": "Note", "warning": "Warning", "important": "Important", "caution": "Caution",
		"attention": "Attention", "danger": "Danger", "tip": "Tip", "hint": "Hint", "seealso": "See also",
		"deprecated": "Deprecated since", "versionadded": "Added in", "versionchanged": "Changed in",
		"versionremoved": "Removed in",
	}
	optionLine = lazy.Pattern(`^:([\w-]+):(?: +(.*))?$`)
)

// directive adds ".. name:: argument" with the lines indented below it.
func (r *reader) directive(name, argument string, lines []syntax.Line, at place) {
	number := lines[0].Number
	options, body := cutOptions(lines[1:])
	switch {
	case unseenDirectives[name]:
	case codeDirectives[name]:
		r.AddCodeIn(argument, at.margin, body)
	case name == "changelog":
		r.changelog(options, number)
		r.blocks(body, place{depth: at.depth})
	case name == "change":
		r.change(options, body, number, at.depth)
	default:
		text, rest := r.openingOf(name, argument, body)
		r.AddParagraph(at.margin, strings.TrimSpace(text), number)
		r.blocks(rest, at)
	}
}

// openingOf gives the first paragraph of a directive that holds prose, and the lines that are left.
func (r *reader) openingOf(name, argument string, body []syntax.Line) (string, []syntax.Line) {
	own := 0
	if argument != "" && len(body) > 0 && !body[0].IsBlank() {
		own = paragraphEnd(body)
	}
	text := r.inline(syntax.Unwrapped(argument, body[:own]))
	body = body[own:]
	switch {
	case wrappers[name]:
		return "", body
	case admonitions[name] == "":
		return text, body
	case text == "": // a label alone on its line would be taken for a heading
		text, body = r.cutFirstParagraph(body)
	}
	return "**" + admonitions[name] + ":** " + text, body
}

// cutFirstParagraph gives "" if the body opens with any other block.
func (r *reader) cutFirstParagraph(body []syntax.Line) (string, []syntax.Line) {
	body = syntax.TrimGaps(body)
	if len(body) == 0 || syntax.MarkerWidth(body[0].Text) > 0 || strings.HasPrefix(body[0].Text, "..") {
		return "", body
	}
	end := paragraphEnd(body)
	if strings.HasSuffix(body[end-1].Text, "::") {
		return "", body
	}
	return r.inline(syntax.Unwrapped(body[0].Text, body[1:end])), body[end:]
}

func cutOptions(lines []syntax.Line) (map[string]string, []syntax.Line) {
	options := map[string]string{}
	for len(lines) > 0 {
		match := optionLine().FindStringSubmatch(lines[0].Text)
		if match == nil {
			break
		}
		end := 1
		for end < len(lines) && lines[end].Indent > lines[0].Indent {
			end++
		}
		options[match[1]] = syntax.Unwrapped(match[2], lines[1:end])
		lines = lines[end:]
	}
	return options, lines
}

var (
	dateFields = vocab.SetOf("release date, date, released, release on")
	// idleFields tell of the release or the page, and not of a change.
	idleFields = vocab.SetOf(`release by, released by, author, authors, status, version, release, branch, tag, codename,
		orphan, tocdepth, nosearch, nocomments, editor`)
)

func isMetadata(text string) bool {
	match := optionLine().FindStringSubmatch(text)
	return match != nil && (dateFields[vocab.Phrase(match[1])] || idleFields[vocab.Phrase(match[1])])
}

// field keeps only what a field such as ":release-date:" says of the date, and counts its lines.
func (r *reader) field(lines []syntax.Line) int {
	l := lines[0]
	match := optionLine().FindStringSubmatch(l.Text)
	if value := match[2]; dateFields[vocab.Phrase(match[1])] {
		if found, ok := dates.Find(value); ok && !found.Day.IsZero() {
			r.AddParagraph(0, "Released on "+found.Day.Format(time.DateOnly), l.Number)
		} else if headings.SaysPending(value) {
			r.AddParagraph(0, "Unreleased", l.Number)
		}
	}
	end := 1
	for end < len(lines) && lines[end].Indent > l.Indent {
		end++
	}
	return end
}

// changelog starts the release of a ".. changelog::", which is not out until it has a :released: date.
func (r *reader) changelog(options map[string]string, number int32) {
	r.InChangelog = true
	r.CitesTickets = false
	heading, ok := headings.OfText("version " + options["version"])
	if !ok {
		r.AddDoubt(number, `this changelog has no version that can be read, so its changes are under "Unversioned"`)
	}
	released := options["released"]
	found, _ := dates.Find(released)
	heading.Date = found.Day
	heading.HasDate = true
	heading.Pending = released == "" || headings.SaysPending(released)
	r.AddRelease(heading, number)
}

var changeTags = labels.Table(map[model.Kind]string{model.Feature: "usecase", model.Removal: "moved"})

// change adds a ".. change::" as one entry. Its tags are kinds or areas.
func (r *reader) change(options map[string]string, body []syntax.Line, number int32, depth int) {
	var facts outline.Facts
	for _, tag := range strings.SplitN(options["tags"], ",", lists.MaxPerNote) {
		tag = strings.ToLower(syntax.OneLine(tag))
		kinds := changeTags[tag] | labels.OfWords([]string{tag})
		facts.Kinds = facts.Kinds.With(kinds)
		if area := labels.AreaID(tag); kinds == 0 && area != "" {
			facts.Areas = lists.With(facts.Areas, area)
		}
	}
	for _, digits := range vocab.Numbers(options["tickets"]+" "+options["pullreq"], lists.MaxPerNote) {
		if ticket, ok := credits.NumberOf(digits); ok {
			facts.Tickets = append(facts.Tickets, ticket)
		}
	}
	r.Facts[number] = facts
	text, body := r.cutFirstParagraph(body)
	r.AddBullet(0, syntax.WithoutBlockMark(text), number)
	r.blocks(body, place{outline.Nested, depth})
}

var releaseItem = lazy.Pattern("^:release:`([^`<]+)(?:<([^`>]*)>)?`")

// releaseRole reads ":release:`1.2.0 <2024-03-05>`", which heads the items below it in the "releases" extension.
func releaseRole(text string) (headings.Release, bool) {
	match := releaseItem().FindStringSubmatch(text)
	if match == nil {
		return headings.Release{}, false
	}
	return headings.OfText(match[1] + " " + match[2])
}
