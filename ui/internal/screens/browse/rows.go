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
	if s.preview != nil && s.route.IsEmpty() {
		return previewRows(s.preview.Notes)
	}
	notes := s.result.Notes
	filtering := s.filtering()
	subject := s.lifeOf(s.route.Text)
	if subject != nil {
		notes = oldestFirst(notes)
	}
	ticked := s.project.TickedKinds(s.route.Ticks)
	outline := &outline{notes: notes, open: s.openChapter}
	rows := results.Rows{Notes: notes, Index: s.project.Index, Title: s.title(), Front: s.front(), Turn: s.turnTo}
	rows.Content = list.Content{
		Count:   len(notes),
		Marked:  search.Parse(s.route.Text),
		Text:    func(row int) list.Text { return results.TextOf(notes[row], s.project.Deciding(notes[row])) },
		Facts:   func(row int, colours *look.Palette) list.Facts { return factsOf(notes[row], ticked, colours) },
		Outline: outline.of,
		Advise:  func() list.Advice { return s.advise(filtering) },
	}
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

// factsOf leaves out the release and the first kind, which the headings have.
func factsOf(note *model.Note, ticked model.Kinds, colours *look.Palette) list.Facts {
	var facts []string
	if origin := note.Origin.Label(); origin != "" {
		facts = append(facts, origin)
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
	var tags []list.Tag
	for kind := range (note.Kinds & (model.UrgentKinds | ticked)).All() {
		if kind != note.Kinds.First() {
			tags = append(tags, list.Tag{Label: kind.Label(), Colour: colours.Kind(kind)})
		}
	}
	return list.Facts{Tags: tags, Plain: facts}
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
