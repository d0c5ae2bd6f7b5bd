package model_test

import (
	"fmt"
	"testing"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
)

func noteUnder(t *testing.T, heading, bullet, labels string) *model.Note {
	t.Helper()
	releases, err := parse.Read(model.File{Name: "CHANGELOG.md"}, fmt.Sprintf("# v2.0.0\n\n### %s\n\n- %s\n", heading, bullet))
	if err != nil {
		t.Fatal(err)
	}
	if labels != "" {
		labelled, err := parse.Read(model.File{Name: "2.0.0.json"}, `{"7": {"text": "Fix the winch", "kinds": [`+labels+`]}}`)
		if err != nil {
			t.Fatal(err)
		}
		releases = append(releases, labelled...)
	}
	return fold.Library(releases).Notes[0]
}

func TestInferredKinds(t *testing.T) {
	of := model.KindsOf
	for _, c := range []struct {
		heading, bullet, labels string
		kinds, inferred         model.Kinds
	}{
		{"Other", "Tugs wait", "", of(model.Other), 0},
		{"Other", "Add tugs", "", of(model.Feature), of(model.Feature)},
		{"Fixed", "Add tugs", "", of(model.Bug), 0},
		{"Other", "Removed the --buoys flag", "", of(model.Removal), of(model.Removal)},
		{"Fixed", "Removed the --buoys flag", "", of(model.Bug, model.Removal), of(model.Removal)},
		{"Removed", "Removed the --buoys flag", "", of(model.Removal), 0},
		{"Fixed", "ACTION REQUIRED: set a draught", "", of(model.Bug, model.ActionRequired), 0},
		{"Fixed", "Set a draught before upgrading", "", of(model.Bug, model.ActionRequired), of(model.ActionRequired)},
		{"Fixed", "Known issue: tugs stall", "", of(model.Bug, model.KnownIssue), 0},
		{"Fixed", "Known issue: fixed the stall", "", of(model.Bug), 0},
		{"Potentially breaking", "Tugs wait", "", of(model.ActionRequired), 0},
		{"Potential incompatibilities", "Tugs wait", "", of(model.ActionRequired), 0},
		{"Compatibility notes", "Tugs wait", "", of(model.ActionRequired), 0},
		{"Actions needed", "Tugs wait", "", of(model.ActionRequired), 0},
		{"Features removed in 2.0", "Tugs", "", of(model.Removal), 0},
		{"Bug fixes in the pilot", "Tugs wait", "", of(model.Bug), 0},

		{"Other", "Add tugs (#7)", `"bug"`, of(model.Bug), 0},
		{"Other", "Add tugs (#7)", `"feature"`, of(model.Feature), 0},
		{"Other", "Add tugs (#7)", ` `, of(model.Feature), of(model.Feature)},
		{"Added", "Add tugs (#7)", ` `, of(model.Feature), 0},
		{"Other", "Removed the --buoys flag (#7)", `"cleanup"`, of(model.Removal, model.Cleanup), of(model.Removal)},
		{"Other", "Deprecate --buoys (#7)", `"deprecation"`, of(model.Deprecation), 0},
	} {
		note := noteUnder(t, c.heading, c.bullet, c.labels)
		if note.Kinds != c.kinds || note.Inferred != c.inferred {
			t.Errorf("%+v: got kinds %b, inferred %b", c, note.Kinds, note.Inferred)
		}
	}
}

func TestDeciding(t *testing.T) {
	for _, c := range []struct{ heading, bullet, want string }{
		{"Changed", "Tugs wait. They are patient.", "Tugs wait. They are patient."},
		{"Changed", "dockd: Tugs wait. The `--buoys` flag has been removed. Use `--beacons` instead. Thanks to all.",
			"dockd: The --buoys flag has been removed. Use --beacons instead."},
		{"Changed", "Tugs wait. `TideTables` is stable. It will be removed in 2.2.", "TideTables is stable. It will be removed in 2.2."},
		{"Changed", "Tugs wait. Charts are typed. (**Breaking change**)", "Charts are typed. (Breaking change)"},
		{"Changed", "deps: winch@2.0.0\n  - Faster ropes\n  - Remove the `slack` option\n  - New paint", "deps: winch@2.0.0: Remove the slack option"},
		{"Changed", "Removed `--buoys`. Tugs wait. Deprecate `--piers`.", "Removed --buoys. … Deprecate --piers."},
		{"Changed", "Tugs wait. The following metrics are removed:\n  - `tide_low`\n  - `tide_high`", "The following metrics are removed: tide_low; tide_high"},
		{"Changed", "Keys stay out of the log. Tugs wait. See GHSA-2222-cccc-9999.", "Keys stay out of the log. … See GHSA-2222-cccc-9999."},
		{"Breaking changes", "Berths count from one. It was odd. `--zero` is removed. You must renumber them.",
			"Berths count from one. … --zero is removed. You must renumber them."},
	} {
		if got := noteUnder(t, c.heading, c.bullet, "").Deciding(); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.bullet, got, c.want)
		}
	}
}
