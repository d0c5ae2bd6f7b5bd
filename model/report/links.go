package report

import (
	"cmp"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// PRLinks gives the addresses of the notes' own PRs, in order and with no repeats.
func PRLinks(notes []*model.Note) []string {
	var links []string
	seen := make(map[string]bool, len(notes))
	for _, note := range notes {
		for _, pr := range note.PRs {
			if pr.URL != "" && !seen[pr.URL] {
				seen[pr.URL], links = true, append(links, pr.URL)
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
