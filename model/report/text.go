package report

import (
	"strings"
	"text/tabwriter"

	"changelens/model"
	"changelens/model/report/internal/inert"
)

// textWriter writes paragraphs for a terminal, with an empty line between them.
type textWriter struct {
	out     *output
	isBrief bool
	started bool
}

// ForLog makes a message safe for a terminal, or for the log of a CI job.
func ForLog(message string) string { return inert.Log(message) }

func writeText(out *output, d *Document) {
	w := &textWriter{out: out, isBrief: d.isBrief}
	if !d.isFragment {
		w.paragraph(joinSome("\n", oneLine(d.title), oneLine(d.summary), oneLine(d.preface())))
	}
	for _, warning := range d.warnings {
		w.paragraph(oneLine("Warning: " + warning.Headline + " " + warning.Detail))
	}
	for _, caution := range d.cautions {
		w.paragraph("Caution: " + oneLine(caution))
	}
	isGathered := func(s *section) bool { return d.isBrief && s.isOneOfMany }
	for depth, s := range d.allSections() {
		if !s.isEmpty() && !d.passesOver(s) && !isGathered(s) {
			w.section(s, depth)
		}
	}
	w.reasons(d.reasons(isGathered))
}

func (w *textWriter) reasons(all []*reason) {
	if len(all) > 0 {
		w.paragraph("== " + reasonsTitle + " ==")
	}
	for _, why := range all {
		w.paragraph(oneLine(why.gist) + "\n    " + oneLine(strings.Join(why.names, ", ")))
	}
}

func (w *textWriter) startParagraph() {
	if w.started {
		w.out.put("\n")
	}
	w.started = true
}

func (w *textWriter) paragraph(text string) {
	w.startParagraph()
	w.out.put(inert.Log(text))
	w.out.put("\n")
}

func (w *textWriter) section(s *section, depth int) {
	head := sectionHeadText(s, depth)
	if head != "" {
		w.paragraph(head)
	}
	if s.columns != nil {
		if head == "" {
			w.startParagraph()
		}
		w.table(s.rows)
		return
	}
	passed := 0
	for r := range s.rows.all() {
		if w.isBrief && !s.needsReading && r.standing().weight == background {
			passed++
			continue
		}
		switch r := r.(type) {
		case change:
			w.paragraph(changeText(r))
		case finding:
			w.paragraph(findingText(r))
		case advisory:
			w.paragraph(itemText([]string{oneLine(r.id), r.label()}, Marks{}, oneLine(r.title+" "+r.url)))
		}
	}
	if passed > 0 {
		w.paragraph(model.Plural(passed, "other change") + ", which --all prints.")
	}
}

func sectionHeadText(s *section, depth int) string {
	var lines []string
	if heading := oneLine(s.heading()); heading != "" {
		rule := [...]string{"==", "--"}[depth]
		lines = append(lines, rule+" "+heading+" "+rule)
	}
	if s.source != "" {
		lines = append(lines, "Read from "+oneLine(s.source))
	}
	lines = append(lines, oneLine(s.gap.reason))
	for _, caution := range s.cautions {
		lines = append(lines, "Caution: "+oneLine(caution))
	}
	return joinSome("\n", lines...)
}

// table has no headings, as its cells speak for themselves.
func (w *textWriter) table(lines rows) {
	table := tabwriter.NewWriter(w.out, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
	for r := range lines.all() {
		line := r.(tableRow)
		var cells []string
		for _, cell := range line.cells {
			cells = append(cells, oneLine(inert.Log(cell)))
		}
		text := joinSome("  ", strings.TrimRight(strings.Join(cells, "\v"), "\v"), oneLine(inert.Log(line.compare)))
		_, _ = table.Write([]byte(text + "\n")) // the output keeps the first error
	}
	_ = table.Flush()
}

func changeText(c change) string {
	facts := append([]string{releaseLabel(c.note.Release), c.kindsWithBasis()}, prNames(c.note)...)
	for _, author := range c.note.Authors {
		facts = append(facts, authorName(author))
	}
	lines := []string{strings.TrimSpace(c.note.Title + "\n" + c.note.Text)}
	places, more := firstOf(c.places, mostPlaces, "place")
	for _, at := range places {
		lines = append(lines, "> "+joinWords(oneLine(at.String()), at.doubt())+": "+at.text)
	}
	if more != "" {
		lines = append(lines, "> "+more)
	}
	return itemText(append(facts, c.remarks()...), c.Marks, lines...)
}

func findingText(f finding) string {
	lines := append([]string{f.advice()}, placeNames(f.places)...)
	for _, note := range f.evidence {
		source := joinWords(releaseLabel(note.Release), joinWords(prNames(note)...))
		lines = append(lines, source+": "+f.quote(note))
	}
	return itemText([]string{f.subject}, f.Marks, lines...)
}

// itemText gives the facts and marks on one line, and under it the other lines and the comment.
func itemText(facts []string, marks Marks, lines ...string) string {
	if marks.Comment != "" {
		lines = append(lines, "Comment: "+marks.Comment)
	}
	text := strings.Join(append(facts, marks.words()...), "  ") + "\n" + strings.Join(lines, "\n")
	return strings.ReplaceAll(text, "\n", "\n    ")
}

func prNames(note *model.Note) []string {
	names := make([]string, len(note.PRs))
	for i, pr := range note.PRs {
		names[i] = pr.String()
	}
	return names
}
