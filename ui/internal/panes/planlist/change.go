package planlist

import (
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/model/usage"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/sheet"
)

// Change is the row of one of a plan's entries.
type Change struct {
	*upgrade.Entry
	plan *Plan
}

// Notes implements Item.
func (c *Change) Notes() []*model.Note { return []*model.Note{c.Note} }

// Marks implements Item.
func (c *Change) Marks() saved.Annotation { return c.plan.marks.Of(c.Note) }

func (c *Change) editMarks(edit saved.Edit) { c.plan.marks.Edit(c.Notes(), edit) }
func (*Change) key() string                 { return "" }
func (*Change) ownWords() []string          { return nil }
func (c *Change) text() list.Text           { return results.TextOf(c.Note, c.Note.Deciding()) }

func (c *Change) facts(in *Listing, colours *look.Palette) list.Facts {
	note := c.Note
	kinds := note.Kinds
	if note.Bump == nil {
		kinds = note.Change.Kinds()
	}
	facts := list.Facts{Tags: results.TagsOf(kinds, in.Ticked, colours)}
	release := note.Release.Label()
	if c.Yours != nil { // the remark names the releases
		release = ""
	}
	// The dependency's name comes before the places, which may fill the line.
	if places := c.places(); len(places) > 0 {
		facts.Notable = placesFact(places)
		if in.NamesDependencies {
			facts.Notable = withoutHost(c.plan.dependency.Name) + " · " + facts.Notable
		}
	} else {
		release = strings.TrimSpace(c.plan.prefix(in) + release)
	}
	plain := []string{release, note.Origin.Label(), c.Remark}
	if facts.Notable != "" { // little room is left, and the release matters least
		plain = []string{note.Origin.Label(), c.Remark, release}
	}
	for _, fact := range plain {
		if fact != "" {
			facts.Plain = append(facts.Plain, fact)
		}
	}
	if len(note.PRs) > 0 {
		facts.Plain = append(facts.Plain, note.PRs[0].String())
	}
	facts.Plain = append(facts.Plain, results.AreaFact(note)...)
	return facts
}

// withoutHost leaves room for the place after the name of a Go module.
func withoutHost(name string) string {
	if host, rest, isPath := strings.Cut(name, "/"); isPath && strings.Contains(host, ".") {
		return rest
	}
	return name
}

func (c *Change) id() rowID              { return rowID{plan: c.plan.plan, note: c.Note} }
func (c *Change) acceptance() Acceptance { return c.plan.acceptance() }

func (c *Change) places() []place {
	if c.plan.dependency == nil {
		return c.placesOfFindings()
	}
	var places []place
	for _, at := range c.plan.dependency.Places(c.Note) {
		places = append(places, place{
			file:     at.File,
			path:     at.Path(),
			line:     at.Line,
			isGuess:  at.MayUse,
			name:     at.Text[at.Start:at.End],
			isQuoted: true,
			read:     func(span usage.Span) ([]usage.Line, error) { return usage.ReadLines(at.Path(), span) },
		})
	}
	return places
}

// placesOfFindings gives the places that the change touches, each with the name that was found there.
func (c *Change) placesOfFindings() []place {
	plan := c.plan.plan
	touched := plan.Places(c.Note)
	if len(touched) == 0 {
		return nil
	}
	names := map[usage.Place]string{}
	for _, finding := range plan.Findings {
		for _, concern := range finding.Concerns {
			if concern.Note.Change == c.Note.Change {
				for _, at := range concern.Places {
					names[at] = finding.Name
				}
			}
		}
	}
	places := make([]place, len(touched))
	for i, at := range touched {
		places[i] = c.plan.scannedPlace(at, names[at])
	}
	return places
}

// extrasOf gives what a plan adds to a note's detail.
func (l *Pane) extrasOf(change *Change) detail.Extras {
	extras := detail.Extras{Remark: change.Remark, Actions: l.markingButtons(change)}
	if plan := change.plan; plan.dependency != nil {
		extras.Project = plan.dependency.Name
		extras.File = plan.reading.Shorten(change.Note.File.Name)
	} else {
		extras.Standing = plan.plan.Standing
	}
	extras.Draw = func(p *sheet.Pen, area sheet.Box) float32 {
		area.Y = l.DrawAccepted(p, area, change.acceptance())
		area.Y = drawComment(p, area, change)
		return l.drawPlaces(p, area, change)
	}
	return extras
}
