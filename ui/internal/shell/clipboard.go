package shell

import (
	"fyne.io/fyne/v2"

	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// clipboard copies, and says what it has copied.
type clipboard struct {
	toolkit fyne.App
	desk    screen.Desk
}

// Copy implements screen.Desk.
func (c clipboard) Copy(text, what string) {
	c.toolkit.Clipboard().SetContent(text)
	c.desk.Confirm("Copied " + what)
}

// copyEntry reports whether the keys are in an entry with selected text. The menu takes Ctrl+C from every widget.
func (c clipboard) copyEntry(focused fyne.Focusable) bool {
	entry, isEntry := focused.(*sheet.Entry)
	if !isEntry || entry.SelectedText() == "" {
		return false
	}
	c.toolkit.Clipboard().SetContent(entry.SelectedText())
	return true
}

// copySelection copies selected text, or else the selected rows' links.
func (c clipboard) copySelection(results screen.Results) {
	switch {
	case results.SelectedText() != "":
		c.Copy(results.SelectedText(), "the selected text")
	case results.Cursor() < 0 && len(results.Selected()) == 0:
		c.desk.Refuse(screen.SelectFirst)
	default:
		screen.CopyLinks(c.desk, results.Selected())
	}
}

func (c clipboard) copyQuery(filter app.Filter) {
	if query := filter.Query(); query.IsEmpty() {
		c.desk.Refuse("Nothing is typed or ticked")
	} else {
		c.Copy(query.String(), "the query: "+query.String())
	}
}
