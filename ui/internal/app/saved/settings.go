package saved

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/search"
	"changelens/model/source"
)

const (
	mostRecent = 12
	// mostSources bounds the sources whose screens are kept.
	mostSources = 100
	// longestText bounds a stored search, in bytes.
	longestText = 16 << 10
)

// Settings is what a start restores.
type Settings struct {
	header
	// Source is the last one that was open.
	Source     source.Source   `json:"source"`
	Recent     []source.Source `json:"recent"`
	Appearance Appearance      `json:"appearance"`
	// Screens has the last screen that was shown, and the routes of those that belong to no source.
	Screens
	// Sources run from the one last used.
	Sources []SourceScreens `json:"sources"`
}

// Screens is where the user was.
type Screens struct {
	// Screen is the name of the one last shown.
	Screen string `json:"screen,omitempty"`
	// Routes are by the screen's name.
	Routes map[string]Route `json:"routes,omitempty"`
}

// SourceScreens is where the user was in one source.
type SourceScreens struct {
	Source source.Source `json:"source"`
	Screens
}

// Route is what was typed and ticked on a screen. Each screen uses the fields that it needs.
type Route struct {
	Text         string       `json:"text,omitempty"`
	Ticks        search.Ticks `json:"ticks,omitempty"`
	From         string       `json:"from,omitempty"`
	To           string       `json:"to,omitempty"`
	Part         string       `json:"part,omitempty"`
	HideReviewed bool         `json:"hide_reviewed,omitempty"`
	Paths        []string     `json:"paths,omitempty"`
}

// Theme is the user's choice of light or dark.
type Theme string

// The themes.
const (
	System Theme = "system"
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// Appearance is the window's size and look.
type Appearance struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Sidebar is in points. ListShare is the list's part of the rest of the width.
	Sidebar   float32 `json:"sidebar"`
	ListShare float32 `json:"list_share"`
	Theme     Theme   `json:"theme"`
	Zoom      float32 `json:"zoom"`
}

var defaultAppearance = Appearance{Width: 1280, Height: 800, Sidebar: 240, ListShare: 0.44, Theme: System, Zoom: 1}

// Sane brings each value into its range.
func (a Appearance) Sane() Appearance {
	clamp := func(value, least, most float32) float32 { return max(least, min(most, value)) }
	a.Width = clamp(a.Width, 640, 8000)
	a.Height = clamp(a.Height, 420, 8000)
	a.Sidebar = clamp(a.Sidebar, 160, 600)
	a.ListShare = clamp(a.ListShare, 0.2, 0.8)
	a.Zoom = clamp(a.Zoom, 0.8, 2)
	if a.Theme != Light && a.Theme != Dark {
		a.Theme = System
	}
	return a
}

// Remember puts a source first among the recent ones.
func (s *Settings) Remember(opened source.Source) {
	opened = opened.Absolute()
	others := without(s.Recent, opened)
	s.Recent = slices.Insert(others[:min(len(others), mostRecent-1)], 0, opened)
}

// Forget takes a source off the recent ones, with what was typed in it.
func (s *Settings) Forget(old source.Source) {
	old = old.Absolute()
	s.Recent = without(s.Recent, old)
	s.Sources = slices.DeleteFunc(s.Sources, func(kept SourceScreens) bool { return slices.Equal(kept.Source, old) })
}

func without(sources []source.Source, absolute source.Source) []source.Source {
	return slices.DeleteFunc(sources, func(it source.Source) bool { return slices.Equal(it.Absolute(), absolute) })
}

// ScreensOf says where the user was in a source.
func (s Settings) ScreensOf(of source.Source) Screens {
	of = of.Absolute()
	for _, kept := range s.Sources {
		if slices.Equal(kept.Source, of) {
			return kept.clone()
		}
	}
	return Screens{}
}

// SetScreensOf keeps where the user is in a source. The source that has gone unused the longest may give way.
func (s *Settings) SetScreensOf(of source.Source, screens Screens) {
	of = of.Absolute()
	others := slices.DeleteFunc(s.Sources, func(kept SourceScreens) bool { return slices.Equal(kept.Source, of) })
	s.Sources = slices.Insert(others[:min(len(others), mostSources-1)], 0, SourceScreens{of, screens.clone()})
}

// SetRoute keeps one screen's route.
func (s *Screens) SetRoute(screen string, route Route) {
	if s.Routes == nil {
		s.Routes = map[string]Route{}
	}
	s.Routes[screen] = route.clone()
}

func (r Route) clone() Route {
	if len(r.Text) > longestText {
		r.Text = strings.ToValidUTF8(r.Text[:longestText], "")
	}
	r.Ticks = slices.Clone(r.Ticks)
	r.Paths = slices.Clone(r.Paths)
	return r
}

func (s Screens) clone() Screens {
	s.Routes = maps.Clone(s.Routes)
	for screen, route := range s.Routes {
		s.Routes[screen] = route.clone()
	}
	return s
}

func (s *Settings) clone() Settings {
	copied := Settings{header: s.header, Source: slices.Clone(s.Source), Appearance: s.Appearance}
	copied.Screens = s.Screens.clone()
	for _, recent := range s.Recent {
		copied.Recent = append(copied.Recent, slices.Clone(recent))
	}
	for _, kept := range s.Sources {
		copied.Sources = append(copied.Sources, SourceScreens{slices.Clone(kept.Source), kept.clone()})
	}
	return copied
}

// settingsFile is the path of the settings.
type settingsFile string

func settingsIn(folder string) settingsFile { return settingsFile(inFolder(folder, "settings.json")) }

// inFolder gives no path where there is no folder, so that nothing lands in the working directory.
func inFolder(folder string, names ...string) string {
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, filepath.Join(names...))
}

func (f settingsFile) path() string { return string(f) }

func (f settingsFile) read() (*Settings, []byte, error) {
	settings := &Settings{Appearance: defaultAppearance}
	stored, err := readFile(f.path(), settingsMigrations, settings)
	if err != nil {
		settings = &Settings{Appearance: defaultAppearance}
	}
	settings.Appearance = settings.Appearance.Sane()
	return settings, stored, err
}

func (f settingsFile) write(settings *Settings) ([]byte, error) {
	settings.Format = len(settingsMigrations) + 1
	return writeFile(f.path(), settings)
}
