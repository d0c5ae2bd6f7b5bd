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
	"changelens/ui/internal/pace"
)

// invocation is one run of a subcommand that reads a source and prints something.
type invocation struct {
	*cobra.Command
	*app.Project
	args   []string
	format report.Format
}

// formatFlag is --format, with the formats that its command offers.
type formatFlag struct {
	report.Format
	offered []report.Format
}

func addFormatFlag(command *cobra.Command, offered []report.Format) *formatFlag {
	flag := &formatFlag{offered: offered}
	command.Flags().StringVar((*string)(&flag.Format), "format", string(report.Text), report.Names(offered))
	return flag
}

func (f *formatFlag) check() error {
	if !slices.Contains(f.offered, f.Format) {
		return fmt.Errorf("there is no format %q; use one of %s", f.Format, report.Names(f.offered))
	}
	return nil
}

// printReport writes a document to standard output, and what its format has no place for to standard error.
func printReport(command *cobra.Command, document *report.Document, format report.Format) error {
	for _, caution := range document.Unsaid(format) {
		tell(command, "caution: "+caution)
	}
	fit, err := document.Write(command.OutOrStdout(), format)
	if fit.Over {
		tell(command, "warning: this is over the limit, as removals and required actions are never left out")
	}
	return err
}

func (r invocation) print(document *report.Document) error {
	return printReport(r.Command, document, r.format)
}

const sourceUsage = "a file, a folder, a URL, github:OWNER/REPO, gitlab:GROUP/PROJECT, kubernetes or sample; " +
	"repeat it for several"

// reporting gives a command the flags and the loading that all reports share.
func reporting(command *cobra.Command, formats []report.Format, write func(invocation) error) *cobra.Command {
	given := command.Flags().StringArrayP("source", "s", []string{"."}, sourceUsage)
	format := addFormatFlag(command, formats)
	repository := addRepositoryFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := format.check(); err != nil {
			return err
		}
		pace.ForCommand()
		project, err := load(command, source.Of(*given...), repository)
		if err != nil {
			return failed(err)
		}
		r := invocation{command, project, args, format.Format}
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
	loader := source.NewLoader()
	review := reviewOf(command, from)
	if command.Flags().Changed("repository") && repository.address != review.Repository() {
		review.SetRepository(repository.address)
		rememberRepository(command, from, repository.address)
	}
	// What the download could not get, Read reports as missing.
	download(command, loader, from, source.UpdateOptions{OnlyMissing: true})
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
		return r.print(report.OfReleases(r.Library.Releases))
	})
}

func searchCommand() *cobra.Command {
	return reporting(&cobra.Command{
		Use: "search [flags] [--] [QUERY]", Short: "Print the changes that a query finds",
		Example: "  changelens search -s sample 'berth kind:bug'\n" +
			"  changelens search -s sample --format links -- --legacy-moorings",
	}, report.Formats(), func(r invocation) error {
		query := search.Parse(strings.Join(r.args, " "))
		notes := r.Index.Find(query)
		if len(notes) == 0 {
			tell(r.Command, "no change matches")
		} else if r.format == report.Links && len(report.PRLinks(notes)) == 0 {
			tell(r.Command, report.WhyNoLinks(notes))
		}
		title := strings.TrimSuffix(r.Source.Name()+": "+query.String(), ": ")
		return r.print(report.OfResults(title, notes))
	})
}
