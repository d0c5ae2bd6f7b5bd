package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/model/search"
)

func (u *user) plans(from, to string) {
	u.commands.upgrade.run()
	u.types(from)
	u.keys(fyne.KeyReturn)
	u.types(to)
	u.keys(fyne.KeyReturn)
}

func TestPlanningAnUpgrade(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("v2.2.3-eks-2f008fe", "2.3.0")
	u.sees("v2.3.0 lacks 4 changes that you have", "4 Fixes you would lose", "v2.2.3 to v2.3.0")
	u.click("Only release")
	u.sees("v2.3.2 #2351 after your target", "v2.2.3 #2352 you have it")
	u.click("Plan for v2.3.2")
	u.doesNotSee("Fixes you would lose")
	if u.toolbar.to.entry.Text != "v2.3.2" {
		t.Errorf("the picker shows %q", u.toolbar.to.entry.Text)
	}
	u.commands.find.run()
	u.types("parrot")
	u.click("Everything else (1)")
	u.sees("unused --parrot")
	u.commands.browse.run()
	u.sees("37 changes Copy")
}

func TestVersionsThatGiveNoPlanSayWhatToDo(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("2.3.1", "2.2.9")
	u.sees("There is no release 2.2.9; the nearest are 2.2.3 and 2.3.0.")
	u.commands.upgrade.run()
	u.frame.Canvas().FocusNext()
	u.types("2.2")
	u.frame.Canvas().FocusNext()
	u.settle()
	u.click("Swap them")
	u.sees("v2.2.3 to v2.3.1")
}

func TestUpgradeFromTheTreeAndThePickersList(t *testing.T) {
	u := newHome(t).start(t)
	s, at := u.find("2.1", u.trees[search.ByVersion].Sheet)
	u.press(s, at, desktop.MouseButtonSecondary, 0)
	u.pick("Upgrade from here")
	u.sees("v2.1.2 to v2.3.2")
	u.press(u.toolbar.to.Sheet, fyne.NewPos(5, 5), desktop.MouseButtonPrimary, 0)
	u.click("v2.2.1", u.toolbar.to.choices)
	u.sees("v2.1.2 to v2.2.1")
}

func TestACommandActsOnTheVersionAsItIsTyped(t *testing.T) {
	u := newHome(t).start(t)
	u.plans("2.2.3", "2.3.0")
	u.commands.upgrade.run()
	u.types("2.1")
	u.toolbar.from.entry.FocusLost() // the window loses the focus
	u.settle()
	u.sees("v2.2.3 to v2.3.0")
	u.commands.export.run()
	u.click("Text")
	u.click("Copy")
	if u.settle(); !strings.HasPrefix(u.app.Clipboard().Content(), "Upgrade from v2.1.2 to v2.3.0") || u.toolbar.from.entry.Text != "v2.1.2" {
		t.Errorf("the export begins %.40q", u.app.Clipboard().Content())
	}
}

func TestMarksAndWatchesOutlastARestartAndAnotherWindow(t *testing.T) {
	h := newHome(t)
	first := h.start(t)
	first.plans("2.2.3", "2.3.0")
	first.close()

	stale, other := h.start(t), h.start(t, "sample")
	other.commands.results.run()
	other.keys(fyne.KeySpace)
	other.commands.watchList.run()
	other.types("tugs/v1, --fog-horn")
	other.click("Done")
	other.settle()
	other.sees("1 reviewed", "2 Matches your watch list")
	other.close()

	fyne.SetCurrentApp(stale.browser.App)
	stale.commands.results.run()
	stale.keys(fyne.KeyDown, fyne.KeySpace)
	stale.settle()
	stale.close()

	again := h.start(t)
	again.sees("2 reviewed", "tugs/v1 --fog-horn")
	again.click("Copy as a checklist")
	if ticket := again.app.Clipboard().Content(); strings.Count(ticket, "- [x]") != 2 || !strings.Contains(ticket, "Matches your watch list (2)") {
		t.Errorf("the ticket is %s", ticket)
	}
}
