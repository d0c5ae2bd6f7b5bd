package shell

import (
	"slices"

	"changelens/assets"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
)

// place is where the user has been.
type place struct {
	source source.Source
	route  app.Route
	row    int
}

// history has the places before and after the one that is shown, nearest last.
type history struct {
	back, forward []place
	// typing says that the last step was a letter in the search box. A word is one step.
	typing bool
}

const longestHistory = 200

func (h *history) leave(here place) {
	h.back, h.forward, h.typing = append(h.back[max(0, len(h.back)-longestHistory):], here), nil, false
}

func (s *Shell) here() place {
	return place{s.app.Project().Source, s.route, s.current.Results().Cursor()}
}

// Go implements screen.Host.
func (s *Shell) Go(route app.Route) {
	if !route.Equal(s.route) {
		s.history.leave(s.here())
		s.show(route)
	}
}

func (s *Shell) typed(text string) {
	if !s.history.typing {
		s.history.leave(s.here())
	}
	s.history.typing, s.typedMeanwhile = true, s.app.IsOpening()
	s.show(s.route.WithText(text))
}

func (s *Shell) screenNamed(name app.ScreenName) screen.Screen {
	return s.screens[max(0, slices.IndexFunc(s.screens, func(it screen.Screen) bool { return it.Tab().Name == name }))]
}

// RouteOf implements screen.Host.
func (s *Shell) RouteOf(name app.ScreenName) app.Route {
	tab := s.screenNamed(name).Tab()
	return s.app.RouteOf(tab.Name, tab.Apart)
}

func (s *Shell) show(route app.Route) {
	before := s.current
	s.current, s.route, s.message = s.screenNamed(route.Screen), route, message{}
	s.app.Keep(route, s.current.Tab().Apart)
	s.current.Show(route)
	s.Redraw()
	if s.current != before && before != nil && len(s.dialogs) == 0 {
		s.current.Focus(screen.Start)
	}
}

func (s *Shell) goBack() {
	s.travel(&s.history.back, &s.history.forward, "There is nothing to go back to")
}
func (s *Shell) goForward() {
	s.travel(&s.history.forward, &s.history.back, "There is nothing to go forward to")
}

// travel moves to the nearest place of one list, and puts the one that it leaves on the other.
func (s *Shell) travel(from, to *[]place, otherwise string) {
	if len(*from) == 0 {
		s.Refuse(otherwise)
		return
	}
	goal, left := (*from)[len(*from)-1], s.here()
	*from, s.history.typing = (*from)[:len(*from)-1], false
	arrive := func() {
		*to = append(*to, left)
		s.show(goal.route)
		s.app.Jobs.WhenReady(func() { s.current.Results().Select(goal.row) })
	}
	if goal.source == nil || slices.Equal(goal.source, left.source) {
		s.app.Stay()
		arrive()
	} else {
		s.app.Open(app.Opening{Source: goal.source, Arrive: arrive})
	}
}

// Leaving is told before another source takes the open one's place.
func (e events) Leaving() {
	if here := e.here(); here.source != nil {
		e.history.leave(here)
	}
}

// Opened is told afterwards.
func (e events) Opened(o app.Opening) {
	e.frame.SetTitle(e.app.Project().Name() + " – " + assets.Name)
	typed := e.typedMeanwhile
	e.typedMeanwhile = false
	if o.Arrive != nil {
		o.Arrive()
		return
	}
	route := e.RouteOf(e.app.LastScreen(o.AtStart))
	switch {
	case o.Route != nil:
		route = *o.Route
	case typed && e.route.Text != "":
		route = app.Route{Screen: e.screens[0].Tab().Name}.WithText(e.route.Text)
	case e.current.Tab().Apart && o.AtStart:
		route = e.route // the user has not waited
	}
	e.show(route)
}
