package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const bannerRow = 44

// banner shows the downloads' progress, the application's notices, and the screen's.
type banner struct {
	*sheet.Sheet
	of *Shell
}

func newBanner(of *Shell) *banner {
	b := &banner{of: of}
	b.Sheet = sheet.New(b.draw)
	return b
}

func (b *banner) draw(p *sheet.Pen) float32 {
	var y float32
	for _, job := range b.of.app.Jobs.Running(app.InBanner) {
		y = b.drawProgress(p, y, job)
	}
	for _, n := range b.notices() {
		y = b.drawNotice(p, y, n)
	}
	return y
}

func (b *banner) notices() []app.Notice {
	s := b.of
	standalone := s.current.Tab().Standalone
	own := s.current.Notices()
	notices := slices.Concat(s.app.Notices(standalone), own)
	// The sample's notice gives way to anything that says more, but on the first screen.
	isBusy := len(s.app.Jobs.Running(app.InBanner)) > 0 || len(own) > 0 && s.current != s.screens[0]
	if !s.app.Project().IsSample() || standalone || isBusy {
		return notices
	}
	return append(notices, app.Notice{
		Headline: "This is a sample: an invented project.",
		Detail:   "Open or drop any changelog, or get the real Kubernetes notes.",
		Actions: []app.Action{
			{Label: "Get Kubernetes changelogs", Primary: true, Do: s.commands.kubernetes.Run},
			{Label: "Open…", Do: s.commands.sources.Run},
		},
	})
}

func (b *banner) controlsOf(n app.Notice, top float32) []sheet.Control {
	var controls []sheet.Control
	if len(n.All) > 1 {
		showAll := func() { b.showAll(n) }
		controls = append(controls, sheet.Control{Label: "Show all " + model.Count(len(n.All)), Do: showAll})
	}
	if len(n.Choices) > 0 {
		showChoices := func() { b.showChoices(n.Choices, top+bannerRow) }
		controls = append(controls, sheet.Control{Label: n.ChoiceLabel, Style: sheet.Dropdown, Do: showChoices})
	}
	for _, action := range n.Actions {
		control := sheet.Control{Label: action.Label, Do: action.Do}
		if action.Primary {
			control.Style = sheet.Primary
		}
		controls = append(controls, control)
	}
	if n.Topic != "" {
		controls = append(controls, sheet.Control{Label: "Dismiss", Do: func() { b.of.app.Dismiss(n.Topic) }})
	}
	return controls
}

func (b *banner) showChoices(choices []app.Action, top float32) {
	var items []*fyne.MenuItem
	for _, choice := range choices {
		items = append(items, fyne.NewMenuItem(markup.Printable(choice.Label), choice.Do))
	}
	b.of.PopUp(b.OnCanvas(b.Size().Width/look.Current().Zoom-260, top), items...)
}

func (b *banner) showAll(n app.Notice) {
	draw := func(p *sheet.Pen, area sheet.Box) float32 {
		for _, item := range n.All {
			area.Y = p.SayLinked(area, item, b.of.Follow) + 8
		}
		return area.Y
	}
	screen.ShowText(b.of, screen.Text{Title: n.Headline, Width: 720, Height: 480, Draw: draw})
}

func (b *banner) drawNotice(p *sheet.Pen, top float32, n app.Notice) float32 {
	const narrowestText = 240
	controls := b.controlsOf(n, top)
	width := p.Width - 3*sheet.Margin - p.RowWidth(controls...)
	var below float32 // the room of controls that do not fit beside the text
	if width < narrowestText {
		width = p.Width - 2*sheet.Margin
		below = sheet.ButtonHeight + 4
	}
	text := passageOf(p, n, width)
	text.Follow = b.of.Follow
	row := sheet.Box{Y: top, W: p.Width, H: text.Height + sheet.Margin + below}
	if len(controls) > 0 || n.IsVerdict {
		row.H = max(row.H, bannerRow)
	}
	p.Fill(row, groundOf(n.Tone, p.Colours))
	p.Passage(sheet.Margin, row.Middle()-(below+text.Height)/2, text)
	middle := row.Middle()
	if below > 0 {
		middle = row.Bottom() - bannerRow/2
	}
	p.Before(p.Width-sheet.Margin, middle, controls...)
	p.Rule(row.Bottom())
	return row.Bottom() + 1
}

func passageOf(p *sheet.Pen, n app.Notice, width float32) sheet.Passage {
	spans := sheet.Linked(n.Detail)
	if n.Headline != "" {
		spans = slices.Insert(spans, 0, markup.Span{Text: markup.Printable(n.Headline) + " ", Style: markup.Bold})
	}
	if n.IsVerdict {
		return sheet.Passage{Document: p.Wrap(width, look.Verdict.Size, spans...), Ink: inkOf(n.Tone, p.Colours)}
	}
	return sheet.Passage{Document: p.Wrap(width, look.Plain.Size, spans...), Ink: p.Colours.Text}
}

func groundOf(tone app.Tone, colours *look.Palette) look.Colour {
	return [...]look.Colour{app.Info: colours.Tint, app.Warning: colours.Caution, app.Alarm: colours.Alarm}[tone]
}

func inkOf(tone app.Tone, colours *look.Palette) look.Colour {
	return [...]look.Colour{app.Info: colours.Text, app.Warning: colours.Amber, app.Alarm: colours.Red}[tone]
}

func (b *banner) drawProgress(p *sheet.Pen, top float32, job *app.Job) float32 {
	row := sheet.Box{Y: top, W: p.Width, H: bannerRow}
	middle := row.Middle()
	p.Fill(row, p.Colours.Tint)
	cancel := sheet.Control{Label: "Cancel", Do: func() { b.of.app.Jobs.Cancel(job) }}
	right := p.Before(p.Width-sheet.Margin, middle, cancel) - sheet.Margin
	start := p.TextUpTo(sheet.Margin, right/2, middle, job.Label, look.Strong, p.Colours.Text) + sheet.Margin
	end := min(right-100, p.TextBefore(right, middle, countOf(job), look.Plain, p.Colours.Text)-sheet.Margin)
	p.Meter(sheet.Box{X: start, Y: middle - 3, W: end - start, H: 6}, shareOf(job))
	p.Rule(row.Bottom())
	return row.Bottom() + 1
}

func countOf(job *app.Job) string {
	switch {
	case job.Total > 0:
		return model.Count(job.Done) + " of " + model.Count(job.Total) + " " + job.Unit
	case job.Done > 0:
		return model.Count(job.Done) + " " + job.Unit
	}
	return "starting"
}

func shareOf(job *app.Job) float32 {
	if job.Total == 0 {
		return 0
	}
	return float32(job.Done) / float32(job.Total)
}
