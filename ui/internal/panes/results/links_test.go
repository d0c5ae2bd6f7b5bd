package results

import (
	"math/rand/v2"
	"testing"

	"changelens/model"
	"changelens/model/report"
)

func TestTheHeaderCountsTheLinksThatAreCopied(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	repositories := []string{"", "https://example.org/a/kettle", "https://example.org/a/lid"}
	var notes []*model.Note
	for range 200 {
		if got, want := countLinks(notes), len(report.PRLinks(notes)); got != want {
			t.Fatalf("%d notes have %d links, but %d are counted", len(notes), want, got)
		}
		note := &model.Note{}
		for range random.IntN(4) {
			number := random.IntN(300)
			note.PRs = append(note.PRs, model.PR{Number: number, URL: model.ReferenceURL(repositories[random.IntN(3)], number)})
		}
		notes = append(notes, note)
	}
}
