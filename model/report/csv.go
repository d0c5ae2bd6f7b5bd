package report

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"changelens/model/report/internal/inert"
)

// record has all that a line of CSV can say. A document's columns choose from it.
type record struct {
	// part tells what the line is: a caution, a dependency, an advisory, a finding, or a change in a part of a plan.
	part, remark               string
	version, date, before      string
	kind, kinds, inferred      string
	title, text, links         string
	authors, sigs, areas       string
	alsoIn, file, line, origin string
	accepted                   string
	reviewed, starred, comment string
	places                     []string
	move                       moveCells
}

// moveCells tell of the dependency that a line belongs to.
type moveCells struct{ ecosystem, names, from, to, direct, step, status, reviewed, verdict, accepted string }

func (r *record) setMarks(marks Marks) {
	r.reviewed = strconv.FormatBool(marks.Reviewed)
	r.starred = strconv.FormatBool(marks.Starred)
	r.comment = marks.Comment
}

type column struct {
	name string
	cell func(*record) string
}

// The columns are promised. New ones go last, so that the others keep their places.
var (
	noteColumns = []column{
		{"version", func(r *record) string { return r.version }},
		{"date", func(r *record) string { return r.date }},
		{"kinds", func(r *record) string { return r.kinds }},
		{"title", func(r *record) string { return r.title }},
		{"text", func(r *record) string { return r.text }},
		{"links", func(r *record) string { return r.links }},
		{"authors", func(r *record) string { return r.authors }},
		{"sigs", func(r *record) string { return r.sigs }},
		{"areas", func(r *record) string { return r.areas }},
		{"also_in", func(r *record) string { return r.alsoIn }},
		{"file", func(r *record) string { return r.file }},
		{"line", func(r *record) string { return r.line }},
		{"from_its_wording", func(r *record) string { return r.inferred }},
	}
	originColumn  = column{"origin", func(r *record) string { return r.origin }}
	resultColumns = slices.Concat(noteColumns, []column{originColumn})
	planColumns   = slices.Concat([]column{
		{"part", func(r *record) string { return r.part }},
		{"reviewed", func(r *record) string { return r.reviewed }},
		{"remark", func(r *record) string { return r.remark }},
	}, noteColumns, []column{
		{"starred", func(r *record) string { return r.starred }},
		{"comment", func(r *record) string { return r.comment }},
		{"before", func(r *record) string { return r.before }},
		{"places", func(r *record) string { return strings.Join(r.places, "\n") }},
		originColumn,
		{"accepted", func(r *record) string { return r.accepted }},
	})
	reviewColumns = []column{
		{"ecosystem", func(r *record) string { return r.move.ecosystem }},
		{"name", func(r *record) string { return r.move.names }},
		{"from", func(r *record) string { return r.move.from }},
		{"to", func(r *record) string { return r.move.to }},
		{"direct", func(r *record) string { return r.move.direct }},
		{"step", func(r *record) string { return r.move.step }},
		{"status", func(r *record) string { return r.move.status }},
		{"reviewed", func(r *record) string { return r.move.reviewed }},
		{"part", func(r *record) string { return r.part }},
		{"version", func(r *record) string { return r.version }},
		{"kind", func(r *record) string { return r.kind }},
		{"text", func(r *record) string { return joinSome("\n", r.title, r.text) }},
		{"links", func(r *record) string { return r.links }},
		{"places", func(r *record) string { return strings.Join(r.places, " ") }},
		originColumn,
		{"verdict", func(r *record) string { return r.move.verdict }},
		{"accepted", func(r *record) string { return r.move.accepted }},
	}
)

func writeCSV(out *output, d *Document) {
	lines := csv.NewWriter(out)
	cells := make([]string, len(d.columns))
	for i, c := range d.columns {
		cells[i] = c.name
	}
	_ = lines.Write(cells) // the output keeps the first error
	write := func(r *record) {
		for i, c := range d.columns {
			cells[i] = inert.Cell(c.cell(r))
		}
		_ = lines.Write(cells)
	}
	for _, warning := range d.warnings {
		write(&record{part: "warning", text: joinWords(warning.Headline, warning.Detail)})
	}
	for _, caution := range d.cautions {
		write(&record{part: "caution", text: caution})
	}
	if d.omission != "" {
		write(&record{part: "caution", text: d.omission})
	}
	var line record
	for _, s := range d.allSections() {
		if s.own != nil {
			write(s.own)
		}
		for r := range s.rows.all() {
			line = s.shared
			if r.fill(&line) {
				write(&line)
			}
		}
	}
	lines.Flush()
}
