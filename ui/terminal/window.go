package terminal

import (
	"errors"

	"github.com/spf13/cobra"

	"changelens/model/source"
)

// Window shows a source, or the last one, and returns when it is closed.
// The query goes into the search box, and the repository is the address that the source's numbers link to.
type Window func(opened source.Source, query, repository string) error

var errNoWindow = errors.New("this program has no window; give it a command such as review, upgrade or search")

func windowCommand(window Window) *cobra.Command {
	command := &cobra.Command{
		Use:   "changelens [SOURCE...]",
		Short: "View changelogs, search them and plan upgrades",
		Long: "Changelens opens changelogs in a window. With no SOURCE it opens the last one.\n" +
			"A SOURCE is a file, a folder, a URL, github:OWNER/REPO, gitlab:GROUP/PROJECT, kubernetes or sample.\n" +
			"The commands below need no display.",
		Args:              cobra.ArbitraryArgs,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	if window == nil {
		command.Use = "changelens-cli"
		command.Long = "Changelens for a terminal or CI. It has every command, and no window."
		command.RunE = func(*cobra.Command, []string) error { return errNoWindow }
		return command
	}
	query := command.Flags().String("query", "", "text for the search box")
	repository := addRepositoryFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		return failed(window(source.Of(args...), *query, repository.address))
	}
	return command
}
