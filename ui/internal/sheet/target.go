package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Role says what sort of thing a spot is, in the words that screen readers use.
type Role string

// The roles.
const (
	RoleButton   Role = "button"
	RoleLink     Role = "link"
	RoleCheckbox Role = "checkbox"
	RoleRow      Role = "row"
	RoleTreeItem Role = "tree item"
	RoleTab      Role = "tab"
	RoleSplitter Role = "splitter"
	RoleText     Role = "text"
)

// Target is a spot as a test or a screen reader finds it.
type Target struct {
	Role  Role
	Label string
	// Middle is its centre, from the sheet's corner.
	Middle fyne.Position
	// IsStop says that Tab comes to it, and Focused that it is there now.
	IsStop, Focused bool
}

// Targets gives the sheet's spots, in the order they were drawn.
func (s *Sheet) Targets() []Target {
	targets := make([]Target, len(s.pen.spots))
	for i, at := range s.pen.spots {
		targets[i] = Target{
			Role:    at.role,
			Label:   at.label,
			Middle:  s.pen.position(at.X+at.W/2, at.Middle()),
			IsStop:  at.isStop,
			Focused: s.focused && s.stop == i,
		}
	}
	return targets
}

// spot is a place that answers to the mouse.
type spot struct {
	Box
	role  Role
	label string
	do    func()
	// isStop says that Tab comes to it.
	isStop bool
}

func (s spot) cursor() desktop.Cursor {
	switch {
	case s.do != nil:
		return desktop.PointerCursor
	case s.role == RoleSplitter:
		return desktop.HResizeCursor
	case s.role == RoleText:
		return desktop.TextCursor
	}
	return desktop.DefaultCursor
}

func (p *Pen) add(s spot) (hot bool) {
	p.spots = append(p.spots, s)
	at := len(p.spots) - 1
	return p.sheet.hot == at || p.sheet.focused && p.sheet.stop == at
}

// Stop makes a box a control for mouse and keyboard, and reports whether either is on it.
func (p *Pen) Stop(box Box, role Role, label string, do func()) bool {
	return p.add(spot{box, role, label, do, true})
}

// Spot makes a box a control for the mouse, and reports whether the mouse is on it.
func (p *Pen) Spot(box Box, role Role, label string, do func()) bool {
	return p.add(spot{box, role, label, do, false})
}

// Area names a box whose presses go to OnPress, and reports whether the mouse is on it.
func (p *Pen) Area(box Box, role Role, label string) bool { return p.Spot(box, role, label, nil) }
