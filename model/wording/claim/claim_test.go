package claim

import (
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/internal/invent"
	"changelens/model/profile"
)

// read gives a note and the glossary of it alone. An acute accent stands for a backtick.
func read(t *testing.T, markdown string) (*Glossary, *model.Note) {
	t.Helper()
	note := invent.Read(t, "## 2.0.0\n\n- "+strings.ReplaceAll(markdown, "´", "`")).Notes[0]
	return NewGlossary(&profile.Profile{}, "", []*model.Note{note}), note
}

func isRemoved(t *testing.T, markdown, name string) bool {
	t.Helper()
	g, note := read(t, markdown)
	subject, found := g.Subject(name)
	if !found {
		t.Fatalf("%q does not name %s", markdown, name)
	}
	return slices.ContainsFunc(g.ClaimsIn(note, subject, g.MentionsIn(note, subject)), Claim.IsRemoval)
}

func TestEachPartRuleIsNeededForItsExample(t *testing.T) {
	all := partRules
	defer func() { partRules = all }()
	for i, rule := range all {
		name := "moor_rope"
		if strings.Contains(rule.example, "--moor") {
			name = "--moor"
		}
		partRules = all
		if isRemoved(t, rule.example, name) {
			t.Errorf("%s: %q removes %s", rule.name, rule.example, name)
		}
		partRules = slices.Delete(slices.Clone(all), i, i+1)
		if !isRemoved(t, rule.example, name) {
			t.Errorf("%s: %q is read right without the rule", rule.name, rule.example)
		}
	}
}

func TestWhatIsRemoved(t *testing.T) {
	const list = "Removed the following deprecated metrics:\n"
	for markdown, want := range map[string]bool{
		"´oars_lost´ is no longer supported.":                            true,
		"´oars_lost´ is no longer supported together with ´oars_kept´.":  false,
		list + "  - ´oars_lost´ replaced by ´oars_gone´":                 true,
		list + "  - Since 1.0:\n    - ´oars_lost´":                       true,
		list + "  - ´oars_bent´\n  - Use these:\n    - ´oars_lost´":      false,
		"These had their names updated:\n  - ´oars_lost´ -> ´oars_gone´": true,
	} {
		if got := isRemoved(t, markdown, "oars_lost"); got != want {
			t.Errorf("%q: removed is %v", markdown, got)
		}
	}
}

func TestASubjectsPartInANote(t *testing.T) {
	for markdown, want := range map[string]Part{
		"Breaking: ´--moor´ now takes metres.":                          Topic,
		"Removed ´--dock´; use ´--moor´ instead.":                       Offered,
		"Renamed flags: ´--dock´ -> ´--moor´":                           Offered,
		"Removed the old dock. To see what you have, look at ´--moor´.": Aside,
	} {
		g, note := read(t, markdown)
		if got := g.PartOf(note, flagNamed("--moor")); got != want {
			t.Errorf("%q: got %d, want %d", markdown, got, want)
		}
	}
}
