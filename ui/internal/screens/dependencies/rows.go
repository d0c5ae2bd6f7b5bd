package dependencies

import (
	"cmp"
	"fmt"
	"slices"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/sheet"
)

func (s *reviewer) rows() results.Rows {
	items := s.listing.items
	rows := results.Rows{
		Notes: make([]*model.Note, len(items)), Marks: marker{s}, Title: s.Toolbar().Switcher.Label, Header: s.header(),
		Other: func(row int) results.Other { return results.Other{Key: items[row].advisoryKey()} },
		Content: list.Content{
			Count: len(items), Groups: s.listing.groups, Roomy: true, Marked: search.Parse(s.route.Text), Advise: s.advise,
			Text:  func(row int) list.Text { return items[row].text() },
			Facts: func(row int, colours *look.Palette) list.Facts { return s.factsOf(items[row], colours) },
		},
	}
	for row, it := range items {
		rows.Notes[row] = it.entry.Note
	}
	if d := s.listing.chosen; d != nil {
		rows.Title = d.Name + " " + d.Versions()
	}
	return rows
}

func (s *reviewer) header() results.Header {
	d := s.listing.chosen
	if s.shown.Review == nil || len(s.shown.Shown) == 0 {
		return results.Header{}
	}
	hide := results.HideReviewed(s.route.HideReviewed, func(hidden bool) { s.host.Go(s.route.WithReviewedHidden(hidden)) })
	header := results.Header{Count: model.Count(s.listing.all) + " to read first", Buttons: []sheet.Control{hide}}
	if s.listing.matches != nil {
		header.Count = model.Count(s.listing.all) + " found"
	}
	if d == nil {
		return header
	}
	header.Count = d.Name + ": " + model.Plural(s.listing.all, "item")
	if d.Plan == nil && s.listing.all == 0 {
		header.Count, header.Buttons = d.Name, nil
	}
	if len(d.Source) > 0 {
		header.Buttons = append([]sheet.Control{s.changelogButton(d)}, header.Buttons...)
	}
	if d.Reason != "" && s.listing.all > 0 {
		header.Below = func(p *sheet.Pen, area sheet.Box) float32 {
			return p.Say(area, d.Reason, look.Small, p.Colours.Amber) + 8
		}
	}
	return header
}

func (s *reviewer) changelogButton(d *review.Dependency) sheet.Control {
	return sheet.Control{Label: "Open its changelog", Do: func() {
		s.host.App().Open(app.Opening{Source: d.Source, Route: &app.Route{Screen: app.Browse}, InPassing: true})
	}}
}

func (it item) text() list.Text {
	if it.advisory != nil {
		return list.Text{Ways: []string{cmp.Or(it.advisory.Title, it.advisory.ID)}}
	}
	return results.TextOf(it.entry.Note)
}

func advisoryInk(advisory *review.Advisory, colours *look.Palette) look.Colour {
	if advisory.Fixed {
		return colours.Green
	}
	return colours.Red
}

func (s *reviewer) factsOf(it item, colours *look.Palette) list.Facts {
	reviewed := s.isReviewed(it)
	facts := list.Facts{Reviewed: reviewed, Toggle: func() { s.setReviewed(!reviewed, it) }}
	of := ""
	if s.listing.chosen == nil {
		of = it.dependency.Name + " "
	}
	if advisory := it.advisory; advisory != nil {
		facts.Tags = []list.Tag{{Label: "Advisory, " + advisory.Verdict, Colour: advisoryInk(advisory, colours)}}
		facts.Plain = []string{of + advisory.ID}
		if advisory.Score > 0 {
			facts.Plain = append(facts.Plain, fmt.Sprintf("CVSS %.1f", advisory.Score))
		}
		return facts
	}
	note := it.entry.Note
	facts.Tags, facts.Plain = results.TagsOf(note.Change.Kinds(), 0, colours), []string{of + note.Release.Label()}
	if it.entry.Remark != "" {
		facts.Plain = append(facts.Plain, it.entry.Remark)
	}
	facts.Plain = append(facts.Plain, results.PlanFacts(note)...)
	if places := it.dependency.Places(note); len(places) > 0 {
		facts.Notable = "you use it in " + model.Plural(len(places), "place")
	}
	return facts
}

func (s *reviewer) advise() list.Advice {
	switch d := s.listing.chosen; {
	case len(s.bump.Input.Paths) == 0:
		return list.Advice{
			Headline: "Review a dependency bump", Actions: s.choices(),
			Detail: "Choose or drop a checkout. Its lock files are compared with git, and the changelogs of all that moved are read from this machine.",
		}
	case s.shown.Err != nil:
		return list.Advice{Headline: "There is nothing to review here", Detail: app.Capitalised(s.shown.Err.Error()) + ".", Actions: s.choices()}
	case s.shown.Review == nil:
		return list.Advice{Headline: "Comparing the lock files…"}
	case len(s.shown.Shown) == 0 && len(s.shown.Problems) > 0:
		return list.Advice{Headline: "What moved is not known", Detail: "Not all of the lock files could be read.", Actions: s.choices()}
	case len(s.shown.Shown) == 0:
		return list.Advice{Headline: "No dependency moved", Detail: s.shown.Compared, Actions: s.choices()}
	case (d == nil || d.Status == review.Pending) && s.bump.IsReading():
		return list.Advice{Headline: "Reading the notes…"}
	case (d == nil || d.Status == review.Pending) && s.shown.HasUnread():
		return list.Advice{Headline: "Not all notes have been read", Actions: []sheet.Control{{Label: "Read them", Do: s.bump.Reload}}}
	case d != nil && d.Plan == nil:
		return list.Advice{Headline: cmp.Or(d.Shortfall, "No notes"), Detail: d.Reason, Actions: s.remediesFor(d)}
	}
	return s.adviseOnNoRows()
}

func (s *reviewer) adviseOnNoRows() list.Advice {
	gaps := s.shown.Gaps()
	switch d := s.listing.chosen; {
	case d == nil && !slices.ContainsFunc(s.shown.Shown, func(it *review.Dependency) bool { return it.Plan != nil }):
		return list.Advice{Headline: "No notes were read, so nothing is known", Detail: gaps}
	case s.listing.matches != nil && s.listing.first > 0:
		all := sheet.Control{Label: "Show all " + model.Count(s.listing.first), Do: func() { s.host.Go(s.route.WithPart("")) }}
		return list.Advice{Headline: "No match in " + d.Name, Detail: "Other dependencies have some.", Actions: []sheet.Control{all}}
	case s.listing.matches != nil:
		return list.Advice{Headline: "No match in the notes that were read", Detail: gaps}
	case s.route.HideReviewed:
		return list.Advice{Headline: "Nothing here is left to review", Detail: gaps}
	case d != nil:
		return list.Advice{Headline: "Its notes list no change", Detail: d.Reason}
	}
	return list.Advice{
		Headline: "No note that was read asks for attention",
		Detail:   gaps + " A change can break you without its note saying so: look through the major steps at the left.",
	}
}
