//go:build linux

package main

import (
	"log"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/ui/internal/sheet"
)

// openPages chooses v1.27.0 in the tree, which opens its page and lists it, and then chooses a note, over and over.
// Each round has a line for each of the two. Another release comes between, so that nothing of this one is set yet.
func (u user) openPages() {
	const rounds, rows = 25, 4
	click := func(role sheet.Role, start string, skipped int) func() {
		return func() { u.click(role, start, skipped) }
	}
	u.unmeasured(click(sheet.RoleButton, "Fold or unfold 1.28", 0))
	u.unmeasured(click(sheet.RoleButton, "Fold or unfold 1.27", 0))
	for round := range rounds {
		u.measured(click(sheet.RoleTreeItem, "v1.27.0", 0))
		// Never the last round's row: that would be a double click, which opens the note's PR in a browser.
		u.measured(click(sheet.RoleRow, "", (round+1)%rows))
		u.unmeasured(click(sheet.RoleTreeItem, "v1.27.1", 0))
	}
}

// click clicks a spot whose label begins with a text, after passing over some that do.
func (u user) click(role sheet.Role, start string, skipped int) {
	for _, object := range u.window.Content().(*sheet.Group).Objects() {
		s, isSheet := object.(*sheet.Sheet)
		if !isSheet || !s.Visible() {
			continue
		}
		for _, target := range s.Targets() {
			if target.Role != role || !strings.HasPrefix(target.Label, start) {
				continue
			}
			if skipped--; skipped < 0 {
				press(s, target.Middle)
				return
			}
		}
	}
	log.Fatalf("no %s begins with %q", role, start)
}

func press(s *sheet.Sheet, at fyne.Position) {
	event := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
	s.MouseDown(event)
	s.MouseUp(event)
	s.Tapped(&event.PointEvent)
}
