package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const bannerRow = 44

// drawBanner shows the downloads' progress, the application's notices, and the screen's.
func (s *Shell) drawBanner(p *sheet.Pen) float32 {
	var y float32
	for _, job := range s.app.Jobs.Running(app.InBanner) {
		y = s.drawProgress(p, y, job)
	}
	for _, n := range slices.Concat(s.app.Notices(s.current.Tab().Apart), s.current.Notices(), s.sampleNotice()) {
		y = s.drawNotice(p, y, n)
	}
	return y
}

// sampleNotice gives way to anything that says more, but on the first screen.
func (s *Shell) sampleNotice() []app.Notice {
	busy := len(s.app.Jobs.Running(app.InBanner)) > 0 || len(s.current.Notices()) > 0 && s.current != s.screens[0]
	if !s.app.Project().IsSample() || s.current.Tab().Apart || busy {
		return nil
	}
	return []app.Notice{{
		Headline: "This is a sample: an invented project.", Detail: "Open or drop any changelog, or get the real Kubernetes notes.",
		Actions: []app.Action{{Label: "Get Kubernetes changelogs", Primary: true, Do: s.commands.kubernetes.Run}, {Label: "Open…", Do: s.showSources}},
	}}
}

func (s *Shell) controlsOf(n app.Notice, top float32) []sheet.Control {
	var controls []sheet.Control
	if len(n.All) > 1 {
		controls = append(controls, sheet.Control{Label: "Show all " + model.Count(len(n.All)), Do: func() { s.showAll(n) }})
	}
	if len(n.Choices) > 0 {
		controls = append(controls, sheet.Control{Label: n.ChoiceLabel, Style: sheet.Dropdown, Do: func() {
			var items []*fyne.MenuItem
			for _, choice := range n.Choices {
				items = append(items, fyne.NewMenuItem(markup.Printable(choice.Label), choice.Do))
			}
			s.PopUp(s.banner.OnCanvas(s.banner.Size().Width/look.Current().Zoom-260, top+bannerRow), items...)
		}})
	}
	for _, action := range n.Actions {
		control := sheet.Control{Label: action.Label, Do: action.Do}
		if action.Primary {
			control.Style = sheet.Primary
		}
		controls = append(controls, control)
	}
	if n.Topic != "" {
		controls = append(controls, sheet.Control{Label: "Dismiss", Do: func() { s.app.Dismiss(n.Topic) }})
	}
	return controls
}

func (s *Shell) drawNotice(p *sheet.Pen, top float32, n app.Notice) float32 {
	const narrowestText = 240
	controls, spans := s.controlsOf(n, top), []markup.Span{{Text: markup.Printable(n.Detail)}}
	if n.Headline != "" {
		spans = slices.Insert(spans, 0, markup.Span{Text: markup.Printable(n.Headline) + " ", Style: markup.Bold})
	}
	width, below := p.Width-3*sheet.Margin-p.RowWidth(controls...), float32(0)
	if width < narrowestText {
		width, below = p.Width-2*sheet.Margin, sheet.ButtonHeight+4
	}
	text, least := p.Wrap(width, look.Plain.Size, spans...), float32(bannerRow)
	if len(controls) == 0 || below > 0 {
		least = 0
	}
	row := sheet.Box{Y: top, W: p.Width, H: max(least, text.Height+sheet.Margin) + below}
	p.Fill(row, [...]look.Colour{app.Informing: p.Colours.Tint, app.Cautioning: p.Colours.Caution, app.Alarming: p.Colours.Alarm}[n.Tone])
	p.Passage(sheet.Margin, row.Middle()-(below+text.Height)/2, sheet.Passage{Document: text, Ink: p.Colours.Text})
	if below > 0 {
		p.Before(p.Width-sheet.Margin, row.Bottom()-bannerRow/2, controls...)
	} else {
		p.Before(p.Width-sheet.Margin, row.Middle(), controls...)
	}
	p.Rule(row.Bottom())
	return row.Bottom() + 1
}

func (s *Shell) showAll(n app.Notice) {
	s.showText(n.Headline, 720, 480, func(p *sheet.Pen, area sheet.Box) float32 {
		for _, item := range n.All {
			area.Y = p.Say(area, item, look.Plain, p.Colours.Text) + 8
		}
		return area.Y
	})
}

func (s *Shell) drawProgress(p *sheet.Pen, top float32, job *app.Job) float32 {
	row := sheet.Box{Y: top, W: p.Width, H: bannerRow}
	p.Fill(row, p.Colours.Tint)
	right := p.Before(p.Width-sheet.Margin, row.Middle(), sheet.Control{Label: "Cancel", Do: func() { s.app.Jobs.Cancel(job) }}) - sheet.Margin
	x := p.TextUpTo(sheet.Margin, right/2, row.Middle(), job.Label, look.Strong, p.Colours.Text) + sheet.Margin
	left := min(right-100, p.TextBefore(right, row.Middle(), countOf(job), look.Plain, p.Colours.Text)-sheet.Margin)
	p.Meter(sheet.Box{X: x, Y: row.Middle() - 3, W: left - x, H: 6}, shareOf(job))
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
