package dependencies

import (
	"changelens/model"
	"changelens/model/review"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/sheet"
)

// rows gives the listing for the pane.
func (s *reviewer) rows() planlist.Listing {
	rows := planlist.Listing{
		Groups:            s.listing.groups,
		Foldable:          true,
		NamesDependencies: s.listing.chosen == nil,
		Title:             s.Toolbar().Switcher.Label,
		Header:            s.header(),
		Marked:            search.Parse(s.route.Text),
		Advise:            s.advise,
	}
	if d := s.listing.chosen; d != nil {
		rows.Title = d.Name + " " + d.Versions()
		rows.Acceptance = planlist.AcceptanceOf(s.shown.Review, d)
	}
	return rows
}

func (s *reviewer) header() results.Header {
	if !s.hasDependencies() {
		return results.Header{}
	}
	count := s.listing.groups.Count()
	buttons := []sheet.Control{planlist.HideReviewed(s.host, s.route)}
	switch {
	case s.listing.chosen != nil:
		return s.headerOf(s.listing.chosen, count)
	case s.listing.isSearch():
		return results.Header{Count: model.Count(count) + " found", Buttons: buttons}
	}
	return results.Header{Count: model.Count(count) + " to read first", Buttons: buttons}
}

func (s *reviewer) headerOf(d *review.Dependency, count int) results.Header {
	header := results.Header{Count: d.Name}
	if len(d.Source) > 0 {
		header.Buttons = append(header.Buttons, s.changelogButton(d))
	}
	if d.Plan != nil || count > 0 {
		header.Count += ": " + model.Plural(count, "item")
		header.Buttons = append(header.Buttons, planlist.HideReviewed(s.host, s.route))
	}
	if d.Reason != "" && count > 0 {
		header.Below = func(p *sheet.Pen, area sheet.Box) float32 {
			return p.Say(area, d.Reason, look.Small, p.Colours.Amber) + 8
		}
	}
	return header
}

func (s *reviewer) changelogButton(d *review.Dependency) sheet.Control {
	return sheet.Control{Label: "Open its changelog", Do: func() {
		s.host.App().Open(app.OpenRequest{Source: d.Source, Route: &app.Route{Screen: app.Browse}, Transient: true})
	}}
}
