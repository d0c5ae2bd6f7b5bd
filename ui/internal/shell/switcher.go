package shell

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"changelens/model/source"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const switcherRow = 30

// switcher lists the known sources. What is typed narrows them, or else names a new one.
type switcher struct {
	screen.Dialog
	of        *Shell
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

func (s *Shell) showSources() {
	w := &switcher{of: s}
	w.Dialog = screen.Dialog{
		Title: "Open or switch", Width: 640, Height: 460, Entry: sheet.NewEntry("owner/repo, an address, or part of a name below"), Body: sheet.New(w.draw),
		Hint: func() string { return cmp.Or(w.objection, "You can also drop files or a folder on the window.") }, Buttons: w.buttons,
	}
	w.Entry.OnChanged, w.Entry.OnKey, w.Entry.OnSubmitted = w.list, w.typedKey, func(string) { w.pick(w.cursor) }
	w.list("")
	s.ShowDialog(&w.Dialog)
	w.reread()
}

func (w *switcher) reread() {
	w.of.app.Downloads(func(kept []source.Download) {
		w.downloads = kept
		w.list(w.Entry.Text)
	})
}

// known has a download that is not among the recent sources only if it has news, or is being looked for.
func (w *switcher) known(typed string) []source.Source {
	all := append([]source.Source{{source.Kubernetes}, {source.Sample}}, w.of.app.Recent()...)
	for _, download := range w.downloads {
		wanted := typed != "" || len(download.Unseen) > 0
		if wanted && !slices.ContainsFunc(all, func(it source.Source) bool { return slices.Equal(it, source.Source{download.Location}) }) {
			all = append(all, source.Source{download.Location})
		}
	}
	return all
}

func (w *switcher) list(typed string) {
	typed = strings.TrimSpace(typed)
	known := w.known(typed)
	w.choices, w.cursor, w.objection = nil, 0, ""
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
	w.of.Redraw()
}

func (w *switcher) pick(row int) {
	if chosen := w.choices[row].source; chosen != nil {
		w.of.CloseDialog()
		w.of.open(chosen)
		return
	}
	w.objection = w.of.openTyped(w.Entry.Text)
	if w.objection == "" {
		w.of.CloseDialog()
	}
	w.of.Redraw()
}

func (w *switcher) typedKey(key sheet.Key) bool {
	if key.Name == fyne.KeyHome || key.Name == fyne.KeyEnd {
		return false
	}
	row, moved := w.Body.Step(key, w.cursor, len(w.choices), switcherRow)
	if moved {
		w.cursor = row
		w.Body.Reveal(float32(row)*switcherRow, float32(row+1)*switcherRow)
		w.Body.Redraw()
	}
	return moved
}

func (w *switcher) buttons() []sheet.Control {
	instead := func(command screen.Command) func() {
		return func() {
			w.of.CloseDialog()
			command.Run()
		}
	}
	c := w.of.commands
	buttons := []sheet.Control{{Label: "Open files…", Do: instead(c.open)}, {Label: "Open a folder…", Do: instead(c.openFolder)}}
	if len(w.downloads) > 0 {
		buttons = append(buttons, sheet.Control{Label: "Refresh all", Do: instead(c.refreshAll)})
	}
	return append(buttons, w.of.cancelButton())
}

func (w *switcher) draw(p *sheet.Pen) float32 {
	for i, c := range w.choices {
		row, font := sheet.Box{Y: float32(i) * switcherRow, W: p.Width, H: switcherRow}.Inset(4, 1), look.Plain
		hot := p.Spot(row, sheet.RoleRow, c.label, func() { w.pick(i) })
		if i == w.cursor {
			p.Round(row, 4, p.Colours.Tint)
		} else if hot {
			p.Round(row, 4, p.Colours.Hover)
		}
		if c.source != nil && slices.Equal(c.source, w.of.app.Project().Source) {
			p.Tick(row.X+14, row.Middle(), p.Colours.Accent)
			font = look.Strong
		}
		p.TextUpTo(row.X+28, w.drawAside(p, row, c)-sheet.Margin, row.Middle(), c.label, font, p.Colours.Text)
	}
	return float32(len(w.choices)) * switcherRow
}

// drawAside gives where it begins.
func (w *switcher) drawAside(p *sheet.Pen, row sheet.Box, c choice) float32 {
	const forgetRoom = 64
	right := row.Right() - forgetRoom
	if c.source == nil || slices.Equal(c.source, source.Source{source.Sample}) {
		return right
	}
	at := slices.IndexFunc(w.downloads, func(d source.Download) bool { return slices.Equal(c.source, source.Source{d.Location}) })
	if at < 0 && slices.Equal(c.source, source.Source{source.Kubernetes}) {
		return p.TextBefore(right, row.Middle(), "will be downloaded", look.Small, p.Colours.Muted)
	}
	p.Before(row.Right()-sheet.Margin, row.Middle(), sheet.Control{
		Label: "Forget", Style: sheet.Link, Font: look.Small, Do: func() { w.of.askToForget(c.source, w.reread) },
	})
	switch {
	case at < 0:
		return right
	case len(w.downloads[at].Unseen) > 0:
		return p.TextBefore(right, row.Middle(), newsOf(w.downloads[at]), look.Emphatic, p.Colours.Green)
	}
	return p.TextBefore(right, row.Middle(), "downloaded "+age(time.Since(w.downloads[at].Fetched)), look.Small, p.Colours.Muted)
}
