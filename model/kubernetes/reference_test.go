package kubernetes

import (
	"slices"
	"strings"
	"testing"

	"changelens/model/profile"
)

func TestEveryStepIsWellFormed(t *testing.T) {
	lives := 0
	for _, sort := range strings.Fields("api gate flag metric port volume provisioner") {
		for row := range rows(sort) {
			lives++
			for text := range strings.SplitSeq(row[1], ", ") {
				if _, known := stages[strings.Fields(text)[0]]; !known {
					t.Errorf("%s has the step %q", row[0], text)
				}
			}
			all := steps(row[1])
			inOrder := slices.IsSortedFunc(all, func(a, b profile.Step) int { return a.Line.Compare(b.Line) })
			if !inOrder || all[0].Line.Number(0) != 1 {
				t.Errorf("%s: %v", row[0], all)
			}
		}
	}
	if lives < 500 {
		t.Errorf("the tables have only %d lives", lives)
	}
}

func TestEveryFactIsOfKnownPrograms(t *testing.T) {
	known := profile.NewPrograms(programs)
	for subject, facts := range reference().Facts {
		for _, fact := range facts {
			if slices.ContainsFunc(fact.Programs, func(name string) bool { return known.Own(name) != name }) {
				t.Errorf("%s is of %q", subject.Name, fact.Programs)
			}
		}
	}
}
