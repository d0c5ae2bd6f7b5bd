package dependencies

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/sheet"
)

var writeFile = screentest.WriteFile

func lockFile(kettle, cosy string) string {
	return fmt.Sprintf(`{"lockfileVersion": 3, "packages": {"": {"dependencies": {"kettle": "*", "cosy": "*"}},
		"node_modules/kettle": {"version": %q}, "node_modules/cosy": {"version": %q}}}`, kettle, cosy)
}

const kettleNotes = "## 2.0.0\n### Breaking changes\n- `Kettle.whistle()` is removed\n" +
	"## 1.1.0\n### Fixed\n- The base no longer wobbles\n" +
	"## 1.0.0\n- First\n"

// checkout has an uncommitted bump of kettle, whose notes are installed, and of cosy, whose are not.
func checkout(t *testing.T) string {
	root := t.TempDir()
	t.Setenv("HOME", t.TempDir())
	writeFile(t, root, "package-lock.json", lockFile("1.0.0", "1.0.0"))
	writeFile(t, root, "src/tea.js", "const kettle = require('kettle')\nkettle.whistle()\npour()\n")
	screentest.Commit(t, root)
	writeFile(t, root, "package-lock.json", lockFile("2.0.0", "1.0.1"))
	writeFile(t, root, "node_modules/kettle/package.json", `{"name": "kettle", "version": "2.0.0"}`)
	writeFile(t, root, "node_modules/kettle/CHANGELOG.md", kettleNotes)
	return root
}

func reviewing(t *testing.T) (*screentest.Host, string) {
	h, root := screentest.Show(t, New), checkout(t)
	if !h.Screen.Drop([]string{root}, true) {
		t.Fatal("the checkout was not taken")
	}
	h.Settle()
	return h, root
}

func TestFromACheckoutToWhereABreakingNoteBites(t *testing.T) {
	h, root := reviewing(t)
	if banner := h.Banner(); !strings.Contains(banner, "1 affects you and 1 cannot be judged") {
		t.Errorf("the banner says: %s", banner)
	}
	h.Sees("1 AFFECTS YOU kettle 1.0.0 → 2.0.0 1 change, at 1 of your lines 1 UNKNOWN cosy", "may break: cosy")
	h.Sees("YOU USE THESE", "src/tea.js:2")
	h.DoesNotSee("wobbles")
	h.Click(sheet.RoleRow, "Kettle.whistle()")
	h.Sees("WHERE YOU USE IT src/tea.js:2 Open in editor 1 const kettle = require('kettle') 2 kettle.whistle() 3 pour()")
	h.Sees("node_modules/kettle/CHANGELOG.md")
	h.Click(sheet.RoleLink, "Open in editor")
	if got := <-h.Edited; !strings.HasSuffix(got, filepath.Join(filepath.Base(root), "src", "tea.js")+":2") {
		t.Errorf("the editor got %s", got)
	}
	h.Accept("Copy for a PR")
	if comment := h.Clipboard(); !strings.Contains(comment, "Kettle.whistle()") || !strings.Contains(comment, "cosy") {
		t.Errorf("the comment is %s", comment)
	}
}

func TestAPlaceWhoseFileHasChangedSaysSo(t *testing.T) {
	h, root := reviewing(t)
	writeFile(t, root, "src/tea.js", "const kettle = require('kettle')\nkettle.hum()\n")
	h.Click(sheet.RoleRow, "Kettle.whistle()")
	h.Sees("The file has changed since it was searched.")
}

func TestAcceptingAMoveAddsItToThePolicyAndKeepsTheComments(t *testing.T) {
	const before = "# Ask the kitchen before you add to this.\nexclude = [\"docs/**\"] # samples\n"
	h, root := reviewing(t)
	path := writeFile(t, root, ".changelens.toml", before)
	h.Click(sheet.RoleRow, "Kettle.whistle()")
	h.Push("Accept in CI…")
	h.Keys(fyne.KeyReturn) // no reason, so it goes on asking
	h.Types(`We "hum" now`)
	h.Keys(fyne.KeyReturn)
	h.Awaits("ACCEPTED kettle")
	after, _ := os.ReadFile(path)
	if !strings.HasPrefix(string(after), before) || strings.Count(string(after), "[[accept]]") != 1 {
		t.Errorf("the policy is\n%s", after)
	}
	h.Sees(`We "hum" now`)
	h.DoesNotSee("AFFECTS YOU")
	if banner := h.Banner(); !strings.Contains(banner, "1 is accepted") {
		t.Errorf("the banner says: %s", banner)
	}
}

