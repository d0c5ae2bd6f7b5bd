package upgrade

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"changelens/assets"
	"changelens/model"
	"changelens/model/internal/invent"
)

func TestMain(m *testing.M) { invent.RunSeeded(m) }

func between(t rapid.TB, library *model.Library, from, to string, watched ...string) *Plan {
	t.Helper()
	plan, err := Make(Request{Library: library, From: from, To: to, Watch: watched})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func expect(t *testing.T, entries []Entry, want ...string) {
	t.Helper()
	var got []string
	for _, entry := range entries {
		name := entry.Note.Text
		if entry.Note.Advisory != nil {
			name = entry.Note.Advisory.ID
		} else if len(entry.Note.PRs) > 0 {
			name = entry.Note.PRs[0].String()
		}
		got = append(got, strings.TrimSpace(name+" "+entry.Remark))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAHigherVersionCanLackFixes(t *testing.T) {
	plan := between(t, invent.Read(t, assets.Sample), "2.2.3", "2.3.0", "TUGS/v1")
	expect(t, plan.Lost,
		"CVE-2099-0001 yours since v2.2.2 · back in v2.3.1", "#2352 yours since v2.2.3 · back in v2.3.2",
		"#2332 yours since v2.2.2 · back in v2.3.1", "example.org/x/ropes: v1.4.0 → v1.4.2 yours since v2.2.2 · back in v2.3.1")
	expect(t, plan.AlreadyHave, "#2284 yours since v2.2.1")
	expect(t, plan.Entries(Watched), "#2275")
	expect(t, plan.Entries(ActionRequired), "#2290", "#2301")
	expect(t, plan.Dependencies, "example.org/x/compass: v0.11.0 → v0.9.0", "example.org/x/radar: new → v1.0.0",
		"example.org/x/ropes: v1.4.2 → v1.4.0", "example.org/x/sextant: v0.3.1 → dropped")
	features := plan.Entries(Features)
	expect(t, features[len(features)-1:], "#2259 listed only in a pre-release")
	if warning := plan.Warnings()[0]; warning.Better.Name() != "2.3.2" || warning.Headline != "v2.3.0 lacks 4 changes that you have, including a security fix." {
		t.Errorf("got %+v", warning)
	}
}

func TestAdvisoriesClaimOnlyWhatTheNotesSay(t *testing.T) {
	expect(t, between(t, invent.Read(t, assets.Sample), "2.2.0", "2.3.0").Advisories, "CVE-2099-0001 fixed after your target, in v2.3.1")
	library := invent.Read(t, "# v1.0.1\n### CVE-2099-0002: Steam\nHot.\n# v1.0.0\n- One", "# v1.3.0\n- Two")
	plan := between(t, library, "1.0.0", "1.3.0")
	if expect(t, plan.Advisories, "CVE-2099-0002 not stated for your target"); !slices.Equal(plan.Missing, []string{"1.1", "1.2"}) {
		t.Errorf("missing %v", plan.Missing)
	}
}

func TestALinearProjectLeavesOutLaterPatchesOfOldLines(t *testing.T) {
	library := invent.Read(t, "## 1.0.2 (2020-05-01)\n- Late\n## 2.0.0 (2020-04-01)\n- Major\n## 1.0.1 (2020-02-01)\n- Early\n## 1.0.0 (2020-01-01)\n- First")
	expect(t, between(t, library, "1.0.0", "2.0.0").Changes, "Major", "Early")
}

func listings(entries []Entry, change *model.Change) (n int) {
	for _, entry := range entries {
		if entry.Note.Change == change {
			n++
		}
	}
	return n
}

func TestPlanProperties(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		library := invent.Library(t)
		first := rapid.IntRange(0, len(library.Releases)-1).Draw(t, "from")
		from := library.Releases[first]
		holds := func(release, other *model.Release) bool {
			return other.Version.Compare(release.Version) <= 0 && (!library.Branched || other.Line() == release.Line() || other.Version.Number(2) == 0)
		}
		for _, to := range library.Releases[:first+1] {
			plan := between(t, library, from.Name(), to.Name())
			for _, change := range library.Changes {
				want := 0
				if slices.ContainsFunc(change.Notes, func(n *model.Note) bool { return holds(to, n.Release) && !holds(from, n.Release) }) {
					want = 1
				}
				if got := listings(plan.Changes, change) + listings(plan.AlreadyHave, change); got != want {
					t.Fatalf("%s to %s lists %q %d times", from.Name(), to.Name(), change.Notes[0].Text, got)
				}
			}
			if (plan.Recommended != nil) != (len(plan.Lost) > 0) {
				t.Fatalf("%d lost, and %v is recommended", len(plan.Lost), plan.Recommended)
			}
			if plan.Recommended != nil && len(between(t, library, from.Name(), plan.Recommended.Name()).Lost) > 0 {
				t.Fatalf("the recommended %s loses changes", plan.Recommended.Name())
			}
			if to == from && len(plan.Changes)+len(plan.AlreadyHave)+len(plan.Lost)+len(plan.Dependencies)+len(plan.Missing) > 0 {
				t.Fatalf("the plan from %s to itself is not empty", to.Name())
			}
		}
	})
}
