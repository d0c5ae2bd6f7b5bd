package parse_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/markup"
	"changelens/model/parse"
)

func newestOf(t *testing.T, name, text string) *model.Release {
	t.Helper()
	releases, err := parse.Read(model.File{Name: name, Repository: "https://github.com/example/kiln"}, text)
	if err != nil {
		t.Fatal(err)
	}
	return fold.Library(releases).Releases[0]
}

func TestAPageIsTheSectionAsWritten(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{
			"CHANGELOG.md",
			"## 2.0.0\n\nA hotter kiln.\n\n#### Downloads\n\nfile | sha512 hash\n--- | ---\na | b\n\n" +
				"### Fixed\n\n1. [BUGFIX] Shut the lid (#4, @ann)\n\n   ```diff\n   - open\n   ```\n" +
				"- Dial:\n  - Show kelvin (#5)\n  - Blink, as #6 asked (#7)\n\n### Contributors\n\n- Ann Example\n",
			"A hotter kiln.\n\n## Fixed\n\n" +
				"1. [BUGFIX] Shut the lid [#4](https://github.com/example/kiln/pull/4) @ann\n\n   ```diff\n   - open\n   ```\n" +
				"- Dial:\n  - Show kelvin [#5](https://github.com/example/kiln/pull/5)\n" +
				"  - Blink, as #6 asked [#7](https://github.com/example/kiln/pull/7)\n\n## Contributors\n\n- Ann Example\n",
		},
		{
			"CHANGES.rst",
			"2.0.0\n=====\n\nRemoved\n-------\n\n- ``soak`` is gone.\n\n  .. code:: python\n\n     fire()\n",
			"## Removed\n\n- `soak` is gone.\n\n  ````python\n  fire()\n  ````\n",
		},
		{
			"release-notes-2.0.0.json",
			`{"3": {"text": "Vents", "kinds": ["feature"]}, "4": {"text": "Lids", "action_required": true}}`,
			"## Action required\n\n- Lids #4\n\n## Feature\n\n- Vents #3\n",
		},
	} {
		if diff := cmp.Diff(c.want, newestOf(t, c.name, c.text).Page().Markdown()); diff != "" {
			t.Error(c.name, diff)
		}
	}
}

func TestARowOfATableKeepsItsTypeOnThePage(t *testing.T) {
	text := "## 2.0.0\n\n| Type | Description |\n| -- | -- |\n| feat | a peephole |\n| fix | no more soot |\n"
	release := newestOf(t, "CHANGELOG.md", text)
	if got := release.Page().Markdown(); got != "- feat · a peephole\n- fix · no more soot\n" {
		t.Errorf("the page is %q", got)
	}
	if got := release.Notes[0].Text; got != "a peephole" {
		t.Errorf("the note is %q", got)
	}
}

func TestNotesFromElsewhereCloseThePage(t *testing.T) {
	release := newestOf(t, "CHANGELOG.md", "## 2.0.0\n- Vents\n")
	release.Notes = append(release.Notes, &model.Note{Origin: model.FromGuide, Title: "Cones", Markdown: "Round them."})
	want := "- Vents\n\n## From the upgrade guide\n\n### Cones\n\nRound them.\n"
	if diff := cmp.Diff(want, release.Page().Markdown()); diff != "" {
		t.Error(diff)
	}
}

func TestEachNoteIsShownByItsPiece(t *testing.T) {
	for name, text := range caseFiles(t) {
		releases, _ := parse.Read(model.File{Name: name}, text)
		for _, note := range fold.Library(releases).Notes {
			page := note.Release.Page()
			at := page.Find(note)
			if at < 0 {
				t.Fatalf("%s:%d is not on its page", name, note.Line)
			}
			shown := markup.Text(page.Blocks(at))
			for word := range strings.FieldsSeq(note.Text) {
				if !strings.Contains(shown, word) {
					t.Errorf("%s:%d: %q is not in %q", name, note.Line, word, shown)
				}
			}
		}
	}
}

func TestSectionsOfAnyMarkup(t *testing.T) {
	want := []parse.Section{
		{Level: 1, Title: "Moving on", Markdown: "Read `this`.", Line: 1},
		{Level: 2, Title: "Removed", Markdown: "- Cones", Line: 6, Kinds: model.KindsOf(model.Removal)},
	}
	for name, text := range map[string]string{
		"a.md":   "# Moving on\n\n\nRead `this`.\n\n## Removed\n\n- Cones\n",
		"a.rst":  "Moving on\n=========\n\nRead ``this``.\n\nRemoved\n-------\n\n* Cones\n",
		"a.adoc": "= Moving on\n\n\nRead `this`.\n\n== Removed\n\n* Cones\n",
	} {
		got, err := parse.Sections(model.File{Name: name}, text)
		want[0].Lines = []int{4}
		want[1].Lines = []int{strings.Count(text, "\n")}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(name, err, diff)
		}
	}
}