func TestAPolicyThatCannotBeReadIsLeftAloneAndSaysWhy(t *testing.T) {
	h, root := reviewing(t)
	h.Click(sheet.RoleTab, "kettle")
	h.Push("Accept in CI…")
	path := writeFile(t, root, ".changelens.toml", "exclude = [")
	h.Types("Read by hand")
	h.Keys(fyne.KeyReturn)
	banner := h.Banner()
	if after, _ := os.ReadFile(path); string(after) != "exclude = [" || !strings.Contains(banner, "is not accepted") {
		t.Errorf("the policy is %q, and the banner says: %s", after, banner)
	}
}

func TestOneSearchCoversAllChangelogs(t *testing.T) {
	h, _ := reviewing(t)
	h.Search("wobbles")
	h.Sees("1 Found in all changelogs", "The base no longer wobbles")
	h.Search("teapot")
	h.Sees("No match in the notes that were read", "1 of 2")
}

func TestItFollowsTheLockFileAndAMarkLastsWhileItsVersionsDo(t *testing.T) {
	h, root := reviewing(t)
	h.Click(sheet.RoleCheckbox, "Reviewed: kettle")
	h.Click(sheet.RoleCheckbox, "Reviewed: cosy")
	h.Screen.Focus(screen.List)
	h.Keys(fyne.KeySpace)
	writeFile(t, root, "package-lock.json", lockFile("2.0.0", "1.0.2"))
	h.Awaits("1.0.0 → 1.0.2")
	h.Sees("1 reviewed")
	if summary := h.Screen.Status().Summary; !strings.Contains(summary, "· 1 reviewed") {
		t.Errorf("the status is %q", summary)
	}
}

func TestNotesGivenByHandAreRead(t *testing.T) {
	h, _ := reviewing(t)
	h.Click(sheet.RoleTab, "cosy")
	h.Push("Give its notes…")
	h.Types(writeFile(t, t.TempDir(), "cosy.md", "## 1.0.1\n- Thicker wool\n## 1.0.0\n- First\n"))
	h.Keys(fyne.KeyReturn)
	h.Sees("Thicker wool", "cosy.md")
}

