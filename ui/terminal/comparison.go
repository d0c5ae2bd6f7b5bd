package terminal

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"changelens/model/source"
)

// orComparison lets a command that takes FROM and TO take the address of a forge's comparison for them and for the source.
func orComparison(command *cobra.Command) *cobra.Command {
	checkVersions, run := command.Args, command.RunE
	command.Example += "\n  changelens " + command.Name() + " https://github.com/OWNER/REPO/compare/v1.0.0...v2.0.0"
	comparisonIn := func(args []string) (source.Target, bool) {
		if len(args) != 1 {
			return source.Target{}, false
		}
		target, err := source.NewLoader().Resolve(args[0])
		return target, err == nil && target.Compares
	}
	command.Args = func(command *cobra.Command, args []string) error {
		if _, found := comparisonIn(args); found {
			return nil
		}
		return checkVersions(command, args)
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		target, found := comparisonIn(args)
		switch {
		case !found:
			return run(command, args)
		case command.Flags().Changed("source"):
			return errors.New("a comparison's address names its source, so leave out -s")
		case target.From == "" || target.To == "":
			return fmt.Errorf("that does not compare two versions; give them, with -s %s", quoted(target.Location))
		}
		if err := command.Flags().Set("source", string(target.Location)); err != nil {
			return err
		}
		loaded, err := load(command, source.Source{target.Location}, &repositoryFlag{})
		if err != nil {
			return failed(err)
		}
		if !source.NewLoader().IsKept(target.Location) {
			return errReported
		}
		return run(command, []string{target.NameIn(loaded.Library, target.From), target.NameIn(loaded.Library, target.To)})
	}
	return command
}
