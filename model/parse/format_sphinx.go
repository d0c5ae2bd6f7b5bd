package parse

import (
	"strings"

	"changelens/model"
)

var (
	codeDirectives = setOf("code, code-block, sourcecode, parsed-literal, doctest, testcode, ipython, math, csv-table, console")
	// unseenDirectives hold no words of the changelog's.
	unseenDirectives = setOf("toctree, contents, include, literalinclude, image, raw, index, meta, highlight, currentmodule, module, " +
		"py:currentmodule, py:module, default-role, role, changelog_imports, towncrier-draft-entries, spelling, testsetup, sectnum")
	// admonitions are shown with these words before them.
	admonitions = map[string]string{
		"note": "Note", "warning": "Warning", "important": "Important", "caution": "Caution", "attention": "Attention", "danger": "Danger",
		"tip": "Tip", "hint": "Hint", "seealso": "See also", "deprecated": "Deprecated since", "versionadded": "Added in",
		"versionchanged": "Changed in", "versionremoved": "Removed in",
	}
	rstOption = pattern(`^:([\w-]+):(?: +(.*))?$`)
)

// directive adds ".. name:: argument" with the lines indented below it.
func (r *rstReader) directive(name, argument string, lines []line, margin int32, depth int) {
	number := lines[0].number
	options, body := cutOptions(lines[1:])
	switch {
	case unseenDirectives[name]:
	case codeDirectives[name]:
		r.addCode(margin, body)
	case name == "changelog":
		r.changelog(options, number)
		r.blocks(body, 0, depth)
	case name == "change":
		r.change(options, body, number, depth)
	default:
		own := 0
		if argument != "" && len(body) > 0 && body[0].class != blankLine {
			own = paragraphEnd(body)
		}
		text := r.inline(unwrapped(argument, body[:own]))
		if label := admonitions[name]; label != "" {
			// A label alone on its line would be taken for a heading.
			body, text = r.withFirstParagraph(body[own:], text)
			text, own = "**"+label+":** "+text, 0
		} else if name == "only" || name == "container" || name == "rst-class" || name == "figure" {
			text = ""
		}
		r.addParagraph(margin, strings.TrimSpace(text), number)
		r.blocks(body[own:], margin, depth)
	}
}

// withFirstParagraph takes the body's first paragraph for the text, if that is empty.
func (r *rstReader) withFirstParagraph(body []line, text string) ([]line, string) {
	body = trimBlank(body)
	if text != "" || len(body) == 0 || markerOf(body[0].text) > 0 || strings.HasPrefix(body[0].text, "..") {
		return body, text
	}
	end := paragraphEnd(body)
	if strings.HasSuffix(body[end-1].text, "::") {
		return body, text
	}
	return body[end:], r.inline(unwrapped(body[0].text, body[1:end]))
}

func cutOptions(lines []line) (map[string]string, []line) {
	options := map[string]string{}
	for len(lines) > 0 {
		match := rstOption().FindStringSubmatch(lines[0].text)
		if match == nil {
			break
		}
		end := 1
		for end < len(lines) && lines[end].indent > lines[0].indent {
			end++
		}
		options[match[1]], lines = unwrapped(match[2], lines[1:end]), lines[end:]
	}
	return options, lines
}

// changelog starts the release of a ".. changelog::", which is not out until it has a :released: date.
func (r *rstReader) changelog(options map[string]string, number int32) {
	r.inChangelog, r.ownTracker = true, false
	heading, ok := releaseHeadingOfText("version " + options["version"])
	if !ok {
		r.doubts = append(r.doubts, doubt{line: number, cause: "this changelog has no version that can be read, so its changes are under \"Unversioned\""})
	}
	found, _ := findDate(options["released"])
	heading.date, heading.hasDate, heading.pending = found.day, true, options["released"] == "" || saysPending(options["released"])
	r.addRelease(heading, number)
}

var changeTags = wordKinds(map[model.Kind]string{model.Feature: "usecase", model.Removal: "moved"})

// change adds a ".. change::" as one entry. Its tags are kinds or areas.
func (r *rstReader) change(options map[string]string, body []line, number int32, depth int) {
	var known facts
	for _, tag := range strings.SplitN(options["tags"], ",", maxOwnPRs) {
		tag = strings.ToLower(oneLine(tag))
		kinds := changeTags[tag] | kindsOfWords([]string{tag})
		known.kinds = known.kinds.With(kinds)
		if area := areaID(tag); kinds == 0 && area != "" {
			known.areas = withItem(known.areas, area)
		}
	}
	for _, digits := range digitRuns().FindAllString(options["tickets"]+" "+options["pullreq"], maxOwnPRs) {
		if ticket, ok := numberOf(digits); ok {
			known.tickets = append(known.tickets, ticket)
		}
	}
	r.facts[number] = known
	body, text := r.withFirstParagraph(body, "")
	r.addBullet(0, withoutBlockMark(text), number)
	r.blocks(body, 2, depth)
}

var releaseRolePattern = pattern("^:release:`([^`<]+)(?:<([^`>]*)>)?`")

// releaseRole reads ":release:`1.2.0 <2024-03-05>`", which heads the items below it in the "releases" extension.
func releaseRole(text string) (releaseHeading, bool) {
	match := releaseRolePattern().FindStringSubmatch(text)
	if match == nil {
		return releaseHeading{}, false
	}
	return releaseHeadingOfText(match[1] + " " + match[2])
}
