package ui

import (
	"time"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// message answers the last command, until the view changes.
type message struct {
	text   string
	failed bool
}

func (w *window) confirm(text string) { w.say(message{text: text}) }
func (w *window) refuse(text string)  { w.say(message{text: text, failed: true}) }

func (w *window) say(m message) {
	m.text = markup.Printable(m.text)
	w.message = m
	w.status.Redraw()
}

type statusBar struct{ pane }

func newStatusBar(base pane) *statusBar {
	s := &statusBar{base}
	s.Sheet = sheet.New(s.draw)
	return s
}

func (s *statusBar) draw(p *sheet.Pen) float32 {
	p.Rule(0)
	middle, right := p.Height/2, p.Width-margin
	if s.task != nil && !s.task.prominent {
		right = p.Before(right, middle, sheet.Control{Label: "Cancel", Style: sheet.Link, Font: look.Small, Do: s.commands.cancel.run}) - 100
		p.Meter(box{X: right, Y: middle - 2, W: 90, H: 5}, s.task.share())
		right = p.TextBefore(right-8, middle, s.task.label, look.Small, p.Colours.Muted) - margin
	}
	switch text := p.Theme.Cut(s.message.text, look.Small, right-2*margin); {
	case s.message.failed:
		right = p.TextBefore(right, middle, text, look.Small, p.Colours.Amber)
	case text != "":
		right = p.TextBefore(right, middle, text, look.Small, p.Colours.Green) - 10
		p.Tick(right, middle, p.Colours.Green)
	case s.view.Upgrading:
		right = p.TextBefore(right, middle, "A plan knows only what the notes say", look.Small, p.Colours.Muted)
	}
	if library := s.view.Library; len(library.Releases) > 0 {
		s.drawSource(p, right-margin, model.Plural(len(library.Releases), "release")+" · "+model.Plural(len(library.Changes), "change"))
	}
	return 0
}

func (s *statusBar) drawSource(p *sheet.Pen, right float32, text string) {
	if s.view.Downloaded.IsZero() {
		p.TextUpTo(margin, right, p.Height/2, text, look.Small, p.Colours.Muted)
		return
	}
	refresh := sheet.Control{Label: "Refresh", Style: sheet.Link, Font: look.Small, Do: s.commands.refresh.run}
	text += " · downloaded " + age(time.Since(s.view.Downloaded)) + " · "
	if x := p.TextUpTo(margin, right-p.WidthOf(refresh), p.Height/2, text, look.Small, p.Colours.Muted); x > margin {
		p.Control(x, p.Height/2, refresh)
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
