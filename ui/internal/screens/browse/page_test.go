package browse

import (
	"fmt"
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

const (
	kettle      = "https://github.com/example/kettle"
	kettleNotes = `# Changelog

## [2.0.0](KETTLE/compare/v1.1.0...v2.0.0) - 2024-03-09

### Breaking changes

- The lid screws on ([#21](KETTLE/pull/21))

### Added

- A whistle that follows the tune ([#22](KETTLE/pull/22))
- A second spout ([#23](KETTLE/pull/23))

## [1.1.0](KETTLE/compare/v1.0.0...v1.1.0) - 2023-11-02

### Fixed

- The handle stays cool ([#11](KETTLE/pull/11))

## 1.0.0 - 2022-01-05

- The first kettle
`
)

func showNotes(t *testing.T, notes string) *screentest.Host {
	notes = strings.ReplaceAll(notes, "KETTLE", kettle)
	return screentest.Show(t, New, screentest.WriteFile(t, t.TempDir(), "CHANGELOG.md", notes))
}

// longRelease has so many fixes, each with its number as its PR.
func longRelease(fixes int) string {
	var notes strings.Builder
	notes.WriteString("## 3.0.0 - 2025-01-01\n\n### Fixed\n\n")
	for i := range fixes {
		fmt.Fprintf(&notes, "- Mend leak%04d ([#%d](KETTLE/pull/%[2]d))\n", i, 1000+i)
	}
	return notes.String() + "\n### Removed\n\n- The cosy is gone\n\n"
}

// onPage gives the notes and other pieces of the page that are in sight.
func onPage(h *screentest.Host) string {
	h.Settle()
	var pieces []string
	for _, s := range h.Sheets() {
		for _, target := range s.Targets() {
			if target.Role == sheet.RoleText {
				pieces = append(pieces, target.Label)
			}
		}
	}
	return strings.Join(pieces, "\n")
}

func pageHas(h *screentest.Host, text string, want bool) {
	h.Helper()
	if page := onPage(h); strings.Contains(page, text) != want {
		h.Fatalf("%q on the page is not %v:\n%s", text, want, page)
	}
}

func TestChoosingAVersionShowsItsPage(t *testing.T) {
	h := showNotes(t, kettleNotes)
	h.Sees("9 March 2024 · 3 changes", "1 needs action", "Mar 2024")
	h.Click(sheet.RoleRow, "A second spout")
	h.Click(sheet.RoleTreeItem, "v1.1.0")
	h.Sees("2 November 2023 · 1 change", "No note reads as breaking")
	pageHas(h, "The handle stays cool #11", true)
	h.Click(sheet.RoleLink, "Compare with v1.0.0")
	if want := []string{kettle + "/compare/v1.0.0...v1.1.0"}; !slices.Equal(h.Followed, want) {
		t.Errorf("opened %v", h.Followed)
	}
	h.Click(sheet.RoleLink, "Newer: v2.0.0")
	asks(h, "version:2.0.0")
	h.Push("Copy page")
	if page := h.Clipboard(); !strings.Contains(page, "v2.0.0 (2024-03-09)\n") || !strings.Contains(page, "- A second spout") {
		t.Errorf("copied %s", page)
	}
	h.Click(sheet.RoleLink, "Plan to here")
	if !h.Route.Equal(app.Route{Screen: app.Upgrade, From: "v1.1.0", To: "v2.0.0"}) {
		t.Errorf("went to %+v", h.Route)
	}
}

func TestAMajorReleaseThatNamesNothingBreakingSaysSo(t *testing.T) {
	h := showNotes(t, "## 2.0.0\n- A second spout\n## 1.0.0\n- The first kettle\n")
	h.Sees("This is a major release, yet no note says what it breaks.")
}

func TestANoteOnThePageIsChosenByMouseOrKeys(t *testing.T) {
	h := showNotes(t, kettleNotes)
	h.Click(sheet.RoleText, "• A second spout")
	h.Push("Copy PR link")
	h.Copied(kettle + "/pull/23")
	h.Keys(fyne.KeyUp, fyne.KeyReturn)
	if want := []string{kettle + "/pull/22"}; !slices.Equal(h.Followed, want) {
		t.Errorf("opened %v", h.Followed)
	}
	h.Push("Details")
	h.Sees("SHIPPED IN")
	h.Push("Show in its page")
	h.DoesNotSee("SHIPPED IN")
	h.Keys(desktop.KeyMenu)
	h.Pick("Copy PR link")
	h.Copied(kettle + "/pull/22")
}

func TestANoteThatTheSearchLeavesOutCanStillBeChosen(t *testing.T) {
	h := showNotes(t, kettleNotes)
	h.Search("version:2.0.0 whistle")
	h.Click(sheet.RoleText, "• A second spout")
	if notes := h.Screen.Results().Selected(); len(notes) != 1 || notes[0].PRs[0].Number != 23 {
		t.Errorf("%v is selected", notes)
	}
}

func TestAWidePageHasTheWindowUntilTheListIsWanted(t *testing.T) {
	h := showNotes(t, kettleNotes)
	for _, narrow := range []func(){
		func() { h.Push("Narrow") },
		func() { h.Keys(fyne.KeyEscape) },
		func() { h.Screen.Focus(screen.Upper) },
		func() { h.Search("handle") },
	} {
		h.Push("Wide")
		h.DoesNotSee("VERSIONS")
		h.DoesNotSee("Export…")
		narrow()
		h.Sees("VERSIONS", "Export…")
	}
}

func TestALongPageGoesToWhatIsAskedFor(t *testing.T) {
	h := showNotes(t, longRelease(900)+kettleNotes)
	h.Click(sheet.RoleTreeItem, "v3.0.0")
	pageHas(h, "leak0100", false)
	h.Click(sheet.RoleLink, "Go to: The cosy is gone")
	pageHas(h, "The cosy is gone", true)
	h.Search("leak0456")
	pageHas(h, "leak0456", true)
	h.Push("Contents")
	h.Pick("Top of the page")
	pageHas(h, "leak0000", true)
	h.Keys(fyne.KeyEnd)
	h.Sees("Older: v2.0.0")
}

func TestTextIsSelectedAcrossNotes(t *testing.T) {
	h := showNotes(t, kettleNotes)
	page, from := h.Find(sheet.RoleText, "• A whistle")
	_, to := h.Find(sheet.RoleText, "• A second")
	from.X = 0
	page.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonPrimary})
	page.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to.AddXY(200, 0)}})
	if text := h.Screen.Results().SelectedText(); text != "• A whistle that follows the tune #22\n• A second spout #23" {
		t.Errorf("selected %q", text)
	}
}

