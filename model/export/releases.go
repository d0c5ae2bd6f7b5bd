package export

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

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
