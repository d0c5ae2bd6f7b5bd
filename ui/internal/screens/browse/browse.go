// Package browse is the screen that filters one project's changes by its trees and the search box.
package browse

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/panes/tree"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

type browser struct {
	host    screen.Host
	trees   [3]*tree.Pane
	results *results.Pane
	columns *columns.Columns

	project *app.Project
	// preview is listed while there is no project yet.
	preview *model.Library
	// subjects is nil until the project's have been read.
	subjects *impact.Index
	route    app.Route
	result   *search.Result
	// chosen is the release that the route asks for, if it asks for just one.
	chosen *model.Release
	// bars is the chart of the result, once it has been drawn.
	bars []search.Bar
}

// New makes the screen.
func New(host screen.Host) screen.Screen {
	s := &browser{host: host}
	callbacks := tree.Callbacks{Tick: s.tick, Folded: host.Redraw, Menu: s.showTreeMenu}
	var sections []columns.Section
	for facet := range s.trees {
		s.trees[facet] = tree.New(search.Facet(facet), callbacks)
		sections = append(sections, s.trees[facet].Section())
	}
	s.columns = columns.New(host, sections...)
	s.results = results.New(host, detail.Hooks{
		Library:  func(*model.Note) *model.Library { return s.project.Library },
		Overview: s.drawChart,
		Watch:    func(word string) { host.App().SetWatched(word, true) },
		Search:   func(text string) { host.Go(s.route.WithText(text)) },
		Subjects: func(note *model.Note) []model.Named { return s.project.NamedIn(note) },
		Trace:    func(subject string) { host.Go(s.route.WithFilter(app.Filter{Text: subject})) },
		Tick:     func(node *search.Node) { s.tick(s.route.Ticks.Only(node)) },
	})
	return s
}

func (*browser) Tab() screen.Tab {
	return screen.Tab{Name: app.Browse, Label: "Browse", Key: fyne.KeyB}
}

func (s *browser) Show(route app.Route) {
	project := s.host.App().Project()
	route.Ticks = project.Known(route.Ticks)
	sameRoute := route.Equal(s.route)
	how := results.Filtered
	switch {
	case !screen.SameSource(project, s.project):
		for _, t := range s.trees {
			t.Reset(project.Index)
		}
	case project != s.project:
		how = results.Reloaded
	case s.host.App().Preview() != s.preview:
	case sameRoute && project.ReadySubjects() == s.subjects:
		return
	case sameRoute:
		how = results.Reloaded
	}
	before := s.chosen
	typed := route.Text != s.route.Text
	s.project = project
	s.preview = s.host.App().Preview()
	s.chosen = s.chosenRelease(route.Filter)
	s.subjects = project.ReadySubjects()
	s.route = route
	s.bars = nil
	s.result = s.search(route.Filter)
	for _, t := range s.trees {
		t.Show(project.Index, s.result, route.Ticks)
	}
	s.results.Show(s.rows(), how)
	switch {
	case s.chosen == nil || how != results.Filtered:
	case s.chosen != before:
		s.results.ShowPage(s.chosen)
		if len(route.Ticks.In(search.ByVersion)) == 0 { // it is named in the search box
			s.trees[search.ByVersion].GoTo(project.Index.NodeOf(s.chosen))
		}
	case typed:
		s.followSearch()
	}
}

// search also finds the notes that name a subject in other words.
func (s *browser) search(filter app.Filter) *search.Result {
	query := search.Parse(filter.Text)
	subject := s.lifeOf(filter.Text)
	if subject == nil {
		return s.project.Index.Search(search.Filter{Query: query, Ticks: filter.Ticks})
	}
	found := map[*model.Change]bool{}
	for _, note := range s.project.Index.Find(query) {
		found[note.Change] = true
	}
	for _, mention := range subject.Mentions {
		found[mention.Note.Change] = true
	}
	isFound := func(change *model.Change) bool { return found[change] }
	return s.project.Index.Search(search.Filter{Ticks: filter.Ticks, Within: isFound})
}

func (s *browser) tick(ticks search.Ticks) { s.host.Go(s.route.WithTicks(ticks)) }

func (s *browser) title() string {
	return strings.TrimSuffix(s.project.Name()+": "+s.route.Query().String(), ": ")
}

func (s *browser) showTreeMenu(at fyne.Position, node *search.Node, items []*fyne.MenuItem) {
	if release := newestUnder(node); release != nil {
		plan := s.host.RouteOf(app.Upgrade)
		from := s.project.PlanFrom(plan, release.Label())
		to := plan.WithVersions(plan.From, release.Label())
		items = append(items, fyne.NewMenuItemSeparator(),
			fyne.NewMenuItem("Upgrade from here", func() { s.host.Go(from) }),
			fyne.NewMenuItem("Upgrade to here", func() { s.host.Go(to) }))
	}
	s.host.PopUp(at, items...)
}

// newestUnder gives the release that a node of the version tree stands for.
func newestUnder(node *search.Node) *model.Release {
	for len(node.Children) > 0 {
		node = node.Children[0]
	}
	return node.Release
}

func (s *browser) Objects() []fyne.CanvasObject { return s.columns.Around(s.results.Objects()...) }
func (s *browser) Place(room sheet.Box)         { s.columns.Arrange(room, s.results) }
func (s *browser) Results() screen.Results      { return s.results }

func (*browser) Toolbar() screen.Toolbar {
	return screen.Toolbar{Placeholder: "Search: words, #PR, @author, kind:bug"}
}

func (s *browser) Focus(zone screen.Zone) {
	switch zone {
	case screen.Start, screen.Fields:
		s.host.FocusSearch()
	case screen.Upper, screen.Middle, screen.Lower:
		s.results.Narrow()
		if t := s.trees[zone-screen.Upper]; t.Visible() {
			t.Focus()
		}
	default:
		s.results.Focus(zone)
	}
}

func (*browser) Notices() []app.Notice      { return nil }
func (*browser) Status() screen.Status      { return screen.Status{} }
func (*browser) Commands() []screen.Command { return nil }
func (*browser) Scopes() []screen.Scope     { return nil }
func (*browser) Drop([]string, bool) bool   { return false }
