package app

import (
	"slices"

	"changelens/model/search"
)

// ScreenName names a screen. It is stored with the settings.
type ScreenName string

// The screens that others link to.
const (
	Browse       ScreenName = "browse"
	Upgrade      ScreenName = "upgrade"
	Dependencies ScreenName = "dependencies"
)

// Filter is a search box's text with the trees' ticks.
type Filter struct {
	Text  string
	Ticks search.Ticks
}

// Query gives the text and the ticks as one query.
func (f Filter) Query() search.Query { return search.Parse(f.Text).And(f.Ticks.Query()) }

// IsEmpty reports whether the filter lets everything through.
func (f Filter) IsEmpty() bool { return f.Text == "" && len(f.Ticks) == 0 }

// Equal reports whether two filters are the same.
func (f Filter) Equal(other Filter) bool {
	return f.Text == other.Text && slices.Equal(f.Ticks, other.Ticks)
}

// Route is all that decides what a screen lists.
// Each screen has its own, so that an old search never hides part of a plan.
type Route struct {
	Screen ScreenName
	Filter
	// From and To are versions or revisions, as the user wrote them.
	From, To string
	// Part names what is chosen in the sidebar. Empty leaves that to the screen.
	Part         string
	HideReviewed bool
	// Paths are the files or the folder of a screen that does not show the open source.
	Paths []string
}

// Equal reports whether two routes lead to the same rows.
func (r Route) Equal(other Route) bool {
	sameVersions := r.From == other.From && r.To == other.To
	sameInput := r.Screen == other.Screen && sameVersions && slices.Equal(r.Paths, other.Paths)
	return sameInput && r.Filter.Equal(other.Filter) && r.Part == other.Part && r.HideReviewed == other.HideReviewed
}

// WithFilter replaces the text and the ticks.
func (r Route) WithFilter(filter Filter) Route {
	r.Filter = filter
	return r
}

// WithText replaces the search box's text.
func (r Route) WithText(text string) Route { return r.WithFilter(Filter{text, r.Ticks}) }

// WithTicks replaces the ticks.
func (r Route) WithTicks(ticks search.Ticks) Route { return r.WithFilter(Filter{r.Text, ticks}) }

// WithVersions begins again, from the most urgent part, between two other versions.
func (r Route) WithVersions(from, to string) Route {
	r.From, r.To = from, to
	r.Part = ""
	return r
}

// WithPart chooses from the sidebar.
func (r Route) WithPart(part string) Route {
	r.Part = part
	return r
}

// WithReviewedHidden leaves out what is reviewed, or lists it again.
func (r Route) WithReviewedHidden(hidden bool) Route {
	r.HideReviewed = hidden
	return r
}

// Escaped clears the search, or, if that is clear, the ticks.
func (r Route) Escaped() Route {
	if r.Text != "" {
		return r.WithText("")
	}
	return r.WithTicks(nil)
}
