package terminal

import (
	"github.com/spf13/cobra"

	"changelens/model/export"
	"changelens/model/upgrade"
)

func upgradeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "upgrade [flags] [--] FROM TO", Short: "Plan an upgrade from one release to another", Args: cobra.ExactArgs(2),
		Example: "  changelens upgrade -s sample --watch tugs --format markdown 2.2.3 2.3.0",
	}
	watched := command.Flags().StringArray("watch", nil, "a flag, gate or API whose changes come first; repeat it for several")
	return reporting(command, export.Formats(), func(r report) error {
		plan, err := upgrade.Between(r.library, r.args[0], r.args[1], *watched)
		if err != nil {
			return err
		}
		return export.Plan(r.OutOrStdout(), r.format, plan, nil)
	})
}
