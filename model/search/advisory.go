package search

import (
	"slices"
	"strings"

	"changelens/model"
)

// ownAdvisoriesFirst moves the section on a CVE that the query names before the notes that only cite it.
func (q Query) ownAdvisoriesFirst(notes []*model.Note) []*model.Note {
	var ids []string
	for _, either := range q.clauses {
		for _, t := range either {
			if t.field == inText && !t.negated && strings.HasPrefix(t.values[0], "cve-") {
				ids = append(ids, t.values[0])
			}
		}
	}
	if ids == nil {
		return notes
	}
	var own, others []*model.Note
	for _, note := range notes {
		if note.Advisory != nil && slices.Contains(ids, strings.ToLower(note.Advisory.ID)) {
			own = append(own, note)
		} else {
			others = append(others, note)
		}
	}
	return append(append(notes[:0], own...), others...)
}
