package terminal

import (
	"errors"

	"github.com/spf13/cobra"

	"changelens/model/report"
	"changelens/ui/internal/app"
)

func upgradeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "upgrade [flags] [--] FROM TO", Short: "Plan an upgrade from one release to another", Args: cobra.ExactArgs(2),
		Example: "  changelens upgrade -s sample --watch tugs --format markdown 2.2.3 2.3.0\n" +
			"  changelens upgrade -s sample --scan sample-files --fail-on removed 2.2.3 2.3.0",
	}
	watched := command.Flags().StringArray("watch", nil, "a flag, gate or API to give a verdict on, and whose changes come first; repeat it for several")
	limit := command.Flags().Int("limit", 0, "shorten Markdown to so many bytes; a GitHub issue holds 65536")
	marks := addMarkFlags(command)
	findings := addFindingFlags(command)
	command.PreRunE = func(*cobra.Command, []string) error { return findings.check(len(*watched) > 0) }
	return reporting(command, report.FormatsWithPlaces(), func(r invocation) error {
		if *limit < 0 || *limit > 0 && r.format != report.Markdown {
			return errors.New("--limit takes a size above zero, and needs --format markdown")
		}
		words := marks.watchList(r, *watched)
		scan, err := findings.scan(r, len(*watched) > 0)
		if err != nil {
			return err
		}
		plan, err := r.Plan(app.Planning{From: r.args[0], To: r.args[1], Watch: words, Scan: scan})
		if err != nil {
			return err
		}
		if err := r.print(report.OfPlan(plan, marks.addTo(report.PlanOptions{}, r)).Within(*limit)); err != nil {
			return err
		}
		return findings.verdict(r, plan, scan)
	})
}
