package shell

import (
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Copy implements screen.Desk.
func (s *Shell) Copy(text, what string) {
	s.toolkit.Clipboard().SetContent(text)
	s.Confirm("Copied " + what)
}

// Follow implements screen.Desk.
func (s *Shell) Follow(address string) { s.app.Follow(address) }

// copyFocused copies selected text, or else the selected rows' links. The menu takes Ctrl+C from every widget.
func (s *Shell) copyFocused() {
	entry, inEntry := s.frame.Canvas().Focused().(*sheet.Entry)
	switch results := s.current.Results(); {
	case inEntry && entry.SelectedText() != "":
		s.toolkit.Clipboard().SetContent(entry.SelectedText())
	case len(s.dialogs) > 0:
	case results.SelectedText() != "":
		s.Copy(results.SelectedText(), "the selected text")
	case results.Cursor() < 0 && len(results.Selected()) == 0:
		s.Refuse(screen.SelectFirst)
	default:
		screen.CopyLinks(s, results.Selected())
	}
}

func (s *Shell) copyMarkdown() {
	results := s.current.Results()
	screen.CopyMarkdown(s, results.Title(), results.Selected())
}

func (s *Shell) copyQuery() {
	if query := s.route.Query(); query.IsEmpty() {
		s.Refuse("Nothing is typed or ticked")
	} else {
		s.Copy(query.String(), "the query: "+query.String())
	}
}
