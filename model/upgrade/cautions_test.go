package upgrade

import (
	"fmt"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/internal/invent"
	"changelens/model/parse"
)

const branch = "\n## Changelog since v1.0.0\n"

func TestCautions(t *testing.T) {
	for _, c := range []struct{ name, text, from, to, want string }{
		{"nothing to doubt", "# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.0", ""},
		{"a yanked target", "# 1.1.0 [YANKED]\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.0", "v1.1.0 was yanked"},
		{"yanked in prose", "# 1.1.0\nThis release has been withdrawn, as the lid sticks.\n# 1.0.0\n- One", "1.0.0", "1.1.0", "v1.1.0 was yanked"},
		{"yanked by the next release", "# 1.1.1\nWe have yanked version 1.1.0.\n# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.0", "v1.1.0 was yanked"},
		{"the release that tells of it", "# 1.1.1\nWe have yanked version 1.1.0.\n# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.1", ""},
		{"yanking as a feature", "# 1.1.0\n- Yanked releases are shown in red\n# 1.0.0\n- One", "1.0.0", "1.1.0", ""},
		{"a target that is not out", "# 1.1.0 (Unreleased)\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.0", "is not out yet"},
		{"a release with no notes", "# 1.2.0\n- Three\n# 1.1.0\n# 1.0.0\n- One", "1.0.0", "1.2.0", "No notes were found for v1.1.0"},
		{"a major version that is not loaded", "# 3.0.0\n- Three\n# 1.0.0\n- One", "1.0.0", "3.0.0", "No notes are loaded for 2.x"},
		{"a line without its first release", "# 1.1.2" + branch + "- Two\n# 1.0.0\n- One", "1.0.0", "1.1.2", "No notes are loaded for 1.1.0"},
		{"a line that is not loaded", "# 1.2.0" + branch + "- Two\n# 1.0.0\n- One", "1.0.0", "1.2.0", "No notes are loaded for 1.1."},
		{"a date that hides a release", "# 1.2.0 (2024-03-01)\n- Three\n# 1.0.1 (2025-02-01)\n- Two\n# 1.0.0 (2024-01-01)\n- One", "1.0.0", "1.2.0", "though lower: v1.0.1"},
		{"an old copy", "# 1.2.1" + branch + "### CVE-2099-0004: Steam\nFixed Versions:\n- v1.1.3\n# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0", "1.1.0", "ends at v1.1.0 on your target's line, but cites v1.1.3"},
		{"a major step", "# 2.0.0\n- Two\n# 1.0.0\n- One", "1.0.0", "2.0.0", "no note says what breaks"},
		{"a step before 1.0", "# 0.2.0\n- Two\n# 0.1.0\n- One", "0.1.0", "0.2.0", "no note says what breaks"},
		{"a new year", "# 2024.1.0\n- Two\n# 2023.9.0\n- One", "2023.9.0", "2024.1.0", ""},
		{"a guide", "# 1.1.0\n- Two\n- Read the [upgrade guide](https://example.org/up)\n# 1.0.0\n- One", "1.0.0", "1.1.0", "too: https://example.org/up"},
		{"a range", "# 1.1.0\n- Two\n# 1.0.0\n- One", "^1.0.0", "1.1.0", "taken as its lowest release"},
		{"a suffix of unknown meaning", "# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0-acme.2", "1.1.0", "taken as a build of v1.0.0"},
		{"a vendor's build", "# 1.1.0\n- Two\n# 1.0.0\n- One", "1.0.0-gke.2", "1.1.0", ""},
	} {
		got := strings.Join(between(t, invent.Read(t, c.text), c.from, c.to).Cautions.Texts(), " ")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheBannerDoesNotRepeatACaution(t *testing.T) {
	plan := between(t, invent.Read(t, "# 1.1.0 [YANKED]\n- Two\n# 1.0.0\n- One"), "1.0.0", "1.1.0")
	if len(plan.Cautions) != 1 || len(plan.Banner()) != 0 {
		t.Errorf("got %v and %q", plan.Banner(), plan.Cautions.Texts())
	}
}

func TestDoubtsCountOnlyWithinThePlan(t *testing.T) {
	library := invent.Read(t, "# 1.2.0\n- Three\n# 1.1.0\n- Two\n# 1.0.0\n- One")
	library.Releases[0].Doubts = []model.Doubt{{Line: 2, Cause: "it is smudged"}}
	if got := between(t, library, "1.0.0", "1.2.0").Cautions; len(got) != 1 || got[0].Text != "Line 2 of filea.md may be misread: it is smudged." {
		t.Errorf("got %q", got)
	}
	if got := between(t, library, "1.0.0", "1.1.0").Cautions; len(got) != 0 {
		t.Errorf("got %q", got)
	}
}

func TestKubernetesWithoutLabelsGetsACaution(t *testing.T) {
	file := model.File{Name: "CHANGELOG-1.90.md", Repository: "https://github.com/kubernetes/kubernetes"}
	releases, err := parse.Read(file, "# v1.90.2\n- Three\n# v1.90.1\n- Two\n# v1.90.0\n- One")
	if err != nil {
		t.Fatal(err)
	}
	library := fold.Library(append(releases, &model.Release{Version: releases[0].Version, File: &file, LabelsOnly: true}))
	if got := strings.Join(between(t, library, "1.90.0", "1.90.2").Cautions.Texts(), " "); !strings.Contains(got, "labels are not loaded for v1.90.1.") {
		t.Errorf("got %q", got)
	}
}

func TestDatesAloneBringNothingBack(t *testing.T) {
	plan := between(t, invent.Read(t, "# 2.0.1 (2024-04-01)\n- Dial\n# 2.0.0 (2024-02-01)\n- Cones\n# 1.0.1 (2024-03-01)\n- Lid\n# 1.0.0 (2024-01-01)\n- One"), "1.0.1", "2.0.0")
	if len(plan.Lost) != 0 || plan.Recommended != nil || !strings.Contains(strings.Join(plan.Cautions.Texts(), " "), "v2.0.0 may lack 1 change that you have from v1.0.1") {
		t.Errorf("got %v and %q", plan.Lost, plan.Cautions.Texts())
	}
}

func TestOnlyAUsableReleaseIsRecommended(t *testing.T) {
	const lid, start = "- Lids lock (#5, @ex)\n", "# 1.1.0" + branch + "- Two\n# 1.0.1\n- Lids lock (#5, @ex)\n# 1.0.0\n- One"
	pending := between(t, invent.Read(t, "# 1.1.1 (Unreleased)\n"+lid+start), "1.0.1", "1.1.0")
	expect(t, pending.Lost, "#5 yours since v1.0.1 · back in v1.1.1, which is not out yet")
	yanked := between(t, invent.Read(t, "# 1.1.2\n- Mend\n# 1.1.1 [YANKED]\n"+lid+start), "1.0.1", "1.1.0")
	if pending.Recommended != nil || yanked.Recommended.Name() != "1.1.2" {
		t.Errorf("got %v and %v", pending.Recommended, yanked.Recommended)
	}
}

func TestAModulesTargetVersionNeedsANote(t *testing.T) {
	plan := between(t, invent.Read(t, "# 1.1.0"+branch+"- Two\n# 1.0.1\n- Bump coil from 1.0.0 to 1.2.0\n# 1.0.0\n- One"), "1.0.1", "1.1.0")
	if len(plan.Dependencies) != 0 || !strings.Contains(strings.Join(plan.Cautions.Texts(), " "), "moved coil, and no note gives") {
		t.Errorf("got %v and %q", plan.Dependencies, plan.Cautions.Texts())
	}
}

func TestABreakThatIsOnlyReadLeavesOtherChangesAlone(t *testing.T) {
	library := invent.Read(t, "# 2.0.0\n### Changed\n- Lids now default to shut\n- A louder bell\n# 1.0.0\n- One")
	expect(t, between(t, library, "1.0.0", "2.0.0").Entries(ActionRequired), "Lids now default to shut")
}

func TestWhatCanBreakComesFirst(t *testing.T) {
	library := invent.Read(t, "# 2.0.0\n### Breaking changes\n- Lids are square\n### Deprecated\n- The old dial\n### Removed\n- The cork\n"+
		"### Added\n- A lid lamp\n- A bell\n### Changed\n- Shelves count from one\n# 1.1.0\n### Changed\n- The bell is louder\n# 1.0.0\n- One")
	plan := between(t, library, "1.0.0", "2.0.0", "lid")
	expect(t, plan.Entries(ActionRequired), "Lids are square", "Shelves count from one a major release, so it may break")
	expect(t, plan.Entries(Watched), "Lids are square", "A lid lamp")
	expect(t, plan.Entries(Deprecations), "The cork", "The old dial")
	expect(t, plan.Entries(Features), "The bell is louder", "A bell")
	if APIChanges.IsUrgent() {
		t.Error("every API change is to be read first")
	}
}

func TestReleasesNeedNotBeListed(t *testing.T) {
	unlisted := func(text string) *model.Release {
		version, _ := model.ParseVersion(text)
		return &model.Release{Version: version}
	}
	plan, err := Make(Request{Library: invent.Read(t, kiln), Start: unlisted("2.0.5"), Target: unlisted("2.2.0")})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, plan.Changes, "Soon", "Mend", "Vents")
}

// BenchmarkLosingPatches should cost ten times as much at ten times the size.
func BenchmarkLosingPatches(b *testing.B) {
	for _, patches := range []int{400, 4000} {
		var text strings.Builder
		for line := range 2 {
			fmt.Fprintf(&text, "# 1.%d.0%s- Begin\n", line, branch)
			for patch := 1; patch <= patches; patch++ {
				fmt.Fprintf(&text, "# 1.%d.%d\n- Mend it (#%d, @ex)\n", line, patch, patch)
			}
		}
		library := invent.Read(b, text.String())
		b.Run(fmt.Sprint(patches), func(b *testing.B) {
			for b.Loop() {
				if plan := between(b, library, fmt.Sprint("1.0.", patches), "1.1.0"); len(plan.Lost) != patches {
					b.Fatalf("%d are lost", len(plan.Lost))
				}
			}
		})
	}
}
