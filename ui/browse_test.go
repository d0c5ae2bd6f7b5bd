package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/model/search"
	"changelens/ui/internal/sheet"
)

func TestSearchReadAndCopy(t *testing.T) {
	u := newHome(t).start(t)
	u.sees("This is a sample", "37 changes", "Where the changes are")
	u.types("hanging")
	u.keys(fyne.KeyDown)
	u.sees("1 change", "also in 2.2, 2.1", "backports matched by their wording", "v2.3.2 #2351 Copy 2.2 v2.2.3 #2352 Copy 2.1 v2.1.2 #2353")
	u.commands.copy.run()
	u.copied(pulls + "2351")
	u.sees("Copied the link to #2351")
	u.keys(fyne.KeyReturn)
	u.click("#2353")
	if want := []string{pulls + "2351", pulls + "2353"}; !slices.Equal(u.browser.opened, want) {
		t.Errorf("opened %v", u.browser.opened)
	}
}

func TestTreesChipsAndEscape(t *testing.T) {
	u := newHome(t).start(t)
	versions := u.trees[search.ByVersion].Sheet
	u.click("2.2", versions)
	u.click("Bug fix")
	u.sees("5 changes 2.2 Bug fix")
	u.click("2.1", versions)
	u.sees("3 changes 2.1 Bug fix")
	_, label := u.find("2.2", versions)
	u.press(versions, fyne.NewPos(32, label.Y), desktop.MouseButtonPrimary, 0)
	u.types("tide")
	u.commands.copyQuery.run()
	u.copied("tide version:2.1,2.2 kind:bug")
	u.click("2.2", u.header.Sheet)
	u.commands.copyAll.run()
	u.copied(pulls + "2333")
	u.keys(fyne.KeyEscape)
	u.sees("3 changes")
	u.keys(fyne.KeyEscape)
	u.sees("37 changes Copy")
}

func TestATreeByKeyboard(t *testing.T) {
	u := newHome(t).start(t)
	u.commands.versions.run()
	u.keys(fyne.KeyEnd, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace, fyne.KeyLeft, fyne.KeyLeft)
	u.commands.copyQuery.run()
	u.copied("version:2.1.2,2.1.1")
	if tree := textOf(u.trees[search.ByVersion].Sheet); strings.Contains(tree, "v2.1.0") {
		t.Errorf("2.1 is not folded: %s", tree)
	}
}

func TestSeveralRowsAndTheirMenu(t *testing.T) {
	u := newHome(t).start(t)
	u.click("Harbormaster is now built")
	u.clickWith(fyne.KeyModifierShift, "harborctl: get")
	u.clickWith(fyne.KeyModifierShortcutDefault, "Only release", u.list.Sheet)
	u.sees("2 selected")
	_, at := u.find("harborctl: get", u.list.Sheet)
	u.press(u.list.Sheet, at, desktop.MouseButtonSecondary, 0)
	u.pick("Copy 2 PR links")
	u.copied(pulls + "2362\n" + pulls + "2358")
}

func TestAMenuOutlastsItsRowButNotACommand(t *testing.T) {
	u := newHome(t).start(t)
	u.commands.results.run()
	u.keys(fyne.KeyEnd, desktop.KeyMenu)
	u.change(u.view.WithText("hanging"))
	if u.pick("Open PR"); !slices.Equal(u.browser.opened, []string{pulls + "2120"}) {
		t.Errorf("opened %v", u.browser.opened)
	}
	u.commands.sources.run()
	u.commands.sources.run()
	if open := len(u.frame.Canvas().Overlays().List()); open != 1 {
		t.Errorf("%d menus are open", open)
	}
}

func TestSaveKeepsItsNameThroughSpaceAndATypedFolder(t *testing.T) {
	u, folder := newHome(t).start(t), t.TempDir()
	u.commands.export.run()
	u.dialog.foot.Focus()
	u.keys(fyne.KeyTab, fyne.KeySpace)
	u.types(" ")
	if path := u.dialog.entry.Text; filepath.Base(path) != "changes.md" {
		t.Fatalf("the path is %q", path)
	}
	u.types(folder)
	u.keys(fyne.KeyReturn, fyne.KeyReturn)
	u.settle()
	if _, err := os.Stat(filepath.Join(folder, "changes.md")); err != nil {
		t.Error(err)
	}
}

