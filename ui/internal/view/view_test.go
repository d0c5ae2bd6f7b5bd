package view

import (
	"slices"
	"testing"

	"changelens/model/search"
	"changelens/model/source"
	"changelens/model/upgrade"
)

func sample(t *testing.T, state State) View {
	t.Helper()
	loaded, err := (&source.Loader{}).Load(t.Context(), source.Source{source.Sample}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(NewProject(source.Source{source.Sample}, loaded), state, nil)
}

func TestSelection(t *testing.T) {
	first := Selection{}.Extended(3)
	s := first.Extended(6).Extended(1).Toggled(8).Toggled(2).Toggled(8)
	if cursor, _ := s.Cursor(); !slices.Equal(s.sorted(), []int{1, 3}) || cursor != 1 || first.Count() != 1 {
		t.Errorf("got %+v from %+v", s, first)
	}
	if _, selected := s.All(0).Cursor(); selected {
		t.Error("an empty list has a cursor")
	}
}

func TestTheCursorStaysOnItsChange(t *testing.T) {
	v := sample(t, State{})
	v.Selection = v.Selection.Only(1)
	if v = v.With(v.WithText("version:2.1")); v.Current().PRs[0].Number != 2353 {
		t.Errorf("the cursor is on %v", v.Current().PRs)
	}
	if v = v.With(v.WithText("parrot")); v.Current() != nil {
		t.Error("a change that is not listed is selected")
	}
}

func TestTicksThatTheProjectLacksAreDropped(t *testing.T) {
	v := sample(t, State{Browse: Filter{Ticks: search.Ticks{"version:9.9", "kind:test"}}})
	if chips := v.Chips(); len(chips) != 1 || chips[0].Label != "Test" || len(v.Notes) != 1 {
		t.Errorf("got %+v", chips)
	}
}

func TestManyTicksShareAChip(t *testing.T) {
	v := sample(t, State{})
	v = v.With(v.WithTicks(search.Ticks{}.Only(Patches(v.Index.Node("version:2.2"))...).Toggle(v.Index.Node("version:2.1"))))
	if chips := v.Chips(); len(chips) != 1 || chips[0].Label != "v2.2.3 and 3 more" || !chips[0].Without.Filter().IsEmpty() {
		t.Errorf("got %+v", chips)
	}
}

func TestAPlanIsSearchedInAllItsParts(t *testing.T) {
	v := sample(t, State{Browse: Filter{Text: "nothing"}}.WithPlan("2.2.3", "2.3.0").WithText("tide"))
	if u := v.Upgrade; u.Part != upgrade.Lost || len(v.Notes) != 1 || u.Counts[upgrade.Features] != 1 || u.Counts[upgrade.ActionRequired] != 0 {
		t.Errorf("got %v of %v", u.Part, u.Counts)
	}
	if later, earlier := v.PlanFrom("2.1").To, v.PlanFrom("2.3.1").To; later != "2.3.0" || earlier != "v2.3.2" {
		t.Errorf("the targets are %s and %s", later, earlier)
	}
}
