package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/source"
)

func fetchCommand() *cobra.Command {
	return &cobra.Command{
		Use: "fetch kubernetes|URL", Short: "Download a source, or refresh the kept copy", Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			location, loader := source.Location(args[0]), source.NewLoader()
			if !location.IsRemote() {
				return fmt.Errorf("%q is neither kubernetes nor an http or https address", args[0])
			}
			before, err := loader.Load(command.Context(), source.Source{location}, nil)
			if err != nil {
				return failed(err)
			}
			after, complete := download(command, loader, location)
			if after != nil && len(after.Releases) > 0 {
				command.Println(markup.Printable(location.Name() + ": " + summary(before.Library, after, complete)))
			}
			if !complete {
				return errReported
			}
			return nil
		},
	}
}

// download fetches a location, prints its problems, and gives what is kept afterwards; nil if it was interrupted.
func download(command *cobra.Command, loader *source.Loader, location source.Location) (kept *model.Library, complete bool) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	tell(command, "downloading "+location.Name())
	complete = !tellProblems(command, loader.Fetch(ctx, location, progressOf(command, "files")))
	loaded, err := loader.Load(ctx, source.Source{location}, nil)
	if err != nil {
		return nil, false
	}
	if location == source.Kubernetes && len(loaded.Library.Releases) > 0 {
		_, problems := loader.FetchLabels(ctx, loaded.Library, progressOf(command, "labels"))
		tellProblems(command, problems)
	}
	return loaded.Library, complete
}

// progressOf rewrites one line in a terminal, and prints only the last count elsewhere.
func progressOf(command *cobra.Command, what string) source.Progress {
	info, err := os.Stderr.Stat()
	inTerminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	return func(done, total int) {
		if inTerminal {
			command.PrintErr("\r")
		}
		if inTerminal || done == total {
			command.PrintErrf("%d of %d %s", done, total, what)
		}
		if done == total {
			command.PrintErrln()
		}
	}
}

func summary(before, after *model.Library, complete bool) string {
	count := model.Plural(len(after.Releases), "release")
	var names []string
	for _, release := range source.NewReleases(before, after) {
		names = append(names, release.Name())
	}
	switch {
	case len(before.Releases) == 0:
		return count
	case len(names) > 0:
		return count + "; new: " + strings.Join(names, ", ")
	case complete:
		return count + "; none is new"
	}
	return count + " kept"
}
