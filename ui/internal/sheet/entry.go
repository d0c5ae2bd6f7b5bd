package sheet

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
)

// Entry is a one-line text box that shares its keys.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and reports whether it used it.
	OnKey           func(Key) bool
	OnFocus, OnBlur func()

	glyph *Sheet
}

// NewEntry makes an entry.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder = placeholder
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// WithGlyph leaves room at the entry's end, and gives a sheet to put there. It is not a stop for Tab.
func (e *Entry) WithGlyph(label string, draw func(p *Pen, x, y float32, hot bool), do func()) *Sheet {
	room := canvas.NewRectangle(color.Transparent)
	room.SetMinSize(fyne.NewSquareSize(glyphWidth - 6))
	e.ActionItem = room
	e.glyph = New(func(p *Pen) float32 {
		draw(p, p.Width/2, p.Height/2, p.Spot(Box{W: p.Width, H: p.Height}, RoleButton, label, do))
		return 0
	})
	return e.glyph
}

const glyphWidth = 28

// Place puts the entry and its glyph at a box.
func (e *Entry) Place(box Box) {
	// Any lower, and it would scroll.
	box = box.Inset(0, min(0, box.H-e.MinSize().Height/look.Current().Zoom-1)/2)
	put(e, box)
	if e.glyph != nil {
		e.glyph.Place(Box{X: box.Right() - glyphWidth, Y: box.Y, W: glyphWidth, H: box.H})
	}
}

// Hide hides the glyph too.
func (e *Entry) Hide() {
	e.Entry.Hide()
	if e.glyph != nil {
		e.glyph.Hide()
	}
}

// TypedKey passes Esc and F1 on to the window.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(Key{Name: event.Name}):
	case event.Name == fyne.KeyEscape || event.Name == fyne.KeyF1:
		passOn(e, event)
	default:
		e.Entry.TypedKey(event)
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if e.OnFocus != nil {
		e.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	if e.OnBlur != nil {
		e.OnBlur()
	}
}

// HasFocus also holds while another window is in front.
func (e *Entry) HasFocus() bool { return canvasOf(e).Focused() == e }

// Focus takes the keyboard and selects the text, so that typing replaces it.
func (e *Entry) Focus() {
	canvasOf(e).Focus(e)
	e.SelectAll()
}

// SelectAll selects the text.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// Display sets the text without telling OnChanged, and puts the cursor at its end.
func (e *Entry) Display(text string) {
	if text == e.Text {
		return
	}
	e.MinSize() // makes the renderer, without which a key panics
	changed := e.OnChanged
	e.OnChanged = nil
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // drops the selection
	e.CursorColumn = len([]rune(text))
	e.SetText(text)
	e.OnChanged = changed
}