func TestTextInTheDetailCanBeSelected(t *testing.T) {
	u := newHome(t).start(t)
	u.types("#2339")
	u.keys(fyne.KeyDown)
	_, at := u.find("The storm", u.detail.Sheet)
	u.detail.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(detailMargin, at.Y)}, Button: desktop.MouseButtonPrimary})
	u.detail.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.AddXY(0, 200)}})
	u.commands.copy.run()
	u.copied("The storm simulation no longer depends on the real weather")
}

func TestTheChartAndTheLabelsFilter(t *testing.T) {
	u := newHome(t).start(t)
	u.click("4 New")
	u.commands.copyQuery.run()
	u.copied("version:2.2 kind:new")
	u.commands.results.run()
	u.click("v2.2.3", u.detail.Sheet)
	u.sees("1 change")
}

func TestNoResultSaysWhichFilterToDrop(t *testing.T) {
	u := newHome(t).start(t)
	u.click("Security")
	u.types("parrot")
	u.sees("No change matches", "Drop “parrot”: 1 change")
	u.click("Drop Security")
	u.sees("unused --parrot")
}

func TestCopyingSaysWhyThereIsNoLink(t *testing.T) {
	u := newHome(t).start(t, writeFile(t, t.TempDir(), "notes.md", "## 1.0.0\n- [A trap](file:///etc/passwd) 日本語 (#7)\n"))
	u.commands.copy.run()
	u.sees(selectFirst)
	u.keys(fyne.KeyDown)
	u.commands.copy.run()
	u.sees("No link for #7", "日本語")
	if u.click("A trap", u.detail.Sheet); len(u.browser.opened) > 0 {
		t.Errorf("opened %v", u.browser.opened)
	}
}

func TestTabReachesEveryControl(t *testing.T) {
	u := newHome(t).start(t)
	u.types("hanging")
	u.keys(fyne.KeyDown)
	u.commands.reading.run()
	for u.detail.AcceptsTab() {
		u.keys(fyne.KeyTab)
	}
	u.keys(fyne.KeyReturn)
	u.copied(pulls + "2353")
}

func TestExportToAFileAsksBeforeReplacing(t *testing.T) {
	u, folder := newHome(t).start(t), t.TempDir()
	path := writeFile(t, folder, "out.csv", "precious")
	u.types("parrot")
	u.click("Export…")
	u.click("CSV")
	u.click("Save as…")
	u.types(path)
	u.keys(fyne.KeyReturn)
	u.settle()
	if kept, _ := os.ReadFile(path); string(kept) != "precious" {
		t.Fatal("the file was replaced unasked")
	}
	u.click("Replace")
	u.settle()
	u.sees("Saved 1 change")
	if saved, _ := os.ReadFile(filepath.Join(folder, "out.csv")); !strings.Contains(string(saved), "--parrot") {
		t.Errorf("the file holds %q", saved)
	}
}

func TestEveryDialogClosesOnEscapeAndHoldsCommandsBack(t *testing.T) {
	u := newHome(t).start(t)
	c := u.commands
	for _, opens := range []command{c.open, c.openURL, c.export, c.watchList, c.help, c.about} {
		opens.run()
		c.upgrade.run()
		if u.dialog == nil || u.view.Upgrading {
			t.Fatalf("%s is not modal", opens.label)
		}
		if u.keys(fyne.KeyEscape); u.dialog != nil || u.frame.Canvas().Focused() != u.toolbar.search {
			t.Fatalf("%s did not give the window back", opens.label)
		}
	}
}

func TestNothingLeavesItsPaneAtAnySizeOrZoom(t *testing.T) {
	u := newHome(t).start(t)
	u.change(u.view.WithPlan("2.2.3", "2.3.0"))
	for range 3 {
		for _, size := range []fyne.Size{{Width: 900, Height: 600}, {Width: 640, Height: 420}} {
			u.frame.Resize(size)
			for _, upgrading := range []bool{true, false} {
				u.change(u.view.WithScreen(upgrading))
				u.commands.results.run()
				for _, s := range u.sheets() {
					outside := func(line sheet.Line) bool { return line.Middle.X < 0 || line.Middle.X > s.Size().Width }
					if at := slices.IndexFunc(s.Lines(), outside); at >= 0 {
						t.Errorf("%q is outside its pane at %v, zoom %v", s.Lines()[at].Text, size, u.appearance.Zoom)
					}
				}
			}
		}
		u.commands.zoomIn.run()
		u.commands.zoomIn.run()
	}
}
