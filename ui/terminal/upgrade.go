package terminal

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"changelens/model/policy"
	"changelens/model/report"
	"changelens/ui/internal/app"
)

func upgradeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "upgrade [flags] [--] FROM TO",
		Short: "Plan an upgrade from one release to another",
		Args:  cobra.ExactArgs(2),
		Example: "  changelens upgrade -s sample --watch tugs --format markdown 2.2.3 2.3.0\n" +
			"  changelens upgrade -s sample --scan sample-files --fail-on affects-you 2.2.3 2.3.0",
	}
	limit := command.Flags().Int("limit", 0, "shorten Markdown to so many bytes; a GitHub issue holds 65536")
	marks := addMarkFlags(command)
	findings := addFindingFlags(command)
	command.PreRunE = func(*cobra.Command, []string) error { return findings.check() }
	return reporting(command, report.FormatsWithPlaces(), func(r invocation) error {
		if *limit < 0 || *limit > 0 && r.format != report.Markdown {
			return errors.New("--limit takes a size above zero, and needs --format markdown")
		}
		return planUpgrade(r, findings, marks, *limit)
	})
}

func planUpgrade(r invocation, findings *findingFlags, marks *markFlags, limit int) (err error) {
	asked := app.Planning{From: r.args[0], To: r.args[1], Watch: marks.watchList(r, findings.watched)}
	if asked.Scan, err = findings.scan(r); err != nil {
		return err
	}
	isGated := len(findings.failOn) > 0
	if isGated && asked.Scan == nil {
		if asked.Policy, err = policy.Load("."); err != nil {
			return err
		}
	}
	plan, err := r.Plan(asked)
	if err != nil {
		return err
	}
	if err := r.print(report.OfPlan(plan, marks.addTo(report.PlanOptions{}, r)).Within(limit)); err != nil {
		return err
	}
	broken := findings.tellScan(r, asked.Scan)
	// A gate must mean the same on every machine, so the window's watch list does not count.
	if isGated && !slices.Equal(asked.Watch, findings.watched) {
		asked.Watch = findings.watched
		if plan, err = r.Plan(asked); err != nil {
			return err
		}
	}
	if err := tellOutcome(r.Command, findings.failOn.Judge(plan)); err != nil || !broken {
		return err
	}
	return errReported
}
