package browse

import (
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *browser) rows() results.Rows {
	notes := s.result.Notes
	filtering := s.filtering()
	subject := s.lifeOf(s.route.Text)
	if subject != nil {
		notes = oldestFirst(notes)
	}
	ticked := s.project.TickedKinds(s.route.Ticks)
	rows := results.Rows{Notes: notes, Index: s.project.Index, Title: s.title(), Content: list.Content{
		Count: len(notes), Marked: search.Parse(s.route.Text),
		Text:   func(row int) list.Text { return results.TextOf(notes[row]) },
		Facts:  func(row int, colours *look.Palette) list.Facts { return factsOf(notes[row], ticked, colours) },
		Advise: func() list.Advice { return s.advise(filtering) },
	}}
	if s.project.Source != nil {
		rows.Header = results.Header{Count: model.Plural(len(notes), "change"), Chips: filtering.Chips(), Links: true}
	}
	if subject != nil {
		rows.Header.Below = drawLife(subject)
	}
	if len(notes) > 0 {
		rows.Header.Buttons = []sheet.Control{{Label: "Export…", Do: s.host.ShowExport}}
	}
	return rows
}

func (s *browser) filtering() results.Filtering {
	return results.Filtering{
		Filter: s.route.Filter, Index: s.project.Index,
		Count: func(filter app.Filter) int { return len(s.search(filter).Notes) },
		Apply: func(filter app.Filter) { s.host.Go(s.route.WithFilter(filter)) },
	}
}

func (s *browser) advise(filtering results.Filtering) list.Advice {
	switch {
	case s.project.Source == nil:
		return list.Advice{Headline: "Opening…"}
	case len(s.project.Library.Notes) == 0:
		return list.Advice{Headline: "These releases list no changes", Detail: "Open another file or folder."}
	}
	return filtering.Advise("No change matches")
}

func factsOf(note *model.Note, ticked model.Kinds, colours *look.Palette) list.Facts {
	facts := []string{note.Release.Label()}
	if note.Release.Pending && note.Release.Version.Places() > 0 {
		facts[0] += ", not out yet"
	}
	if len(note.PRs) > 0 {
		facts = append(facts, note.PRs[0].String())
	}
	if len(note.Authors) > 0 {
		facts = append(facts, screen.AuthorLabel(note.Authors[0]))
	}
	if others := otherLines(note); len(others) > 0 {
		facts = append(facts, "also in "+strings.Join(others, ", "))
	}
	facts = append(facts, results.AreaFact(note)...)
	if note.Inferred.Has(results.Leading(note.Kinds)) {
		facts = append(facts, results.FromItsWording)
	}
	return list.Facts{Tags: results.TagsOf(note.Kinds, ticked, colours), Plain: facts}
}

func otherLines(note *model.Note) []string {
	if len(note.Change.Notes) == 1 {
		return nil
	}
	var others []string
	for _, shipment := range note.Change.Shipments() {
		if line := shipment.Note.Release.Line(); line != note.Release.Line() {
			others = append(others, line)
		}
	}
	return others
}
