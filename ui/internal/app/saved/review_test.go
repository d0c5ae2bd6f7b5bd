package saved

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"changelens/model/source"
)

func putFormat1(t *testing.T, folder string, of source.Source, watch string, marks ...string) {
	t.Helper()
	old := struct {
		header
		review1
	}{header{1}, review1{of.Absolute(), []string{watch}, map[string]bool{}}}
	for _, text := range marks {
		old.Marks[text] = true
	}
	encoded, err := json.Marshal(old)
	check(t, err)
	put(t, filepath.Join(folder, "reviews", hashedName(of.Absolute(), format1NameBytes)), string(encoded))
}

func TestAFolderItsFileAndALinkHaveOneReview(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "## 1.0.0\n- Lids lock (#1)\n- Boils (#2)\n- Pours (#3)\n"
	put(t, "kettle/CHANGELOG.md", text)
	if os.Symlink("kettle", "link") != nil {
		t.Skip("links cannot be made")
	}
	folder, library := t.TempDir(), libraryOf(t, text)
	putFormat1(t, folder, source.Of("kettle"), "lid", "pr 1 1.0.0 0")
	putFormat1(t, folder, source.Of("kettle/CHANGELOG.md"), "cord", "pr 2 1.0.0 0")
	putFormat1(t, folder, source.Of("link"), "lid", "pr 3 1.0.0 0")
	putFormat1(t, folder, source.Of("kiln"), "glaze")
	ticks := func(store *Store, name string) (marks *Marks, ticks []bool) {
		marks, _ = store.Review(source.Of(name)).Bind("", library)
		for _, note := range library.Notes {
			ticks = append(ticks, marks.Reviewed(note))
		}
		return marks, ticks
	}

	store := open(t, folder, Options{})
	marks, got := ticks(store, "link/CHANGELOG.md")
	if watch := slices.Sorted(slices.Values(store.Review(source.Of("kettle")).Watch())); slices.Contains(got, false) || !slices.Equal(watch, []string{"cord", "lid"}) {
		t.Fatalf("got %v and %v", got, watch)
	}
	marks.Edit(library.Notes[1:2], Reviewed(false))
	check(t, store.Close())

	store = open(t, folder, Options{})
	if _, got = ticks(store, "kettle"); !slices.Equal(got, []bool{true, false, true}) {
		t.Errorf("after one tick is cleared, got %v", got)
	}
	store.Review(source.Of("link")).Delete()
	check(t, store.Close())
	left, _ := filepath.Glob(filepath.Join(folder, "reviews", "*.json"))
	if len(left) != 1 || watchedOnDisk(t, folder, source.Of("kiln")) != "glaze" {
		t.Errorf("deleting leaves %v", left)
	}
}

func TestAFolderKeepsItsReviewWhenItGainsAChangelog(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "kettle/lid-changelog.md", "")
	folder := t.TempDir()
	store := open(t, folder, Options{})
	store.Review(source.Of("kettle/lid-changelog.md")).SetWatched("lid", true)
	store.Review(source.Of("kettle"))
	check(t, store.Close())
	put(t, "kettle/cord-changelog.md", "")
	for name, want := range map[string]string{"kettle": "lid", "kettle/lid-changelog.md": "lid", "kettle/cord-changelog.md": ""} {
		if got := watchedOnDisk(t, folder, source.Of(name)); got != want {
			t.Errorf("%s watches %q", name, got)
		}
	}
}

func TestMarksOfFormat1MeetBetterReaders(t *testing.T) {
	for _, c := range []struct{ file, text, mark, want string }{
		{"CHANGELOG.md", "## 1.0.0\n- Boils\n- Lids lock. example/lid#5\n", "pr 5 1.0.0 0", "Lids"},
		{"CHANGELOG.md", "## 1.0.0\n- Boils (#5)\n- Lids lock (#5)\n", "pr 5 1.0.0 1", "Lids"},
		{"CHANGES", "## 1.0.0\n- Boils (#5)\n- Lids lock (#5)\n", "pr 5 1.0.0 1", "unsure"},
		{"CHANGES", "## 1.0.0\n- Boils (#4)\n- Lids lock (#5)\n", "pr 5 1.0.0 0", "Lids"},
	} {
		folder, library, got := t.TempDir(), libraryOf(t, c.text), ""
		library.Releases[0].File.Name = c.file
		putFormat1(t, folder, sample, "lid", c.mark)
		marks, dropped := open(t, folder, Options{}).Review(sample).Bind("", library)
		for _, note := range library.Notes {
			if marks.Reviewed(note) {
				got += note.Text[:4]
			}
		}
		for _, each := range dropped {
			got += string(each.Cause)
		}
		if got != c.want {
			t.Errorf("%s in %s gives %q", c.mark, c.file, got)
		}
	}
}
