// Package terminal is the command line: the subcommands, and the command that opens the window.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"changelens/assets"
	"changelens/model/report"
	"changelens/ui/internal/pace"
)

// Main runs the program with the process's arguments, and exits. The console program has no window, and gives nil.
func Main(window Window) {
	pace.ForStart()
	attachConsole()
	os.Exit(run(window, os.Args[1:], os.Stdout, os.Stderr))
}

const (
	exitFailure = 1
	exitUsage   = 2
	exitFound   = 3
)

// failure is an error in doing the work. Any other error is wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// errFound says that --fail-on found what it was told to fail on. The report has been printed.
var errFound = errors.New("found")

// errReported is a failure whose causes have been printed already.
var errReported = failure{errors.New("reported")}

func rootCommand(window Window) *cobra.Command {
	root := windowCommand(window)
	root.Version = assets.Version
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetVersionTemplate(assets.Name + " {{.Version}}\n")
	root.AddCommand(releasesCommand(), searchCommand(), timelineCommand(), fetchCommand())
	root.AddCommand(orComparison(upgradeCommand()), reviewCommand())
	return root
}

func run(window Window, args []string, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // or Windows refuses a double click
	root := rootCommand(window)
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteContextC(context.Background())
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFound):
		return exitFound
	case errors.Is(err, errReported):
		return exitFailure
	case errors.As(err, &failure{}):
		tell(command, err.Error())
		return exitFailure
	}
	tell(command, fmt.Sprintf("%v\nRun '%s --help' for usage.", err, command.CommandPath()))
	return exitUsage
}

// tell prints a message to standard error. File names and replies may hold control codes.
func tell(command *cobra.Command, message string) {
	command.PrintErrln("changelens: " + report.ForLog(message))
}

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}
