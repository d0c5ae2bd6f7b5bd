// Package sheet is the one widget that all panes are made of. A pane gives it a function that draws
// the visible part; the sheet turns that into a few pictures, scrolls, and routes the mouse and the keyboard.
//
// Fyne's own widgets will not do: RichText cannot select or nest, List has no multi-select, and each of their objects
// costs time in every repaint.
package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Box is a rectangle in points.
type Box = typeset.Box

// Sheet is a widget that is drawn by a function.
type Sheet struct {
	widget.BaseWidget

	// OnKey reports whether it used the key.
	// Setting it makes the sheet itself take the focus, and not only its controls.
	OnKey func(Key) bool
	// OnPress is told of a press outside any spot, and OnDrag of the moves that follow.
	OnPress func(Press)
	OnDrag  func(x, y float32)
	// OnMenu is told of a right click, or of the menu key.
	OnMenu      func(Press)
	OnSelectAll func()

	draw    func(*Pen) float32
	pen     Pen
	picture picture
	// offset is how far the content is scrolled, and extent its height.
	offset, extent float32
	pointer
	focus
}

// New makes a sheet. Draw gives the height of all the content, of which it need draw only what is visible.
func New(draw func(*Pen) float32) *Sheet {
	s := &Sheet{draw: draw}
	s.pen.sheet = s
	s.hot = none
	s.stop = none
	s.ExtendBaseWidget(s)
	return s
}

func put(object fyne.CanvasObject, box Box) {
	t := look.Current()
	left := t.Units(box.X)
	top := t.Units(box.Y)
	object.Move(fyne.NewPos(left, top))
	object.Resize(fyne.NewSize(t.Units(box.Right())-left, t.Units(box.Bottom())-top))
	if !object.Visible() {
		object.Show()
	}
}

// Place puts the sheet at a box and draws it.
func (s *Sheet) Place(box Box) {
	s.pen.Width = box.W
	s.pen.Height = box.H
	put(s, box)
	s.Redraw()
}

// Conceal hides the sheet. Hide would repaint the window even if it were hidden already.
func (s *Sheet) Conceal() {
	if s.Visible() {
		s.Hide()
	}
}

// Fit places the sheet with the height that its content needs, up to the box's own, and gives its bottom.
func (s *Sheet) Fit(box Box) float32 {
	s.Place(Box{X: box.X, Y: box.Y, W: box.W, H: min(box.H, s.extent)})
	box.H = min(box.H, s.extent)
	if box.H != s.pen.Height {
		s.Place(box)
	}
	return box.Bottom()
}

// Needs gives the content's height at a width. The sheet must be placed afterwards.
func (s *Sheet) Needs(width float32) float32 {
	s.pen.Width = width
	s.pen.begin(s.offset)
	return s.draw(&s.pen)
}

// Try gives what a drawing function gives, and leaves no trace of it. It is for measuring while the sheet is drawn.
func (s *Sheet) Try(draw func(*Pen) float32) float32 {
	before := s.pen
	defer func() { s.pen = before }()
	return draw(&s.pen)
}

// Redraw draws the sheet anew.
func (s *Sheet) Redraw() {
	s.pen.begin(s.offset)
	s.extent = s.draw(&s.pen)
	if most := max(0, s.extent-s.pen.Height); s.offset > most {
		s.offset = most
		s.pen.begin(s.offset)
		s.draw(&s.pen)
	}
	s.drawFocus()
	s.drawThumb()
	s.picture.update(&s.pen)
}

// Refresh does nothing: whoever changes what a sheet shows also places or redraws it.
func (s *Sheet) Refresh() {}

// MinSize spares Fyne a search for the renderer at each repaint.
func (s *Sheet) MinSize() fyne.Size { return fyne.Size{} }

// CreateRenderer implements fyne.Widget.
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer { return renderer{s} }

type renderer struct{ sheet *Sheet }

func (r renderer) Objects() []fyne.CanvasObject { return r.sheet.picture.objects }
func (renderer) MinSize() fyne.Size             { return fyne.Size{} }
func (renderer) Layout(fyne.Size)               {}
func (renderer) Refresh()                       {}
func (renderer) Destroy()                       {}
