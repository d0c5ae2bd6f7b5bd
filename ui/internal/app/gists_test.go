package app

import (
	"slices"
	"testing"

	"changelens/model/guide"
	"changelens/model/source"
)

func TestGistsThatAreReadAheadAreTheNotesOwn(t *testing.T) {
	project, err := Read(t.Context(), source.NewLoader(), source.Source{source.Sample}, noProject().Review, nil)
	if err != nil {
		t.Fatal(err)
	}
	project.prepare()
	if len(*project.gists.Load()) == 0 {
		t.Fatal("none were read")
	}
	for _, note := range project.Library.Notes {
		if project.Deciding(note) != note.Deciding() || !slices.Equal(project.GuideLinks(note), guide.Links(note)) {
			t.Errorf("%q has another gist", note.Text)
		}
		if !slices.Equal(project.NamedIn(note), project.Subjects().Named(note)) {
			t.Errorf("%q names other subjects", note.Text)
		}
	}
}
