package source

import (
	"errors"
	"slices"
	"testing"

	"changelens/model/parse"
)

func TestCautionsNameFailuresFirstAndLeaveDoubtsToThePlan(t *testing.T) {
	torn := errors.New("it is torn")
	problems := []Problem{{File: "w.md", Err: torn, Warning: true}, {File: "d.md", Err: &parse.LineError{Line: 3, Cause: "it is smudged"}, Warning: true}}
	for _, name := range []string{"a.md", "b.md", "c.md", "e.md"} {
		problems = append(problems, Problem{File: name, Err: torn})
	}
	got := Cautions(problems).Texts()
	want := []string{"Notes may be missing, as this could not be read: c.md: it is torn. And 1 more failure.", "Reading gave a warning: w.md: it is torn."}
	if len(got) != 4 || !slices.Equal(got[2:], want) {
		t.Errorf("got %q", got)
	}
}
