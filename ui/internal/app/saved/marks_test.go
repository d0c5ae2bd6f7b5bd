package saved

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
	"changelens/model/source"
)

func libraryOf(t testing.TB, text string) *model.Library {
	t.Helper()
	releases, err := parse.Read(model.File{Name: "CHANGELOG.md"}, text)
	if err != nil {
		t.Fatal(err)
	}
	return fold.Library(releases)
}

func inMemory(t testing.TB) *Review {
	t.Helper()
	review, err := ReadReview(t.TempDir(), source.Source{source.Sample})
	if err != nil {
		t.Fatal(err)
	}
	return review
}

// starred reads a changelog in which lines end at "|", and gives the numbers of the lines that end in "*".
func starred(t *testing.T, text string) (library *model.Library, lines map[int]bool) {
	t.Helper()
	lines = map[int]bool{}
	for i, line := range strings.Split(text, "|") {
		if strings.HasSuffix(line, "*") {
			lines[i+1] = true
		}
	}
	return libraryOf(t, strings.NewReplacer("|", "\n", "*", "").Replace(text)), lines
}

// Each case is a changelog's states in turn. The starred notes of the first are marked; those of the others must show it.
// A state that begins with a cause must drop one mark for it.
func TestAMarkFollowsItsNoteOrIsDropped(t *testing.T) {
	for name, states := range map[string][]string{
		"a note of the same PR is inserted above": {
			"## 1.0.0|- Lids lock (#5)*",
			"## 1.0.0|- Cords fray (#5)|- Lids lock (#5)*",
			"## 1.0.0|- Lids lock (#5)*|- Cords fray (#5)",
		},
		"a PR's only note is reworded": {"## 1.0.0|- Lids lock (#5)*", "## 1.0.0|- A catch for the top (#5)*"},
		"one of a PR's notes is reworded and moved": {
			"## 1.0.0|- Lids lock (#5)*|- Cords fray (#5)",
			"## 1.0.0|- Cords fray (#5)|- A catch for the top (#5)*",
		},
		"reworded while another is inserted": {
			"## 1.0.0|- Lids lock (#5)*",
			"unsure ## 1.0.0|- Cords fray (#5)|- A catch for the top (#5)",
			"## 1.0.0|- Cords fray (#5)",
		},
		"removed, leaving another of its PR": {"## 1.0.0|- Lids lock (#5)*|- Cords fray (#5)", "unsure ## 1.0.0|- Cords fray (#5)"},
		"removed, and later its PR has another": {
			"## 1.0.0|- Boils|- Lids lock (#5)*", "gone ## 1.0.0|- Boils", "## 1.0.0|- Boils|- Cords fray (#5)",
		},
		"reworded into a break": {
			"## 1.0.0|- Lids lock (#5)*",
			"reworded ## 1.0.0|### Breaking changes|- Lids lock, and old ones no longer fit (#5)",
			"## 1.0.0|### Breaking changes|- Lids lock, and old ones no longer fit (#5)",
		},
		"reworded with no PR":        {"## 1.0.0|- Lids lock*", "gone ## 1.0.0|- Lids do not lock", "## 1.0.0|- Lids lock*"},
		"gains a PR and a full stop": {"## 1.0.0|- Lids lock*", "## 1.0.0|- Lids lock. (#5)*"},
		"equal words under two headings": {
			"## 1.0.0|### Linux|- Fix a crash|### Windows|- Fix a crash*",
			"## 1.0.0|### Windows|- Fix a crash*|### Linux|- Fix a crash|### Plan 9|- Fix a crash",
			"unsure ## 1.0.0|### Linux|- Fix a crash",
		},
		"equal words under equal headings": {
			"## 1.0.0|### Lid|#### Fixed|- Fix a crash|### Base|#### Fixed|- Fix a crash*",
			"## 1.0.0|### Lid|#### Fixed|- Boils|- Fix a crash|### Base|#### Fixed|- Fix a crash*",
			"unsure ## 1.0.0|### Lid|#### Fixed|- Fix a crash",
		},
		"its heading is renamed": {"## 1.0.0|### Fixed|- Lids lock*", "## v1.0|### Bug fixes|- Lids lock*"},
		"Unreleased becomes a version": {
			"## Unreleased|- Update the docs*|## 1.0.0|- Update the docs",
			"## 1.1.0|- Update the docs*|## 1.0.0|- Update the docs",
			"## Unreleased|- Update the docs|## 1.1.0|- Update the docs*|## 1.0.0|- Update the docs",
		},
		"two releases pass unseen": {
			"## Unreleased|- Update the docs*|## 1.0.0|- Boils",
			"## Unreleased|- Update the docs|## 1.2.0|- Update the docs|## 1.1.0|- Update the docs*|## 1.0.0|- Boils",
		},
		"reworded on release, and used again": {
			"## Unreleased|- Update the docs*|## 1.0.0|- Boils",
			"gone ## Unreleased|- Update the docs|## 1.1.0|- New manual|## 1.0.0|- Boils",
		},
		"the first release": {"## Unreleased|- Boils*", "## Unreleased|- Boils|## 0.1.0|- Boils*"},
		"a patch release passes it": {
			"## Unreleased|- Lids lock (#5)*|## 1.0.0|- Boils",
			"## Unreleased|- Lids lock (#5)*|## 1.0.1|- Pours|## 1.0.0|- Boils",
		},
		"its release is away for a while": {
			"## 1.1.0|- Lids lock*|## 1.0.0|- Lids lock",
			"absent ## 1.0.0|- Lids lock",
			"## 1.0.0|- Lids lock",
			"## 1.1.0|- Lids lock*|## 1.0.0|- Lids lock",
		},
		"an older branch is checked out": {
			"## Unreleased|- Update the docs*|## 1.1.0|- Pours|## 1.0.0|- Boils",
			"absent ## Unreleased|- Update the docs|## 1.0.0|- Boils",
			"## Unreleased|- Update the docs*|## 1.1.0|- Pours|## 1.0.0|- Boils",
		},
		"a pre-release becomes final": {"## 1.0.0-rc.1|- Lids lock (#5)*", "## 1.0.0|- Lids lock (#5)*"},
	} {
		t.Run(name, func(t *testing.T) {
			review := inMemory(t)
			for turn, state := range states {
				cause, _, _ := strings.Cut(state, "## ")
				library, want := starred(t, state[len(cause):])
				marks, dropped := review.Bind("", library)
				got, gotCause := map[int]bool{}, ""
				for _, note := range library.Notes {
					if turn == 0 && want[note.Line] {
						marks.Edit([]*model.Note{note}, Reviewed(true))
					}
				}
				for _, note := range library.Notes {
					if marks.Reviewed(note) {
						got[note.Line] = true
					}
				}
				for _, each := range dropped {
					gotCause += string(each.Cause) + " "
				}
				if !cmp.Equal(got, want) || gotCause != cause {
					t.Fatalf("%s: lines %v are marked, and %q dropped", state, got, gotCause)
				}
			}
		})
	}
}

