// Package dialogs keeps what lies over a window: a stack of modal dialogs, and one pop-up menu.
package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const footHeight = 50

// Stack is the dialogs that are open, and the menu.
type Stack struct {
	canvas fyne.Canvas
	// uncovered is told when a dialog or the menu has closed, as the keys may have gone back to a pane that is no more.
	uncovered func()
	open      []*Dialog
	menu      *widget.PopUpMenu
}

// Dialog is one that is open.
type Dialog struct {
	*screen.Dialog
	head, Foot *sheet.Sheet
	Group      *sheet.Group
	popUp      *widget.PopUp
	// before had the focus, and gets it back.
	before fyne.Focusable
}

// New makes an empty stack.
func New(canvas fyne.Canvas, uncovered func()) *Stack {
	return &Stack{canvas: canvas, uncovered: uncovered}
}

// TopDialog gives the one that has the keys, or nil.
func (s *Stack) TopDialog() *Dialog {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

// HasDialog reports whether any is open.
func (s *Stack) HasDialog() bool { return len(s.open) > 0 }

// ShowDialog implements screen.Host. The dialog lies over any that is open.
func (s *Stack) ShowDialog(described *screen.Dialog) {
	s.CloseMenu()
	d := &Dialog{Dialog: described, before: s.canvas.Focused()}
	d.head = sheet.New(d.drawHead)
	d.Foot = sheet.New(d.drawFoot)
	objects := []fyne.CanvasObject{d.head}
	if d.Entry != nil {
		objects = append(objects, d.Entry)
	}
	if d.Body != nil {
		objects = append(objects, d.Body)
	}
	d.Group = sheet.NewGroup(fyne.Size{}, d.arrange, append(objects, d.Foot)...)

	s.open = append(s.open, d)
	s.canvas.Unfocus()
	d.popUp = widget.NewModalPopUp(d.Group, s.canvas)
	d.popUp.Show()
	zoom := look.Current().Zoom
	d.popUp.Resize(fyne.NewSize(d.Width*zoom, d.Height*zoom).Min(s.canvas.Size().SubtractWidthHeight(24, 24)))
	s.canvas.FocusNext()
}

// CloseDialog implements screen.Host.
func (s *Stack) CloseDialog() {
	d := s.TopDialog()
	if d == nil {
		return
	}
	s.canvas.Unfocus()
	s.open = s.open[:len(s.open)-1]
	d.popUp.Hide()
	if d.Closed != nil {
		d.Closed()
	}
	if before, ok := d.before.(fyne.CanvasObject); ok && !s.below().HasLost(before) {
		s.canvas.Focus(d.before)
	}
	s.uncovered()
}

// below gives what has the keys once a dialog has closed.
func (s *Stack) below() *sheet.Group {
	if d := s.TopDialog(); d != nil {
		return d.Group
	}
	return s.canvas.Content().(*sheet.Group)
}

// CloseDialogs closes them all.
func (s *Stack) CloseDialogs() {
	for s.HasDialog() {
		s.CloseDialog()
	}
}

// PopUp implements screen.Desk.
func (s *Stack) PopUp(at fyne.Position, items ...*fyne.MenuItem) {
	s.CloseMenu()
	s.menu = widget.NewPopUpMenu(fyne.NewMenu("", items...), s.canvas)
	s.menu.OnDismiss = s.CloseMenu
	s.menu.ShowAtPosition(at)
}

// CloseMenu closes the pop-up menu, if it is open.
func (s *Stack) CloseMenu() {
	if s.menu != nil && s.menu.Visible() {
		s.menu.Hide()
		s.uncovered()
	}
}

func (d *Dialog) arrange(width, height float32) {
	y := d.head.Fit(sheet.Box{W: width, H: height / 2})
	if d.Entry != nil {
		d.Entry.Place(sheet.Box{X: sheet.Margin, Y: y, W: width - 2*sheet.Margin, H: sheet.ButtonHeight})
		y += sheet.ButtonHeight + 8
	}
	if d.Body != nil {
		d.Body.Place(sheet.Box{X: sheet.Margin - 4, Y: y, W: width - 2*sheet.Margin + 8, H: height - footHeight - y})
	}
	d.Foot.Place(sheet.Box{Y: height - footHeight, W: width, H: footHeight})
}

func (d *Dialog) drawHead(p *sheet.Pen) float32 {
	area := sheet.Box{X: sheet.Margin, Y: sheet.Margin, W: p.Width - 2*sheet.Margin}
	area.Y = p.Say(area, d.Title, look.Title, p.Colours.Text) + 2
	if d.Hint != nil {
		area.Y = p.Say(area, d.Hint(), look.Plain, p.Colours.Muted)
	}
	return area.Y + 8
}

func (d *Dialog) drawFoot(p *sheet.Pen) float32 {
	p.Before(p.Width-sheet.Margin, p.Height/2, d.Buttons()...)
	return 0
}
