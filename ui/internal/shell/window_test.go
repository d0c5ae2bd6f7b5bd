package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/assets"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/app/launch"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func TestSearchReadAndCopy(t *testing.T) {
	u := newHome(t).start(t)
	u.Sees("This is a sample", "Copy page")
	u.runs("Copy")
	u.Sees(screen.SelectFirst)
	u.Types("hanging")
	u.Keys(fyne.KeyDown)
	u.runs("Copy")
	u.Copied(pulls + "2351")
	u.Sees("Copied the link to #2351")
}

func TestEscapeClearsTheSearchAndThenTheTicks(t *testing.T) {
	u := newHome(t).start(t)
	u.Click(sheet.RoleTreeItem, "2.1")
	u.Click(sheet.RoleTreeItem, "Bug fix")
	u.Types("tide")
	u.runs("Copy PR links of all")
	u.Copied(pulls + "2333")
	u.Keys(fyne.KeyEscape)
	u.asks("version:2.1 kind:bug")
	u.Keys(fyne.KeyEscape)
	u.runs("Copy the query")
	u.Sees("Nothing is typed or ticked")
}

func TestOpenedIsSaidOnlyIfABrowserStarted(t *testing.T) {
	for outcome, want := range map[error]string{nil: "Opened " + pulls + "2351", launch.ErrNoBrowser: "No browser could be started; copy the link instead"} {
		h := newHome(t)
		h.Browse = func(context.Context, string) error { return outcome }
		u := h.start(t)
		u.Types("hanging")
		u.Keys(fyne.KeyDown, fyne.KeyReturn)
		u.Sees(want)
	}
}

func TestBackAndForwardCrossSearchesLabelsScreensAndSources(t *testing.T) {
	u := newHome(t).start(t)
	u.Types("hanging")
	u.Keys(fyne.KeyDown)
	u.Push("v2.3.2")
	u.plans("2.2.3", "2.3.2")
	u.shell.Drop(writeFile(t, t.TempDir(), "notes.md", twoNotes))
	u.Sees("The lid fits")

	u.Push("Back")
	u.Sees("v2.2.3 to v2.3.2")
	u.runs("Back", "Back")
	u.asks("hanging version:2.3.2")
	u.runs("Back")
	u.asks("hanging")
	u.Sees("SHIPPED IN")
	u.runs("Back", "Back")
	u.Sees("There is nothing to go back to", "Copy page")

	u.runs("Forward", "Forward", "Forward", "Forward")
	u.Push("Forward")
	u.Sees("The lid fits")
	u.runs("Back")
	u.Types("x")
	u.runs("Forward")
	u.Sees("There is nothing to go forward to")
}

func TestACommandActsOnTheVersionAsItIsTyped(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("2.2.3", "2.3.0")
	u.runs("Upgrade")
	u.Types("2.1")
	u.Window.Canvas().Focused().FocusLost() // the window loses the focus
	u.Sees("v2.2.3 to v2.3.0")
	u.runs("Export")
	u.Push("Text")
	u.Push("Copy")
	if text := u.Clipboard(); !strings.HasPrefix(text, "Upgrade from v2.1.2 to v2.3.0") {
		t.Errorf("the export begins %.40q", text)
	}
}

func TestSaveKeepsItsNameThroughSpaceAndATypedFolder(t *testing.T) {
	u, folder := newHome(t).start(t), t.TempDir()
	u.runs("Export")
	u.shell.TopDialog().Foot.Focus()
	u.Keys(fyne.KeyTab, fyne.KeySpace)
	u.Types(" ")
	u.Settle()
	if path := u.shell.TopDialog().Entry.Text; filepath.Base(path) != "changes.md" {
		t.Fatalf("the path is %q", path)
	}
	u.Types(folder)
	for range 2 {
		u.Keys(fyne.KeyReturn)
		u.Settle()
	}
	if _, err := os.Stat(filepath.Join(folder, "changes.md")); err != nil {
		t.Error(err)
	}
}

func TestExportToAFileAsksBeforeReplacing(t *testing.T) {
	u := newHome(t).start(t)
	path := writeFile(t, t.TempDir(), "out.csv", "precious")
	u.Types("parrot")
	u.Push("Export…")
	u.Push("CSV")
	u.Push("Save as…")
	u.Settle()
	u.Types(path)
	u.Keys(fyne.KeyReturn)
	u.Sees("exists already")
	if kept, _ := os.ReadFile(path); string(kept) != "precious" {
		t.Fatal("the file was replaced unasked")
	}
	u.Push("Replace")
	u.Sees("Saved 1 change")
	if saved, _ := os.ReadFile(path); !strings.HasPrefix(string(saved), "\ufeff") || !strings.Contains(string(saved), "--parrot") {
		t.Errorf("the file holds %q", saved)
	}
}

func TestTheSystemsDialogOpensSeveralFilesAtOnce(t *testing.T) {
	h, folder := newHome(t), t.TempDir()
	h.Choose = func(_ context.Context, request chooser.Request) ([]string, error) {
		if request.Want != chooser.Files {
			return nil, nil
		}
		return []string{writeFile(t, folder, "old.md", twoNotes), writeFile(t, folder, "new.md", "## 2.0.0\n- A whistle\n")}, nil
	}
	u := h.start(t)
	u.runs("Open a folder")
	u.Sees("This is a sample")
	u.runs("Open files")
	u.Sees("A whistle", "The lid fits")
}

