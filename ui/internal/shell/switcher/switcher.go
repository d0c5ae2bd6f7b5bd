// Package switcher has the dialogs that open, switch and forget sources.
package switcher

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const rowHeight = 30

// Actions are what the switcher leaves to the window.
type Actions struct {
	Open                              func(source.Source)
	OpenFiles, OpenFolder, RefreshAll func()
}

// switcher lists the known sources. What is typed narrows them, or else names a new one.
type switcher struct {
	screen.Dialog
	host      screen.Host
	actions   Actions
	downloads []source.Download
	choices   []choice
	cursor    int
	objection string
}

// choice is a known source or, with none, the typed text.
type choice struct {
	source source.Source
	label  string
}

func (c choice) is(location source.Location) bool {
	return len(c.source) == 1 && c.source[0] == location
}

// Show shows the switcher.
func Show(host screen.Host, actions Actions) {
	w := &switcher{host: host, actions: actions}
	w.Dialog = screen.Dialog{
		Title: "Open or switch", Width: 640, Height: 460,
		Hint:    func() string { return cmp.Or(w.objection, "You can also drop files or a folder on the window.") },
		Entry:   sheet.NewEntry("owner/repo, an address, or part of a name below"),
		Body:    sheet.New(w.draw),
		Buttons: w.buttons,
	}
	w.Entry.OnChanged = w.list
	w.Entry.OnKey = w.typedKey
	w.Entry.OnSubmitted = func(string) { w.pick(w.cursor) }
	w.list("")
	host.ShowDialog(&w.Dialog)
	w.reread()
}

func (w *switcher) reread() {
	w.host.App().Downloads(func(kept []source.Download) {
		w.downloads = kept
		w.list(w.Entry.Text)
	})
}

// known has a download that is not among the recent sources only if it has news, or is being looked for.
func (w *switcher) known(typed string) []source.Source {
	all := append([]source.Source{{source.Kubernetes}, {source.Sample}}, w.host.App().Recent()...)
	for _, download := range w.downloads {
		downloaded := source.Source{download.Location}
		isWanted := typed != "" || len(download.Unseen) > 0
		if isWanted && !slices.ContainsFunc(all, func(it source.Source) bool { return slices.Equal(it, downloaded) }) {
			all = append(all, downloaded)
		}
	}
	return all
}

func (w *switcher) list(typed string) {
	typed = strings.TrimSpace(typed)
	known := w.known(typed)
	w.choices = nil
	w.cursor = 0
	w.objection = ""
	for _, it := range known {
		if label := labelOf(it, known); strings.Contains(strings.ToLower(label), strings.ToLower(typed)) {
			w.choices = append(w.choices, choice{it, label})
		}
	}
	named := slices.IndexFunc(w.choices, func(c choice) bool { return strings.EqualFold(c.label, typed) })
	switch {
	case named >= 0:
		w.cursor = named
	case strings.Contains(typed, "/"): // acme/kiln is not the known acme/kiln-tools
		w.choices = slices.Insert(w.choices, 0, choice{label: "Open " + typed})
	case typed != "":
		w.choices = append(w.choices, choice{label: "Open " + typed})
	}
	w.Body.Rewind()
	w.host.Redraw()
}

// labelOf names a source, by the end of its path if another has the same name.
func labelOf(it source.Source, others []source.Source) string {
	const mostLetters = 60
	label := it.Name()
	isNamesake := func(other source.Source) bool {
		return strings.EqualFold(other.Name(), label) && !slices.Equal(other, it)
	}
	if slices.ContainsFunc(others, isNamesake) && it[0].IsLocal() {
		label = string(it[0])
	}
	if letters := []rune(label); len(letters) > mostLetters {
		label = "…" + string(letters[len(letters)-mostLetters:])
	}
	return markup.Printable(label)
}

func (w *switcher) pick(row int) {
	if chosen := w.choices[row].source; chosen != nil {
		w.host.CloseDialog()
		w.actions.Open(chosen)
		return
	}
	w.objection = openTyped(w.host.App(), w.Entry.Text)
	if w.objection == "" {
		w.host.CloseDialog()
	}
	w.host.Redraw()
}

func (w *switcher) typedKey(key sheet.Key) bool {
	if key.Name == fyne.KeyHome || key.Name == fyne.KeyEnd {
		return false
	}
	row, moved := w.Body.Step(key, w.cursor, len(w.choices), rowHeight)
	if moved {
		w.cursor = row
		w.Body.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
		w.Body.Redraw()
	}
	return moved
}

func (w *switcher) buttons() []sheet.Control {
	buttons := []sheet.Control{
		{Label: "Open files…", Do: screen.Closing(w.host, w.actions.OpenFiles)},
		{Label: "Open a folder…", Do: screen.Closing(w.host, w.actions.OpenFolder)},
	}
	if len(w.downloads) > 0 {
		buttons = append(buttons, sheet.Control{Label: "Refresh all", Do: screen.Closing(w.host, w.actions.RefreshAll)})
	}
	return append(buttons, screen.Cancel(w.host))
}

func (w *switcher) draw(p *sheet.Pen) float32 {
	for i, c := range w.choices {
		row := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(4, 1)
		hot := p.Spot(row, sheet.RoleRow, c.label, func() { w.pick(i) })
		p.RowGround(row, i == w.cursor, hot)
		font := look.Plain
		if c.source != nil && slices.Equal(c.source, w.host.App().Project().Source) {
			p.Tick(row.X+14, row.Middle(), p.Colours.Accent)
			font = look.Strong
		}
		p.TextUpTo(row.X+28, w.drawState(p, row, c)-sheet.Margin, row.Middle(), c.label, font, p.Colours.Text)
	}
	return float32(len(w.choices)) * rowHeight
}

// drawState draws what stands at the right of a row, and gives where that begins.
func (w *switcher) drawState(p *sheet.Pen, row sheet.Box, c choice) float32 {
	const forgetRoom = 64
	right := row.Right() - forgetRoom
	if c.source == nil || c.is(source.Sample) {
		return right
	}
	at := slices.IndexFunc(w.downloads, func(d source.Download) bool { return c.is(d.Location) })
	if at < 0 && c.is(source.Kubernetes) {
		return p.TextBefore(right, row.Middle(), "will be downloaded", look.Small, p.Colours.Muted)
	}
	forget := sheet.Control{Label: "Forget", Style: sheet.Link, Font: look.Small, Do: func() { w.forget(c.source) }}
	p.Before(row.Right()-sheet.Margin, row.Middle(), forget)
	if at < 0 {
		return right
	}
	download := w.downloads[at]
	if unseen := len(download.Unseen); unseen > 0 {
		return p.TextBefore(right, row.Middle(), model.Plural(unseen, "new release"), look.Emphatic, p.Colours.Green)
	}
	return p.TextBefore(right, row.Middle(), Downloaded(download.Fetched), look.Small, p.Colours.Muted)
}

func (w *switcher) forget(old source.Source) {
	w.host.App().StoredDataOf(old, func(stored app.StoredData) { askToForget(w.host, old, stored, w.reread) })
}

// Downloaded says how old a download is.
func Downloaded(at time.Time) string {
	if time.Since(at) < time.Minute {
		return "downloaded just now"
	}
	return "downloaded " + humanize.Time(at)
}
