package upgrade

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/screen"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/sheet"
)

func plan(t *testing.T, from, to string, sources ...string) *screentest.Host {
	h := screentest.Show(t, New, sources...)
	h.Sees("Which version do you run?")
	h.Screen.Focus(screen.Start)
	for _, version := range []string{from, to} {
		h.Types(version)
		h.Keys(fyne.KeyReturn)
	}
	h.Settle()
	return h
}

func warns(h *screentest.Host, text string) {
	h.Helper()
	if !strings.Contains(h.Banner(), text) {
		h.Fatalf("%q is not in the banner: %s", text, h.Banner())
	}
}

func TestPlanningAnUpgrade(t *testing.T) {
	h := plan(t, "v2.2.3-eks-2f008fe", "2.3.0")
	warns(h, "v2.3.0 lacks 4 changes that you have")
	h.Sees("4 Fixes you would lose", "v2.2.3 to v2.3.0")
	h.Click(sheet.RoleTab, "Fixes you would lose")
	h.Click(sheet.RoleRow, "Only release")
	h.Sees("#2351 after your target", "#2352 you have it")
	h.Accept("Plan for v2.3.2")
	h.Sees("v2.2.3 to v2.3.2")
	h.DoesNotSee("Fixes you would lose")
}

func TestAPlanIsSearchedInAllItsParts(t *testing.T) {
	h := plan(t, "2.2.3", "2.3.2")
	h.Click(sheet.RoleTab, "Action required")
	h.Search("hanging")
	h.Sees("No match under “Action required”", "0 Action required")
	h.Push("You already have (1)")
	h.Sees("Only release")
}

func TestVersionsThatGiveNoPlanSayWhatToDo(t *testing.T) {
	h := plan(t, "2.3.1", "2.2.9")
	h.Sees("There is no release 2.2.9")
	h.Push("To v2.2.3")
	h.Push("Swap them")
	h.Sees("v2.2.3 to v2.3.1")
}

func TestThePickerListsTheReleases(t *testing.T) {
	h := plan(t, "2.1", "2.3")
	h.Sees("v2.1.2 to v2.3.2")
	h.Push("List the versions: to")
	h.Click(sheet.RoleRow, "v2.2.1")
	h.Sees("v2.1.2 to v2.2.1")
}

const kettle = "## 2.0.0\n### Breaking changes\n- The lid screws on\n- The spout is square\n### Fixed\n- The base no longer wobbles\n" +
	"## 1.0.0\n- First\n"

func TestHidingWhatIsReviewedMovesTheCursorOn(t *testing.T) {
	h := plan(t, "1.0.0", "2.0.0", screentest.WriteFile(t, t.TempDir(), "notes.md", kettle))
	h.Click(sheet.RoleCheckbox, "Hide reviewed")
	h.Screen.Focus(screen.List)
	h.Keys(fyne.KeySpace)
	h.DoesNotSee("The lid screws on")
	h.Keys(fyne.KeySpace)
	h.Sees("All of “Action required” is reviewed", "2 of 2")
}

func TestOurTicketHasStarredChangesOfAnyPartWithTheirComments(t *testing.T) {
	h := plan(t, "1.0.0", "2.0.0", screentest.WriteFile(t, t.TempDir(), "notes.md", kettle))
	h.Click(sheet.RoleRow, "The spout")
	h.Push("Comment…")
	h.Types("Order new cups")
	h.Keys(fyne.KeyReturn)
	h.Sees("YOUR COMMENT Order new cups")
	h.Click(sheet.RoleTab, "Fixes")
	h.Click(sheet.RoleRow, "The base")
	h.Screen.Results().ToggleStarred()
	h.Click(sheet.RoleTab, "Our ticket")
	h.Sees("2 items")
	h.Push("Copy our ticket")
	ticket := h.Clipboard()
	if strings.Count(ticket, "- [ ]") != 2 || !strings.Contains(ticket, "Order new cups") || strings.Contains(ticket, "The lid") {
		t.Errorf("the ticket is %s", ticket)
	}
}

func TestAPlanSaysWhatItCannotTell(t *testing.T) {
	const notes = "## 2.0.0\n- The whistle has been removed\n## 1.5.0\n## 1.0.0\n- First\n"
	h := plan(t, "1.0.0", "2.0.0", screentest.WriteFile(t, t.TempDir(), "notes.md", notes))
	warns(h, "1.5.0")
	h.Sees("WHAT THIS PLAN CANNOT TELL", "not checked What you use")
}

func TestRemovalsThatRequireActionDoNotLeaveTheirPartReadingAsNone(t *testing.T) {
	const notes = "## 2.0.0\n### Breaking changes\n- The `--whistle` flag is removed\n## 1.0.0\n- First\n"
	h := plan(t, "1.0.0", "2.0.0", screentest.WriteFile(t, t.TempDir(), "notes.md", notes))
	h.Click(sheet.RoleTab, "Deprecations")
	h.Sees("Deprecations and removals 1 above", "The more urgent parts above hold 1 change")
}

func TestATicketSaysThatAStarredNoteHasGone(t *testing.T) {
	folder := t.TempDir()
	h := plan(t, "1.0.0", "2.0.0", screentest.WriteFile(t, folder, "notes.md", kettle))
	for _, row := range []string{"The lid", "The spout"} {
		h.Click(sheet.RoleRow, row)
		h.Screen.Results().ToggleStarred()
	}
	screentest.WriteFile(t, folder, "notes.md", strings.Replace(kettle, "is square", "is round", 1))
	h.Awaits("is round")
	h.Click(sheet.RoleTab, "Our ticket")
	h.Push("Copy our ticket")
	if ticket := h.Clipboard(); !strings.Contains(ticket, "leaves out 1 starred or commented note") {
		t.Errorf("the ticket is %s", ticket)
	}
}

func TestANoteFromAGuideIsMarkedAsOne(t *testing.T) {
	folder := t.TempDir()
	screentest.WriteFile(t, folder, "CHANGELOG.md", "## 2.0.0\n- A cosy\n## 1.0.0\n- First\n")
	const guide = "# Upgrading to 2.0.0\n\n## Vents are dampers\n\nRename `vent` to `damper` in each schedule.\n"
	screentest.WriteFile(t, folder, "UPGRADING.md", guide)
	h := plan(t, "1.0.0", "2.0.0", folder)
	h.Sees("v2.0.0 upgrade guide")
}
