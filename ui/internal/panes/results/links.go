package results

import "changelens/model"

// countLinks gives the length of report.PRLinks. It runs at each key over thousands of notes, so it tells most links
// apart by their numbers, without reading their addresses.
func countLinks(notes []*model.Note) (count int) {
	byNumber := make([]*model.PR, 4*len(notes)+1)
	displaced := map[string]bool{}
	for _, note := range notes {
		for i := range note.PRs {
			pr := &note.PRs[i]
			switch slot := &byNumber[uint(pr.Number)%uint(len(byNumber))]; {
			case pr.URL == "":
			case *slot == nil:
				*slot = pr
				count++
			case **slot != *pr:
				displaced[pr.URL] = true
			}
		}
	}
	return count + len(displaced)
}
