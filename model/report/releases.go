package report

import (
	"time"

	"changelens/model"
	"changelens/model/report/internal/jsonform"
)

// OfReleases lists releases. It is meant for Text and JSON.
func OfReleases(releases []*model.Release) *Document {
	return &Document{
		title:      "Releases",
		isFragment: true,
		sections:   []section{{columns: []string{"Release", "Date", "Notes"}, rows: rowsOf(releases, releaseRow)}},
		json:       func(s *jsonform.Stream) { s.Releases(releases) },
	}
}

func releaseRow(release *model.Release) row {
	cells := []string{release.Name(), release.Day(), model.Plural(len(release.Notes), "note")}
	if release.Yanked {
		cells = append(cells, "yanked")
	}
	if !release.EndOfLife.IsZero() {
		cells = append(cells, endOfLife(release))
	}
	if release.Pending {
		cells = append(cells, notOut)
	}
	return tableRow{cells: cells}
}

func endOfLife(release *model.Release) string {
	return "end of life " + release.EndOfLife.Format(time.DateOnly)
}
