package export

import "changelens/model"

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
