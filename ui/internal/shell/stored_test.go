package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/sheet"
)

const twoReleases = "## 2.0.0\n- A whistle\n- A cosy\n" + twoNotes

func TestMarksAndWatchesOutlastARestartAndAnotherWindow(t *testing.T) {
	h := newHome(t)
	first := h.start(t)
	first.plans("2.2.3", "2.3.0")
	first.Click(sheet.RoleTab, "Fixes you would lose")
	first.quits()

	stale, other := h.start(t), h.start(t, "sample")
	other.runs("Go to the list")
	other.Keys(fyne.KeySpace)
	other.runs("Watch list")
	other.Types("tugs/v1, --fog-horn")
	other.Push("Done")
	other.Sees("1 reviewed", "Matches your watch list")
	other.quits()

	fyne.SetCurrentApp(stale.shell.toolkit)
	stale.runs("Go to the list")
	stale.Keys(fyne.KeyDown, fyne.KeySpace)
	stale.quits()

	again := h.start(t)
	again.Sees("2 reviewed", "tugs/v1", "--fog-horn")
	again.Push("Copy as a checklist")
	if ticket := again.Clipboard(); strings.Count(ticket, "- [x]") != 2 || !strings.Contains(ticket, "Matches your watch list") {
		t.Errorf("the ticket is %s", ticket)
	}
}

func TestAMarkWhoseNoteHasGoneIsKeptAndCanBePutBack(t *testing.T) {
	h, folder := newHome(t), t.TempDir()
	u := h.start(t, writeFile(t, folder, "notes.md", twoReleases))
	u.plans("1.0.0", "2.0.0")
	u.Click(sheet.RoleCheckbox, "Reviewed: A whistle")
	u.Click(sheet.RoleRow, "A whistle")
	u.Push("Comment…")
	u.Types("Warn the neighbours")
	u.Keys(fyne.KeyReturn)
	writeFile(t, folder, "notes.md", strings.Replace(twoReleases, "A whistle", "A louder whistle", 1))
	u.Awaits("1 mark of yours could not be placed")
	u.DoesNotSee("1 reviewed")
	u.quits()

	u = h.start(t)
	u.Click(sheet.RoleLink, "1 mark without a note")
	u.Sees("“A whistle”", "Warn the neighbours")
	u.Push("Put it on a note…")
	u.Push("Put it here")
	u.Click(sheet.RoleRow, "A louder whistle")
	u.Sees("1 reviewed", "YOUR COMMENT Warn the neighbours")
	u.DoesNotSee("without a note")
}

func TestMarksFollowAMovedFolderAndAreOfferedToACopy(t *testing.T) {
	const notes = twoReleases + "- The base no longer wobbles on a wet counter\n"
	h, top := newHome(t), t.TempDir()
	u := h.start(t, writeFile(t, top, "kettle/CHANGELOG.md", notes))
	u.plans("1.0.0", "2.0.0")
	u.Click(sheet.RoleCheckbox, "Reviewed: A whistle")
	u.quits()
	if err := os.Rename(filepath.Join(top, "kettle"), filepath.Join(top, "jug")); err != nil {
		t.Fatal(err)
	}
	u = h.start(t, filepath.Join(top, "jug"))
	u.plans("1.0.0", "2.0.0")
	u.Sees("1 reviewed")
	u.quits()

	u = h.start(t, writeFile(t, top, "urn/CHANGELOG.md", notes))
	u.plans("1.0.0", "2.0.0")
	u.DoesNotSee("1 reviewed")
	u.Push("Copy them here")
	u.Sees("1 reviewed")
}

func TestQuittingAtOnceAfterAMarkThatCannotBeSavedAsksFirst(t *testing.T) {
	h := newHome(t)
	u := h.start(t)
	obstacle := writeFile(t, h.Folder, "reviews", "a file where the folder should be")
	u.shell.app.SetWatched("tugs", true)
	u.command("Quit")()
	u.Sees("Your last marks are not saved")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
}

func TestMarksMadeWhileNothingCanBeWrittenAreSavedLater(t *testing.T) {
	h := newHome(t)
	u := h.start(t)
	u.plans("2.2.3", "2.3.0")
	obstacle := writeFile(t, h.Folder, "reviews", "a file where the folder should be")
	u.Click(sheet.RoleCheckbox, "Reviewed: ")
	u.Awaits("Settings and marks are not being saved.")
	u.runs("Quit")
	u.Push("Stay")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	u.Awaits("saved again")
	u.DoesNotSee("are not being saved")
	u.quits()
	h.start(t).Sees("1 reviewed")
}

func TestForgettingASourceOffersToDeleteItsReview(t *testing.T) {
	for deleting, want := range map[bool]int{false: 1, true: 0} {
		h, path := newHome(t), writeFile(t, t.TempDir(), "notes.md", twoReleases)
		u := h.start(t, path)
		u.shell.app.SetWatched("cosy", true)
		u.switchesTo("sample")
		u.runs("Switch source")
		u.Click(sheet.RoleLink, "Forget")
		u.Settle()
		if deleting {
			u.Click(sheet.RoleCheckbox, "Delete its marks")
		}
		u.Push("Forget")
		u.DoesNotSee("notes.md")
		u.quits()
		if watch := h.start(t, path).shell.app.Project().Review.Watch(); len(watch) != want {
			t.Errorf("deleting is %v, and it keeps %v", deleting, watch)
		}
	}
}

func TestDamagedSettingsAndACrashAreReported(t *testing.T) {
	h := newHome(t)
	h.Crashes = []string{filepath.Join("crashes", "1.log")}
	writeFile(t, h.Folder, "settings.json", `{"format": 1, "sour`)
	u := h.start(t)
	u.Awaits("Saved data was set aside. settings.json is damaged")
	u.Sees("crashed the last time it ran. Its log is "+h.Crashes[0], "Copy page")
}

func TestWhatFormat1StoredOpensWhole(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.Folder, os.DirFS("../../../testdata/stored/format-1/config")); err != nil {
		t.Fatal(err)
	}
	u := h.start(t)
	u.Sees("v2.2.3 to v2.3.0", "2 of 4", "1 change", "Any SIG")
	u.runs("Browse")
	u.asks("berth version:2.3 kind:bug")
	a, recent, watch := u.shell.app.Appearance(), u.shell.app.Recent(), u.shell.app.Project().Review.Watch()
	if a.Theme != "dark" || a.Zoom != 1.2 || a.Sidebar != 200 || a.ListShare != 0.5 || a.Height != 700 || len(recent) != 1 || watch[0] != "tugs" {
		t.Errorf("got %+v, %v and %v", a, recent, watch)
	}
}