func TestEveryDialogClosesOnEscapeAndHoldsCommandsBack(t *testing.T) {
	u := newHome(t).start(t)
	for _, opens := range []string{"Open files", "Open a project", "Switch source", "Name the repository", "Export", "Watch list", "Keys", "About"} {
		u.runs(opens, "Upgrade")
		if len(u.Window.Canvas().Overlays().List()) != 1 || u.shell.current != u.shell.screens[0] {
			t.Fatalf("%s is not modal", opens)
		}
		u.Keys(fyne.KeyEscape)
		if u.shell.HasDialog() || !u.shell.toolbar.search.HasFocus() {
			t.Fatalf("%s did not give the window back", opens)
		}
	}
}

func TestAboutCreditsTheDataAndShowsTheLicences(t *testing.T) {
	u := newHome(t).start(t)
	u.runs("About")
	u.Sees("Kubernetes Authors", "deps.dev")
	u.Push("Licences")
	u.Push("Copy")
	u.Copied(assets.Notices)
	u.Keys(fyne.KeyEscape)
	u.Sees("Kubernetes Authors")
}

// tour shows each screen, with a row selected and with none.
func (u *user) tour(look func()) {
	for _, it := range u.shell.screens {
		u.shell.Go(u.shell.RouteOf(it.Tab().Name))
		u.Settle()
		for _, row := range []int{-1, 0} {
			it.Results().Select(row)
			look()
		}
	}
}

func (u *user) tab() {
	if tabbable, ok := u.Window.Canvas().Focused().(fyne.Tabbable); ok && tabbable.AcceptsTab() {
		u.Keys(fyne.KeyTab)
	} else {
		u.Window.Canvas().FocusNext()
	}
}

func TestTabReachesEveryControlAndAllAreLabelled(t *testing.T) {
	type stop struct {
		object fyne.CanvasObject
		target int
	}
	u := newHome(t).start(t)
	u.plans("2.2.3", "2.3.0")
	u.tour(func() {
		unvisited := map[stop]string{}
		for _, object := range u.Shown() {
			s, isSheet := object.(*sheet.Sheet)
			if object.Visible() && (!isSheet || s.OnKey != nil) {
				unvisited[stop{object, -1}] = "a pane or an entry"
			}
		}
		for _, s := range u.Sheets() {
			for i, target := range s.Targets() {
				if target.Label == "" || target.Role == "" {
					t.Errorf("a spot is only %+v", target)
				}
				if target.IsStop {
					unvisited[stop{s, i}] = target.Label
				}
			}
		}
		if len(unvisited) < 10 {
			t.Fatalf("there are only %v", unvisited)
		}
		u.shell.FocusSearch()
		for range len(unvisited) {
			u.tab()
			at := stop{u.Window.Canvas().Focused().(fyne.CanvasObject), -1}
			if s, ok := at.object.(*sheet.Sheet); ok {
				at.target = slices.IndexFunc(s.Targets(), func(target sheet.Target) bool { return target.Focused })
			}
			delete(unvisited, at)
		}
		if len(unvisited) > 0 || !u.shell.toolbar.search.HasFocus() {
			t.Errorf("on %s a round of Tab missed %v", u.shell.route.Screen, unvisited)
		}
	})
}

func TestNothingLeavesItsPaneAtAnySizeOrZoom(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("2.2.3", "2.3.0")
	for range 3 {
		for _, size := range []fyne.Size{{Width: 1280, Height: 800}, {Width: 900, Height: 600}, {Width: 640, Height: 420}} {
			u.Window.Resize(size)
			u.tour(func() {
				for _, s := range u.Sheets() {
					if corner := s.Position().Add(s.Size()); corner.X > size.Width+1 || corner.Y > size.Height+1 {
						t.Errorf("a pane ends at %v in %v", corner, size)
					}
					for _, line := range s.Lines() {
						if line.Middle.X-line.Width/2 < -1 || line.Middle.X+line.Width/2 > s.Size().Width+1 {
							t.Errorf("%q leaves its pane at %v, zoom %v", line.Text, size, u.shell.app.Appearance().Zoom)
						}
					}
				}
			})
		}
		u.runs("Zoom in", "Zoom in")
	}
}

func TestInASmallWindowAPlansPartsComeBeforeTheRestOfTheSidebar(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("2.1.0", "2.3.0")
	u.shell.app.SetWatched("tugs", true)
	u.Window.Resize(fyne.NewSize(900, 600))
	for range 4 {
		u.Settle()
		parts, _ := u.Find(sheet.RoleTab, "Action required")
		targets := parts.Targets()
		if cut := targets[len(targets)-1].Middle.Y > parts.Size().Height; cut && strings.Contains(u.Text(), "WATCH LIST") {
			t.Errorf("at zoom %v the watch list takes the parts' room", u.shell.app.Appearance().Zoom)
		}
		u.runs("Zoom in")
	}
}
