package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/report"
	"changelens/model/review"
	reviewreport "changelens/model/review/report"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// reviewFlags are the flags of one run of the review subcommand.
type reviewFlags struct {
	base, format    string
	fetch           bool
	failOn, sources []string
}

// reviewFaults are what --fail-on can ask for.
var reviewFaults = map[string]func(*review.Dependency) bool{
	"action-required": func(d *review.Dependency) bool { return d.Counts.MayBreak > 0 || brings(d, model.ActionRequired) },
	"removal":         func(d *review.Dependency) bool { return brings(d, model.Removal) },
	"security":        func(d *review.Dependency) bool { return brings(d, model.Security) || len(d.Advisories) > 0 },
	"unread":          func(d *review.Dependency) bool { return d.Group() != review.AddedOrRemoved && d.Status != review.Read },
}

const reviewFaultNames = "action-required, removal, security, unread"

func brings(d *review.Dependency, kind model.Kind) bool {
	if d.Plan == nil {
		return false
	}
	for _, entry := range slices.Concat(d.Plan.Changes, d.Plan.Lost, d.Plan.Advisories) {
		if entry.Note.Change.Kinds().Has(kind) {
			return true
		}
	}
	return false
}

func reviewCommand() *cobra.Command {
	var flags reviewFlags
	command := &cobra.Command{
		Use: "review [flags] [--] [CHECKOUT | OLD_LOCK_FILE NEW_LOCK_FILE]", Short: "Review every changelog of a dependency bump", Args: cobra.MaximumNArgs(2),
		Example: "  changelens review sample\n  changelens review --base origin/main... --fetch --format markdown\n  changelens review old/Cargo.lock Cargo.lock",
		RunE:    flags.run,
	}
	set := command.Flags()
	set.StringVar(&flags.base, "base", "", "the `revision` to compare with; main... is the merge base with main")
	set.BoolVar(&flags.fetch, "fetch", false, "send public packages' names to deps.dev and their forges, for advisories and missing notes")
	set.StringSliceVar(&flags.failOn, "fail-on", nil, "exit 3 if there is any of these: "+reviewFaultNames)
	set.StringArrayVar(&flags.sources, "source", nil, "where a dependency's notes are, as `NAME=SOURCE`; it is remembered, and NAME= forgets it")
	set.StringVar(&flags.format, "format", string(report.Text), "text, json, links, markdown, csv, html")
	return command
}

func (f *reviewFlags) check(args []string) error {
	if !slices.Contains(report.Formats(), report.Format(f.format)) {
		return fmt.Errorf("there is no format %q; use one of text, json, links, markdown, csv, html", f.format)
	}
	for _, fault := range f.failOn {
		if reviewFaults[fault] == nil {
			return fmt.Errorf("--fail-on does not know %q; use any of %s", fault, reviewFaultNames)
		}
	}
	for _, given := range f.sources {
		if strings.Index(given, "=") < 1 {
			return fmt.Errorf("--source %q is not NAME=SOURCE", given)
		}
	}
	if f.base != "" && len(args) == 2 {
		return review.ErrBaseOfFiles
	}
	return nil
}

func (f *reviewFlags) run(command *cobra.Command, args []string) error {
	if err := f.check(args); err != nil {
		return err
	}
	if len(args) == 0 {
		args = []string{"."}
	}
	bump, err := review.Compare(command.Context(), review.Input{Paths: args, Base: f.base})
	if err != nil {
		return failed(err)
	}
	kept, err := saved.ReadCheckoutReview(saved.Folder(), args...)
	if err != nil {
		tell(command, "warning: saved marks and sources are left out: "+err.Error())
	}
	options := review.Options{Given: f.given(command, args, bump, kept.Given())}
	if bump, err = bump.Read(command.Context(), options); err != nil {
		return failed(err)
	}
	incomplete := tellProblems(command, bump.Problems)
	if f.fetch {
		bump, err = fetchReview(command, bump, options)
	}
	if err != nil {
		return failed(err)
	}
	reviewed := func(d *review.Dependency) bool { return kept.Bump(d.Key()).Reviewed }
	if err := reviewreport.Write(command.OutOrStdout(), bump, reviewreport.Options{Format: report.Format(f.format), Reviewed: reviewed}); err != nil {
		return failed(err)
	}
	if gaps := bump.Gaps(); gaps != "" && !f.fetch && bump.Disclosure().Sentence != "" {
		tell(command, gaps+" --fetch looks for the rest. "+bump.Disclosure().Sentence)
	}
	for _, fault := range f.failOn {
		if slices.ContainsFunc(bump.Dependencies, reviewFaults[fault]) {
			return errFound
		}
	}
	if incomplete {
		return errReported
	}
	return nil
}

// given lays the sources of the flags over those that are remembered, and remembers them.
func (f *reviewFlags) given(command *cobra.Command, paths []string, bump *review.Review, remembered map[string]source.Location) map[string]source.Location {
	if len(f.sources) == 0 {
		return remembered
	}
	given := map[string]source.Location{}
	maps.Copy(given, remembered)
	store := saved.Open(saved.Folder(), saved.Options{SetAside: func(file *saved.UnusableError) { tell(command, "warning: "+file.Error()) }})
	for _, flag := range f.sources {
		name, text, _ := strings.Cut(flag, "=")
		var location source.Location
		if text != "" {
			location = source.Of(text).Absolute()[0]
		}
		used := false
		for _, d := range bump.Dependencies {
			if d.IsNamed(name) {
				given[d.Package()], used = location, true
				store.CheckoutReview(paths...).SetGiven(d.Package(), location)
			}
		}
		if !used {
			tell(command, "warning: --source names "+name+", which did not move")
		}
	}
	if err := store.Close(); err != nil {
		tell(command, "warning: the sources are not remembered: "+err.Error())
	}
	return given
}

// fetchReview warns of what it could not get: a dependency with no notes is a result.
func fetchReview(command *cobra.Command, bump *review.Review, options review.Options) (*review.Review, error) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	tell(command, cmp.Or(bump.Disclosure().Sentence, "there is nothing public to fetch"))
	meter := newMeter(command)
	options.Progress = meter.show
	fetched, problems, err := bump.Fetch(ctx, options)
	meter.endLine()
	if err != nil {
		return nil, errors.New("interrupted; what has come is kept, and the next run goes on from there")
	}
	for _, problem := range problems {
		tell(command, "warning: "+problem.Error())
	}
	return fetched, nil
}
