package upgrade

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/model/report"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/sheet"
)

const flags = "## 3.0.0\n- The `--steam-valve` flag has been removed.\n" +
	"## 2.0.0\n- The `--steam-valve` flag is deprecated.\n- The `--lid-hinge` flag is deprecated.\n" +
	"## 1.0.0\n- First\n"

func scanned(t *testing.T) (*screentest.Host, string) {
	h := plan(t, "1.0.0", "3.0.0", screentest.WriteFile(t, t.TempDir(), "kettle/CHANGELOG.md", flags))
	folder := t.TempDir()
	screentest.WriteFile(t, folder, "boil.sh", "#!/bin/sh\nkettle --steam-valve=hunter2\n")
	if !h.Screen.Drop([]string{folder}, true) {
		t.Fatal("the folder was not taken")
	}
	h.Settle()
	return h, folder
}

func TestFromAFolderToATicketThatHasPlacesAndNoContent(t *testing.T) {
	h, _ := scanned(t)
	warns(h, "This upgrade affects you")
	h.Click(sheet.RoleRow, "--steam-valve")
	h.Sees("1 finding", "Removed in 3.0", "Deprecated 2.0", "flag has been removed")
	h.Sees("boil.sh:2 Open in editor 1 #!/bin/sh 2 kettle --steam-valve=hunter2")
	h.Push("Add to our ticket")
	h.Click(sheet.RoleTab, "Our ticket")
	h.Push("Copy our ticket")
	if ticket := h.Clipboard(); !strings.Contains(ticket, "boil.sh:2") || strings.Contains(ticket, "hunter2") {
		t.Errorf("the ticket is %s", ticket)
	}
}

func TestAFolderIsScannedAgainWhenItChangesAndSaysIfItHasGone(t *testing.T) {
	h, folder := scanned(t)
	screentest.WriteFile(t, folder, "more/pour.sh", "kettle --lid-hinge\n")
	h.Awaits("2 findings")
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	h.Awaits("not readable")
	h.Sees("Not all of your files were read")
	warns(h, "Not all of your files were scanned. "+folder)
}

func TestACancelledScanDoesNotReadAsSafe(t *testing.T) {
	h := plan(t, "1.0.0", "3.0.0", screentest.WriteFile(t, t.TempDir(), "CHANGELOG.md", flags))
	h.Screen.Drop([]string{t.TempDir()}, true)
	h.Jobs.Cancel(h.Jobs.Find(scanJob))
	warns(h, "have not been scanned")
	warns(h, "no verdict")
	h.Sees("not checked What you use", "not scanned")
}

func TestAChangelogOrALockFileDroppedOnAPlanIsNotScanned(t *testing.T) {
	h := plan(t, "2.2.3", "2.3.0")
	for name, want := range map[string]bool{"NEWS": false, "Cargo.lock": false, "Dockerfile": true} {
		if taken := h.Screen.Drop([]string{screentest.WriteFile(t, t.TempDir(), name, flags)}, true); taken != want {
			t.Errorf("taking %s is %v", name, taken)
		}
	}
}

func TestEachWatchWordGetsAVerdict(t *testing.T) {
	h := plan(t, "1.0.0", "3.0.0", screentest.WriteFile(t, t.TempDir(), "CHANGELOG.md", flags))
	h.Click(sheet.RoleLink, "Edit")
	h.Types("--steam-valve=wide, teapot")
	h.Keys(fyne.KeyReturn, fyne.KeyReturn)
	h.Sees("removed --steam-valve=wide", "not mentioned teapot")
	h.Click(sheet.RoleLink, "teapot")
	h.Sees("That does not show that it is unchanged")
}

func TestASubjectInANoteLeadsToItsLife(t *testing.T) {
	h := plan(t, "1.0.0", "3.0.0", screentest.WriteFile(t, t.TempDir(), "CHANGELOG.md", flags))
	h.Click(sheet.RoleRow, "The --steam-valve flag has")
	h.Click(sheet.RoleLink, "The life of --steam-valve")
	if !h.Route.Equal(app.Route{Screen: app.Browse}.WithText("--steam-valve")) {
		t.Errorf("went to %+v", h.Route)
	}
}

func TestATickDoesNotCoverAUseThatAppearsLater(t *testing.T) {
	h, folder := scanned(t)
	h.Click(sheet.RoleCheckbox, "Reviewed: --steam-valve")
	h.Sees("1 reviewed")
	screentest.WriteFile(t, folder, "again.sh", "kettle --steam-valve\n")
	h.Awaits("again.sh:1, boil.sh:2")
	h.DoesNotSee("1 reviewed")
}

func TestTheListedFindingsCanBeExportedAlone(t *testing.T) {
	h, _ := scanned(t)
	scopes := h.Screen.Scopes()
	h.CopyExport(scopes[len(scopes)-1], report.Markdown)
	if text := h.Clipboard(); !strings.Contains(text, "boil.sh:2") || strings.Contains(text, "--lid-hinge") {
		t.Errorf("the export is %s", text)
	}
}

func TestACancelledRescanDoesNotLeaveTheOldFindingsStanding(t *testing.T) {
	h, _ := scanned(t)
	h.Screen.(*planner).scan()
	h.Jobs.Cancel(h.Jobs.Find(scanJob))
	warns(h, "have not been scanned")
}

func TestAcceptingAFindingWritesThePolicyOfItsFolder(t *testing.T) {
	h, folder := scanned(t)
	path := screentest.WriteFile(t, folder, ".changelens.toml", "# Ask the kitchen first.\n")
	h.Click(sheet.RoleRow, "--steam-valve")
	h.Screen.Results().(screen.PlanResults).OpenPlace()
	if got := <-h.Edited; got != filepath.Join(folder, "boil.sh")+":2" {
		t.Errorf("the editor got %s", got)
	}
	h.Push("Accept in CI…")
	h.Types("Only the old kettle runs this")
	h.Keys(fyne.KeyReturn)
	h.Awaits("ACCEPTED Only the old kettle runs this")
	warns(h, "1 accepted")
	h.DoesNotSee("Accept in CI")
	if text, _ := os.ReadFile(path); !strings.HasPrefix(string(text), "# Ask the kitchen first.\n") {
		t.Errorf("the policy is\n%s", text)
	}
}

func TestAFindingLeadsToThePageOfItsNote(t *testing.T) {
	h, _ := scanned(t)
	h.Click(sheet.RoleRow, "--steam-valve")
	h.Click(sheet.RoleLink, "Show in its page")
	h.Sees("Copy page", "flag has been removed")
	h.DoesNotSee("WHERE YOU USE IT")
}
