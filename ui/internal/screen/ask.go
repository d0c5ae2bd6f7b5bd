package screen

import "changelens/ui/internal/sheet"

// Question asks for one line of text.
type Question struct {
	Title, Hint, Placeholder, Text, Verb string
	// Answer gives why the text will not do, or "" if it was taken.
	Answer func(text string) (objection string)
}

// Ask shows a question until it is answered or cancelled.
func Ask(host Host, q Question) {
	entry := sheet.NewEntry(q.Placeholder)
	hint := q.Hint
	submit := func() {
		if objection := q.Answer(entry.Text); objection != "" {
			hint = objection
			host.Redraw()
			return
		}
		host.CloseDialog()
	}
	entry.OnSubmitted = func(string) { submit() }
	host.ShowDialog(&Dialog{
		Title: q.Title, Width: 620, Height: 210,
		Entry:   entry,
		Hint:    func() string { return hint },
		Buttons: Buttons(Cancel(host), sheet.Control{Label: q.Verb, Style: sheet.Primary, Do: submit}),
	})
	entry.Display(q.Text)
}
