package browse

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/sheet"
)

const pulls = screentest.Pulls

func asks(h *screentest.Host, want string) {
	h.Helper()
	if got := h.Route.Query().String(); got != want {
		h.Fatalf("the query is %q, want %q", got, want)
	}
}

func TestAChangeShowsEachLineThatShippedIt(t *testing.T) {
	h := screentest.Show(t, New)
	h.Search("hanging")
	h.Screen.Focus(screen.List)
	h.Sees("1 change", "also in 2.2, 2.1", "backports matched by their wording", "v2.3.2", "#2351 Copy 2.2 v2.2.3", "#2352 Copy 2.1 v2.1.2")
	h.Click(sheet.RoleLink, "Copy all")
	h.Copied("v2.3.2 " + pulls + "2351\nv2.2.3 " + pulls + "2352\nv2.1.2 " + pulls + "2353")
	h.Screen.Focus(screen.List)
	h.Keys(fyne.KeyReturn)
	h.Click(sheet.RoleLink, "#2353")
	if want := []string{pulls + "2351", pulls + "2353"}; !slices.Equal(h.Followed, want) {
		t.Errorf("opened %v", h.Followed)
	}
}

func TestALabelSelectsAloneAndABoxAdds(t *testing.T) {
	h := screentest.Show(t, New)
	h.Click(sheet.RoleTreeItem, "2.2")
	h.Click(sheet.RoleTreeItem, "Bug fix")
	h.Sees("5 changes 2.2 Bug fix")
	h.Click(sheet.RoleTreeItem, "2.1")
	h.Sees("3 changes 2.1 Bug fix")
	h.Click(sheet.RoleCheckbox, "2.2")
	asks(h, "version:2.1,2.2 kind:bug")
	h.Push("2.2")
	asks(h, "version:2.1 kind:bug")
}

func TestATreeByKeyboard(t *testing.T) {
	h := screentest.Show(t, New)
	h.Screen.Focus(screen.Upper)
	h.Keys(fyne.KeyEnd, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace, fyne.KeyLeft, fyne.KeyLeft)
	asks(h, "version:2.1.2,2.1.1")
	h.DoesNotSee("v2.1.0")
}

func TestManyTicksShareAChipAndUnknownOnesAreDropped(t *testing.T) {
	h := screentest.Show(t, New)
	h.RightClick(sheet.RoleTreeItem, "2.2")
	h.Pick("Only its patch releases")
	h.Click(sheet.RoleCheckbox, "2.1")
	h.Push("v2.2.3 and 3 more")
	asks(h, "")
	h.Go(h.Route.WithTicks(append(h.Route.Ticks, "version:9.9", "kind:test")))
	h.Sees("1 change Test")
}

func TestSeveralRowsAndTheirMenu(t *testing.T) {
	h := screentest.Show(t, New)
	h.Click(sheet.RoleRow, "Harbormaster is now built")
	h.Click(sheet.RoleRow, "harborctl: get", fyne.KeyModifierShift)
	h.Click(sheet.RoleRow, "Only release", fyne.KeyModifierShortcutDefault)
	h.Sees("2 selected")
	h.RightClick(sheet.RoleRow, "harborctl: get")
	h.Pick("Copy 2 PR links")
	h.Copied(pulls + "2362\n" + pulls + "2358")
}

func TestAMenuOutlastsItsRow(t *testing.T) {
	h := screentest.Show(t, New)
	h.Search("parrot")
	h.Screen.Focus(screen.List)
	link := h.Screen.Results().Selected()[0].PRs[0].URL
	h.Keys(desktop.KeyMenu)
	h.Search("hanging")
	h.Pick("Open PR")
	if !slices.Equal(h.Followed, []string{link}) {
		t.Errorf("opened %v", h.Followed)
	}
}

func TestTheCursorStaysOnItsChange(t *testing.T) {
	h := screentest.Show(t, New)
	h.Click(sheet.RoleRow, "Only release")
	h.Search("version:2.1")
	if selected := h.Screen.Results().Selected(); len(selected) != 1 || selected[0].PRs[0].Number != 2353 {
		t.Errorf("the cursor is on %v", selected)
	}
	h.Search("parrot")
	if h.Screen.Results().Cursor() >= 0 {
		t.Error("a change that is not listed is selected")
	}
}

func TestTextInTheDetailCanBeSelected(t *testing.T) {
	h := screentest.Show(t, New)
	h.Search("#2339")
	h.Screen.Focus(screen.List)
	detail, at := h.Find(sheet.RoleText, "The note")
	detail.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at.SubtractXY(at.X, 12)}, Button: desktop.MouseButtonPrimary})
	detail.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.AddXY(0, 200)}})
	if text := h.Screen.Results().SelectedText(); text != "The storm simulation no longer depends on the real weather" {
		t.Errorf("selected %q", text)
	}
}

func TestTheChartAndTheLabelsFilter(t *testing.T) {
	h := screentest.Show(t, New)
	h.Search("e")
	h.Push("2.2 New")
	asks(h, "e version:2.2 kind:new")
	h.Screen.Focus(screen.List)
	h.Push("v2.2.3")
	h.Sees("1 change")
}

func TestNoResultSaysWhichFilterToDrop(t *testing.T) {
	h := screentest.Show(t, New)
	h.Click(sheet.RoleTreeItem, "Security")
	h.Search("parrot")
	h.Sees("No change matches", "Drop “parrot”")
	h.Push("Drop Security")
	h.Sees("unused --parrot")
}

func TestTheVersionTreeLeadsToAPlan(t *testing.T) {
	h := screentest.Show(t, New)
	h.RightClick(sheet.RoleTreeItem, "2.1")
	h.Pick("Upgrade from here")
	if !h.Route.Equal(app.Route{Screen: app.Upgrade, From: "v2.1.2", To: "v2.3.2"}) {
		t.Errorf("went to %+v", h.Route)
	}
}

func TestALinkToAFileIsOnlyText(t *testing.T) {
	h := screentest.Show(t, New, screentest.WriteFile(t, t.TempDir(), "notes.md", "## 1.0.0\n- [A trap](file:///etc/passwd) 日本語 (#7)\n"))
	h.Screen.Focus(screen.List)
	h.Sees("日本語")
	h.Click(sheet.RoleText, "The note")
	detail, _ := h.Find(sheet.RoleText, "The note")
	if slices.ContainsFunc(detail.Targets(), func(target sheet.Target) bool { return strings.Contains(target.Label, "trap") }) || len(h.Followed) > 0 {
		t.Errorf("it has %v, and opened %v", detail.Targets(), h.Followed)
	}
}

func TestASearchThatIsASubjectShowsItsLifeAndItsNotesOldestFirst(t *testing.T) {
	h := screentest.Show(t, New, screentest.WriteFile(t, t.TempDir(), "notes.md",
		"## 3.0.0\n- The `--steam-valve` flag has been removed.\n## 2.0.0\n- The `--steam-valve` flag is deprecated.\n"))
	h.Search("--steam-valve")
	h.Sees("Deprecated 2.0", "Removed 3.0", "A flag, by the notes.")
	if notes := h.Screen.Results().All(); len(notes) != 2 || notes[0].Release.Name() != "2.0.0" {
		t.Errorf("the list is %v", notes)
	}
}
