package commit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"changelens/model"
)

const kiln = "https://github.com/acme/kiln"

// historyOf reads commits written as "HASH PARENT... = message", and tags as "TAG HASH".
func historyOf(lines ...string) ([]Commit, Series) {
	var commits []Commit
	var tags []Tag
	for _, line := range lines {
		head, text, isCommit := strings.Cut(line, " = ")
		words := strings.Fields(head)
		if isCommit {
			commits = append(commits, Commit{Hash: words[0], Parents: words[1:], Message: text})
		} else {
			tags = append(tags, Tag{Name: words[0], Commit: words[1]})
		}
	}
	return commits, Sort(tags).With("")
}

func releasesOf(t *testing.T, lines ...string) []*model.Release {
	t.Helper()
	releases, err := Releases(t.Context(), Divide(historyOf(lines...)), model.File{Repository: kiln})
	if err != nil {
		t.Fatal(err)
	}
	return releases
}

func told(releases []*model.Release) string {
	var lines []string
	for _, release := range releases {
		line := release.Version.String()
		for _, note := range release.Notes {
			line += ": " + note.Summary()
			for _, pr := range note.PRs {
				line += " " + pr.String()
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestWhichVersionACommitIsUnder(t *testing.T) {
	for want, lines := range map[string][]string{
		"1.9.0: Lids; 1.10.0: Cones: Vents": {
			"a = Lids", "b a = Vents", "c b = Cones", "d c = Later", "v1.9.0 a", "v1.10.0 c",
		},
		// What a release branch shares with the next line is the lower version's.
		"1.0.0: Lids; 1.1.0: Backport: Vents; 1.2.0: Cones": {
			"a = Lids", "b a = Vents", "x b = Backport", "c b = Cones", "v1.0.0 a", "v1.1.0 x", "v1.2.0 c",
		},
		// A low number that was tagged late does not take a higher one's commits.
		"0.9.0: Late; 1.0.0: Lids": {"a = Lids", "b a = Late", "v1.0.0 a", "v0.9.0 b"},
		"1.0.0-rc.1: Lids; 1.0.0":  {"a = Lids", "v1.0.0-rc.1 a", "v1.0.0 a"},
		// Tags that float are no versions.
		"4.1.0: Lids; 4.1.1: Vents": {"a = Lids", "b a = Vents", "v4.1.0 a", "v4.1.1 b", "v4 b", "v4.1 b", "latest b"},
	} {
		if got := told(releasesOf(t, lines...)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWhatAMergeGives(t *testing.T) {
	for message, want := range map[string]string{
		"Merge pull request #12 from ann/latch\n\nKeep it shut":                        "Keep it shut #12",
		"Merge pull request 'Keep it shut' (#12) from ann/latch into main":             "Keep it shut #12",
		"Merge branch 'latch' into 'main'\n\nKeep it shut\n\nSee merge request a/b!12": "Keep it shut !12",
		"Merged in latch (pull request #12)\n\nKeep it shut":                           "Keep it shut #12",
		"Merged PR 12: Keep it shut":                                                   "Keep it shut #12",
		"Merge #12\n\n12: Keep it shut r=ann a=bo":                                     "Keep it shut #12",
		"Keep it shut (#12)":                                                             "Keep it shut #12",
		"Merge pull request #12 from ann/latch":                                          "Try a spring #12",
		"Merge pull request #12 from acme/develop\n\nWeekly work":                        "Weekly work #12: Try a spring #12",
		"Merge pull request #12 from acme/cut\n\nRelease 1.0.0":                          "Try a spring #12",
		"Merge branch 'latch'":                                                           "Try a spring",
		"Merge remote-tracking branch 'origin/main' into latch\n\nConflicts:\n\tlatch.c": "Try a spring",
	} {
		releases := releasesOf(t, "a = Lids", "b a = Try a spring", "m a b = "+message, "v0.9.0 a", "v1.0.0 m")
		if got := told(releases[1:]); got != "1.0.0: "+want {
			t.Errorf("%q gives %s", message, got)
		}
	}
}

func TestAMildTitleHidesNoBreak(t *testing.T) {
	releases := releasesOf(t, "a = Lids", "b a = Fix a typo", "c b = feat!: shelves count from one",
		"m a c = Merge pull request #12 from ann/tidy\n\nTidy up", "v0.9.0 a", "v1.0.0 m")
	notes := releases[1].Notes
	if len(notes) != 2 || !notes[1].Kinds.Has(model.ActionRequired) || notes[1].PRs[0].URL != kiln+"/pull/12" {
		t.Errorf("got %s", told(releases))
	}
}

func noteOf(t *testing.T, message string) *model.Note {
	t.Helper()
	notes := releasesOf(t, "a = "+message, "v2.0.0 a")[0].Notes
	if len(notes) == 0 {
		return nil
	}
	if len(notes) > 1 || notes[0].Origin != model.FromCommits {
		t.Fatalf("%q gives %d notes", message, len(notes))
	}
	return notes[0]
}

func TestWhatIsMarkedBreaking(t *testing.T) {
	for message, want := range map[string]string{
		"feat(api)!: count from one": "count from one",
		"ci!: build on arm only":     "build on arm only",
		"refactor: renumber\r\n\r\nBREAKING CHANGE: The lowest\r\nis 1.\r\nSigned-off-by: Ann": "The lowest is 1.",
		"refactor: renumber\n\nBREAKING-CHANGE:\n\nThe lowest is 1.\n\nMore":                   "The lowest is 1.",
		"refactor: renumber\nBREAKING CHANGE: The lowest is 1.":                                "The lowest is 1.",
		"Shelves (#4)\n\n* fix: a typo\n\n* feat!: count from one":                             "count from one",
		"fix: renumber\n\nBREAKING CHANGE: none":                                               "",
		"fix: renumber\n\nThis is no BREAKING CHANGE: nothing moves.":                          "",
		"Move the helper into its own file":                                                    "",
	} {
		note := noteOf(t, message)
		if note.Kinds.Has(model.ActionRequired) != (want != "") || !strings.HasSuffix(note.Summary(), want) {
			t.Errorf("%q gives %q of the kind %s", message, note.Summary(), note.Kinds.First())
		}
	}
}

func TestChoresAreLeftOut(t *testing.T) {
	const chores = `ci: cache the toolchain|build(ci): pin a runner|[CI] Retry|style: wrap lines|gofmt -s|Run prettier|Whitespace|
		chore(release): 1.1.0|chore: release kiln@1.1.0|v1.1.0|Release 1.1.0 (#4)|Bump version to 1.1.0|Version Packages|
		[maven-release-plugin] prepare for next development iteration|Update CHANGELOG.md|Prepare for 1.1.0 release|
		Bump actions/checkout from 3 to 4|Fix CI`
	const news = `fix: release the latch when cool|Format temperatures in kelvin|Release the lock after a timeout|
		Bump glaze from 1.0.0 to 2.0.0|feat: format|Version 2 of the protocol is the default|Update to Go 1.22|
		Add a CI mode|Bump minimum version to 1.22`
	for titles, isLeftOut := range map[string]bool{chores: true, news: false} {
		for title := range strings.SplitSeq(titles, "|") {
			if (noteOf(t, title) == nil) != isLeftOut {
				t.Errorf("%q is misjudged", title)
			}
		}
	}
}

func TestASubjectStaysText(t *testing.T) {
	for _, subject := range []string{
		"Call __init__ and __del__ once", "Accept *args and *kwargs", "Return Option<T> from <b>peek</b>",
		"# of cones is shown", "1. Level the shelf", "> is escaped", "Show &amp; as it is", `Read C:\kiln\*.toml`,
		"Link [a](https://example.org/x_y) by hand", "~~Two~~ tildes | a bar", "One ` alone", "Keep max_cone_count",
	} {
		if note := noteOf(t, subject); note == nil || note.Summary() != subject {
			t.Errorf("%q gives %+v", subject, note)
		}
	}
	if got := noteOf(t, "Drop `a_*b*` and\x1b[31m\x00").Text; got != "Drop a_*b* and [31m" {
		t.Errorf("got %q", got)
	}
}

// In any history, each commit that a tag contains is in just one section, whose tag contains it.
func TestEachCommitIsToldOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var lines []string
		ancestors := map[string][]string{}
		tagged := map[string]bool{}
		for n, minor := range random.Perm(30) {
			hash := strconv.Itoa(n)
			line := hash
			ancestors[hash] = []string{hash}
			for range min(n, 1+random.IntN(2)) {
				parent := strconv.Itoa(n - 1 - random.IntN(min(n, 4)))
				line += " " + parent
				ancestors[hash] = slices.Compact(slices.Sorted(slices.Values(append(ancestors[hash], ancestors[parent]...))))
			}
			lines = append(lines, line+" = Mend shelf "+hash)
			if random.IntN(4) == 0 {
				lines = append(lines, fmt.Sprintf("v1.%d.0 %s", minor, hash))
				for _, ancestor := range ancestors[hash] {
					tagged[ancestor] = true
				}
			}
		}
		for _, section := range Divide(historyOf(lines...)) {
			for _, e := range section.entries {
				if !tagged[e.Hash] || !slices.Contains(ancestors[section.Commit], e.Hash) {
					t.Fatalf("%s is wrongly under %s in %q", e.Hash, section.Name, lines)
				}
				delete(tagged, e.Hash)
			}
		}
		if len(tagged) > 0 {
			t.Fatalf("%v are lost in %q", tagged, lines)
		}
	}
}
