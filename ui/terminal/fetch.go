package terminal

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/source"
)

func fetchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "fetch [flags] kubernetes|github:OWNER/REPO|gitlab:GROUP/PROJECT|URL...",
		Short:   "Download a source, or refresh the kept copy",
		Example: "  changelens fetch github:pallets/flask\n  changelens fetch --all",
	}
	all := command.Flags().Bool("all", false, "refresh every source that has been downloaded")
	accept := command.Flags().Bool("accept", false, "use the refresh that was held back because it lacks notes")
	discard := command.Flags().Bool("discard", false, "delete the refresh that was held back")
	forget := command.Flags().Bool("delete", false, "delete the download")
	command.MarkFlagsMutuallyExclusive("all", "accept", "discard", "delete")
	command.RunE = func(command *cobra.Command, args []string) error {
		loader := source.NewLoader()
		locations, err := locationsToFetch(loader, args, *all)
		switch {
		case err != nil:
			return err
		case *accept:
			return changeEach(command, locations, "the new copy is in use", loader.Accept)
		case *discard:
			return changeEach(command, locations, "the old copy stays", loader.Discard)
		case *forget:
			return changeEach(command, locations, "the download is deleted", deleting(loader))
		case len(locations) == 0:
			tell(command, "nothing has been downloaded yet")
			return nil
		}
		return refresh(command, loader, locations)
	}
	return command
}

func locationsToFetch(loader *source.Loader, args []string, all bool) (source.Source, error) {
	if all == (len(args) > 0) {
		return nil, errors.New("give either a source or --all")
	}
	var locations source.Source
	for _, text := range args {
		location := source.Location(text)
		if !location.IsRemote() {
			target, err := loader.Resolve(text)
			if err != nil || !target.Location.IsRemote() {
				const sorts = "kubernetes, a repository such as github:OWNER/REPO, nor an http or https address"
				return nil, fmt.Errorf("%q is neither %s", text, sorts)
			}
			location = target.Location
		}
		locations = append(locations, location)
	}
	if all {
		for _, kept := range loader.Kept() {
			locations = append(locations, kept.Location)
		}
	}
	return locations, nil
}

// downloadChange is something done to a download that is kept.
type downloadChange func(context.Context, source.Location) error

func deleting(loader *source.Loader) downloadChange {
	return func(_ context.Context, location source.Location) error {
		if !loader.IsKept(location) {
			return source.ErrNotDownloaded
		}
		return loader.Forget(location)
	}
}

func changeEach(command *cobra.Command, locations source.Source, outcome string, change downloadChange) error {
	for _, location := range locations {
		if err := change(command.Context(), location); err != nil {
			return failed(fmt.Errorf("%s: %w", location.Name(), err))
		}
		command.Println(markup.Printable(location.Name() + ": " + outcome))
	}
	return nil
}

func refresh(command *cobra.Command, loader *source.Loader, locations source.Source) error {
	complete := true
	download(command, loader, locations, source.UpdateOptions{Done: func(result source.Updated) {
		readable := !tellProblems(command, result.Remaining)
		var choice *source.PackagesError
		if slices.ContainsFunc(result.Remaining, func(p source.Problem) bool { return errors.As(p, &choice) }) {
			tellPackages(command, &source.Loaded{Library: &model.Library{}, Packages: choice.Packages})
		}
		complete = complete && readable && !source.Failed(result.Problems)
		if result.Releases > 0 {
			command.Println(markup.Printable(result.Location.Name() + ": " + summary(result)))
		}
	}})
	if !complete {
		return errReported
	}
	return nil
}

// download updates a source until it is interrupted, and prints the progress and the problems.
func download(command *cobra.Command, loader *source.Loader, locations source.Source, options source.UpdateOptions) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	meter := newMeter(command)
	done := options.Done
	options.Progress = meter.show
	options.Done = func(result source.Updated) {
		meter.endLine()
		tellProblems(command, result.Problems)
		var loss *source.LossError
		if slices.ContainsFunc(result.Problems, func(p source.Problem) bool { return errors.As(p, &loss) }) {
			tell(command, "run 'changelens fetch' on it with --accept to use the new copy, "+
				"or with --discard to delete that")
		}
		if done != nil {
			done(result)
		}
	}
	loader.Update(ctx, locations, options)
}

// meter rewrites one line in a terminal, and prints only the last count elsewhere.
type meter struct {
	command    *cobra.Command
	inTerminal bool
	open       bool
}

func newMeter(command *cobra.Command) *meter {
	info, err := os.Stderr.Stat()
	return &meter{command: command, inTerminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
}

func (m *meter) show(step source.Step) {
	if step.Stage == "" {
		tell(m.command, "downloading "+step.Location.Name())
		return
	}
	count := model.Count(step.Done)
	last := step.Total > 0 && step.Done == step.Total
	if step.Total > 0 {
		count += " of " + model.Count(step.Total)
	}
	if m.inTerminal {
		m.command.PrintErr("\r")
	}
	if m.inTerminal || last {
		m.command.PrintErr(count + " " + string(step.Stage))
		m.open = true
	}
	if last {
		m.endLine()
	}
}

func (m *meter) endLine() {
	if m.open {
		m.command.PrintErrln()
	}
	m.open = false
}

func summary(result source.Updated) string {
	count := model.Plural(result.Releases, "release")
	switch {
	case result.First:
		return count
	case len(result.New) > 0:
		return count + "; new: " + strings.Join(result.New, ", ")
	case !source.Failed(result.Problems):
		return count + "; none is new"
	}
	return count + " kept"
}
