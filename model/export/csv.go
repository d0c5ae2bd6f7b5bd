package export

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

func (r report) writeCSV(to io.Writer) error {
	header := []string{"version", "date", "kinds", "title", "text", "links", "authors", "sigs", "areas", "also_in", "file", "line"}
	if r.isPlan {
		header = append([]string{"part", "reviewed", "remark"}, header...)
	}
	rows := [][]string{header}
	for _, s := range r.sections {
		for _, it := range s.items {
			note := it.note
			// The label's v keeps a spreadsheet from reading 1.10 as a number.
			row := []string{
				note.Release.Label(), note.Release.Day(), kindLabels(note), note.Title, note.Text,
				strings.Join(PRLinks([]*model.Note{note}), " "), strings.Join(note.Authors, " "),
				strings.Join(note.SIGs, " "), strings.Join(note.Areas, " "), strings.Join(alsoIn(note), ", "),
				note.File.Name, strconv.Itoa(note.Line),
			}
			if r.isPlan {
				row = append([]string{s.part.String(), strconv.FormatBool(it.reviewed), it.remark}, row...)
			}
			for i, cell := range row {
				row[i] = inert(cell)
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(to).WriteAll(rows)
}

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(cell string) string {
	cell = strings.TrimSpace(markup.Printable(cell))
	if cell != "" && strings.IndexByte("=+-@", cell[0]) >= 0 {
		return "'" + cell
	}
	return cell
}