func TestTheHeadingsOfTheListStayInSight(t *testing.T) {
	h := showNotes(t, longRelease(900)+kettleNotes)
	h.Screen.Focus(screen.List)
	h.Keys(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
	h.DoesNotSee("leak0000")
	h.Sees("900 BUG FIX v3.0.0")
	h.Keys(fyne.KeyEnd)
	h.Click(sheet.RoleLink, "The page of v1.1.0")
	pageHas(h, "The handle stays cool", true)
	asks(h, "")
}

func TestKindsWithNoNotesAreHidden(t *testing.T) {
	h := showNotes(t, kettleNotes)
	h.Sees("Needs attention", "Fixes")
	h.Click(sheet.RoleTreeItem, "v1.1.0")
	h.DoesNotSee("Needs attention")
	h.Click(sheet.RoleTreeItem, "Bug fix")
	h.Click(sheet.RoleTreeItem, "v2.0.0")
	h.Sees("0 Fixes 0 Bug fix") // or its tick would filter unseen
}

func TestALargeSourceShowsItsNewestNotesUncountedUntilAllAreRead(t *testing.T) {
	var notes strings.Builder
	for minor := 400; minor > 0; minor-- {
		fmt.Fprintf(&notes, "## 1.%d.0\n\n- Mend leak %[1]d ([#%[1]d](%s/pull/%[1]d))\n\n", minor, kettle)
		notes.WriteString("<!-- " + strings.Repeat("padding ", 400) + "-->\n\n")
	}
	h := screentest.Begin(t, New, screentest.WriteFile(t, t.TempDir(), "CHANGELOG.md", notes.String()))
	h.Awaits("Still reading")
	h.Screen.Focus(screen.List)
	if text := h.Text(); !strings.Contains(text, "Mend leak 400") || strings.Contains(text, "change") {
		t.Errorf("the preview shows %s", text)
	}
	if results := h.Screen.Results(); len(results.All())+len(results.Selected()) > 0 {
		t.Error("the preview has notes to copy")
	}
	h.Search("leak")
	if text := h.Text(); strings.Contains(text, "Mend leak") {
		t.Errorf("a search is answered from the preview: %s", text)
	}
	h.Sees("400 changes")
}

func TestTheDigestTellsOfKnownIssuesAfterItsCautions(t *testing.T) {
	h := showNotes(t, "## 2.0.0\n### Known issues\n- The lid rattles\n## 1.0.0\n- The first kettle\n")
	h.Sees("what it breaks. No note reads as breaking", "It has 1 known issue.")
}

func TestAGuideIsQuotedOnceForEachTitleAndReadFromItsHeading(t *testing.T) {
	folder := t.TempDir()
	screentest.WriteFile(t, folder, "CHANGELOG.md", longRelease(90)+"## 2.0.0\n- The first kettle\n")
	screentest.WriteFile(t, folder, "UPGRADING.md", "# Upgrading\n## Upgrading to 3.0.0\n### Lids\n"+
		"- You must call `screw()` before `boil()`.\n- You must call `vent()` after `boil()`.\n"+
		"### Spouts\nYou must pass a spout to `pour()`.\n")
	h := screentest.Show(t, New, folder)
	var quoted []string
	for _, s := range h.Sheets() {
		for _, target := range s.Targets() {
			if line, isQuote := strings.CutPrefix(target.Label, "Go to: "); isQuote {
				quoted = append(quoted, strings.Fields(line)[0])
			}
		}
	}
	if !slices.Equal(quoted, []string{"Lids:", "Spouts:", "The"}) {
		t.Errorf("the digest's lines begin with %q", quoted)
	}
	h.Click(sheet.RoleLink, "Upgrade guide")
	pageHas(h, "From the upgrade guide", true)
	if notes := h.Screen.Results().Selected(); len(notes) > 0 {
		t.Errorf("%v is selected", notes)
	}
}

func TestATypedVersionComesIntoViewInItsTree(t *testing.T) {
	var notes strings.Builder
	for release := 59; release >= 0; release-- {
		fmt.Fprintf(&notes, "## %d.%d.0\n- Mend leak %d\n", 1+release/10, release%10, release)
	}
	h := showNotes(t, notes.String())
	h.Search("version:1.3.0")
	h.Find(sheet.RoleTreeItem, "v1.3.0")
}
