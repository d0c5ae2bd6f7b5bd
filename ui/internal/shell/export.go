package shell

import (
	"context"
	"io"
	"strings"
	"unicode"

	"changelens/model/report"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/safefile"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const aboutExport app.Topic = "export"

// scopes gives what can be exported, and which of it the user most likely means.
func (s *Shell) scopes() (scopes []screen.Scope, likeliest int) {
	results := s.current.Results()
	scopes = s.current.Scopes()
	suffix := ""
	if !results.AreNotes() {
		suffix = "'s notes"
	}
	if all := results.All(); len(all) > 0 {
		scopes = append(scopes, screen.NotesScope("The list"+suffix, results.Title(), all))
	}
	selected := results.Selected()
	if len(selected) > 0 {
		scopes = append(scopes, screen.NotesScope("The selection"+suffix, results.Title(), selected))
	}
	if results.SelectsSeveral() && len(selected) > 0 {
		likeliest = len(scopes) - 1
	}
	return scopes, likeliest
}

// ShowExport implements screen.Desk.
func (s *Shell) ShowExport() {
	scopes, chosen := s.scopes()
	if len(scopes) == 0 {
		s.Refuse("There is nothing to export")
		return
	}
	format := report.Markdown
	option := func(label string, inForce bool, choose func()) sheet.Control {
		control := sheet.Control{Label: label, Do: func() {
			choose()
			s.Redraw()
		}}
		if inForce {
			control.Style = sheet.Chosen
		}
		return control
	}
	body := sheet.New(func(p *sheet.Pen) float32 {
		var whats, formats []sheet.Control
		for i, scope := range scopes {
			whats = append(whats, option(scope.Label, i == chosen, func() { chosen = i }))
		}
		for _, f := range report.Formats() {
			formats = append(formats, option(f.Traits().Label, f == format, func() { format = f }))
		}
		area := sheet.Box{X: 4, W: p.Width - 8}
		area.Y = p.Caption(area, "What")
		area.Y = p.Flow(area, whats...) + 14
		area.Y = p.Caption(area, "Format")
		area.Y = p.Flow(area, formats...) + 10
		return p.Say(area, format.Traits().Use, look.Plain, p.Colours.Muted)
	})
	closing := func(then func()) func() {
		return func() {
			s.CloseDialog()
			then()
		}
	}
	s.ShowDialog(&screen.Dialog{Title: "Export", Width: 600, Height: 320, Body: body, Buttons: func() []sheet.Control {
		return []sheet.Control{
			s.cancelButton(),
			{Label: "Save as…", Do: closing(func() { s.saveExport(scopes[chosen], format) })},
			{Label: "Copy", Style: sheet.Primary, Do: closing(func() { s.CopyExport(scopes[chosen], format) })},
		}
	}})
}

// export works off the UI thread, as all of a large project takes a moment.
func (s *Shell) export(key app.JobKey, work func() (done func(), err error)) {
	s.app.Jobs.Start(app.Job{Key: key}, func(context.Context, source.Progress) func() {
		done, err := work()
		if err != nil {
			return func() {
				s.app.Notify(app.Notice{Topic: aboutExport, Tone: app.Alarming, Headline: "The export failed.", Detail: err.Error()})
			}
		}
		return done
	})
}

// CopyExport implements screen.Desk.
func (s *Shell) CopyExport(scope screen.Scope, format report.Format) {
	s.export("copy", func() (func(), error) {
		if scope.Ticket != nil && format == report.Markdown {
			what, text := scope.Ticket()
			return func() { s.Copy(text, what) }, nil
		}
		var text strings.Builder
		err := scope.Write(&text, format)
		return func() { s.Copy(text.String(), scope.What+" as "+format.Traits().Label) }, err
	})
}

func (s *Shell) saveExport(scope screen.Scope, format report.Format) {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '-'
	}, scope.FileName)
	write := func(to io.Writer) error {
		if _, err := io.WriteString(to, format.Traits().FileStart); err != nil {
			return err
		}
		return scope.Write(to, format)
	}
	s.chooseTarget(name+format.Traits().Extension, func(path string) {
		s.export(app.JobKey("save "+path), func() (func(), error) {
			return func() { s.Confirm("Saved " + scope.What + " to " + path) }, safefile.Write(path, write)
		})
	})
}
