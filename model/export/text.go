package export

import (
	"strings"

	"changelens/model/markup"
	"changelens/model/upgrade"
)

func (r report) text() string {
	var paragraphs []string
	if r.isPlan {
		paragraphs = append(paragraphs, r.title+"\n"+planCaveat)
	}
	for _, warning := range r.warnings {
		paragraphs = append(paragraphs, strings.TrimSpace("Warning: "+warning.Headline+" "+warning.Detail))
	}
	for _, s := range r.sections {
		if r.isPlan {
			paragraphs = append(paragraphs, "== "+s.heading()+" ==")
		}
		if r.isPlan && s.part == upgrade.Dependencies {
			rows := make([]string, len(s.items))
			for i, it := range s.items {
				rows[i] = it.note.Text
			}
			paragraphs = append(paragraphs, strings.Join(rows, "\n"))
			continue
		}
		for _, it := range s.items {
			paragraphs = append(paragraphs, it.text())
		}
	}
	if len(paragraphs) == 0 {
		return ""
	}
	return markup.Printable(strings.Join(paragraphs, "\n\n")) + "\n"
}

func (it item) text() string {
	note := it.note
	facts := []string{note.Release.Label(), kindLabels(note)}
	for _, pr := range note.PRs {
		facts = append(facts, pr.String())
	}
	for _, author := range note.Authors {
		facts = append(facts, "@"+author)
	}
	if facts = append(facts, it.remarks()...); it.reviewed {
		facts = append(facts, "reviewed")
	}
	body := strings.TrimSpace(note.Title + "\n" + note.Text)
	return strings.Join(facts, "  ") + "\n    " + strings.ReplaceAll(body, "\n", "\n    ")
}
