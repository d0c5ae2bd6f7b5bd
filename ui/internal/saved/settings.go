package saved

import (
	"path/filepath"
	"slices"

	"changelens/model/source"
	"changelens/ui/internal/look"
	"changelens/ui/internal/view"
)

const (
	settingsFormat = 1
	mostRecent     = 12
)

// Settings is what a start restores.
type Settings struct {
	header
	// Source is the last one that was open, and View what was typed and ticked in it.
	Source     source.Source   `json:"source"`
	View       view.State      `json:"view"`
	Recent     []source.Source `json:"recent"`
	Appearance Appearance      `json:"appearance"`
}

// Appearance is the window's size and look.
type Appearance struct {
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Sidebar is in points. ListShare is the list's part of the rest of the width.
	Sidebar   float32   `json:"sidebar"`
	ListShare float32   `json:"list_share"`
	Theme     look.Mode `json:"theme"`
	Zoom      float32   `json:"zoom"`
}

// Sane brings each value into its range.
func (a Appearance) Sane() Appearance {
	clamp := func(value, least, most float32) float32 { return max(least, min(most, value)) }
	a.Width, a.Height = clamp(a.Width, 640, 8000), clamp(a.Height, 420, 8000)
	a.Sidebar, a.ListShare, a.Zoom = clamp(a.Sidebar, 160, 600), clamp(a.ListShare, 0.2, 0.8), clamp(a.Zoom, 0.8, 2)
	return a
}

// SettingsIn gives the settings file of a configuration folder.
func SettingsIn(folder string) File[Settings] {
	return File[Settings]{filepath.Join(folder, "settings.json"), settingsFormat, func() Settings {
		return Settings{
			header:     header{settingsFormat},
			Appearance: Appearance{Width: 1280, Height: 800, Sidebar: 240, ListShare: 0.54, Theme: look.System, Zoom: 1},
		}
	}}
}

// Remember puts a source first among the recent ones.
func (s *Settings) Remember(opened source.Source) {
	s.Forget(opened)
	s.Recent = slices.Insert(s.Recent[:min(len(s.Recent), mostRecent-1)], 0, opened)
}

// Forget takes a source off the recent ones.
func (s *Settings) Forget(old source.Source) {
	s.Recent = slices.DeleteFunc(slices.Clone(s.Recent), func(recent source.Source) bool { return slices.Equal(recent, old) })
}
