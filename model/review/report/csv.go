package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
	"changelens/model/report"
	"changelens/model/review"
)

// writeCSV has a row for each caution, dependency, advisory and change; the column "part" tells which.
func writeCSV(to io.Writer, r *review.Review, options Options) error {
	header := []string{"ecosystem", "name", "from", "to", "direct", "step", "status", "reviewed", "part", "version", "kind", "text", "links", "places"}
	rows := [][]string{header}
	about := make([]string, slices.Index(header, "part"))
	add := func(part, version, kind, text, links, places string) {
		row := slices.Concat(about, []string{part, version, kind, text, links, places})
		for i, cell := range row {
			row[i] = inert.Cell(cell)
		}
		rows = append(rows, row)
	}
	for _, caution := range cautions(r) {
		add("caution", "", "", caution, "", "")
	}
	for _, d := range r.Shown {
		about = []string{
			string(d.Ecosystem), strings.Join(names(d), " "), labelled(d.From), labelled(d.To), strconv.FormatBool(d.Direct),
			string(d.Step), string(d.Status), strconv.FormatBool(options.isReviewed(d)),
		}
		add("dependency", "", tallies(d), strings.Join(remarks(d), " "), d.ReadFrom, "")
		for _, advisory := range d.Advisories {
			add("advisory", advisory.ID, verdict(advisory), advisory.Title, advisory.URL, "")
		}
		for _, entry := range entriesOf(d) {
			var places []string
			for _, place := range d.Places(entry.Note) {
				places = append(places, placeName(place))
			}
			add(entry.Part.String(), entry.Note.Release.Label(), kindOf(entry), strings.TrimSpace(entry.Note.Title+"\n"+entry.Note.Text),
				strings.Join(report.PRLinks([]*model.Note{entry.Note}), " "), strings.Join(places, " "))
		}
	}
	return csv.NewWriter(to).WriteAll(rows)
}

// labelled keeps a spreadsheet from reading 1.10 as a number.
func labelled(version string) string {
	if version != "" && '0' <= version[0] && version[0] <= '9' {
		return "v" + version
	}
	return version
}
