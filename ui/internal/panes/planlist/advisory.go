package planlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/review"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/sheet"
)

// Advisory is the row of a known flaw in a dependency, which its move fixes or leaves open.
type Advisory struct {
	*review.Advisory
	plan *Plan
}

// Notes implements Item. An advisory has none.
func (*Advisory) Notes() []*model.Note { return nil }

// Marks implements Item.
func (a *Advisory) Marks() saved.Annotation { return a.plan.reading.Kept.Bump(a.key()) }

func (a *Advisory) editMarks(edit saved.Edit) { a.plan.reading.Kept.EditBump(a.key(), edit) }

// key is also stored with its marks. It has the move in it, as another move may leave open what this one fixes.
func (a *Advisory) key() string { return a.plan.dependency.Key() + " " + a.ID }

func (a *Advisory) id() rowID              { return rowID{key: a.key()} }
func (*Advisory) places() []place          { return nil }
func (a *Advisory) acceptance() Acceptance { return a.plan.acceptance() }

func (a *Advisory) ownWords() []string { return append([]string{a.ID, a.Title}, a.Aliases...) }
func (a *Advisory) title() string      { return cmp.Or(a.Title, a.ID) }
func (a *Advisory) text() list.Text    { return list.Text{Ways: []string{a.title()}} }

func (a *Advisory) facts(in *Listing, colours *look.Palette) list.Facts {
	return list.Facts{
		Tags:  []list.Tag{a.tag(colours)},
		Plain: append([]string{a.plan.prefix(in) + a.ID}, a.scoreFact()...),
	}
}

func (a *Advisory) tag(colours *look.Palette) list.Tag {
	tag := list.Tag{Label: "Advisory, " + a.Verdict, Colour: colours.Red}
	if a.Fixed {
		tag.Colour = colours.Green
	}
	return tag
}

func (a *Advisory) scoreFact() []string {
	if a.Score > 0 {
		return []string{fmt.Sprintf("CVSS %.1f", a.Score)}
	}
	return nil
}

func (l *Pane) drawAdvisory(p *sheet.Pen, area sheet.Box, advisory *Advisory) float32 {
	tag := advisory.tag(p.Colours)
	area.Y = p.Flow(area, sheet.Control{Label: tag.Label, Style: sheet.Tag, Colour: tag.Colour}) + 12
	area.Y = p.Say(area, advisory.title(), look.Title, p.Colours.Text) + 6

	dependency := advisory.plan.dependency
	move := dependency.Name + " " + dependency.Versions()
	facts := slices.Concat([]string{move, advisory.ID}, advisory.Aliases, advisory.scoreFact())
	area.Y = p.Say(area, strings.Join(facts, " · "), look.Plain, p.Colours.Muted) + 14

	area.Y = l.DrawAccepted(p, area, advisory.acceptance())
	actions := l.markingButtons(advisory)
	if advisory.URL != "" {
		open := func() { l.host.Follow(advisory.URL) }
		actions = slices.Insert(actions, 0, sheet.Control{Label: "Open the advisory", Style: sheet.Primary, Do: open})
	}
	area.Y = p.Flow(area, actions...) + 14
	return p.Say(area, "From deps.dev, whose data is CC BY 4.0.", look.Small, p.Colours.Muted)
}
