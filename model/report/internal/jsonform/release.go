package jsonform

import (
	"time"

	"changelens/model"
)

type release struct {
	Version    string  `json:"version"`
	Package    string  `json:"package,omitempty"`
	Date       *string `json:"date"`
	EndOfLife  string  `json:"end_of_life,omitempty"`
	Prerelease bool    `json:"prerelease"`
	Yanked     bool    `json:"yanked"`
	Pending    bool    `json:"pending"`
	Notes      int     `json:"notes"`
}

// Releases writes a list of releases.
func (s *Stream) Releases(releases []*model.Release) { list(s, "", releases, releaseOf) }

func releaseOf(r *model.Release) release {
	form := release{
		Version:    r.Version.String(),
		Package:    r.Package,
		Date:       nullable(r.Day()),
		Prerelease: r.Version.IsPrerelease(),
		Yanked:     r.Yanked,
		Pending:    r.Pending,
		Notes:      len(r.Notes),
	}
	if !r.EndOfLife.IsZero() {
		form.EndOfLife = r.EndOfLife.Format(time.DateOnly)
	}
	return form
}
