// Package planlist is the pane that lists plans: their changes, findings and advisories in groups, with the user's
// marks and the details of the chosen row. A screen says which groups to list, and what to show while no row is chosen.
package planlist

import (
	"slices"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Pane is a header, a list and a detail.
type Pane struct {
	*results.Pane
	host    screen.Host
	options Options

	listing Listing
	// items are the rows: those of the listing's groups that are not folded.
	items []Item
	// toggled has the labels of the groups that the user has folded or unfolded.
	toggled map[string]bool
	finding findingDetails
	places  *placeList
}

// Options are what stays the same on one screen.
type Options struct {
	// Hooks are the detail's. The pane sets Library and Extras itself, and calls Overview while no row is chosen.
	Hooks detail.Hooks
	// HasTicket lets the user star rows and comment on them.
	HasTicket bool
	// Accepted is told when the user has added to a policy.
	Accepted func()
}

// Listing is what the pane shows.
type Listing struct {
	Groups Groups
	// Foldable lets a click on a group's heading fold it.
	Foldable bool
	// NamesDependencies says in each row whose it is, for a list of several.
	NamesDependencies bool
	// Acceptance is what Accept acts on while no row is chosen.
	Acceptance Acceptance

	// Title names the rows in an export.
	Title  string
	Header results.Header
	// Index is the one whose nodes the notes' labels tick, on a screen with trees.
	Index *search.Index
	// Marked is the query whose words are marked, and Ticked the kinds that the filter asks for.
	Marked search.Query
	Ticked model.Kinds
	// Advise says why there are no rows.
	Advise func() list.Advice
}

// New makes the pane.
func New(host screen.Host, options Options) *Pane {
	l := &Pane{host: host, options: options, toggled: map[string]bool{}}
	hooks := options.Hooks
	hooks.Overview = l.drawDetails
	hooks.Library = func(*model.Note) *model.Library { return l.currentChange().plan.library }
	hooks.Extras = func(*model.Note) detail.Extras { return l.extrasOf(l.currentChange()) }
	l.Pane = results.New(host, hooks)
	return l
}

// Show lists other groups.
func (l *Pane) Show(listing Listing, how results.Continuity) {
	l.listing = listing
	l.items = make([]Item, 0, listing.Groups.Count())
	var headings []list.Group
	for _, group := range listing.Groups {
		heading := l.headingOf(group)
		if group.Label != "" {
			headings = append(headings, heading)
		}
		if !heading.Folded {
			l.items = append(l.items, group.Items...)
		}
	}
	l.Pane.Show(l.rows(headings), how)
}

// headingOf gives the heading of a group whose rows come next.
func (l *Pane) headingOf(group Group) list.Group {
	heading := list.Group{Label: group.Label, Colour: group.Colour, First: len(l.items), Count: len(group.Items)}
	if l.listing.Foldable {
		heading.Folded = group.StartsFolded != l.toggled[group.Label]
		heading.Fold = func() { l.toggleFold(group.Label) }
	}
	return heading
}

func (l *Pane) toggleFold(label string) {
	l.toggled[label] = !l.toggled[label]
	l.Show(l.listing, results.Thinned)
	l.host.Redraw()
}

// ForgetFolds lets the groups of the next listing be folded as they start.
func (l *Pane) ForgetFolds() { clear(l.toggled) }

func (l *Pane) rows(headings []list.Group) results.Rows {
	items := l.items
	notes := make([]*model.Note, len(items))
	for row, item := range items {
		if change, ok := item.(*Change); ok {
			notes[row] = change.Note
		}
	}
	return results.Rows{
		Notes:  notes,
		Other:  func(row int) results.Other { return results.Other{Key: items[row].key(), Notes: items[row].Notes()} },
		Index:  l.listing.Index,
		Title:  l.listing.Title,
		Header: l.listing.Header,
		Marks:  l.marksOfRows(),
		Content: list.Content{
			Count:  len(items),
			Text:   func(row int) list.Text { return items[row].text() },
			Facts:  func(row int, colours *look.Palette) list.Facts { return l.factsOf(items[row], colours) },
			Groups: headings,
			Marked: l.listing.Marked,
			Roomy:  true,
			Advise: l.listing.Advise,
		},
	}
}

func (l *Pane) factsOf(item Item, colours *look.Palette) list.Facts {
	facts := item.facts(&l.listing, colours)
	marks := item.Marks()
	facts.Reviewed = marks.Reviewed
	facts.Starred = marks.Starred
	facts.Toggle = func() { l.edit(saved.Reviewed(!marks.Reviewed), item) }
	if item.acceptance().Reason != "" {
		facts.Plain = append(facts.Plain, "accepted")
	}
	if marks.Comment != "" {
		facts.Plain = slices.Insert(facts.Plain, 0, "commented")
	}
	return facts
}

// SelectFirst puts the cursor on the first row that passes a test, if any does.
func (l *Pane) SelectFirst(passes func(Item) bool) {
	if row := slices.IndexFunc(l.items, passes); row >= 0 {
		l.Select(row)
	}
}

// current gives the row under the cursor, or nil.
func (l *Pane) current() Item {
	if row := l.Cursor(); row >= 0 {
		return l.items[row]
	}
	return nil
}

// currentChange is for the detail's hooks, which are called only while it shows a note.
func (l *Pane) currentChange() *Change { return l.current().(*Change) }

// drawDetails draws the detail while it has no note.
func (l *Pane) drawDetails(p *sheet.Pen, area sheet.Box) float32 {
	switch item := l.current().(type) {
	case *Finding:
		return l.drawFinding(p, area, item)
	case *Advisory:
		return l.drawAdvisory(p, area, item)
	}
	return l.options.Hooks.Overview(p, area)
}
