package model_test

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
		{"no credit, one number, like words", "- " + long + " (#5)", "- " + long + " again (#5)", "1.1.0", 1},
		{"no credit, one number, other words", "- " + long + " (#5)", "- Paint the handle (#5)", "1.1.0", 2},
		{"one CVE", "### CVE-2099-0001: Steam\n\nBad.", "### CVE-2099-0001: Hot steam\n\nWorse.", "1.1.0", 1},
		{"one bump", "### Dependencies\n- example.org/coil: v1.0.0 → v1.1.0", "### Dependencies\n- example.org/coil: v1.0.0 → v1.1.0", "1.1.0", 1},
		{"a summary of two PRs", "- A lid (#5, @ex)\n- A jug (#6, @ex)", "- Parts (#5, @ex) (#6, @ex)", "1.1.0", 2},
	} {
		library := invent.Read(t, "## 1.0.0\n\n"+c.first+"\n", "## "+c.secondVersion+"\n\n"+c.second+"\n")
		if len(library.Changes) != c.changes {
			t.Errorf("%s: %d changes, want %d", c.name, len(library.Changes), c.changes)
		}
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

func TestFoldingFindsTheInventedChangesInAnyFileOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := invent.Files(t, true)
		library := invent.Read(t, files...)
		changeOf, folded := map[string]*model.Change{}, 0
		for _, change := range library.Changes {
			for _, note := range change.Notes {
				if first := changeOf[note.Text]; note.Change != change || first != nil && first != change || note.Text != change.Notes[0].Text {
					t.Fatalf("%q is wrongly folded", note.Text)
				}
				changeOf[note.Text], folded = change, folded+1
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
