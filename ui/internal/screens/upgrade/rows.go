package upgrade

import (
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// rows gives the chosen part for the pane.
func (s *planner) rows() planlist.Listing {
	project := s.planned.project
	rows := planlist.Listing{
		Groups: s.listing.chosen.passing,
		Index:  project.Index,
		Marked: s.marked(),
		Ticked: project.TickedKinds(s.route.Ticks),
		Advise: s.advise,
	}
	if plan := s.planned.plan; plan != nil {
		title := project.Name() + ", " + versionsOf(plan) + ", " + strings.ToLower(s.listing.chosen.label)
		rows.Title = strings.TrimSuffix(title+": "+s.route.Query().String(), ": ")
		rows.Header = s.header()
	}
	return rows
}

func versionsOf(plan *upgrade.Plan) string { return plan.From.Label() + " to " + plan.To.Label() }

func (s *planner) marked() search.Query {
	marked := search.Parse(s.route.Text)
	for _, word := range s.planned.watch {
		marked = marked.And(search.Parse(screen.Phrase(word)))
	}
	return marked
}

func (s *planner) header() results.Header {
	chosen := s.listing.chosen
	header := results.Header{Chips: s.filtering().Chips()}
	count := chosen.passing.Count()
	switch chosen.name {
	case findingsPart:
		header.Count = model.Plural(count, "finding")
	case ticketPart:
		header.Count = model.Plural(count, "item")
		header.Buttons = []sheet.Control{{Label: "Copy our ticket", Style: sheet.Primary, Do: s.copyOurTicket}}
	case upgrade.Dependencies.String():
		header.Count = model.Plural(count, "module")
		header.Links = true
	default:
		header.Count = model.Plural(count, "change")
		header.Links = true
	}
	if chosen.higher > 0 && !chosen.isEmpty() {
		remark := "The more urgent parts hold " + model.Count(chosen.higher) + " more of this sort."
		header.Below = func(p *sheet.Pen, area sheet.Box) float32 {
			return p.Say(area, remark, look.Small, p.Colours.Muted) + 8
		}
	}
	if !chosen.isEmpty() || s.route.HideReviewed {
		header.Buttons = append(header.Buttons, planlist.HideReviewed(s.host, s.route))
	}
	return header
}

func (s *planner) filtering() results.Filtering {
	return results.Filtering{
		Filter: s.route.Filter, Index: s.planned.project.Index,
		Count: func(filter app.Filter) int {
			return s.planned.listingOf(s.route.WithFilter(filter)).chosen.passing.Count()
		},
		Apply: func(filter app.Filter) { s.host.Go(s.route.WithFilter(filter)) },
	}
}
