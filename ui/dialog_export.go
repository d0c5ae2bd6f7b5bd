package ui

import (
	"bytes"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/export"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// scope is something that can be exported. Write may run on any goroutine.
type scope struct {
	label, what, fileName string
	isPlan                bool
	write                 func(io.Writer, export.Format) error
}

type formatChoice struct {
	export.Format
	label, extension, use string
}

var formatChoices = []formatChoice{
	{export.Markdown, "Markdown", ".md", "A list for a ticket or a wiki; a plan becomes a checklist."},
	{export.CSV, "CSV", ".csv", "A row for each change, for a spreadsheet."},
	{export.HTML, "HTML", ".html", "One page that loads nothing else."},
	{export.JSON, "JSON", ".json", "Every field, for scripts."},
	{export.Text, "Text", ".txt", "Plain text, for mail or chat."},
	{export.Links, "Links", ".txt", "The PR links, one a line."},
}

func (w *window) notesScope(label string, notes []*model.Note) scope {
	title := w.view.Title()
	return scope{
		label: label + " (" + model.Count(len(notes)) + ")", what: model.Plural(len(notes), "change"), fileName: "changes",
		write: func(to io.Writer, format export.Format) error { return export.Results(to, format, title, notes) },
	}
}

func (w *window) scopes() []scope {
	var scopes []scope
	if plan := w.view.Upgrade.Plan; w.view.Upgrading && plan != nil {
		review := w.review
		review.Marks = maps.Clone(review.Marks)
		scopes = append(scopes, scope{
			label: "The whole plan", what: "the plan", isPlan: true, fileName: "upgrade-" + plan.From.Name() + "-to-" + plan.To.Name(),
			write: func(to io.Writer, format export.Format) error { return export.Plan(to, format, plan, review.Has) },
		})
	}
	if len(w.view.Notes) > 0 {
		scopes = append(scopes, w.notesScope("The list", w.view.Notes))
	}
	if selected := w.view.Selected(); len(selected) > 0 {
		scopes = append(scopes, w.notesScope("The selection", selected))
	}
	return scopes
}

func (w *window) showExport() {
	scopes := w.scopes()
	if len(scopes) == 0 {
		w.refuse("There is nothing to export")
		return
	}
	chosen, format := 0, formatChoices[0]
	if w.view.Selection.Count() > 1 {
		chosen = len(scopes) - 1
	}
	var body *sheet.Sheet
	option := func(label string, inForce bool, choose func()) sheet.Control {
		control := sheet.Control{Label: label, Do: func() {
			choose()
			body.Redraw()
		}}
		if inForce {
			control.Style = sheet.Chosen
		}
		return control
	}
	body = sheet.New(func(p *sheet.Pen) float32 {
		var whats, formats []sheet.Control
		for i, s := range scopes {
			whats = append(whats, option(s.label, i == chosen, func() { chosen = i }))
		}
		for _, f := range formatChoices {
			formats = append(formats, option(f.label, f == format, func() { format = f }))
		}
		area := box{X: 4, W: p.Width - 8}
		area.Y = p.Say(area, "WHAT", look.Caption, p.Colours.Muted) + 6
		area.Y = p.Flow(area, whats...) + 14
		area.Y = p.Say(area, "FORMAT", look.Caption, p.Colours.Muted) + 6
		area.Y = p.Flow(area, formats...) + 10
		return p.Say(area, format.use, look.Plain, p.Colours.Muted)
	})
	w.showDialog(&dialog{title: "Export", width: 540, height: 280, body: body, buttons: func() []sheet.Control {
		return []sheet.Control{
			w.cancelButton(),
			{Label: "Save as…", Do: func() { w.saveExport(scopes[chosen], format) }},
			{Label: "Copy", Style: sheet.Primary, Do: func() {
				w.closeDialog()
				w.copyExport(scopes[chosen], format.Format)
			}},
		}
	}})
}

// export makes the text off the UI thread, as all of a large project takes a moment. It leaves a download running.
func (w *window) export(what scope, format export.Format, then func(text []byte) (done func(), err error)) {
	w.storage.run(func() {
		var text bytes.Buffer
		var done func()
		err := what.write(&text, format)
		if err == nil {
			done, err = then(text.Bytes())
		}
		if err != nil {
			done = func() {
				w.notify(notice{topic: aboutExport, tone: alarming, text: saying("The export failed.", err.Error())})
			}
		}
		w.afterwards(done)
	})
}

func (w *window) copyExport(what scope, format export.Format) {
	if what.isPlan && format == export.Markdown {
		w.copyTicket()
		return
	}
	label := formatChoices[slices.IndexFunc(formatChoices, func(f formatChoice) bool { return f.Format == format })].label
	w.export(what, format, func(text []byte) (func(), error) {
		return func() { w.copyText(string(text), what.what+" as "+label) }, nil
	})
}

func (w *window) saveExport(what scope, format formatChoice) {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '-'
	}, what.fileName)
	w.showSave(name+format.extension, func(path string) {
		w.export(what, format.Format, func(text []byte) (func(), error) {
			if format.Format == export.CSV { // or Excel misreads all but ASCII
				text = append([]byte("\ufeff"), text...)
			}
			return func() { w.confirm("Saved " + what.what + " to " + path) }, os.WriteFile(path, text, 0o644)
		})
	})
}
