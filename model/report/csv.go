package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
)

// row has a cell for each column that it fills, by the column's name.
type row map[string]string

// New columns go last, so that the others keep their places.
var (
	resultColumns = []string{"version", "date", "kinds", "title", "text", "links", "authors", "sigs", "areas", "also_in", "file", "line", "from_its_wording"}
	planColumns   = slices.Concat([]string{"part", "reviewed", "remark"}, resultColumns, []string{"starred", "comment", "before", "places"})
)

func (r report) writeCSV(to io.Writer) error {
	columns := resultColumns
	if r.isPlan {
		columns = planColumns
	}
	out, cells := csv.NewWriter(to), slices.Clone(columns)
	_ = out.Write(cells) // Error gives the first failure
	write := func(values row) {
		for i, column := range columns {
			cells[i] = inert.Cell(values[column])
		}
		_ = out.Write(cells)
	}
	for _, warning := range r.warnings {
		write(row{"part": "warning", "text": warning.Headline + " " + warning.Detail})
	}
	for _, caution := range r.cautions {
		write(row{"part": "caution", "text": caution})
	}
	for _, group := range r.findings {
		for _, found := range group.findings {
			write(found.row())
		}
	}
	for _, s := range r.sections {
		for _, it := range s.items {
			write(it.row(s.part.String()))
		}
	}
	out.Flush()
	return out.Error()
}

func (it item) row(part string) row {
	note := it.note
	return it.into(row{
		"part": part, "remark": it.remark, "version": note.Release.Label(), "date": note.Release.Day(),
		"kinds": kindLabels(note.Kinds), "from_its_wording": kindLabels(note.Inferred), "title": note.Title, "text": note.Text,
		"links": strings.Join(PRLinks([]*model.Note{note}), " "), "authors": strings.Join(note.Authors, " "),
		"sigs": strings.Join(note.SIGs, " "), "areas": strings.Join(note.Areas, " "), "also_in": strings.Join(alsoIn(note), ", "),
		"file": note.File.Name, "line": strconv.Itoa(note.Line),
	})
}

func (f finding) row() row {
	return f.into(row{
		"part": findingsID, "remark": f.Status.String(), "version": versionCell(f.Version), "before": versionCell(f.Before),
		"title": f.Subject, "text": f.advice(), "links": strings.Join(PRLinks(f.Notes), " "), "places": strings.Join(f.places, "\n"),
	})
}

func (m Marks) into(values row) row {
	values["reviewed"], values["starred"], values["comment"] = strconv.FormatBool(m.Reviewed), strconv.FormatBool(m.Starred), m.Comment
	return values
}

// versionCell adds the v that keeps a spreadsheet from reading 1.10 as a number.
func versionCell(text string) string {
	if version, ok := model.ParseVersion(text); ok {
		return version.Label()
	}
	return text
}
