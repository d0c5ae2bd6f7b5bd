package sheet

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/ui/internal/look"
)

const none = -1

// Press is a press of a mouse button, at a point of the content.
type Press struct {
	X, Y float32
	// Extend is Shift, and Add is Ctrl or Cmd.
	Extend, Add bool
	Double      bool
	// ByKey says that the menu key was pressed, and that there is no point.
	ByKey bool
}

// pointer is what the mouse is doing.
type pointer struct {
	hot       int
	overThumb bool
	// grip is where the thumb is held, or nil.
	grip *float32
	// pressed is the spot that a release would click.
	pressed   *spot
	dragging  bool
	lastPress Press
	pressedAt time.Time
}

const (
	doubleClickTime = 400 * time.Millisecond
	clickReach      = 5
)

// clicking holds while any sheet acts on the mouse. Only the UI thread uses it.
var clicking bool

func byClick(act func()) {
	clicking = true
	defer func() { clicking = false }()
	act()
}

func (s *Sheet) pointOf(position fyne.Position) (x, y float32) {
	zoom := look.Current().Zoom
	return position.X / zoom, position.Y/zoom + s.offset
}

// OnCanvas gives the place of a point of the content, for showing a menu there.
func (s *Sheet) OnCanvas(x, y float32) fyne.Position {
	zoom := look.Current().Zoom
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(s).AddXY(x*zoom, (y-s.offset)*zoom)
}

func (s *Sheet) spotAt(x, y float32) int {
	for i := len(s.pen.spots) - 1; i >= 0; i-- {
		if s.pen.spots[i].Has(x, y) {
			return i
		}
	}
	return none
}

func (s *Sheet) inThumbLane(x float32) bool { return s.scrolls() && x >= s.pen.Width-thumbLane }

// MouseDown implements desktop.Mouseable. It tells double clicks itself, as Fyne would delay every single one.
func (s *Sheet) MouseDown(event *desktop.MouseEvent) {
	x, y := s.pointOf(event.Position)
	s.pressed = nil
	s.dragging = false
	if s.OnKey != nil {
		byClick(s.Focus)
	}
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	press := Press{
		X:      x,
		Y:      y,
		Extend: event.Modifier&fyne.KeyModifierShift != 0,
		Add:    event.Modifier&fyne.KeyModifierShortcutDefault != 0,
		Double: time.Since(s.pressedAt) < doubleClickTime && !s.lastPress.Double && s.isNear(x, y),
	}
	s.lastPress = press
	s.pressedAt = time.Now()
	switch at := s.spotAt(x, y); {
	case s.inThumbLane(x):
		s.takeThumb(y - s.offset)
	case at != none && s.pen.spots[at].do != nil:
		s.pressed = new(s.pen.spots[at])
	case s.OnPress != nil:
		s.dragging = true
		s.OnPress(press)
	}
}

func (s *Sheet) isNear(x, y float32) bool {
	return math.Hypot(float64(x-s.lastPress.X), float64(y-s.lastPress.Y)) < clickReach
}

// MouseUp implements desktop.Mouseable. The click itself waits for Tapped or DragEnd, because Fyne
// moves the focus in between, and would take it from a dialog that the click had opened.
func (s *Sheet) MouseUp(event *desktop.MouseEvent) {
	if x, y := s.pointOf(event.Position); s.pressed != nil && !s.pressed.Has(x, y) {
		s.pressed = nil
	}
}

// Tapped implements fyne.Tappable.
func (s *Sheet) Tapped(*fyne.PointEvent) { s.DragEnd() }

// TappedSecondary implements fyne.SecondaryTappable.
func (s *Sheet) TappedSecondary(event *fyne.PointEvent) {
	if x, y := s.pointOf(event.Position); s.OnMenu != nil {
		s.OnMenu(Press{X: x, Y: y})
	}
}

// Dragged implements fyne.Draggable.
func (s *Sheet) Dragged(event *fyne.DragEvent) {
	x, y := s.pointOf(event.Position)
	if s.grip != nil {
		s.dragThumb(y - s.offset)
		return
	}
	// A drag that begins on a link selects text.
	selectsText := s.OnDrag != nil && s.OnPress != nil
	if selectsText && s.pressed != nil && !s.isNear(x, y) {
		s.pressed = nil
		s.dragging = true
		s.OnPress(s.lastPress)
	}
	if s.dragging && s.OnDrag != nil {
		s.OnDrag(x, y)
	}
}

// DragEnd implements fyne.Draggable. To Fyne, a click with an unsteady hand is a drag.
func (s *Sheet) DragEnd() {
	clicked := s.pressed
	s.grip = nil
	s.pressed = nil
	s.dragging = false
	if clicked == nil {
		return
	}
	x, yInView := s.lastPress.X, s.lastPress.Y-s.offset
	byClick(clicked.do)
	if s.hot != none && s.Visible() { // the click may have added spots, or taken some away
		s.hover(s.spotAt(x, yInView+s.offset), false)
	}
}

// MouseIn implements desktop.Hoverable.
func (s *Sheet) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (s *Sheet) MouseMoved(event *desktop.MouseEvent) {
	if x, y := s.pointOf(event.Position); s.inThumbLane(x) {
		s.hover(none, true)
	} else {
		s.hover(s.spotAt(x, y), false)
	}
}

// MouseOut implements desktop.Hoverable.
func (s *Sheet) MouseOut() { s.hover(none, false) }

func (s *Sheet) hover(hot int, overThumb bool) {
	if hot != s.hot || overThumb != s.overThumb {
		s.hot = hot
		s.overThumb = overThumb
		s.Redraw()
	}
}

// Cursor implements desktop.Cursorable.
func (s *Sheet) Cursor() desktop.Cursor {
	if s.hot == none || s.hot >= len(s.pen.spots) {
		return desktop.DefaultCursor
	}
	return s.pen.spots[s.hot].cursor()
}
