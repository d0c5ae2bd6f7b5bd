package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model/report"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/app"
)

// invocation is one run of a subcommand that reads a source and prints something.
type invocation struct {
	*cobra.Command
	*app.Project
	args   []string
	format report.Format
}

// reporting gives a command the flags and the loading that all reports share.
func reporting(command *cobra.Command, formats []report.Format, write func(invocation) error) *cobra.Command {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = string(format)
	}
	given := command.Flags().StringArrayP("source", "s", []string{"."}, "a file, a folder, a URL, github:OWNER/REPO, gitlab:GROUP/PROJECT, kubernetes or sample; repeat it for several")
	format := command.Flags().String("format", string(report.Text), strings.Join(names, ", "))
	repository := addRepositoryFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if !slices.Contains(names, *format) {
			return fmt.Errorf("there is no format %q; use one of %s", *format, strings.Join(names, ", "))
		}
		putOffCollection()
		project, err := load(command, source.Of(*given...), repository)
		if err != nil {
			return failed(err)
		}
		r := invocation{command, project, args, report.Format(*format)}
		incomplete := tellProblems(command, project.Problems)
		tellPackages(command, project.Loaded)
		if !project.IsEmpty() {
			err = failed(write(r))
		}
		if err == nil && incomplete {
			return errReported
		}
		return err
	}
	return command
}

// load reads a source, first downloading any part of it that has never been.
func load(command *cobra.Command, from source.Source, repository *repositoryFlag) (*app.Project, error) {
	loader, review := source.NewLoader(), reviewOf(command, from)
	if command.Flags().Changed("repository") && repository.address != review.Repository() {
		review.SetRepository(repository.address)
		rememberRepository(command, from, repository.address)
	}
	download(command, loader, from, source.UpdateOptions{OnlyMissing: true}) // what it could not get, Read reports as missing
	return app.Read(command.Context(), loader, from, review, nil)
}

// tellProblems reports whether any of them is a failure.
func tellProblems(command *cobra.Command, problems []source.Problem) bool {
	for _, problem := range problems {
		if problem.Warning {
			tell(command, "warning: "+problem.Error())
		} else {
			tell(command, problem.Error())
		}
	}
	return source.Failed(problems)
}

func releasesCommand() *cobra.Command {
	return reporting(&cobra.Command{
		Use: "releases", Short: "List the releases, newest first", Args: cobra.NoArgs,
		Example: "  changelens releases -s CHANGELOG.md",
	}, []report.Format{report.Text, report.JSON}, func(r invocation) error {
		return report.Releases(r.OutOrStdout(), r.format, r.Library.Releases)
	})
}

func searchCommand() *cobra.Command {
	return reporting(&cobra.Command{
		Use: "search [flags] [--] [QUERY]", Short: "Print the changes that a query finds",
		Example: "  changelens search -s sample 'berth kind:bug'\n  changelens search -s sample --format links -- --legacy-moorings",
	}, report.Formats(), func(r invocation) error {
		query := search.Parse(strings.Join(r.args, " "))
		notes := r.Index.Find(query)
		if len(notes) == 0 {
			tell(r.Command, "no change matches")
		} else if r.format == report.Links && len(report.PRLinks(notes)) == 0 {
			tell(r.Command, report.WhyNoLinks(notes))
		}
		return report.Results(r.OutOrStdout(), r.format, strings.TrimSuffix(r.Source.Name()+": "+query.String(), ": "), notes)
	})
}
