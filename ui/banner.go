package ui

import (
	"fmt"
	"slices"

	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// topic says what a notice is about. A notice replaces the one before it on its topic.
type topic uint8

const (
	// standing notices follow from the scene, and cannot be dismissed.
	standing topic = iota
	aboutStorage
	aboutSource
	aboutReleases
	aboutLabels
	aboutWatching
	aboutExport
)

type tone uint8

const (
	informing tone = iota
	cautioning
	alarming
)

type notice struct {
	topic   topic
	tone    tone
	text    []markup.Span
	actions []sheet.Control
}

func saying(headline, detail string) []markup.Span {
	return []markup.Span{{Text: markup.Printable(headline) + " ", Style: markup.Bold}, {Text: markup.Printable(detail) + " "}}
}

func (w *window) notify(n notice) {
	w.forgetNotices(n.topic)
	w.notices = append(w.notices, n)
	w.draw()
}

func (w *window) dismiss(about topic) {
	w.forgetNotices(about)
	w.draw()
}

func (s *scene) forgetNotices(topics ...topic) {
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return slices.Contains(topics, n.topic) })
}

// banner shows a download's progress, the notices, and a plan's warnings.
type banner struct{ pane }

const bannerRow = 44

func newBanner(base pane) *banner {
	b := &banner{base}
	b.Sheet = sheet.New(b.draw)
	return b
}

func (b *banner) draw(p *sheet.Pen) float32 {
	var y float32
	downloading := b.task != nil && b.task.prominent
	if downloading {
		y = b.drawProgress(p)
	}
	notices := slices.Clone(b.notices)
	if slices.Equal(b.view.Source, source.Source{source.Sample}) && !downloading {
		notices = append(notices, notice{
			text: saying("This is a sample: an invented project.", "Open or drop any changelog, or get the real Kubernetes notes."),
			actions: []sheet.Control{
				{Label: "Get Kubernetes changelogs", Style: sheet.Primary, Do: b.commands.kubernetes.run},
				{Label: "Open…", Do: b.commands.open.run},
			},
		})
	}
	for _, n := range append(notices, b.planWarning()...) {
		y = b.drawNotice(p, y, n)
	}
	return y
}

// planWarning puts all of a plan's warnings into one notice, with the target that answers most of them.
func (b *banner) planWarning() []notice {
	plan := b.view.Upgrade.Plan
	if !b.view.Upgrading || plan == nil {
		return nil
	}
	n, better := notice{tone: cautioning}, plan.To
	for _, warning := range plan.Warnings() {
		n.text = append(n.text, saying(warning.Headline, warning.Detail)...)
		if warning.Better != nil && better == plan.To {
			better = warning.Better
		}
	}
	if better != plan.To {
		n.actions = []sheet.Control{{Label: "Plan for " + better.Label(), Style: sheet.Primary, Do: b.changeTo(b.view.WithPlan(b.view.From, better.Label()))}}
	}
	if n.text == nil {
		return nil
	}
	return []notice{n}
}

func (b *banner) drawNotice(p *sheet.Pen, top float32, n notice) float32 {
	actions := n.actions
	if n.topic != standing {
		actions = append(slices.Clone(actions), sheet.Control{Label: "Dismiss", Do: func() { b.on.dismiss(n.topic) }})
	}
	text := p.Wrap(p.Width-3*margin-p.RowWidth(actions...), look.Plain.Size, n.text...)
	row := box{Y: top, W: p.Width, H: max(bannerRow, text.Height+margin)}
	p.Fill(row, [...]look.Colour{informing: p.Colours.Tint, cautioning: p.Colours.Caution, alarming: p.Colours.Alarm}[n.tone])
	p.Passage(margin, row.Middle()-text.Height/2, sheet.Passage{Document: text, Ink: p.Colours.Text})
	p.Before(p.Width-margin, row.Middle(), actions...)
	p.Rule(row.Bottom())
	return row.Bottom() + 1
}

func (b *banner) drawProgress(p *sheet.Pen) float32 {
	row := box{W: p.Width, H: bannerRow}
	p.Fill(row, p.Colours.Tint)
	right := p.Before(p.Width-margin, row.Middle(), sheet.Control{Label: "Cancel", Do: b.commands.cancel.run}) - margin
	x := p.TextUpTo(margin, right/2, row.Middle(), b.task.label, look.Strong, p.Colours.Text) + margin
	p.TextBefore(right, row.Middle(), b.task.count(), look.Plain, p.Colours.Text)
	p.Meter(box{X: x, Y: row.Middle() - 3, W: right - 100 - x, H: 6}, b.task.share())
	p.Rule(row.Bottom())
	return row.Bottom() + 1
}

func (t *task) count() string {
	if t.total == 0 {
		return "starting"
	}
	return fmt.Sprintf("%d of %d files", t.done, t.total)
}

func (t *task) share() float32 { return float32(t.done) / float32(max(1, t.total)) }
