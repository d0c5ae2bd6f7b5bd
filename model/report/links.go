package report

import (
	"cmp"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

func writeLinks(out *output, d *Document) {
	var notes []*model.Note
	for _, r := range d.allRows() {
		notes = append(notes, r.notes()...)
	}
	for _, link := range PRLinks(notes) {
		out.put(markup.Printable(link) + "\n")
	}
}

// unsaidByLinks gives the warnings and cautions, and counts what matters and has no link to stand for it.
func unsaidByLinks(d *Document) []string {
	unsaid := d.caveats()
	if count := countUnlinked(d); count > 0 {
		unsaid = append(unsaid, "These links leave out "+model.Plural(count, "item")+
			" on breaking changes, security or what you use, for lack of a PR's address. The other formats have all.")
	}
	return unsaid
}

func countUnlinked(d *Document) int {
	count := 0
	for s, r := range d.allRows() {
		matters := r.standing().weight >= risky && s.columns == nil
		if matters && len(PRLinks(r.notes())) == 0 {
			count++
		}
	}
	return count
}

// PRLinks gives the addresses of the notes' own PRs, in order and with no repeats.
func PRLinks(notes []*model.Note) []string {
	var links []string
	seen := make(map[string]bool, len(notes))
	for _, note := range notes {
		for _, pr := range note.PRs {
			if pr.URL != "" && !seen[pr.URL] {
				seen[pr.URL] = true
				links = append(links, pr.URL)
			}
		}
	}
	return links
}

// WhyNoLinks says why PRLinks gives nothing for the notes.
func WhyNoLinks(notes []*model.Note) string {
	for _, note := range notes {
		if len(note.PRs) > 0 {
			return "No link for " + note.PRs[0].String() + ": no link, address or git remote names the file's repository"
		}
	}
	if len(notes) == 1 {
		return "This change names no pull request"
	}
	return "These changes name no pull requests"
}

// ShippedIn gives a line of text for each arrival: its version, and the addresses of its own PRs.
func ShippedIn(arrivals []model.Arrival) string {
	var lines []string
	for _, arrival := range arrivals {
		words := []string{arrival.Version.Label()}
		if arrival.Release != nil {
			words[0] = releaseLabel(arrival.Release)
		}
		if arrival.Note != nil {
			for _, pr := range arrival.Note.PRs {
				words = append(words, cmp.Or(pr.URL, pr.String()))
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return markup.Printable(strings.Join(lines, "\n"))
}
