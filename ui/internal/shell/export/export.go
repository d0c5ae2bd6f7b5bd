// Package export has the dialog that exports what a screen lists, to the clipboard or to a file.
package export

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

// ChooseTarget asks where to save a file, and tells chosen unless the user cancels.
type ChooseTarget func(name string, chosen func(path string))

type dialog struct {
	host         screen.Host
	chooseTarget ChooseTarget
	scopes       []screen.Scope
	chosen       int
	format       report.Format
}

// Show offers a screen's scopes and results in all formats.
func Show(host screen.Host, of screen.Screen, chooseTarget ChooseTarget) {
	d := &dialog{host: host, chooseTarget: chooseTarget, scopes: of.Scopes(), format: report.Markdown}
	d.addResults(of.Results())
	if len(d.scopes) == 0 {
		host.Refuse("There is nothing to export")
		return
	}
	copyIt := func() { Copy(host, d.scopes[d.chosen], d.format) }
	host.ShowDialog(&screen.Dialog{
		Title: "Export", Width: 600, Height: 320,
		Body: sheet.New(d.draw),
		Buttons: screen.Buttons(
			screen.Cancel(host),
			sheet.Control{Label: "Save as…", Do: screen.Closing(host, d.save)},
			sheet.Control{Label: "Copy", Style: sheet.Primary, Do: screen.Closing(host, copyIt)},
		),
	})
}

// addResults offers the list and the selection. Several selected rows are what the user most likely means.
func (d *dialog) addResults(results screen.Results) {
	suffix := ""
	if !results.AreNotes() {
		suffix = "'s notes"
	}
	if all := results.All(); len(all) > 0 {
		d.scopes = append(d.scopes, screen.NotesScope("The list"+suffix, results.Title(), all))
	}
	if selected := results.Selected(); len(selected) > 0 {
		if results.SelectsSeveral() {
			d.chosen = len(d.scopes)
		}
		d.scopes = append(d.scopes, screen.NotesScope("The selection"+suffix, results.Title(), selected))
	}
}

func (d *dialog) draw(p *sheet.Pen) float32 {
	var scopes, formats []sheet.Control
	for i, scope := range d.scopes {
		scopes = append(scopes, d.option(scope.Label, i == d.chosen, func() { d.chosen = i }))
	}
	for _, format := range report.Formats() {
		formats = append(formats, d.option(format.Traits().Label, format == d.format, func() { d.format = format }))
	}
	area := sheet.Box{X: 4, W: p.Width - 8}
	area.Y = p.Caption(area, "What")
	area.Y = p.Flow(area, scopes...) + 14
	area.Y = p.Caption(area, "Format")
	area.Y = p.Flow(area, formats...) + 10
	return p.Say(area, d.format.Traits().Use, look.Plain, p.Colours.Muted)
}

func (d *dialog) option(label string, inForce bool, choose func()) sheet.Control {
	control := sheet.Control{Label: label, Do: func() {
		choose()
		d.host.Redraw()
	}}
	if inForce {
		control.Style = sheet.Chosen
	}
	return control
}

// Copy puts a scope on the clipboard.
func Copy(host screen.Host, scope screen.Scope, format report.Format) {
	start(host.App(), "copy", func() (func(), error) {
		if scope.Ticket != nil && format == report.Markdown {
			what, text := scope.Ticket()
			return func() { host.Copy(text, what) }, nil
		}
		var text strings.Builder
		err := scope.Write(&text, format)
		return func() { host.Copy(text.String(), scope.What+" as "+format.Traits().Label) }, err
	})
}

func (d *dialog) save() {
	scope := d.scopes[d.chosen]
	traits := d.format.Traits()
	write := func(to io.Writer) error {
		if _, err := io.WriteString(to, traits.FileStart); err != nil {
			return err
		}
		return scope.Write(to, d.format)
	}
	d.chooseTarget(safeName(scope.FileName)+traits.Extension, func(path string) {
		start(d.host.App(), app.JobKey("save "+path), func() (func(), error) {
			return func() { d.host.Confirm("Saved " + scope.What + " to " + path) }, safefile.Write(path, write)
		})
	})
}

func safeName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '-'
	}, name)
}

// start works off the UI thread, as all of a large project takes a moment.
func start(application *app.App, key app.JobKey, work func() (done func(), err error)) {
	application.Jobs.Start(app.Job{Key: key}, func(context.Context, source.Progress) func() {
		done, err := work()
		if err == nil {
			return done
		}
		failure := app.Notice{Topic: aboutExport, Tone: app.Alarm, Headline: "The export failed.", Detail: err.Error()}
		return func() { application.Notify(failure) }
	})
}
