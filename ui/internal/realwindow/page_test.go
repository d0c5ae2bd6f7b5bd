//go:build linux && realwindow

package realwindow_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"changelens/ui/internal/xvfb"
)

const (
	kettlePulls  = "https://github.com/example/kettle/pull/"
	threeKettles = `# Changelog

## 3.0.0 - 2025-01-05

- A third spout ([#31](PULLS31))

## 2.0.0 - 2024-03-09

### Added

- A whistle ([#21](PULLS21))
- A second spout ([#22](PULLS22))

## 1.0.0 - 2022-01-05

- The first kettle ([#11](PULLS11))
`
)

// sees waits for an area of the window to have text, or to be blank.
func (u *user) sees(what string, area image.Rectangle, hasText bool) {
	u.Helper()
	if !xvfb.Await(patience, func() bool { return u.screen.ShowsText(area) == hasText }) {
		u.Fatalf("%s being shown is not %v", what, hasText)
	}
}

func TestReadAPageChooseANoteAndCopy(t *testing.T) {
	u := newUser(t)
	changelog := filepath.Join(t.TempDir(), "kettle", "CHANGELOG.md")
	u.write(changelog, strings.ReplaceAll(threeKettles, "PULLS", kettlePulls))
	u.does("key ctrl+o")
	u.chooses(changelog)

	u.does("mousemove 70 137 click 1")  // v2.0.0 in the version tree
	u.does("mousemove 1148 99 click 1") // Copy page
	u.clipboardHas("# kettle v2.0.0 (2024-03-09)", "## Added", "- A whistle [#21]("+kettlePulls+"21)")

	u.does("mousemove 1100 320 click 1") // the first note on the page
	u.does("key ctrl+c")
	u.copied(kettlePulls + "21")
	u.does("key Down ctrl+c")
	u.copied(kettlePulls + "22")

	tree := image.Rect(40, 105, 200, 170)
	u.does("key ctrl+shift+w")
	u.sees("the tree", tree, false)
	u.does("key Right Down ctrl+c") // to the older release, and its note
	u.copied(kettlePulls + "11")
	u.does("key Escape")
	u.sees("the tree", tree, true)
}
