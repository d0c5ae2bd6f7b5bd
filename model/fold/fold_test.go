package fold_test

import (
	"fmt"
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

func TestFoldingRules(t *testing.T) {
	const long = "Stop the kettle from boiling dry overnight"
	for _, c := range []struct {
		name, first, second, secondVersion string
		changes                            int
	}{
		{"one PR, reworded", "- Lids lock (#5, @ex)", "- The lid now locks (#5, @ex)", "1.0.1", 1},
		{"one PR, two notes in a release", "- Add a lid (#5, @ex)\n- Remove the cork (#5, @ex)", "- Add a lid (#5, @ex)", "1.0.1", 2},
		{"a backport", "- " + long + " (#5, @ex)", "- **" + strings.ToLower(long) + "**. (#6, @ex)", "1.1.0", 1},
		{"the same words on one line", "- " + long + " (#5, @ex)", "- " + long + " (#6, @ex)", "1.0.1", 2},
		{"the same words by another author", "- " + long + " (#5, @ex)", "- " + long + " (#6, @other)", "1.1.0", 2},
		{"too few words", "- Fix a drip (#5, @ex)", "- Fix a drip (#6, @ex)", "1.1.0", 2},
		{"numbers are words", "- " + long + " 1.1.10 (#5, @ex)", "- " + long + " 1.11.0 (#6, @ex)", "1.1.0", 2},
		{"no credit and no number", "- " + long, "- " + long, "1.1.0", 2},
		{"no credit, one number, fewer words", "- " + long + " in winter (#5)", "- " + long + " (#5)", "1.1.0", 1},
		{"no credit, one number, a second fix", "- " + long + " (#5)", "- " + long + " in winter (#5)", "1.1.0", 2},
		{"one author, one number, a second fix", "- " + long + " (#5, @ex)", "- " + long + " in winter (#5, @ex)", "1.0.1", 2},
		{"a revert", "- " + long + " (#5, @ex)", "- Revert: " + long + " (#5, @ex)", "1.0.1", 2},
		{"a change after its announcement", "- 1.1 will refuse an empty jug (#5)", "- Refuse an empty jug (#5)", "1.1.0", 2},
		{"a backport in another tense", "- Fix drips that stop the kettle's pouring (#5, @ex)", "- Fixed drips that stopped the kettle's pouring (#6, @ex)", "1.1.0", 1},
		{"no credit, one number, other words", "- " + long + " (#5)", "- Paint the handle (#5)", "1.1.0", 2},
		{"one CVE", "### CVE-2099-0001: Steam\n\nBad.", "### CVE-2099-0001: Hot steam\n\nWorse.", "1.1.0", 1},
		{"one bump", "### Dependencies\n- example.org/coil: v1.0.0 → v1.1.0", "### Dependencies\n- example.org/coil: v1.0.0 → v1.1.0", "1.1.0", 1},
		{"a summary of two PRs", "- A lid (#5, @ex)\n- A jug (#6, @ex)", "- A lid, a jug (#5, @ex) (#6, @ex)", "1.1.0", 3},
	} {
		library := invent.Read(t, "## 1.0.0\n\n"+c.first+"\n", "## "+c.secondVersion+"\n\n"+c.second+"\n")
		if len(library.Changes) != c.changes {
			t.Errorf("%s: %d changes, want %d", c.name, len(library.Changes), c.changes)
		}
	}
}

func TestFoldingByWhereReleasesLie(t *testing.T) {
	const long, branch = "- Stop the kettle from boiling dry overnight", "\n## Changelog since v1.0.0\n"
	for _, c := range []struct {
		name, text string
		changes    int
	}{
		{"backports with their own PRs and no author", "# 1.1.1" + branch + long + " (#7)\n# 1.0.4" + branch + long + " (#8)", 1},
		{"a backport with no PR, out the same week", "# 1.1.0 (2024-03-05)\n" + long + "\n# 1.0.4 (2024-03-01)\n" + long, 1},
		{"the same words a year later", "# 1.1.0 (2025-03-05)\n" + long + " (#7, @ex)\n# 1.0.4 (2024-03-01)\n" + long + " (#8, @ex)", 2},
		{"a stock phrase", "# 1.1.1" + branch + long + "\n# 1.0.5" + branch + long + "\n# 1.0.4" + branch + long, 3},
		{"a final release repeats its pre-release", "# 1.1.0\n" + long + "\n# 1.1.0-rc.1\n" + long, 1},
		{"made anew on a later line", "# 1.2.0" + branch + long + " (#9, @ex)\n# 1.1.0" + branch + long + " (#7, @ex)\n# 1.1.0-alpha.1" + branch + long + " (#7, @ex)", 2},
		{"back after a revert", "# 1.3.0\n" + long + " (#7)\n# 1.2.0\n- Revert the guard (#7)\n# 1.1.0\n" + long + " (#7)", 3},
		{"one PR, reworded on another branch", "# 1.1.0" + branch + "- Lids lock (#7, @ex)\n# 1.0.4" + branch + "- No more scalds (#7, @ex)", 1},
		{"one issue, two authors", "# 1.1.0" + branch + "- Lids lock (#7, @ex)\n# 1.0.4" + branch + "- No more scalds (#7, @other)", 2},
		{"a warning in a patch, then the refusal", "# 1.1.0" + branch + "- Fail on an empty jug at start (#7)\n# 1.0.4" + branch + "- Warn on an empty jug at start (#7)", 2},
	} {
		if got := len(invent.Read(t, c.text).Changes); got != c.changes {
			t.Errorf("%s: %d changes, want %d", c.name, got, c.changes)
		}
	}
}

func TestShippedInHasEveryFixedVersion(t *testing.T) {
	library := invent.Read(t, "# 1.2.2\n### CVE-2099-0003: Steam\nFixed Versions:\n- kettle v1.3.1\n- kettle v1.2.2\n- kettle v1.1.7\n# 1.1.7\n- Tidy")
	var got []string
	for _, arrival := range library.ShippedIn(library.Changes[0]) {
		got = append(got, fmt.Sprint(arrival.Version, arrival.Release != nil, arrival.Note != nil))
	}
	if diff := cmp.Diff([]string{"1.3.1 false false", "1.2.2 true true", "1.1.7 true false"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestShipmentsGiveEachLinesFirstFinalRelease(t *testing.T) {
	library := invent.Read(t, assets.Sample)
	change := library.Notes[slices.IndexFunc(library.Notes, func(n *model.Note) bool { return strings.Contains(n.Text, "memory leak") })].Change
	var got []string
	for _, shipment := range change.Shipments() {
		got = append(got, shipment.Note.Release.Name()+" "+shipment.Note.PRs[0].String())
		if shipment.Preview != nil {
			got = append(got, "from "+shipment.Preview.Name())
		}
	}
	if diff := cmp.Diff([]string{"2.3.0 #2284", "from 2.3.0-rc.1", "2.2.1 #2286"}, got); diff != "" || !change.ByWording {
		t.Error(diff, change.ByWording)
	}
}

func grouping(library *model.Library) (groups []string) {
	for _, change := range library.Changes {
		var members []string
		for _, note := range change.Notes {
			members = append(members, fmt.Sprint(note.Release.Name(), note.PRs))
		}
		groups = append(groups, strings.Join(members, " "))
	}
	return groups
}

// landingOf counts the earlier lines in whose alpha the note's words stand. After each, the change is made anew.
func landingOf(library *model.Library, note *model.Note) (landing int) {
	for _, other := range library.Notes {
		if version := other.Release.Version; other.Text == note.Text && version.Suffix() == "-alpha.1" && version.Number(1) < note.Release.Version.Number(1) {
			landing++
		}
	}
	return landing
}

func TestFoldingFindsTheInventedChangesInAnyFileOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := invent.Files(t, true)
		library := invent.Read(t, files...)
		changeOf, folded := map[string]*model.Change{}, 0
		for _, change := range library.Changes {
			for _, note := range change.Notes {
				key := fmt.Sprint(note.Text, landingOf(library, note))
				if first := changeOf[key]; note.Change != change || first != nil && first != change || note.Text != change.Notes[0].Text {
					t.Fatalf("%q is wrongly folded", note.Text)
				}
				changeOf[key], folded = change, folded+1
			}
		}
		if folded != len(library.Notes) {
			t.Fatalf("%d of %d notes are in a change", folded, len(library.Notes))
		}
		shuffled := rapid.Permutation(append(files, files[0])).Draw(t, "order")
		if diff := cmp.Diff(grouping(library), grouping(invent.Read(t, shuffled...))); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestABreakThatIsListedTwiceInItsReleaseIsOneChange(t *testing.T) {
	const broken = "## 2.0.0\n### Breaking changes\n- drop the cork\n"
	for name, c := range map[string]struct {
		rest    string
		changes int
	}{
		"again with its commit":  {"### Features\n- drop the cork ([a1b2c3d](https://example.org/a/b/commit/a1b2c3d))", 1},
		"again with its PR":      {"### Features\n- drop the cork (#5)", 1},
		"in other words":         {"### Features\n- drop the cork seal", 2},
		"in another release":     {"## 1.0.0\n### Features\n- drop the cork", 2},
		"twice, with no break":   {"### Features\n- tidy up\n### Bug fixes\n- tidy up", 3},
		"under another area":     {"### Features\n#### Jug\n- drop the cork", 2},
		"for another of its own": {"### Features\n- **jug:** drop the cork", 2},
	} {
		if library := invent.Read(t, broken+c.rest); len(library.Changes) != c.changes {
			t.Errorf("%s: %d changes, want %d", name, len(library.Changes), c.changes)
		}
	}
}
