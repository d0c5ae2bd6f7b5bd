package parse_test

import (
	"testing"

	"changelens/model"
	"changelens/model/parse"
)

func TestBreaksGoByTheStepAndTheHeading(t *testing.T) {
	const (
		behaviour  = "- Shelves now count from one\n"
		signature  = "- `Kiln.fire` now returns an error\n"
		newDefault = "- The dial now defaults to kelvin\n"
		removals   = "- Remove the --vent flag\n- Remove the --cone flag\n"
	)
	for text, want := range map[string]bool{
		"## 2.0.0\n" + behaviour:                                         true,
		"## 2.0.0-rc.1\n" + behaviour:                                    true,
		"## 0.9.0\n" + behaviour:                                         true,
		"## 2.1.0.0\n" + behaviour:                                       true,
		"## 2.1.0\n" + behaviour:                                         false,
		"## 2031.0.0\n" + behaviour:                                      false,
		"## 2.1.0\n" + removals + behaviour:                              true,
		"## 2.1.0\n" + removals + "- feat!: cones\n" + behaviour:         false,
		"## 2.0.0\n### Fixed\n" + behaviour:                              false,
		"## 2.0.0\n### Fixed\n" + signature:                              true,
		"## 2.0.0\n### Documentation\n" + newDefault:                     false,
		"## 2.0.0\n### Shelves now count from one\n\nAs potters like.\n": true,
		"## 2.1.0\n" + signature:                                         true,
		"## 0.9.1\n" + signature:                                         true,
		"## Unreleased\n" + signature:                                    true,
		"## 2.1.1\n" + signature:                                         false,
		"## 2.1.0.1\n" + signature:                                       false,
		"## 2.1.1\n### Fixed\n" + newDefault:                             true,
	} {
		releases, err := parse.Read(model.File{Name: "CHANGELOG.md"}, text)
		if err != nil {
			t.Fatal(err)
		}
		notes := releases[0].Notes
		if got := notes[len(notes)-1].Inferred.Has(model.ActionRequired); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
