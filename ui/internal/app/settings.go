package app

import (
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// Appearance is the window's size and look.
type Appearance = saved.Appearance

// settings are this window's own. Another window's changes must not move it.
type settings struct {
	appearance Appearance
	// inSource is where the user is in the open source, and standalone where on the screens that show none.
	inSource, standalone saved.Screens
	// last is the source that the last window had open.
	last source.Source
}

func settingsOf(stored saved.Settings) settings {
	return settings{appearance: stored.Appearance, standalone: stored.Screens, last: stored.Source}
}

// Appearance gives the window's size and look.
func (a *App) Appearance() Appearance { return a.appearance }

// Restyle changes the window's size or look.
func (a *App) Restyle(change func(*Appearance)) {
	now := a.appearance
	change(&now)
	now = now.Sane()
	if now != a.appearance {
		a.appearance = now
		a.store.ChangeSettings(func(s *saved.Settings) { s.Appearance = now })
	}
}

// LastScreen names the screen that the open source was last shown on or, at a start, that the last window showed.
func (a *App) LastScreen(atStart bool) ScreenName {
	if atStart && a.standalone.Screen != "" {
		return ScreenName(a.standalone.Screen)
	}
	return ScreenName(a.inSource.Screen)
}

// RouteOf gives where the user last was on a screen: in the open source, or on a standalone one.
func (a *App) RouteOf(screen ScreenName, standalone bool) Route {
	r := a.inSource.Routes[string(screen)]
	if standalone {
		r = a.standalone.Routes[string(screen)]
	}
	return Route{screen, Filter{r.Text, r.Ticks}, r.From, r.To, r.Part, r.HideReviewed, r.Paths}
}

// SaveRoute remembers where the user is.
func (a *App) SaveRoute(r Route, standalone bool) {
	open := a.project.Source
	name := string(r.Screen)
	if open == nil && !standalone {
		return
	}
	route := saved.Route{
		Text:         r.Text,
		Ticks:        r.Ticks,
		From:         r.From,
		To:           r.To,
		Part:         r.Part,
		HideReviewed: r.HideReviewed,
		Paths:        r.Paths,
	}
	set := func(screens *saved.Screens) {
		screens.Screen = name
		screens.SetRoute(name, route)
	}
	a.standalone.Screen = name
	if standalone {
		set(&a.standalone)
		a.store.ChangeSettings(func(s *saved.Settings) { set(&s.Screens) })
		return
	}
	set(&a.inSource)
	a.store.ChangeSettings(func(s *saved.Settings) {
		screens := s.ScreensOf(open)
		set(&screens)
		s.SetScreensOf(open, screens)
		s.Screen = name
	})
}

// Recent gives the sources that have been opened, the last first.
func (a *App) Recent() []source.Source { return a.store.Settings().Recent }

func (a *App) remember(opened source.Source) {
	builtIn := len(opened) == 1 && (opened[0] == source.Sample || opened[0] == source.Kubernetes)
	a.store.ChangeSettings(func(s *saved.Settings) {
		s.Source = opened
		if !builtIn {
			s.Remember(opened)
		}
	})
}
