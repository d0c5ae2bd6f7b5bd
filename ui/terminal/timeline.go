package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model/report"
)

func timelineCommand() *cobra.Command {
	return reporting(&cobra.Command{
		Use:     "timeline [flags] [--] SUBJECT",
		Short:   "Print the life of a flag, feature gate, API, metric or setting",
		Args:    cobra.MinimumNArgs(1),
		Example: "  changelens timeline -s sample NightShift\n  changelens timeline -s sample -- --legacy-moorings",
	}, []report.Format{report.Text, report.JSON}, func(r invocation) error {
		life := r.Subjects().LifeOf(strings.Join(r.args, " "))
		if len(life.Events) == 0 && len(life.Mentions) == 0 {
			tell(r.Command, fmt.Sprintf("no note names %s", cmp.Or(life.Name, "that")))
		}
		return report.WriteLife(r.OutOrStdout(), life, r.format)
	})
}
