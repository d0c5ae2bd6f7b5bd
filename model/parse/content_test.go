package parse

import (
	"slices"
	"testing"

	"changelens/model"
)

func TestANoteThatFilesRepeatTakesItsKindFromWhereItStands(t *testing.T) {
	sharing := Sharing(NewRepeats(0))
	for heading, want := range map[string]model.Kind{"### Added": model.Feature, "### Fixed": model.Bug, "": model.Performance} {
		releases, err := Read(model.File{Name: "CHANGELOG.md"}, "## 1.0.1\n"+heading+"\n- Speed up the winch\n", sharing)
		if err != nil {
			t.Fatal(err)
		}
		if got := releases[0].Notes[0].Kinds; got != model.KindsOf(want) {
			t.Errorf("under %q it is %v, want %v", heading, got, want)
		}
	}
}

func TestOnlyANoteUnderARepeatedHeadingOfItsReleaseIsDropped(t *testing.T) {
	const text = `## 1.1.0
### Fixed
- The lid
- The lid
### Added
- The lid
### Fixed
- The lid
- The spout
## 1.0.0
### Fixed
- The lid
`
	releases, err := Read(model.File{Name: "CHANGELOG.md"}, text)
	if err != nil {
		t.Fatal(err)
	}
	var lines []int
	for _, release := range releases {
		for _, note := range release.Notes {
			lines = append(lines, note.Line)
		}
	}
	if want := []int{3, 4, 6, 9, 12}; !slices.Equal(lines, want) {
		t.Errorf("the notes are on lines %v, want %v", lines, want)
	}
}
