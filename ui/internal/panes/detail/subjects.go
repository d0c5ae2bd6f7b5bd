package detail

import (
	"changelens/ui/internal/sheet"
)

// mention is a subject's first place in the text.
type mention struct {
	subject    string
	start, end int
}

func (d *Pane) findSubjects() []mention {
	if d.hooks.Subjects == nil {
		return nil
	}
	var mentions []mention
	for _, subject := range d.hooks.Subjects(d.note) {
		if start := d.text.WholeWord(subject.Spelling); start >= 0 {
			mentions = append(mentions, mention{subject.Name, start, start + len(subject.Spelling)})
		}
	}
	return mentions
}

// drawSubjects goes before the text, so that a link on the same words wins a click.
func (d *Pane) drawSubjects(p *sheet.Pen) {
	for _, m := range d.subjects {
		for i, box := range d.text.Boxes(m.start, m.end) {
			box = box.Moved(d.textAt.X, d.textAt.Y)
			add := p.Stop
			colour := p.Colours.Edge
			if i > 0 {
				add = p.Spot
			}
			if add(box, sheet.RoleLink, "The life of "+m.subject, func() { d.hooks.Trace(m.subject) }) {
				colour = p.Colours.Accent
			}
			p.Fill(sheet.Box{X: box.X, Y: box.Bottom(), W: box.W, H: 1}, colour)
		}
	}
}
