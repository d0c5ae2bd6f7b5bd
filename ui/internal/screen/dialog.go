package screen

import "changelens/ui/internal/sheet"

// Dialog is a modal box: a title and a hint, then an entry and a body, if it has them, then buttons.
type Dialog struct {
	Title         string
	Width, Height float32
	Hint          func() string
	Entry         *sheet.Entry
	Body          *sheet.Sheet
	Buttons       func() []sheet.Control
	// Closed, if set, is told however it is closed.
	Closed func()
}

// Buttons gives a dialog buttons that never change.
func Buttons(buttons ...sheet.Control) func() []sheet.Control {
	return func() []sheet.Control { return buttons }
}

// Cancel gives the button that only closes a dialog.
func Cancel(host Host) sheet.Control { return sheet.Control{Label: "Cancel", Do: host.CloseDialog} }

// Closing gives an action that closes the dialog first.
func Closing(host Host, then func()) func() {
	return func() {
		host.CloseDialog()
		then()
	}
}

// Checkbox gives a box and its label.
func Checkbox(label string, ticked bool, toggle func()) sheet.Control {
	box := sheet.Control{Label: label, Style: sheet.Check, Do: toggle}
	if ticked {
		box.Style = sheet.Checked
	}
	return box
}

// Text is a dialog that is only read.
type Text struct {
	Title         string
	Width, Height float32
	// Draw gives the bottom of what it draws.
	Draw func(*sheet.Pen, sheet.Box) float32
	// Buttons stand before Close.
	Buttons []sheet.Control
}

// ShowText shows a text until it is closed.
func ShowText(host Host, text Text) {
	body := sheet.New(func(p *sheet.Pen) float32 {
		p.Frame(sheet.Box{Y: p.Top, W: p.Width, H: p.Height}, 2, p.Colours.Page, p.Colours.Line)
		return text.Draw(p, sheet.Box{X: sheet.Margin, Y: sheet.Margin, W: p.Width - 2*sheet.Margin - 4}) + sheet.Margin
	})
	body.OnKey = func(key sheet.Key) bool {
		if key.IsEnter() {
			host.CloseDialog()
		}
		return key.IsEnter() || body.ScrollByKey(key)
	}
	closeButton := sheet.Control{Label: "Close", Style: sheet.Primary, Do: host.CloseDialog}
	host.ShowDialog(&Dialog{
		Title: text.Title, Width: text.Width, Height: text.Height,
		Body:    body,
		Buttons: Buttons(append(text.Buttons, closeButton)...),
	})
}
