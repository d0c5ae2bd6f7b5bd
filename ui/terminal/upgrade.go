package terminal

import (
	"errors"

	"github.com/spf13/cobra"

	"changelens/model/report"
	"changelens/model/upgrade"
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
		words := marks.watchList(r, *watched)
		scan, err := findings.scan(r, len(*watched) > 0)
		if err != nil {
			return err
		}
		plan, err := r.Plan(app.Planning{From: r.args[0], To: r.args[1], Watch: words, Scan: scan})
		if err != nil {
			return err
		}
		if err := writePlan(r, plan, marks.addTo(report.PlanOptions{Format: r.format, Limit: *limit}, r)); err != nil {
			return err
		}
		return findings.verdict(r, plan, scan)
	})
}

func writePlan(r invocation, plan *upgrade.Plan, options report.PlanOptions) error {
	if options.Limit != 0 && (options.Format != report.Markdown || options.Limit < 0) {
		return errors.New("--limit takes a size above zero, and needs --format markdown")
	}
	if options.Format == report.Links { // a list of addresses has no place for them
		for _, warning := range plan.Banner() {
			tell(r.Command, "warning: "+warning.Headline)
		}
		for _, caution := range plan.Cautions.Texts() {
			tell(r.Command, "caution: "+caution)
		}
	}
	fit, err := report.WritePlan(r.OutOrStdout(), plan, options)
	if fit.Over {
		tell(r.Command, "warning: this is over the limit, as removals and required actions are never left out")
	}
	return err
}
