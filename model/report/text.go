package report

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

func (r report) writeText(out writer) {
	gap := ""
	paragraph := func(text string) {
		out.put(gap + markup.Printable(text) + "\n")
		gap = "\n"
	}
	if r.isPlan {
		paragraph(r.title + "\n" + r.preface)
	}
	for _, warning := range r.warnings {
		paragraph(strings.TrimSpace("Warning: " + warning.Headline + " " + warning.Detail))
	}
	for _, caution := range r.cautions {
		paragraph("Caution: " + caution)
	}
	if len(r.findings) > 0 {
		paragraph("== " + r.findingsHeading() + " ==")
	}
	for _, group := range r.findings {
		paragraph("-- " + group.heading() + " --")
		for _, found := range group.findings {
			paragraph(found.text())
		}
	}
	for _, s := range r.sections {
		if r.isPlan {
			paragraph("== " + s.heading() + " ==")
		}
		for _, it := range s.items {
			if s.part != upgrade.Dependencies {
				paragraph(it.text())
				continue
			}
			paragraph(it.below([]string{it.note.Text}))
			gap = ""
		}
		gap = "\n"
	}
}

func (it item) text() string {
	note := it.note
	facts := append([]string{releaseLabel(note.Release), kindsWithBasis(note)}, prNames(note)...)
	for _, author := range note.Authors {
		facts = append(facts, authorName(author))
	}
	return it.below(append(facts, it.remarks()...), strings.TrimSpace(note.Title+"\n"+note.Text))
}

func (f finding) text() string {
	lines := append([]string{f.advice()}, f.places...)
	for _, note := range f.Notes {
		lines = append(lines, strings.Join(append([]string{releaseLabel(note.Release)}, prNames(note)...), " ")+": "+f.says(note))
	}
	return f.below([]string{f.Subject}, lines...)
}

// below gives the facts and marks on one line, and under it the other lines and the comment.
func (m Marks) below(facts []string, lines ...string) string {
	if m.Comment != "" {
		lines = append(lines, "Comment: "+m.Comment)
	}
	text := strings.Join(append([]string{strings.Join(append(facts, m.words()...), "  ")}, lines...), "\n")
	return strings.ReplaceAll(text, "\n", "\n    ")
}

func prNames(note *model.Note) []string {
	names := make([]string, len(note.PRs))
	for i, pr := range note.PRs {
		names[i] = pr.String()
	}
	return names
}

// authorName puts an @ before a handle, but not before a full name.
func authorName(author string) string {
	if strings.Contains(author, " ") {
		return author
	}
	return "@" + author
}