func TestATickClearedWhileABackportIsAwayStaysCleared(t *testing.T) {
	const older = "## 1.0.1\n- Lids lock (#5, @ex)\n"
	review, both, one := inMemory(t), libraryOf(t, "## 1.1.0\n- Lids lock (#5, @ex)\n"+older), libraryOf(t, older)
	marks, _ := review.Bind("", both)
	marks.Edit(both.Notes[:1], Reviewed(true))
	marks, dropped := review.Bind("", one)
	if !marks.Reviewed(one.Notes[0]) || len(dropped) > 0 {
		t.Fatalf("the backport is not ticked; dropped %v", dropped)
	}
	marks.Edit(one.Notes, Reviewed(false))
	if marks, _ = review.Bind("", both); marks.Reviewed(both.Notes[0]) {
		t.Error("the tick came back")
	}
}

func TestADroppedMarkTellsItsNoteAndComment(t *testing.T) {
	review, library := inMemory(t), libraryOf(t, "## 1.0.0\n- Lids lock\n")
	marks, _ := review.Bind("", library)
	marks.Edit(library.Notes, Comment(" Ask the kitchen "))
	marks.Edit(library.Notes, Starred(true))
	_, dropped := review.Bind("", libraryOf(t, "## 1.0.0\n- Boils\n"))
	want := []Unplaced{{
		Annotation: Annotation{Starred: true, Comment: "Ask the kitchen"},
		Cause:      Gone, Text: "Lids lock", Release: "1.0.0",
	}}
	if diff := cmp.Diff(want, dropped, cmpopts.IgnoreUnexported(Unplaced{})); diff != "" {
		t.Error(diff)
	}
}

func TestScopesAndLibrariesDoNotShareMarks(t *testing.T) {
	const text = "## 1.0.0\n- Fix a crash\n"
	review, kiln, glaze := inMemory(t), libraryOf(t, text), libraryOf(t, text)
	ofKiln, _ := review.Bind("npm kiln", kiln)
	ofKiln.Edit(kiln.Notes, Reviewed(true))
	ofGlaze, dropped := review.Bind("npm glaze", glaze)
	if !ofKiln.Reviewed(kiln.Notes[0]) || ofKiln.Reviewed(glaze.Notes[0]) || ofGlaze.Reviewed(glaze.Notes[0]) || len(dropped) > 0 {
		t.Error("a mark crossed over")
	}
}

// The time for a note must be about the same at each size.
func BenchmarkMarks(b *testing.B) {
	for _, size := range []int{4000, 40000} {
		var text strings.Builder
		text.WriteString("## 1.0.0\n")
		for i := range size {
			fmt.Fprintf(&text, "- Note %d (#%d)\n", i, i/2+1)
		}
		review, library := inMemory(b), libraryOf(b, text.String())
		marks, _ := review.Bind("", library)
		marks.Edit(library.Notes, Reviewed(true))
		for name, run := range map[string]func(){
			"bind": func() { review.Bind("", library) },
			"mark": func() { marks.Edit(library.Notes, Starred(true)) },
			"count": func() {
				for _, note := range library.Notes {
					marks.Reviewed(note)
				}
			},
		} {
			b.Run(fmt.Sprintf("%s/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					run()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/note")
			})
		}
	}
}
