// Package upgrade is the screen that plans the move from one release to another.
package upgrade

import (
	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/picker"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/panes/tree"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

type planner struct {
	host      screen.Host
	from, to  *picker.Picker
	parts     *sheet.Sheet
	folders   *sheet.Sheet
	watchList *sheet.Sheet
	topics    *tree.Pane
	results   *planlist.Pane
	columns   *columns.Columns

	route app.Route
	// asked is what the newest plan was asked for. Until that comes, planned may be the one before it.
	asked    question
	planned  planned
	listing  listing
	scanning scanning
}

// New makes the screen.
func New(host screen.Host) screen.Screen {
	s := &planner{host: host}
	s.to = picker.New("to", "target", picker.Callbacks{
		Pick:  func(version string) { host.Go(s.route.WithVersions(s.route.From, version)) },
		Enter: func() { host.App().Jobs.WhenReady(func() { s.Focus(screen.Upper) }) },
		Later: host.Later,
	})
	s.from = picker.New("From", "your version", picker.Callbacks{
		Pick:  func(version string) { host.Go(s.asked.project.PlanFrom(s.route, version)) },
		Enter: s.to.Focus, Later: host.Later,
	})
	s.topics = tree.New(search.ByTopic, tree.Callbacks{
		Tick: s.tick, Folded: host.Redraw,
		Menu: func(at fyne.Position, _ *search.Node, items []*fyne.MenuItem) { host.PopUp(at, items...) },
	})
	s.columns = columns.New(host, s.partsSection(), s.foldersSection(), s.watchSection(), s.topics.Section())
	hooks := detail.Hooks{
		Overview: s.drawOverview,
		Watch:    func(word string) { host.App().SetWatched(word, true) },
		Subjects: func(note *model.Note) []model.Named { return s.planned.project.NamedIn(note) },
		Trace:    func(subject string) { host.Go(app.Route{Screen: app.Browse}.WithText(subject)) },
		Search:   func(text string) { host.Go(s.route.WithText(text)) },
		Tick:     func(node *search.Node) { s.tick(s.route.Ticks.Only(node)) },
	}
	s.results = planlist.New(host, planlist.Options{Hooks: hooks, HasTicket: true, Accepted: s.scan})
	return s
}

func (*planner) Tab() screen.Tab {
	return screen.Tab{Name: app.Upgrade, Label: "Upgrade", Key: fyne.KeyU}
}

func (s *planner) Show(route app.Route) {
	project := s.host.App().Project()
	how := results.Filtered
	route.Ticks = project.Known(route.Ticks)
	if !screen.SameSource(project, s.asked.project) {
		s.topics.Reset(project.Index)
	} else if route.Equal(s.route) {
		how = results.Thinned
	}
	s.route = route
	s.from.Show(project.Library, route.From)
	s.to.Show(project.Library, route.To)
	s.followFolders(project)
	s.askAgain()
	s.list(how)
}

func (s *planner) tick(ticks search.Ticks) { s.host.Go(s.route.WithTicks(ticks)) }

func (s *planner) Objects() []fyne.CanvasObject { return s.columns.Around(s.results.Objects()...) }
func (s *planner) Place(room sheet.Box)         { s.columns.Arrange(room, s.results) }
func (s *planner) Results() screen.Results      { return s.results }

func (s *planner) Toolbar() screen.Toolbar {
	return screen.Toolbar{
		Fields:      []screen.Field{s.from, s.to},
		Placeholder: "Search this upgrade",
		Tail:        sheet.Control{Label: "Export…", Do: s.host.ShowExport},
	}
}

func (s *planner) Status() screen.Status {
	caveat := "A plan knows only what the notes say"
	if reach := impact.Reach(s.planned.project.Library); reach != "" {
		caveat += ", and reference data to " + reach
	}
	return screen.Status{Caveat: caveat}
}

func (s *planner) Commands() []screen.Command {
	return []screen.Command{
		{Menu: screen.File, Label: "Add a folder to scan…", Key: screen.CtrlShift(fyne.KeyF), Run: s.chooseFolder},
		{Menu: screen.Edit, Label: "Copy the plan as a checklist", Run: s.whenShown(s.copyPlan)},
		{
			Menu: screen.Edit, Label: "Copy our ticket",
			Key: screen.CtrlShift(fyne.KeyT), Run: s.whenShown(s.copyOurTicket),
		},
		{Menu: screen.Edit, Label: "Watch list…", Run: s.showWatchList},
	}
}

// whenShown turns to the plan first, as the one that this screen last made may be another source's.
func (s *planner) whenShown(run func()) func() {
	return func() {
		s.host.Go(s.host.RouteOf(app.Upgrade))
		s.host.App().Jobs.WhenReady(func() {
			if s.planned.plan == nil {
				s.host.Refuse("Plan an upgrade first")
			} else {
				run()
			}
		})
	}
}

func (s *planner) Focus(zone screen.Zone) {
	switch zone {
	case screen.Start:
		s.focusAtStart()
	case screen.Fields:
		s.from.Focus()
	case screen.Upper:
		if s.parts.Visible() {
			s.parts.Focus()
		}
	case screen.Middle:
		if len(s.asked.watch) > 0 && s.watchList.Visible() {
			s.watchList.Focus()
		} else {
			s.showWatchList()
		}
	case screen.Lower:
		if s.topics.Visible() {
			s.topics.Focus()
		}
	default:
		s.results.Focus(zone)
	}
}

// focusAtStart gives the keys to the plan's parts, waiting for a plan that is on its way, or else asks for a version.
func (s *planner) focusAtStart() {
	switch {
	case s.route.From != "" && s.planned.isPending():
		s.host.App().Jobs.WhenReady(func() {
			if s.host.RouteOf(app.Upgrade).Equal(s.route) {
				s.Focus(screen.Upper)
			}
		})
	case s.parts.Visible():
		s.parts.Focus()
	default:
		s.from.Focus()
	}
}
