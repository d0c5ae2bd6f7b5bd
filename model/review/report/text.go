package report

import (
	"strings"
	"text/tabwriter"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/model/upgrade"
)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// plainText has the list, and then each dependency with its most urgent changes first.
func plainText(r *review.Review, options Options) string {
	var out strings.Builder
	out.WriteString(title(r) + "\n" + lead(r) + "\n")
	for _, caution := range cautions(r) {
		out.WriteString("Caution: " + oneLine(caution) + "\n")
	}
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for i, d := range r.Shown {
		row := ""
		if i == 0 || d.Group() != r.Shown[i-1].Group() {
			row = "\n== " + d.Group().Label() + " ==\n"
		}
		name := oneLine(d.Name)
		if len(d.With) > 0 {
			name += " and " + model.Count(len(d.With)) + " more"
		}
		row += name + "\t" + oneLine(d.Versions()) + "\t" + string(d.Step) + "\t" + oneLine(tallies(d))
		if options.isReviewed(d) {
			row += " · reviewed"
		}
		_, _ = table.Write([]byte(strings.ToValidUTF8(row, "") + "\n")) // a builder does not fail
	}
	_ = table.Flush()
	for _, d := range r.Shown {
		if d.Group() != review.AddedOrRemoved || len(d.Advisories) > 0 {
			writeDependency(&out, d)
		}
	}
	return markup.Printable(out.String())
}

func writeDependency(out *strings.Builder, d *review.Dependency) {
	out.WriteString("\n== " + oneLine(strings.Join(names(d), ", ")+" "+d.Versions()) + " ==\n")
	if d.ReadFrom != "" {
		out.WriteString("Read from " + oneLine(d.ReadFrom) + "\n")
	}
	for _, remark := range remarks(d) {
		out.WriteString(oneLine(remark) + "\n")
	}
	for _, advisory := range d.Advisories {
		out.WriteString("\n" + oneLine(advisory.ID) + "  Advisory, " + verdict(advisory) + "\n    " + oneLine(advisory.Title+" "+advisory.URL) + "\n")
	}
	for _, entry := range entriesOf(d) {
		note := entry.Note
		facts := []string{note.Release.Label(), kindOf(entry)}
		for _, pr := range note.PRs {
			facts = append(facts, pr.String())
		}
		if entry.Part == upgrade.Lost {
			facts = append(facts, "you would lose it")
		}
		body := strings.ReplaceAll(strings.TrimSpace(note.Title+"\n"+note.Text), "\n", "\n    ")
		out.WriteString("\n" + strings.TrimSpace(strings.Join(append(facts, entry.Remark), "  ")) + "\n    " + body + "\n")
		places := d.Places(note)
		for _, place := range places[:min(len(places), mostPlaces)] {
			out.WriteString("    > " + oneLine(placeName(place)) + ": " + place.Text + "\n")
		}
		if more := len(places) - mostPlaces; more > 0 {
			out.WriteString("    > and " + model.Plural(more, "more place") + "\n")
		}
	}
}
