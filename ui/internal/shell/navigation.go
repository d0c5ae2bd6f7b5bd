package shell

import (
	"slices"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
)

// navigator knows which screen shows which route, and where the user has been.
type navigator struct {
	host    screen.Host
	screens []screen.Screen
	current screen.Screen
	route   app.Route
	// shown is told of each route once its screen has listed it.
	shown func(isOtherScreen bool)

	// back and forward have the places before and after the one that is shown, nearest last.
	back, forward []place
	// typing says that the last step was a letter in the search box. A word is one step.
	typing bool
	// typedMeanwhile says that the search was typed after another source was asked for, and so is meant for that one.
	typedMeanwhile bool
}

// place is where the user has been.
type place struct {
	source source.Source
	route  app.Route
	row    int
}

const longestHistory = 200

func (n *navigator) here() place {
	return place{n.host.App().Project().Source, n.route, n.current.Results().Cursor()}
}

// leave makes the present place the one that Back returns to.
func (n *navigator) leave() {
	n.back = append(n.back[max(0, len(n.back)-longestHistory):], n.here())
	n.forward = nil
	n.typing = false
}

// Go implements screen.Host.
func (n *navigator) Go(route app.Route) {
	if !route.Equal(n.route) {
		n.leave()
		n.show(route)
	}
}

// RouteOf implements screen.Host.
func (n *navigator) RouteOf(name app.ScreenName) app.Route {
	tab := n.screenNamed(name).Tab()
	return n.host.App().RouteOf(tab.Name, tab.Standalone)
}

func (n *navigator) typed(text string) {
	if !n.typing {
		n.leave()
	}
	n.typing = true
	n.typedMeanwhile = n.host.App().IsOpening()
	n.show(n.route.WithText(text))
}

// screenNamed gives the first screen for a name that none has.
func (n *navigator) screenNamed(name app.ScreenName) screen.Screen {
	at := slices.IndexFunc(n.screens, func(it screen.Screen) bool { return it.Tab().Name == name })
	return n.screens[max(0, at)]
}

func (n *navigator) searchOnFirstScreen(text string) app.Route {
	return app.Route{Screen: n.screens[0].Tab().Name}.WithText(text)
}

func (n *navigator) show(route app.Route) {
	before := n.current
	n.current = n.screenNamed(route.Screen)
	n.route = route
	n.host.App().SaveRoute(route, n.current.Tab().Standalone)
	n.current.Show(route)
	n.shown(before != nil && n.current != before)
}

// turnTo goes to a screen's fields if it is shown already.
func (n *navigator) turnTo(it screen.Screen) {
	if it == n.current {
		it.Focus(screen.Fields)
	} else {
		n.Go(n.RouteOf(it.Tab().Name))
	}
}

func (n *navigator) goBack()    { n.travel(&n.back, &n.forward, "There is nothing to go back to") }
func (n *navigator) goForward() { n.travel(&n.forward, &n.back, "There is nothing to go forward to") }

// travel moves to the nearest place of one list, and puts the one that it leaves on the other.
func (n *navigator) travel(from, to *[]place, otherwise string) {
	if len(*from) == 0 {
		n.host.Refuse(otherwise)
		return
	}
	application := n.host.App()
	left := n.here()
	goal := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	n.typing = false
	arrive := func() {
		*to = append(*to, left)
		n.show(goal.route)
		application.Jobs.WhenReady(func() { n.current.Results().Select(goal.row) })
	}
	if goal.source == nil || slices.Equal(goal.source, left.source) {
		application.CancelOpen()
		arrive()
	} else {
		application.Open(app.OpenRequest{Source: goal.source, OnOpened: arrive})
	}
}

// open shows the open source again if a standalone screen hides it.
func (n *navigator) open(chosen source.Source) {
	application := n.host.App()
	request := app.OpenRequest{Source: chosen}
	if n.current.Tab().Standalone && slices.Equal(chosen.Absolute(), application.Project().Source) {
		request.Route = new(n.RouteOf(application.LastScreen(false)))
	}
	application.Open(request)
}

// openPaths opens paths as a source, unless a screen has a better use for them.
func (n *navigator) openPaths(paths []string) {
	if !slices.ContainsFunc(n.screens, func(it screen.Screen) bool { return it.Drop(paths, false) }) {
		n.open(source.Of(paths...))
	}
}

// opened shows the source that has just been read.
func (n *navigator) opened(request app.OpenRequest) {
	typed := n.typedMeanwhile
	n.typedMeanwhile = false
	switch {
	case request.OnOpened != nil:
		request.OnOpened()
	case request.Route != nil:
		n.show(*request.Route)
	case typed && n.route.Text != "":
		n.show(n.searchOnFirstScreen(n.route.Text))
	case n.current.Tab().Standalone && request.AtStart:
		n.show(n.route) // the user has not waited
	default:
		n.show(n.RouteOf(n.host.App().LastScreen(request.AtStart)))
	}
}
