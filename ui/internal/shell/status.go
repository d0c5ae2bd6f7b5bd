package shell

import (
	"time"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const statusHeight = 26

// message answers the last command, until the route or the selection changes.
type message struct {
	text   string
	failed bool
}

// Confirm implements screen.Desk.
func (s *Shell) Confirm(text string) { s.say(message{text: text}) }

// Refuse implements screen.Desk.
func (s *Shell) Refuse(text string) { s.say(message{text: text, failed: true}) }

func (s *Shell) say(m message) {
	m.text = markup.Printable(m.text)
	if m != s.message {
		s.message = m
		s.status.Redraw()
	}
}

func (s *Shell) drawStatus(p *sheet.Pen) float32 {
	p.Rule(0)
	own, middle, right := s.current.Status(), p.Height/2, p.Width-sheet.Margin
	if jobs := s.app.Jobs.Running(app.InStatusBar); len(jobs) > 0 {
		right = s.drawJob(p, right, jobs[len(jobs)-1])
		own.Caveat = ""
	}
	switch text := p.Theme.Cut(s.message.text, look.Small, right-2*sheet.Margin); {
	case s.message.failed:
		right = p.TextBefore(right, middle, text, look.Small, p.Colours.Amber)
	case text != "":
		right = p.TextBefore(right, middle, text, look.Small, p.Colours.Green) - 10
		p.Tick(right, middle, p.Colours.Green)
	default:
		right = p.TextBefore(right, middle, p.Theme.Cut(own.Caveat, look.Small, right*0.6), look.Small, p.Colours.Muted)
	}
	if s.current.Tab().Apart {
		p.TextUpTo(sheet.Margin, right-sheet.Margin, middle, own.Summary, look.Small, p.Colours.Muted)
	} else {
		s.drawSource(p, right-sheet.Margin)
	}
	return 0
}

func (s *Shell) drawJob(p *sheet.Pen, right float32, job *app.Job) float32 {
	middle, label := p.Height/2, job.Label
	right = p.Before(right, middle, sheet.Control{Label: "Cancel", Style: sheet.Link, Font: look.Small, Do: func() { s.app.Jobs.Cancel(job) }}) - 100
	p.Meter(sheet.Box{X: right, Y: middle - 2, W: 90, H: 5}, shareOf(job))
	if job.Total == 0 && job.Done > 0 {
		label += ": " + countOf(job)
	}
	return p.TextBefore(right-8, middle, p.Theme.Cut(label, look.Small, right/2), look.Small, p.Colours.Muted) - sheet.Margin
}

func (s *Shell) drawSource(p *sheet.Pen, right float32) {
	project := s.app.Project()
	if len(project.Library.Releases) == 0 {
		return
	}
	text := model.Plural(len(project.Library.Releases), "release") + " · " + model.Plural(len(project.Library.Changes), "change")
	link := sheet.Control{Style: sheet.Link, Font: look.Small}
	switch {
	case !project.Downloaded.IsZero():
		text += " · downloaded " + age(time.Since(project.Downloaded)) + " · "
		link.Label, link.Do = "Refresh", s.commands.refresh.Run
	case project.RepositoryUnknown:
		text += " · numbers without links · "
		link.Label, link.Do = "Name the repository…", s.commands.repository.Run
	}
	if x := p.TextUpTo(sheet.Margin, right-p.WidthOf(link), p.Height/2, text, look.Small, p.Colours.Muted); x > sheet.Margin {
		p.Control(x, p.Height/2, link)
	}
}

func age(since time.Duration) string {
	switch {
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return model.Plural(int(since.Minutes()), "minute") + " ago"
	case since < 48*time.Hour:
		return model.Plural(int(since.Hours()), "hour") + " ago"
	}
	return model.Plural(int(since.Hours()/24), "day") + " ago"
}
