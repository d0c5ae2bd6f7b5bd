package planlist

import (
	"iter"
	"slices"

	"changelens/model"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
)

// Item is a row: a *Change, a *Finding or an *Advisory.
type Item interface {
	// Notes are what is copied and exported for it.
	Notes() []*model.Note
	Marks() saved.Annotation

	editMarks(saved.Edit)
	// key finds a row that is not a note again in the next listing.
	key() string
	id() rowID
	// places are the lines of the user's files that it concerns.
	places() []place
	acceptance() Acceptance
	// ownWords are what a search finds it by, besides its notes.
	ownWords() []string
	text() list.Text
	facts(in *Listing, colours *look.Palette) list.Facts
}

// Group is rows under one heading, or under none if it has no label.
type Group struct {
	Label string
	// Colour, if set, is the label's.
	Colour func(*look.Palette) look.Colour
	Items  []Item
	// StartsFolded counts only in a listing that is foldable.
	StartsFolded bool
}

// Groups are the rows of a list. None of the groups is empty.
type Groups []Group

// With adds a group, unless it would be empty.
func (groups Groups) With(label string, items []Item) Groups {
	if len(items) == 0 {
		return groups
	}
	return append(groups, Group{Label: label, Items: items})
}

// Count gives the number of rows.
func (groups Groups) Count() int {
	count := 0
	for _, group := range groups {
		count += len(group.Items)
	}
	return count
}

// Items yields the rows in their order.
func (groups Groups) Items() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for _, group := range groups {
			for _, item := range group.Items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// Has reports whether any row passes a test.
func (groups Groups) Has(passes func(Item) bool) bool {
	return slices.ContainsFunc(groups, func(group Group) bool { return slices.ContainsFunc(group.Items, passes) })
}

// Where gives the rows that pass a test, under the same headings.
func (groups Groups) Where(passes func(Item) bool) Groups {
	var kept Groups
	for _, group := range groups {
		if group.Items = Where(group.Items, passes); len(group.Items) > 0 {
			kept = append(kept, group)
		}
	}
	return kept
}

// Where gives the items that pass a test.
func Where(items []Item, passes func(Item) bool) []Item {
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return !passes(item) })
}

// IsReviewed reports whether the user has ticked an item.
func IsReviewed(item Item) bool { return item.Marks().Reviewed }

// Use says whether the user's files use what a row names.
type Use uint8

// The uses.
const (
	Unused Use = iota
	MayBeUsed
	Used
)

// UseOf gives the surest of a row's places.
func UseOf(item Item) Use {
	switch places := item.places(); {
	case slices.ContainsFunc(places, isSure):
		return Used
	case len(places) > 0:
		return MayBeUsed
	}
	return Unused
}
