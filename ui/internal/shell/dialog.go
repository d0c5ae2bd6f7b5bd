package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// dialog is a screen.Dialog that is open.
type dialog struct {
	*screen.Dialog
	head, foot *sheet.Sheet
	group      *sheet.Group
	popUp      *widget.PopUp
	// before had the focus, and gets it back.
	before fyne.Focusable
}

const dialogFoot = 50

func (s *Shell) topDialog() *dialog {
	if len(s.dialogs) == 0 {
		return nil
	}
	return s.dialogs[len(s.dialogs)-1]
}

// ShowDialog implements screen.Host. The dialog lies over any that is open.
func (s *Shell) ShowDialog(described *screen.Dialog) {
	s.closeMenu()
	canvas := s.frame.Canvas()
	d := &dialog{Dialog: described, before: canvas.Focused()}
	d.head, d.foot = sheet.New(d.drawHead), sheet.New(d.drawFoot)
	objects := []fyne.CanvasObject{d.head}
	if d.Entry != nil {
		objects = append(objects, d.Entry)
	}
	if d.Body != nil {
		objects = append(objects, d.Body)
	}
	d.group = sheet.NewGroup(fyne.Size{}, d.arrange, append(objects, d.foot)...)

	s.dialogs = append(s.dialogs, d)
	canvas.Unfocus()
	d.popUp = widget.NewModalPopUp(d.group, canvas)
	d.popUp.Show()
	zoom := look.Current().Zoom
	d.popUp.Resize(fyne.NewSize(d.Width*zoom, d.Height*zoom).Min(canvas.Size().SubtractWidthHeight(24, 24)))
	canvas.FocusNext()
}

// CloseDialog implements screen.Host.
func (s *Shell) CloseDialog() {
	d := s.topDialog()
	if d == nil {
		return
	}
	s.frame.Canvas().Unfocus()
	s.dialogs = s.dialogs[:len(s.dialogs)-1]
	d.popUp.Hide()
	if d.Closed != nil {
		d.Closed()
	}
	if before, ok := d.before.(fyne.CanvasObject); ok && (len(s.dialogs) > 0 || !s.content.HasLost(before)) {
		s.frame.Canvas().Focus(d.before)
	} else if len(s.dialogs) == 0 {
		s.FocusSearch()
	}
	s.Redraw()
}

func (s *Shell) closeDialogs() {
	for len(s.dialogs) > 0 {
		s.CloseDialog()
	}
}

func (s *Shell) cancelButton() sheet.Control {
	return sheet.Control{Label: "Cancel", Do: s.CloseDialog}
}

func (d *dialog) arrange(width, height float32) {
	y := d.head.Fit(sheet.Box{W: width, H: height / 2})
	if d.Entry != nil {
		d.Entry.Place(sheet.Box{X: sheet.Margin, Y: y, W: width - 2*sheet.Margin, H: sheet.ButtonHeight})
		y += sheet.ButtonHeight + 8
	}
	if d.Body != nil {
		d.Body.Place(sheet.Box{X: sheet.Margin - 4, Y: y, W: width - 2*sheet.Margin + 8, H: height - dialogFoot - y})
	}
	d.foot.Place(sheet.Box{Y: height - dialogFoot, W: width, H: dialogFoot})
}

func (d *dialog) drawHead(p *sheet.Pen) float32 {
	area := sheet.Box{X: sheet.Margin, Y: sheet.Margin, W: p.Width - 2*sheet.Margin}
	area.Y = p.Say(area, d.Title, look.Title, p.Colours.Text) + 2
	if d.Hint != nil {
		area.Y = p.Say(area, d.Hint(), look.Plain, p.Colours.Muted)
	}
	return area.Y + 8
}

func (d *dialog) drawFoot(p *sheet.Pen) float32 {
	p.Before(p.Width-sheet.Margin, p.Height/2, d.Buttons()...)
	return 0
}

// showText shows a dialog that is only read.
func (s *Shell) showText(title string, width, height float32, draw func(*sheet.Pen, sheet.Box) float32, buttons ...sheet.Control) {
	body := sheet.New(func(p *sheet.Pen) float32 {
		p.Frame(sheet.Box{Y: p.Top, W: p.Width, H: p.Height}, 2, p.Colours.Page, p.Colours.Line)
		return draw(p, sheet.Box{X: sheet.Margin, Y: sheet.Margin, W: p.Width - 2*sheet.Margin - 4}) + sheet.Margin
	})
	body.OnKey = func(key sheet.Key) bool {
		if key.IsEnter() {
			s.CloseDialog()
		}
		return key.IsEnter() || body.ScrollByKey(key)
	}
	buttons = append(buttons, sheet.Control{Label: "Close", Style: sheet.Primary, Do: s.CloseDialog})
	s.ShowDialog(&screen.Dialog{Title: title, Width: width, Height: height, Body: body, Buttons: func() []sheet.Control { return buttons }})
}
