package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// dialog is a modal box: a title and a hint, then an entry and a body, if it has them, then buttons.
type dialog struct {
	title         string
	width, height float32
	hint          func() string
	entry         *sheet.Entry
	body          *sheet.Sheet
	buttons       func() []sheet.Control

	head, foot *sheet.Sheet
	group      *sheet.Group
	popUp      *widget.PopUp
	// before had the focus, and gets it back.
	before fyne.Focusable
}

const dialogFoot = 50

func (w *window) showDialog(d *dialog) {
	w.closeMenu()
	w.closeDialog()
	d.head, d.foot = sheet.New(d.drawHead), sheet.New(d.drawFoot)
	objects := []fyne.CanvasObject{d.head}
	if d.entry != nil {
		objects = append(objects, d.entry)
	}
	if d.body != nil {
		objects = append(objects, d.body)
	}
	d.group = sheet.NewGroup(fyne.Size{}, d.arrange, append(objects, d.foot)...)

	canvas := w.frame.Canvas()
	w.dialog, d.before = d, canvas.Focused()
	canvas.Unfocus()
	d.popUp = widget.NewModalPopUp(d.group, canvas)
	d.popUp.Show()
	zoom := look.Current().Zoom
	d.popUp.Resize(fyne.NewSize(d.width*zoom, d.height*zoom).Min(canvas.Size().SubtractWidthHeight(24, 24)))
	canvas.FocusNext()
}

func (w *window) closeDialog() {
	if d := w.dialog; d != nil {
		w.frame.Canvas().Unfocus()
		w.dialog = nil
		if d.popUp.Hide(); d.before != nil {
			w.frame.Canvas().Focus(d.before)
		}
		w.draw()
	}
}

func (w *window) cancelButton() sheet.Control {
	return sheet.Control{Label: "Cancel", Do: w.closeDialog}
}

func (d *dialog) arrange(width, height float32) {
	y := d.head.Fit(box{W: width, H: height / 2})
	if d.entry != nil {
		d.entry.Place(box{X: margin, Y: y, W: width - 2*margin, H: sheet.ButtonHeight})
		y += sheet.ButtonHeight + 8
	}
	if d.body != nil {
		d.body.Place(box{X: margin - 4, Y: y, W: width - 2*margin + 8, H: height - dialogFoot - y})
	}
	d.foot.Place(box{Y: height - dialogFoot, W: width, H: dialogFoot})
}

func (d *dialog) drawHead(p *sheet.Pen) float32 {
	area := box{X: margin, Y: margin, W: p.Width - 2*margin}
	area.Y = p.Say(area, d.title, look.Title, p.Colours.Text) + 2
	if d.hint != nil {
		area.Y = p.Say(area, d.hint(), look.Plain, p.Colours.Muted)
	}
	return area.Y + 8
}

func (d *dialog) drawFoot(p *sheet.Pen) float32 {
	p.Before(p.Width-margin, p.Height/2, d.buttons()...)
	return 0
}

// showText shows a dialog that is only read.
func (w *window) showText(title string, width, height float32, draw func(*sheet.Pen, box) float32) {
	body := sheet.New(func(p *sheet.Pen) float32 {
		p.Frame(box{Y: p.Top, W: p.Width, H: p.Height}, 2, p.Colours.Page, p.Colours.Line)
		return draw(p, box{X: margin, Y: margin, W: p.Width - 2*margin - 4}) + margin
	})
	body.OnKey = func(key sheet.Key) bool {
		if key.IsEnter() {
			w.closeDialog()
		}
		return key.IsEnter() || body.ScrollByKey(key)
	}
	w.showDialog(&dialog{title: title, width: width, height: height, body: body, buttons: func() []sheet.Control {
		return []sheet.Control{{Label: "Close", Style: sheet.Primary, Do: w.closeDialog}}
	}})
}
