package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"changelens/model"
	"changelens/model/internal/jsonform"
)

// Releases writes a list of releases as Text or JSON.
func Releases(to io.Writer, format Format, releases []*model.Release) error {
	switch format {
	case JSON:
		return jsonform.WriteReleases(to, releases)
	case Text:
		table := tabwriter.NewWriter(to, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
		for _, r := range releases {
			cells := []string{r.Name(), r.Day(), model.Plural(len(r.Notes), "note")}
			if r.Yanked {
				cells = append(cells, "yanked")
			}
			if !r.EndOfLife.IsZero() {
				cells = append(cells, endOfLife(r))
			}
			if r.Pending {
				cells = append(cells, notOut)
			}
			if _, err := io.WriteString(table, strings.Join(cells, "\v")+"\n"); err != nil {
				return err
			}
		}
		return table.Flush()
	default:
		return fmt.Errorf("releases have no format %q", format)
	}
}

func endOfLife(release *model.Release) string {
	return "end of life " + release.EndOfLife.Format(time.DateOnly)
}

// dates gives a sentence on when a release came out and how long it is supported, or "" if neither is known.
func dates(release *model.Release) string {
	switch {
	case release.Date.IsZero() || release.Version.IsDate():
		return ""
	case release.EndOfLife.IsZero():
		return release.Label() + " came out on " + release.Day() + ". "
	}
	return release.Label() + " came out on " + release.Day() + " (" + endOfLife(release) + "). "
}
