package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text box that shares its keys.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and reports whether it used it.
	OnKey   func(Key) bool
	OnFocus func(focused bool)
}

// NewEntry makes an entry.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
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
	if e.Entry.FocusGained(); e.OnFocus != nil {
		e.OnFocus(true)
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	if e.Entry.FocusLost(); e.OnFocus != nil {
		e.OnFocus(false)
	}
}

// Focus takes the keyboard and selects the text, so that typing replaces it.
func (e *Entry) Focus() {
	canvasOf(e).Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Display sets the text without telling OnChanged, and puts the cursor at its end.
func (e *Entry) Display(text string) {
	if text == e.Text {
		return
	}
	changed := e.OnChanged
	e.OnChanged = nil
	e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // drops the selection
	e.CursorColumn = len([]rune(text))
	e.SetText(text)
	e.OnChanged = changed
}
