package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a key as it was typed.
type Key struct {
	Name  fyne.KeyName
	Shift bool
}

// IsEnter reports whether it is either of the Enter keys.
func (k Key) IsEnter() bool { return k.Name == fyne.KeyReturn || k.Name == fyne.KeyEnter }

func (k Key) opensMenu() bool { return k.Name == desktop.KeyMenu || k.Name == fyne.KeyF10 && k.Shift }

// focus is where the keyboard is in a sheet.
type focus struct {
	focused bool
	// stop is the spot that has the focus, or none for the sheet itself.
	stop int
	// shift is followed for drivers that cannot be asked.
	shift bool
	// byClick says that a click brought the focus, so that the user needs no ring around the sheet to find it.
	byClick bool
}

func (s *Sheet) shiftHeld() bool {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	}
	return s.shift
}

// KeyDown implements desktop.Keyable.
func (s *Sheet) KeyDown(event *fyne.KeyEvent) { s.shift = s.shift || isShift(event.Name) }

// KeyUp implements desktop.Keyable.
func (s *Sheet) KeyUp(event *fyne.KeyEvent) { s.shift = s.shift && !isShift(event.Name) }

func isShift(name fyne.KeyName) bool {
	return name == desktop.KeyShiftLeft || name == desktop.KeyShiftRight
}

// canvasOf gives the canvas of the program's one window, also for an object that has not been painted yet.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if c := driver.CanvasForObject(object); c != nil {
		return c
	}
	windows := driver.AllWindows()
	return windows[len(windows)-1].Canvas()
}

// Focus takes the keyboard.
func (s *Sheet) Focus() {
	canvasOf(s).Focus(s)
	if s.OnKey != nil && s.stop != none {
		s.stop = none
		s.Redraw()
	}
}

// HasFocus also holds while another window is in front.
func (s *Sheet) HasFocus() bool { return canvasOf(s).Focused() == s }

// FocusGained implements fyne.Focusable.
func (s *Sheet) FocusGained() {
	s.focused = true
	s.byClick = clicking
	if s.stop == none && s.OnKey == nil {
		s.stop = s.stopAfter(none, 1)
		if s.shiftHeld() {
			s.stop = s.stopAfter(len(s.pen.spots), -1)
		}
	}
	s.Redraw()
}

// FocusLost implements fyne.Focusable.
func (s *Sheet) FocusLost() {
	s.focus = focus{stop: none}
	s.Redraw()
}

// Disabled keeps Tab from stopping at a sheet with nothing to operate.
func (s *Sheet) Disabled() bool { return s.OnKey == nil && s.stopAfter(none, 1) == none }

// Enable and Disable are here only because Fyne asks Disabled of a fyne.Disableable.
func (*Sheet) Enable()  {}
func (*Sheet) Disable() {}

func (s *Sheet) stopAfter(at, direction int) int {
	for at += direction; 0 <= at && at < len(s.pen.spots); at += direction {
		if s.pen.spots[at].isStop {
			return at
		}
	}
	return none
}

func (s *Sheet) nextStop() int {
	if s.shiftHeld() {
		return s.stopAfter(s.stop, -1)
	}
	return s.stopAfter(s.stop, 1)
}

// AcceptsTab implements fyne.Tabbable: Tab visits the sheet's controls before it leaves.
func (s *Sheet) AcceptsTab() bool { return s.nextStop() != none }

// TypedKey implements fyne.Focusable. A key that the sheet has no use for goes to the window.
func (s *Sheet) TypedKey(event *fyne.KeyEvent) {
	key := Key{event.Name, s.shiftHeld()}
	switch {
	case key.Name == fyne.KeyTab && s.AcceptsTab():
		s.stop = s.nextStop()
		s.Reveal(s.pen.spots[s.stop].Y-lineStep, s.pen.spots[s.stop].Bottom()+lineStep)
		s.Redraw()
	case s.stop != none && key.IsEnter():
		s.pen.spots[s.stop].do()
	case s.stop != none && key.Name == fyne.KeySpace: // TypedRune acts on it
	case s.OnMenu != nil && key.opensMenu():
		s.OnMenu(Press{ByKey: true})
	case s.OnKey != nil && s.OnKey(key):
	default:
		passOn(s, event)
	}
}

func passOn(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if handle := canvasOf(from).OnTypedKey(); handle != nil {
		handle(event)
	}
}

// TypedRune implements fyne.Focusable. Letters go to the window. Space presses a control here
// and not as a key, or it would then be typed into whatever the control opens.
func (s *Sheet) TypedRune(letter rune) {
	if letter == ' ' && s.stop != none {
		s.pen.spots[s.stop].do()
	} else if handle := canvasOf(s).OnTypedRune(); handle != nil {
		handle(letter)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (s *Sheet) TypedShortcut(shortcut fyne.Shortcut) {
	if _, all := shortcut.(*fyne.ShortcutSelectAll); all && s.OnSelectAll != nil {
		s.OnSelectAll()
	} else if window, ok := canvasOf(s).(fyne.Shortcutable); ok {
		window.TypedShortcut(shortcut)
	}
}

// drawFocus also moves the focus off a control that has gone.
func (s *Sheet) drawFocus() {
	if s.stop != none && (s.stop >= len(s.pen.spots) || !s.pen.spots[s.stop].isStop) {
		s.stop = s.stopAfter(min(s.stop, len(s.pen.spots)), -1)
	}
	if s.focused && s.stop == none && s.OnKey == nil {
		s.stop = s.stopAfter(none, 1)
	}
	switch {
	case !s.focused:
	case s.stop != none:
		s.pen.ring(s.pen.spots[s.stop].Inset(-3, -3), 8)
	case !s.pen.showsCursor && !s.byClick:
		s.pen.ring(Box{Y: s.offset, W: s.pen.Width, H: s.pen.Height}.Inset(1, 1), 2)
	}
}
