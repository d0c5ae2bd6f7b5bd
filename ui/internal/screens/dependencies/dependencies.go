// Package dependencies is the screen that reviews every changelog between two sets of lock files.
package dependencies

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

type reviewer struct {
	host    screen.Host
	since   *sinceField
	sidebar *sidebar
	results *planlist.Pane
	columns *columns.Columns

	route app.Route
	bump  *app.Bump
	// shown is the reading that the rows were made from.
	shown   app.Reading
	listing listing
}

// New makes the screen.
func New(host screen.Host) screen.Screen {
	s := &reviewer{host: host}
	s.bump = host.App().NewBump(s.ShowUnplaced)
	s.since = newSinceField(func(base string) { host.Go(s.route.WithVersions(base, "")) })
	s.sidebar = newSidebar(s)
	s.columns = columns.New(host, columns.Section{Body: s.sidebar.Sheet})
	s.columns.Widen(70)
	hooks := detail.Hooks{
		Overview: s.drawOverview,
		Search:   func(text string) { host.Go(s.route.WithText(text)) },
	}
	s.results = planlist.New(host, planlist.Options{Hooks: hooks, Accepted: s.bump.Reload})
	return s
}

func (*reviewer) Tab() screen.Tab {
	return screen.Tab{Name: app.Dependencies, Label: "Dependencies", Key: fyne.KeyD, Standalone: true}
}

var samplePaths = []string{string(source.Sample)}

func (s *reviewer) Show(route app.Route) {
	how := results.Filtered
	if route.Equal(s.route) {
		how = results.Thinned
	} else if route.Part != s.route.Part {
		s.results.ForgetFolds()
	}
	if !slices.Equal(route.Paths, s.route.Paths) {
		defer s.host.App().Dismiss(aboutCheckout) // it redraws, so the rows must be listed first
	}
	s.route = route
	if len(route.Paths) == 0 && s.host.App().Project().IsSample() {
		route.Paths = samplePaths
	}
	s.bump.Follow(review.Input{Paths: route.Paths, Base: route.From})
	if s.bump.Reading.Review != s.shown.Review && how == results.Thinned {
		how = results.Reloaded
	}
	s.shown = s.bump.Reading
	s.since.show(route.From, s.shown.Review)
	s.list(how)
}

func (s *reviewer) list(how results.Continuity) {
	s.listing = listingOf(s.shown, s.route)
	s.sidebar.list()
	s.results.Show(s.rows(), how)
}

// hasDependencies reports whether the lock files have been compared, and any dependency has moved.
func (s *reviewer) hasDependencies() bool { return s.shown.Review != nil && len(s.shown.Shown) > 0 }

func (s *reviewer) Objects() []fyne.CanvasObject { return s.columns.Around(s.results.Objects()...) }
func (s *reviewer) Place(room sheet.Box)         { s.columns.Arrange(room, s.results) }
func (s *reviewer) Results() screen.Results      { return s.results }
func (s *reviewer) Refresh()                     { s.bump.Reload() }

func (s *reviewer) Toolbar() screen.Toolbar {
	bar := screen.Toolbar{
		Switcher:    sheet.Control{Label: "No checkout", Do: s.showChoices},
		Placeholder: "Search all changelogs",
	}
	paths := s.bump.Input.Paths
	if len(paths) > 0 {
		bar.Switcher.Label = filepath.Base(paths[len(paths)-1])
	}
	if s.shown.Review != nil {
		bar.Switcher.Label = cmp.Or(s.shown.Name, bar.Switcher.Label)
	}
	if len(paths) == 1 && !slices.Equal(paths, samplePaths) {
		bar.Fields = []screen.Field{s.since}
	}
	return bar
}

func (s *reviewer) Commands() []screen.Command {
	return []screen.Command{
		{Menu: screen.File, Label: "Review a checkout's dependencies…", Run: s.chooseCheckout},
		{Menu: screen.File, Label: "Compare two lock files…", Run: s.chooseLockFiles},
		{Menu: screen.File, Label: "Choose the names that a fetch sends…", Run: s.askToFetch},
		{Menu: screen.Edit, Label: "Copy the review for a PR", Run: s.copyComment},
	}
}

func (s *reviewer) Focus(zone screen.Zone) {
	switch {
	case zone == screen.List || zone == screen.Detail:
		s.results.Focus(zone)
	case zone == screen.Fields && len(s.Toolbar().Fields) > 0:
		s.since.entry.Focus()
	default:
		s.sidebar.Focus()
	}
}
