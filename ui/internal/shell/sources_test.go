package shell

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/sheet"
)

func (u *user) switchesTo(name string) {
	u.runs("Switch source")
	u.Types(name)
	u.Keys(fyne.KeyReturn)
	u.Settle()
}

func TestOpenByTypedPathDropAndSwitcher(t *testing.T) {
	u, folder := newHome(t).start(t), t.TempDir()
	writeFile(t, folder, "my notes.md", twoNotes)
	u.Push("Open…")
	u.Push("Open files…")
	u.Settle()
	u.Types(filepath.Join(folder, "MY"))
	u.Keys(fyne.KeyReturn)
	u.Settle()
	u.Keys(fyne.KeyReturn)
	u.Sees("There is no ")
	u.Keys(fyne.KeyDown, fyne.KeyReturn)
	u.Sees("The lid fits")
	if title := u.Window.Title(); title != "my notes.md – Changelens" {
		t.Errorf("the title is %q", title)
	}

	u.shell.Drop(writeFile(t, folder, "other.md", "## 2.0.0\n- Dropped in"))
	u.Sees("Dropped in")
	u.shell.Drop(writeFile(t, folder, "empty.md", ""))
	u.Sees("empty.md could not be opened.", "it is empty", "Dropped in")

	u.switchesTo("my n")
	u.Sees("The lid fits")
	u.DoesNotSee("could not be opened")
}

func TestEachSourceKeepsItsOwnSearchTicksAndPlan(t *testing.T) {
	h := newHome(t)
	u := h.start(t)
	u.Types("tide")
	u.Click(sheet.RoleTreeItem, "Bug fix")
	u.plans("2.2.3", "2.3.0")
	u.shell.Drop(writeFile(t, t.TempDir(), "notes.md", twoNotes))
	u.Sees("2 changes")
	u.Types("jug")
	u.quits()

	u = h.start(t)
	u.asks("jug")
	u.switchesTo("sample")
	u.Sees("v2.2.3 to v2.3.0")
	u.runs("Browse")
	u.asks("tide kind:bug")
}

func TestASavedFileReloadsAndKeepsTheSelection(t *testing.T) {
	folder := t.TempDir()
	path := writeFile(t, folder, "CHANGELOG.md", twoNotes)
	u := newHome(t).start(t, path)
	u.Click(sheet.RoleRow, "The jug")
	if err := os.Rename(writeFile(t, folder, "swap", "## 1.1.0\n- A whistle\n"+strings.Replace(twoNotes, "water", "tea", 1)), path); err != nil {
		t.Fatal(err)
	}
	u.Awaits("A whistle")
	if selected := u.shell.current.Results().Selected(); len(selected) != 1 || selected[0].Text != "The jug holds tea" {
		t.Errorf("selected %v", selected)
	}
}

func TestAStartRestoresTheLastOneOrSaysWhyNot(t *testing.T) {
	h, path := newHome(t), writeFile(t, t.TempDir(), "notes.md", twoNotes)
	u := h.start(t, path)
	u.Types("jug")
	u.Click(sheet.RoleTreeItem, "v1.0.0")
	u.runs("Zoom in")
	u.Window.Resize(fyne.NewSize(1000, 700))
	u.quits()

	u = h.start(t)
	u.asks("jug version:1.0.0")
	if size, zoom := u.Window.Canvas().Size(), u.shell.app.Appearance().Zoom; size.Width != 1000 || zoom != 1.1 {
		t.Errorf("%v at zoom %v", size, zoom)
	}
	u.quits()

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	u = h.start(t)
	u.Sees("notes.md could not be opened.", "This is a sample")
	writeFile(t, filepath.Dir(path), "notes.md", twoNotes)
	u.Push("Try again")
	u.Sees("1 change v1.0.0")
}

func TestAQueryOnTheCommandLineIsSearchedFor(t *testing.T) {
	h := newHome(t)
	u := h.start(t)
	u.plans("2.2.3", "2.3.0")
	u.quits()
	h.launch(t, Options{Query: "parrot"}).Sees("1 change", "unused --parrot")
}

func TestANamedRepositoryGivesLinksAndIsRemembered(t *testing.T) {
	h, path := newHome(t), writeFile(t, t.TempDir(), "notes.md", twoNotes)
	u := h.start(t, path)
	u.Keys(fyne.KeyDown)
	u.runs("Copy")
	u.Sees("No link for #1")
	u.Click(sheet.RoleLink, "Name the repository")
	u.Types("no such thing")
	u.Keys(fyne.KeyReturn)
	u.Sees("That names no repository")
	u.shell.TopDialog().Entry.Focus()
	u.Types("acme/kettle")
	u.Keys(fyne.KeyReturn)
	u.DoesNotSee("without links")
	u.quits()

	u = h.start(t)
	u.runs("Go to the list", "Copy")
	u.Copied("https://github.com/acme/kettle/pull/1")
}

