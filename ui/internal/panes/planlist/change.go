package planlist

import (
	"cmp"
	"strings"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/upgrade"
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
func (c *Change) text() list.Text           { return results.TextOf(c.Note) }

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
	for _, fact := range []string{strings.TrimSpace(c.plan.prefix(in) + release), c.Remark} {
		if fact != "" {
			facts.Plain = append(facts.Plain, fact)
		}
	}
	if len(note.PRs) > 0 {
		facts.Plain = append(facts.Plain, note.PRs[0].String())
	}
	if note.Bump == nil && isKindInferred(note.Change) {
		facts.Plain = append(facts.Plain, results.FromItsWording)
	}
	facts.Plain = append(facts.Plain, results.AreaFact(note)...)
	if places := c.places(); len(places) > 0 {
		facts.Notable = "you use it in " + model.Plural(len(places), "place")
	}
	return facts
}

// isKindInferred reports whether none of a change's notes states its most urgent kind.
func isKindInferred(change *model.Change) bool {
	var stated model.Kinds
	for _, note := range change.Notes {
		stated |= note.Kinds &^ note.Inferred
	}
	return !stated.Has(results.Leading(change.Kinds()))
}

// places gives where the checkout uses what the note names.
func (c *Change) places() []review.Place {
	if c.plan.dependency == nil {
		return nil
	}
	return c.plan.dependency.Places(c.Note)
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
	places := change.places()
	extras.Draw = func(p *sheet.Pen, area sheet.Box) float32 {
		area.Y = drawComment(p, area, change)
		return l.drawPlaces(p, area, quotedUses(places), len(places))
	}
	return extras
}

func quotedUses(places []review.Place) []quotedPlace {
	var quoted []quotedPlace
	for _, place := range places[:min(len(places), mostPlaces)] {
		quoted = append(quoted, quotedPlace{
			file:   place.File,
			path:   cmp.Or(place.Path, place.File),
			line:   place.Line,
			text:   place.Text,
			marked: place.Text[place.Start:place.End],
		})
	}
	return quoted
}