func TestNothingIsSentBeforeTheUserFetches(t *testing.T) {
	asked := make(chan string, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		switch path := strings.ToLower(r.URL.Path); {
		case strings.HasSuffix(path, "/kettle/versions/1.0.0"):
			_, _ = io.WriteString(w, `{"versionKey": {"name": "kettle", "version": "1.0.0"}, "advisoryKeys": [{"id": "GHSA-aaaa-bbbb-cccc"}]}`)
		case strings.HasSuffix(path, "/kettle/versions/2.0.0"):
			_, _ = io.WriteString(w, `{"versionKey": {"name": "kettle", "version": "2.0.0"}, "advisoryKeys": []}`)
		case strings.Contains(path, "/advisories/"):
			_, _ = io.WriteString(w, `{"advisoryKey": {"id": "GHSA-aaaa-bbbb-cccc"}, "title": "The lid flies off", "cvss3Score": 7.5}`)
		default:
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	defer server.Close()
	h, _ := reviewing(t)
	t.Setenv("CHANGELENS_DEPS_URL", server.URL)
	h.Screen.(screen.Refresher).Refresh()
	if banner := h.Banner(); len(asked) > 0 {
		t.Fatalf("after %d requests the banner says: %s", len(asked), banner)
	}
	h.Accept("Fetch notes")
	h.Sees("Send 2 names", "cosy", "kettle")
	h.Push("Cancel")
	h.Accept("Fetch notes")
	h.Click(sheet.RoleCheckbox, "Send cosy")
	if h.Settle(); len(asked) > 0 {
		t.Fatalf("%s was asked for before the user agreed", <-asked)
	}
	h.Push("Send 1 name")
	h.Settle()
	h.Accept("Fetch notes") // it does not ask again
	h.Settle()
	for len(asked) > 0 {
		if path := <-asked; strings.Contains(path, "cosy") {
			t.Errorf("%s was asked for, though the user holds it back", path)
		}
	}
	h.Sees("The lid flies off", "Advisory, fixed by this bump")
	h.Click(sheet.RoleRow, "The lid flies off")
	h.Sees("CVSS 7.5 Mark reviewed")
	h.Search("flies ghsa-aaaa") // words in any order, as for notes and findings
	h.Sees("1 found", "The lid flies off")
	h.Search("flies away")
	h.DoesNotSee("The lid flies off")
}

func TestTwoDroppedLockFilesAreComparedOlderFirstAndCanBeSwapped(t *testing.T) {
	h := screentest.Show(t, New)
	fresh := writeFile(t, t.TempDir(), "package-lock.json", lockFile("2.0.0", "1.0.0"))
	old := writeFile(t, t.TempDir(), "package-lock.json", lockFile("1.0.0", "1.0.0"))
	if err := os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	h.Screen.Drop([]string{fresh, old}, false)
	h.Sees("1.0.0 → 2.0.0")
	h.Push("Swap old and new")
	h.Sees("kettle 2.0.0 → 1.0.0")
}

func TestWhatCannotBeComparedSaysWhy(t *testing.T) {
	h, root := reviewing(t)
	h.Screen.Focus(screen.Fields)
	h.Types("no-such-branch")
	h.Keys(fyne.KeyReturn)
	h.Sees(`there is no revision "no-such-branch"`)
	writeFile(t, root, "package-lock.json", "<<<<<<< ours\n{}\n=======\n{}\n>>>>>>> theirs\n")
	h.Screen.Drop([]string{root}, true)
	h.Sees("What moved is not known")
	if banner := h.Banner(); !strings.Contains(banner, "conflict") {
		t.Errorf("the banner says: %s", banner)
	}
}

func TestALongListStartsWithOnlyItsUrgentPartsOpen(t *testing.T) {
	h, root := reviewing(t)
	fixes := ""
	for i := range fewItems {
		fixes += fmt.Sprintf("- Mend leak number %d\n", i)
	}
	writeFile(t, root, "node_modules/kettle/CHANGELOG.md", strings.Replace(kettleNotes, "### Fixed\n", "### Fixed\n"+fixes, 1))
	h.Screen.(screen.Refresher).Refresh()
	h.Settle()
	h.Click(sheet.RoleTab, "kettle")
	h.Sees("kettle: 14 items", "Kettle.whistle()", "FIXES")
	h.DoesNotSee("Mend leak")
	h.Push("Fixes")
	h.Sees("kettle: 14 items", "Mend leak")

	h.Click(sheet.RoleTab, "cosy")
	h.Click(sheet.RoleTab, "kettle")
	h.DoesNotSee("Mend leak")
	h.Search("leak")
	h.Sees("kettle: 12 items", "Mend leak")
}

func TestATickOnAMoveDoesNotCoverABreakThatComesToLightLater(t *testing.T) {
	h, root := reviewing(t)
	h.Click(sheet.RoleCheckbox, "Reviewed: cosy")
	writeFile(t, root, "node_modules/cosy/package.json", `{"name": "cosy", "version": "1.0.1"}`)
	for _, c := range []struct{ notes, want string }{
		{"- Thicker wool", "1 reviewed"},
		{"### Breaking changes\n- It fits only round pots", "0 reviewed"},
	} {
		writeFile(t, root, "node_modules/cosy/CHANGELOG.md", "## 1.0.1\n"+c.notes+"\n## 1.0.0\n- First\n")
		h.Screen.(screen.Refresher).Refresh()
		h.Settle()
		if summary := h.Screen.Status().Summary; !strings.Contains(summary, c.want) {
			t.Errorf("with %q the status is %q", c.notes, summary)
		}
	}
}

func TestAGuessIsToldFromASureUse(t *testing.T) {
	h, root := reviewing(t)
	writeFile(t, root, "src/tea.js", "require('kettle')\nfunction call(pot) {\n  pot.whistle()\n}\n")
	h.Screen.(screen.Refresher).Refresh()
	h.Sees("YOU MAY USE THESE", "may use: src/tea.js:3")
	h.DoesNotSee("AFFECTS YOU")
	h.Click(sheet.RoleRow, "Kettle.whistle()")
	h.Sees("WHERE YOU MAY USE IT")
}

func TestACancelledReadingGivesNoVerdict(t *testing.T) {
	h := screentest.Show(t, New)
	h.Screen.Drop([]string{checkout(t)}, true)
	h.Until(func() bool { return len(h.Screen.Notices()) > 0 })
	h.Jobs.Cancel(h.Jobs.Running(app.InStatusBar)[0])
	if banner := h.Banner(); !strings.Contains(banner, "no verdict") {
		t.Errorf("the banner says: %s", banner)
	}
	h.Accept("Read again")
	h.Sees("AFFECTS YOU")
}

func TestAHarmlessChangeToWhatIsUsedDoesNotLeadTheList(t *testing.T) {
	h, root := reviewing(t)
	const notes = "## 2.0.0\n### Added\n- `Kettle.whistle()` tells the heat too\n## 1.0.0\n- First\n"
	writeFile(t, root, "node_modules/kettle/CHANGELOG.md", notes)
	h.Screen.(screen.Refresher).Refresh()
	h.Sees("OTHER CHANGES TO WHAT YOU USE", "src/tea.js:2")
	h.DoesNotSee("YOU USE THESE")
}

func TestAClickOnADependencyShowsItsOverviewInPlaceOfARowsDetail(t *testing.T) {
	h, _ := reviewing(t)
	for range 2 { // the second time it is chosen already
		h.Screen.Focus(screen.List)
		h.Keys(fyne.KeyHome)
		h.Sees("Mark reviewed Accept in CI… Copy as Markdown")
		h.Click(sheet.RoleTab, "kettle")
		h.Sees("READ FROM", "Give its notes…")
	}
}
