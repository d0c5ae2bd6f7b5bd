package jsonform

import (
	"io"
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

// WriteReleases writes a list of releases.
func WriteReleases(to io.Writer, releases []*model.Release) error {
	s := newStream(to)
	list(s, "", releases, func(r *model.Release) release {
		endOfLife := ""
		if !r.EndOfLife.IsZero() {
			endOfLife = r.EndOfLife.Format(time.DateOnly)
		}
		return release{r.Version.String(), r.Package, nullable(r.Day()), endOfLife, r.Version.IsPrerelease(), r.Yanked, r.Pending, len(r.Notes)}
	})
	return s.end()
}
