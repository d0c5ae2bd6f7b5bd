package dependencies

import (
	"cmp"
	"slices"

	"changelens/model"
	"changelens/model/review"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/sheet"
)

// advise says why the list is empty.
func (s *reviewer) advise() list.Advice {
	if len(s.bump.Input.Paths) == 0 || s.shown.Err != nil || !s.hasDependencies() {
		return s.adviseOnReview()
	}
	d := s.listing.chosen
	mayBeUnread := d == nil || d.Status == review.Pending
	switch {
	case mayBeUnread && s.bump.IsReading():
		return list.Advice{Headline: "Reading the notes…"}
	case mayBeUnread && s.shown.HasUnread():
		read := sheet.Control{Label: "Read them", Do: s.bump.Reload}
		return list.Advice{Headline: "Not all notes have been read", Actions: []sheet.Control{read}}
	case d != nil && d.Plan == nil:
		return list.Advice{Headline: cmp.Or(d.Shortfall, "No notes"), Detail: d.Reason, Actions: s.remediesFor(d)}
	}
	return s.adviseOnNoRows()
}

// adviseOnReview says why there are no dependencies to list.
func (s *reviewer) adviseOnReview() list.Advice {
	advice := list.Advice{Actions: s.choices()}
	switch {
	case len(s.bump.Input.Paths) == 0:
		advice.Headline = "Review a dependency bump"
		advice.Detail = "Choose or drop a checkout. Its lock files are compared with git, " +
			"and the changelogs of all that moved are read from this machine."
	case s.shown.Err != nil:
		advice.Headline = "There is nothing to review here"
		advice.Detail = app.Capitalised(s.shown.Err.Error()) + "."
	case s.shown.Review == nil:
		return list.Advice{Headline: "Comparing the lock files…"}
	case len(s.shown.Problems) > 0:
		advice.Headline = "What moved is not known"
		advice.Detail = "Not all of the lock files could be read."
	default:
		advice.Headline = "No dependency moved"
		advice.Detail = s.shown.Compared
	}
	return advice
}

func (s *reviewer) adviseOnNoRows() list.Advice {
	gaps := s.shown.Gaps()
	hasNotes := func(d *review.Dependency) bool { return d.Plan != nil }
	switch d := s.listing.chosen; {
	case d == nil && !slices.ContainsFunc(s.shown.Shown, hasNotes):
		return list.Advice{Headline: "No notes were read, so nothing is known", Detail: gaps}
	case s.listing.isSearch() && s.listing.inAll > 0:
		showAll := func() { s.sidebar.choose(nil) }
		return list.Advice{
			Headline: "No match in " + d.Name,
			Detail:   "Other dependencies have some.",
			Actions:  []sheet.Control{{Label: "Show all " + model.Count(s.listing.inAll), Do: showAll}},
		}
	case s.listing.isSearch():
		return list.Advice{Headline: "No match in the notes that were read", Detail: gaps}
	case s.route.HideReviewed:
		return list.Advice{Headline: "Nothing here is left to review", Detail: gaps}
	case d != nil:
		return list.Advice{Headline: "Its notes list no change", Detail: d.Reason}
	}
	return list.Advice{
		Headline: "No note that was read asks for attention",
		Detail: gaps + " A change can break you without its note saying so: " +
			"look through the major steps at the left.",
	}
}
