package shell

import (
	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/unplaced"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/shell/switcher"
)

const statusHeight = 26

// message answers the last command, until the route or the selection changes.
type message struct {
	text   string
	failed bool
}

// statusBar says what is shown, how the last command went, and what work is running.
type statusBar struct {
	bar     *sheet.Sheet
	of      *Shell
	message message
}

func newStatusBar(of *Shell) *statusBar {
	b := &statusBar{of: of}
	b.bar = sheet.New(b.draw)
	return b
}

// Confirm implements screen.Desk.
func (b *statusBar) Confirm(text string) { b.say(message{text: text}) }

// Refuse implements screen.Desk.
func (b *statusBar) Refuse(text string) { b.say(message{text: text, failed: true}) }

func (b *statusBar) say(m message) {
	m.text = markup.Printable(m.text)
	if m != b.message {
		b.message = m
		b.bar.Redraw()
	}
}

func (b *statusBar) draw(p *sheet.Pen) float32 {
	p.Rule(0)
	own := b.of.current.Status()
	right := p.Width - sheet.Margin
	if jobs := b.of.app.Jobs.Running(app.InStatusBar); len(jobs) > 0 {
		right = b.drawJob(p, right, jobs[len(jobs)-1])
		own.Caveat = ""
	}
	right = b.drawMessage(p, right, own.Caveat) - sheet.Margin
	if !b.of.current.Tab().Standalone {
		own = b.sourceStatus()
	}
	links := own.Links
	if own.Unplaced > 0 {
		links = append(links, sheet.Control{Label: unplaced.Count(own.Unplaced), Do: b.of.commands.showUnplaced})
	}
	for i := range links {
		links[i].Style = sheet.Link
		links[i].Font = look.Small
	}
	const separator = " · "
	middle := p.Height / 2
	end := right - p.RowWidth(links...) - float32(len(links))*p.Measure(separator, look.Small)
	x := p.TextUpTo(sheet.Margin, end, middle, markup.Printable(own.Summary), look.Small, p.Colours.Muted)
	for _, link := range links {
		if x > sheet.Margin {
			x = p.Control(p.Text(x, middle, separator, look.Small, p.Colours.Muted), middle, link)
		}
	}
	return 0
}

// drawMessage draws the screen's caveat while there is no message, and gives where it begins.
func (b *statusBar) drawMessage(p *sheet.Pen, right float32, caveat string) float32 {
	middle := p.Height / 2
	text := p.Theme.Cut(b.message.text, look.Small, right-2*sheet.Margin)
	switch {
	case b.message.failed:
		return p.TextBefore(right, middle, text, look.Small, p.Colours.Amber)
	case text != "":
		left := p.TextBefore(right, middle, text, look.Small, p.Colours.Green) - 10
		p.Tick(left, middle, p.Colours.Green)
		return left
	}
	return p.TextBefore(right, middle, p.Theme.Cut(caveat, look.Small, right*0.6), look.Small, p.Colours.Muted)
}

func (b *statusBar) drawJob(p *sheet.Pen, right float32, job *app.Job) float32 {
	middle := p.Height / 2
	cancel := func() { b.of.app.Jobs.Cancel(job) }
	right = p.Before(right, middle, sheet.Control{Label: "Cancel", Style: sheet.Link, Font: look.Small, Do: cancel})
	right -= 100
	p.Meter(sheet.Box{X: right, Y: middle - 2, W: 90, H: 5}, shareOf(job))
	label := job.Label
	if job.Total == 0 && job.Done > 0 {
		label += ": " + countOf(job)
	}
	label = p.Theme.Cut(label, look.Small, right/2)
	return p.TextBefore(right-8, middle, label, look.Small, p.Colours.Muted) - sheet.Margin
}

func (b *statusBar) sourceStatus() screen.Status {
	project := b.of.app.Project()
	if project.IsEmpty() {
		return screen.Status{}
	}
	library := project.Library
	releases := model.Plural(len(library.Releases), "release")
	status := screen.Status{
		Summary:  releases + " · " + model.Plural(len(library.Changes), "change"),
		Unplaced: project.Marks.CountUnplaced(),
	}
	switch {
	case !project.Downloaded.IsZero():
		status.Summary += " · " + switcher.Downloaded(project.Downloaded)
		status.Links = []sheet.Control{{Label: "Refresh", Do: b.of.commands.refresh.Run}}
	case project.RepositoryUnknown:
		status.Summary += " · numbers without links"
		status.Links = []sheet.Control{{Label: "Name the repository…", Do: b.of.commands.repository.Run}}
	}
	return status
}
