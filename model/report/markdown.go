package report

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

func (r report) writeMarkdown(out writer) {
	if r.isPlan {
		out.put("## " + inert.Text(r.title) + "\n\n" + inert.Text(r.preface) + "\n")
	}
	for _, warning := range r.warnings {
		out.put("\n> " + strings.TrimSpace("**"+inert.Text(warning.Headline)+"** "+inert.Text(warning.Detail)) + "\n")
	}
	for _, caution := range r.cautions {
		out.put("\n> **Caution:** " + inert.Text(caution) + "\n")
	}
	if len(r.findings) > 0 {
		out.put("\n### " + r.findingsHeading() + "\n")
	}
	for _, group := range r.findings {
		out.put("\n#### " + inert.Text(group.heading()) + "\n\n")
		for _, found := range group.findings {
			out.put(found.markdown())
		}
	}
	for _, s := range r.sections {
		r.writeSection(out, s)
	}
}

func (r report) writeSection(out writer, s section) {
	omitted := 0
	for _, it := range s.items {
		if it.length == omit {
			omitted++
		}
	}
	folded := r.isPlan && !r.allOpen && !s.part.IsUrgent() && omitted < len(s.items)
	if folded {
		out.put("\n<details>\n<summary>" + s.heading() + "</summary>\n\n")
	} else if r.isPlan {
		out.put("\n### " + s.heading() + "\n\n")
	}
	for _, it := range s.items {
		out.put(r.listItem(s.part, it))
	}
	if omitted > 0 {
		out.put("- _" + model.Plural(omitted, "change") + " left out to fit an issue; the saved Markdown file has all._\n")
	}
	if folded {
		out.put("\n</details>\n")
	}
}

func (r report) listItem(part upgrade.Part, it item) string {
	switch {
	case it.length == omit:
		return ""
	case !r.isPlan || part == upgrade.AlreadyHave && !it.Starred:
		return "- " + inert.Indent(it.markdown()+it.quotedComment(), "  ") + "\n"
	case part == upgrade.Dependencies:
		return it.task(inert.Blocks(it.note.Body()))
	}
	return it.task(it.markdown())
}

func (m Marks) task(body string) string {
	box := "- [ ] "
	if m.Reviewed {
		box = "- [x] "
	}
	if m.Starred {
		box += "★ "
	}
	return box + inert.Indent(body+m.quotedComment(), "  ") + "\n"
}

func (m Marks) quotedComment() string {
	var quote strings.Builder
	for line := range strings.Lines(strings.TrimSpace(m.Comment)) {
		quote.WriteString("\n> " + inert.Text(line))
	}
	if quote.Len() == 0 {
		return ""
	}
	return "\n" + quote.String()
}

// markdown leaves authors out, so that pasting it into an issue notifies nobody.
func (it item) markdown() string {
	note := it.note
	facts := sourceMarkdown(note, it.length < bare)
	if it.length < bare {
		if urgent := note.Inferred & needsAttention; urgent != 0 {
			facts = append(facts, strings.ToLower(kindLabels(urgent))+" "+fromWording)
		}
		for _, remark := range it.remarks() {
			facts = append(facts, inert.Text(remark))
		}
	}
	source := "(" + strings.Join(facts, ", ") + ")"
	if it.length != whole {
		return shortened(note, note.Deciding(), it.length) + " " + source
	}
	blocks, first := note.Body(), ""
	if note.Title != "" {
		first = "**" + inert.Text(note.Title) + "** "
	} else if len(blocks) > 0 && blocks[0].Kind == markup.Paragraph {
		first, blocks = inert.Blocks(blocks[:1])+" ", blocks[1:]
	}
	return strings.TrimSpace(first + source + "\n\n" + inert.Blocks(blocks))
}

var needsAttention = model.KindsOf(model.ActionRequired, model.Security, model.KnownIssue, model.Deprecation, model.Removal)

func sourceMarkdown(note *model.Note, linked bool) []string {
	facts := []string{inert.Text(releaseLabel(note.Release))}
	for _, pr := range note.PRs {
		if !linked {
			pr.URL = ""
		}
		facts = append(facts, inert.Link(pr.String(), pr.URL))
	}
	return facts
}

// mostPlaces is how many places, and notes, a shortened finding names.
const mostPlaces = 3

func (f finding) markdown() string {
	lines := []string{inert.Code(f.Subject) + " **" + inert.Text(sentence(f.verdict())) + "**"}
	if f.Replacement != "" {
		lines[0] += " Use " + inert.Code(f.Replacement) + "."
	}
	if f.Doubt != "" {
		lines[0] += " " + inert.Text(sentence(f.Doubt))
	}
	places, notes := f.places, f.Notes
	if f.length != whole {
		places, notes = places[:min(len(places), mostPlaces)], notes[:min(len(notes), mostPlaces)]
	}
	for _, place := range places {
		lines = append(lines, inert.Code(place))
	}
	if more := len(f.places) - len(places); more > 0 {
		lines = append(lines, "and "+model.Plural(more, "more place"))
	}
	for _, note := range notes {
		lines = append(lines, shortened(note, f.says(note), f.length)+" ("+strings.Join(sourceMarkdown(note, true), ", ")+")")
	}
	if more := len(f.Notes) - len(notes); more > 0 {
		lines = append(lines, "and "+model.Plural(more, "more note"))
	}
	return f.task(strings.Join(lines, "\n- "))
}
