package browse

import (
	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/app"
)

// chosenRelease gives the one release that a filter asks for, or nil.
func (s *browser) chosenRelease(filter app.Filter) *model.Release {
	if ticks := filter.Ticks.In(search.ByVersion); len(ticks) == 1 && filter.Text == "" {
		if node := s.project.Index.Node(ticks[0]); node != nil && node.Release != nil && len(node.Children) == 0 {
			return node.Release
		}
	}
	if releases := s.project.Index.Releases(filter.Query()); len(releases) == 1 {
		return releases[0]
	}
	return nil
}

// front gives the release whose page is shown while no row is selected: the chosen one, or the newest of several.
// For a search across releases it gives nil, and the chart is shown.
func (s *browser) front() *model.Release {
	switch {
	case s.chosen != nil:
		return s.chosen
	case len(s.result.Notes) > 0 && s.route.Query().AsksOnlyForVersions():
		return s.result.Notes[0].Release
	}
	return nil
}

// turnTo chooses a release in place of any other versions.
func (s *browser) turnTo(release *model.Release) {
	filter := app.Filter{Text: s.route.Text, Ticks: s.route.Ticks.Only(s.project.Index.NodeOf(release))}
	if s.chosenRelease(filter) != release { // the text names other versions
		filter.Text = ""
	}
	s.host.Go(s.route.WithFilter(filter))
}

// openChapter shows a release's page and leaves the filter alone. In a search it goes to a note that was found.
func (s *browser) openChapter(note *model.Note) {
	s.results.ShowPage(note.Release)
	if !s.route.Query().AsksOnlyForVersions() {
		s.results.ScrollPage(note)
	}
	s.host.Redraw()
}

// followSearch brings the first note that the typed words find into sight on the chosen release's page.
func (s *browser) followSearch() {
	if len(s.result.Notes) == 0 || search.Parse(s.route.Text).AsksOnlyForVersions() {
		return
	}
	first := s.result.Notes[0]
	for _, note := range s.result.Notes {
		if note.File == first.File && note.Line < first.Line {
			first = note
		}
	}
	s.results.ScrollPage(first)
}
