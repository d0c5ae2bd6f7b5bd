package upgrade

import (
	"fmt"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) rows() results.Rows {
	items := s.listing.chosen.passing
	rows := results.Rows{
		Notes: make([]*model.Note, len(items)), Index: s.planned.project.Index, Marks: marker{s},
		Other: func(row int) results.Other {
			return results.Other{Key: items[row].finding.Subject, Notes: items[row].finding.Notes}
		},
		Content: list.Content{
			Count: len(items), Roomy: true, Marked: s.marked(), Advise: s.advise,
			Text:  func(row int) list.Text { return items[row].text() },
			Facts: func(row int, colours *look.Palette) list.Facts { return s.factsOf(items[row], colours) },
		},
	}
	for row, it := range items {
		if it.entry != nil {
			rows.Notes[row] = it.entry.Note
		}
		if it.group == "" {
			continue
		}
		if row == 0 || it.group != items[row-1].group {
			rows.Groups = append(rows.Groups, list.Group{Label: it.group, First: row})
		}
		rows.Groups[len(rows.Groups)-1].Count++
	}
	if plan := s.planned.plan; plan != nil {
		title := s.planned.project.Name() + ", " + plan.From.Label() + " to " + plan.To.Label() + ", " + strings.ToLower(s.listing.chosen.label)
		rows.Title, rows.Header = strings.TrimSuffix(title+": "+s.route.Query().String(), ": "), s.header()
	}
	return rows
}

func (s *planner) marked() search.Query {
	marked := search.Parse(s.route.Text)
	for _, word := range s.planned.watch {
		marked = marked.And(search.Parse(screen.Phrase(word)))
	}
	return marked
}

func (s *planner) header() results.Header {
	chosen, noun := s.listing.chosen, "change"
	header := results.Header{Chips: s.filtering().Chips(), Links: true}
	switch chosen.name {
	case upgrade.Dependencies.String():
		noun = "module"
	case findingsPart:
		noun, header.Links = "finding", false
	case ticketPart:
		noun, header.Links = "item", false
		header.Buttons = []sheet.Control{{Label: "Copy our ticket", Style: sheet.Primary, Do: s.copyOurTicket}}
	}
	header.Count = model.Plural(len(chosen.passing), noun)
	if chosen.higher > 0 && len(chosen.all) > 0 {
		header.Below = func(p *sheet.Pen, area sheet.Box) float32 {
			return p.Say(area, "The more urgent parts hold "+model.Count(chosen.higher)+" more of this sort.", look.Small, p.Colours.Muted) + 8
		}
	}
	if len(chosen.all) > 0 || s.route.HideReviewed {
		hide := func(hidden bool) { s.host.Go(s.route.WithReviewedHidden(hidden)) }
		header.Buttons = append(header.Buttons, results.HideReviewed(s.route.HideReviewed, hide))
	}
	return header
}

func (s *planner) filtering() results.Filtering {
	return results.Filtering{
		Filter: s.route.Filter, Index: s.planned.project.Index,
		Count: func(filter app.Filter) int {
			return len(s.planned.listingOf(s.route.WithFilter(filter)).chosen.passing)
		},
		Apply: func(filter app.Filter) { s.host.Go(s.route.WithFilter(filter)) },
	}
}

func (it item) text() list.Text {
	if it.finding != nil {
		return list.Text{Ways: []string{it.finding.Subject}, Code: true}
	}
	return results.TextOf(it.entry.Note)
}

func (s *planner) factsOf(it item, colours *look.Palette) list.Facts {
	var facts list.Facts
	if it.finding != nil {
		facts = findingFacts(*it.finding, colours)
	} else {
		facts = s.entryFacts(*it.entry, colours)
	}
	marks := s.planned.marksOf(it)
	facts.Reviewed, facts.Starred = marks.Reviewed, marks.Starred
	facts.Toggle = func() { s.annotate(saved.Reviewed(!marks.Reviewed), it) }
	if marks.Comment != "" {
		facts.Notable = "commented"
	}
	return facts
}

func (s *planner) entryFacts(entry upgrade.Entry, colours *look.Palette) list.Facts {
	note := entry.Note
	kinds, facts := note.Kinds, []string{note.Release.Label()}
	if note.Bump == nil {
		kinds = note.Change.Kinds()
	}
	if entry.Yours != nil {
		facts = nil
	}
	if entry.Remark != "" {
		facts = append(facts, entry.Remark)
	}
	return list.Facts{Tags: results.TagsOf(kinds, s.planned.project.TickedKinds(s.route.Ticks), colours), Plain: append(facts, results.PlanFacts(note)...)}
}

func findingFacts(finding upgrade.Finding, colours *look.Palette) list.Facts {
	facts := list.Facts{Tags: []list.Tag{{Label: finding.Verdict, Colour: inkOf(finding, colours)}}}
	if finding.Replacement != "" {
		facts.Plain = append(facts.Plain, "use "+finding.Replacement)
	}
	if finding.Status == upgrade.Changed {
		facts.Plain = append(facts.Plain, model.Plural(len(finding.Notes), "note"))
	}
	switch places := finding.Places; {
	case len(places) == 1:
		facts.Plain = append(facts.Plain, places[0].File)
	case len(places) > 1:
		facts.Plain = append(facts.Plain, fmt.Sprintf("%s and %s more", places[0].File, model.Count(len(places)-1)))
	case finding.Watched != "":
		facts.Plain = append(facts.Plain, "on your watch list")
	}
	return facts
}

func inkOf(finding upgrade.Finding, colours *look.Palette) look.Colour {
	if finding.Doubt != "" {
		return colours.Muted
	}
	return [...]look.Colour{
		upgrade.Removed: colours.Red, upgrade.Deprecated: colours.Purple, upgrade.Changed: colours.Amber, upgrade.NotMentioned: colours.Muted,
	}[finding.Status]
}