func TestAMonoreposPackagesAreAChoice(t *testing.T) {
	root := t.TempDir()
	for name, note := range map[string]string{"lid": "It hinges", "jug": "It pours"} {
		writeFile(t, root, "packages/"+name+"/CHANGELOG.md", "## 1.0.0\n- "+note+"\n")
		writeFile(t, root, "packages/"+name+"/package.json", `{"name": "`+name+`"}`)
	}
	u := newHome(t).start(t, root)
	u.Sees("has no changelog of its own", "2 packages")
	u.Push("Choose a package")
	u.Pick("lid")
	u.Sees("It hinges")
	u.DoesNotSee("It pours")
}

// kettleBump gives an old and a new lock file, the second beside the package's notes.
func kettleBump(t *testing.T) []string {
	root := t.TempDir()
	lock := func(version string) string {
		return `{"lockfileVersion": 3, "packages": {"": {"dependencies": {"kettle": "*"}}, "node_modules/kettle": {"version": "` + version + `"}}}`
	}
	writeFile(t, root, "node_modules/kettle/package.json", `{"name": "kettle", "version": "2.0.0"}`)
	writeFile(t, root, "node_modules/kettle/CHANGELOG.md", twoReleases)
	fresh := writeFile(t, root, "package-lock.json", lock("2.0.0"))
	return []string{writeFile(t, t.TempDir(), "package-lock.json", lock("1.0.0")), fresh}
}

func TestLockFilesThatAreGivenOrTypedAreReviewed(t *testing.T) {
	h, gone := newHome(t), writeFile(t, t.TempDir(), "notes.md", twoNotes)
	h.start(t, gone).quits()
	if err := os.Remove(gone); err != nil {
		t.Fatal(err)
	}
	locks := kettleBump(t)
	u := h.start(t, locks...)
	u.Sees("kettle 1.0.0 → 2.0.0")

	u.runs("Browse")
	u.switchesTo(locks[1])
	if route := u.shell.route; route.Screen != app.Dependencies || !slices.Equal(route.Paths, locks[1:]) {
		t.Errorf("a typed lock file leads to %+v", route)
	}
}

func TestACheckoutWithNoChangelogShowsItsDependencies(t *testing.T) {
	root := t.TempDir()
	writeFile(t, root, "package-lock.json", `{"lockfileVersion": 3, "packages": {}}`)
	screentest.Commit(t, root)
	dropping := newHome(t).start(t)
	dropping.shell.Drop(root)
	for _, u := range []*user{dropping, newHome(t).start(t, root)} {
		u.DoesNotSee("could not be opened")
		u.DoesNotSee("Review its dependencies")
		if title := u.Window.Title(); title != filepath.Base(root)+" – Changelens" {
			t.Errorf("the title is %q", title)
		}
		if route := u.shell.route; route.Screen != app.Dependencies || !slices.Equal(route.Paths, []string{root}) {
			t.Errorf("it leads to %+v", route)
		}
	}
}

func TestTheAddressInACautionIsALink(t *testing.T) {
	const notes = "## 2.0.0\n- See the [migration guide](https://example.org/migrating).\n## 1.0.0\n- First\n"
	h, opened := newHome(t), make(chan string, 1)
	h.Browse = func(_ context.Context, address string) error {
		opened <- address
		return nil
	}
	u := h.start(t, writeFile(t, t.TempDir(), "notes.md", notes))
	u.plans("1.0.0", "2.0.0")
	u.Click(sheet.RoleLink, "https://")
	if address := <-opened; address != "https://example.org/migrating" {
		t.Errorf("opened %s", address)
	}
}

func TestAJumpIntoADependencysChangelogAndBack(t *testing.T) {
	u := newHome(t).start(t)
	u.shell.Go(app.Route{Screen: app.Dependencies, Paths: kettleBump(t)})
	u.Settle()
	u.Click(sheet.RoleTab, "kettle")
	u.DoesNotSee("The lid fits")
	u.Push("Open its changelog")
	u.Sees("The lid fits", "VERSIONS")
	u.runs("Back")
	u.Sees("kettle: 2 items", "A whistle")
	if recent := u.shell.app.Recent(); len(recent) > 0 {
		t.Errorf("it is remembered as %v", recent)
	}
}

func TestTheVersionThatAStartShowsIsInViewInItsTree(t *testing.T) {
	var notes strings.Builder
	for release := 99; release >= 0; release-- {
		fmt.Fprintf(&notes, "## %d.%d.0\n- Mend leak %d\n", 1+release/2, release%2, release)
	}
	path := writeFile(t, t.TempDir(), "notes.md", notes.String())
	u := newHome(t).launch(t, Options{Source: source.Of(path), Query: "version:3.1.0"})
	u.Settle()
	u.Find(sheet.RoleTreeItem, "v3.1.0")
}
