// Package unplaced has the dialogs that list the marks whose notes cannot be found, and put them back.
package unplaced

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	width  = 760
	height = 520
	// mostListed bounds the drawing. The rest move up as these are dealt with.
	mostListed = 50
)

// Mark is one that has lost its note, with the marks that it is one of.
type Mark struct {
	saved.Unplaced
	Among *saved.Marks
	// Project names its dependency, if it is one's.
	Project string
}

// In gives the unplaced ones among a project's marks.
func In(marks *saved.Marks, project string) []Mark {
	var all []Mark
	for _, lost := range marks.Unplaced() {
		all = append(all, Mark{lost, marks, project})
	}
	return all
}

// Count gives the words of a link to the list.
func Count(count int) string { return model.Plural(count, "mark") + " without a note" }

type dialog struct {
	host  screen.Host
	list  func() []Mark
	marks []Mark
}

// Show lists marks until it is closed. List is asked again after each change.
func Show(host screen.Host, list func() []Mark) {
	d := &dialog{host: host, list: list, marks: list()}
	if len(d.marks) == 0 {
		host.Confirm("Every mark is on its note")
		return
	}
	screen.ShowText(host, screen.Text{Title: "Marks without a note", Width: width, Height: height, Draw: d.draw})
}

func (d *dialog) changed() {
	d.marks = d.list()
	if len(d.marks) == 0 {
		d.host.CloseDialog()
	}
	d.host.App().Changed()
}

func (d *dialog) draw(p *sheet.Pen, area sheet.Box) float32 {
	const hint = "Each is kept until you put it on a note or delete it, and returns by itself if its note does."
	area.Y = p.Say(area, hint, look.Plain, p.Colours.Muted) + 10
	for _, mark := range d.marks[:min(len(d.marks), mostListed)] {
		p.RuleAbove(area)
		area.Y += 10
		area.Y = p.Say(area, mark.whereabouts(), look.Small, p.Colours.Muted) + 2
		area.Y = p.Say(area, mark.text(), look.Body, p.Colours.Text) + 4
		if mark.Comment != "" {
			area.Y = p.Say(area, "Your comment: "+mark.Comment, look.Strong, p.Colours.Text) + 4
		}
		remove := func() {
			mark.Among.Delete(mark.Unplaced)
			d.changed()
		}
		area.Y += 4
		area.Y = p.Flow(area,
			sheet.Control{Label: "Put it on a note…", Do: func() { pickNote(d.host, mark, d.changed) }},
			sheet.Control{Label: "Delete the mark", Do: remove}) + 12
	}
	if more := len(d.marks) - mostListed; more > 0 {
		return p.Say(area, model.Count(more)+" more follow as you deal with these.", look.Plain, p.Colours.Muted)
	}
	return area.Y
}

var causes = map[saved.Cause]string{
	saved.Absent:   "its release is not loaded",
	saved.Gone:     "its note was removed or reworded",
	saved.Unsure:   "it fits more than one note",
	saved.Reworded: "its note was reworded and needs attention",
}

func (m Mark) whereabouts() string {
	var facts []string
	if m.Reviewed {
		facts = append(facts, "Reviewed")
	}
	if m.Starred {
		facts = append(facts, "On our ticket")
	}
	facts = append(facts, strings.TrimSpace(m.Project+" "+m.Release))
	if m.PR != 0 {
		facts = append(facts, "#"+strconv.Itoa(m.PR))
	}
	facts = append(facts, causes[m.Cause])
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}

func (m Mark) text() string {
	if m.Text == "" {
		return "Changelens 1.0 made this mark, and kept none of its note's text."
	}
	return "“" + m.Text + "”"
}
