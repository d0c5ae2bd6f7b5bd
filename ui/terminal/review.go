package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model/gate"
	"changelens/model/report"
	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/pace"
)

// reviewFlags are the flags of one run of the review subcommand.
type reviewFlags struct {
	base    string
	format  *formatFlag
	fetch   bool
	all     bool
	failOn  gate.Words
	sources []string
}

func reviewCommand() *cobra.Command {
	var flags reviewFlags
	command := &cobra.Command{
		Use:   "review [flags] [--] [CHECKOUT | OLD_LOCK_FILE NEW_LOCK_FILE]",
		Short: "Say what a dependency bump breaks, and at which of your lines",
		Example: "  changelens review sample\n" +
			"  changelens review --base origin/main... --fetch --fail-on affects-you --format markdown\n" +
			"  changelens review old/Cargo.lock Cargo.lock",
		Args: cobra.MaximumNArgs(2),
		RunE: flags.run,
	}
	set := command.Flags()
	set.StringVar(&flags.base, "base", "", "the `revision` to compare with; main... is the merge base with main")
	set.BoolVar(&flags.fetch, "fetch", false,
		"send public packages' names to deps.dev and their forges, for advisories and missing notes")
	set.StringArrayVar(&flags.sources, "source", nil,
		"where a dependency's notes are, as `NAME=SOURCE`; it is remembered, and NAME= forgets it")
	set.BoolVar(&flags.all, "all", false, "in text and Markdown, print every note, also those of routine updates")
	addGateFlag(command, &flags.failOn)
	flags.format = addFormatFlag(command, report.FormatsWithPlaces())
	return command
}

func (f *reviewFlags) check(args []string) error {
	if err := f.format.check(); err != nil {
		return err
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
		args = []string{review.Here(command.Context())}
	}
	pace.ForCommand()
	input := review.Input{Paths: args, Base: f.base, OnlyOwn: len(f.failOn) > 0}
	bump, err := review.Compare(command.Context(), input)
	if err != nil {
		return failed(err)
	}
	kept, err := saved.ReadCheckoutReview(saved.Folder(), args...)
	if _, isUnusable := errors.AsType[*saved.UnusableError](err); isUnusable && f.fetch {
		return failed(errors.New(err.Error() + ", so the names that you hold back are not known; move it away to fetch"))
	}
	if err != nil {
		tell(command, "warning: saved marks and sources are left out: "+err.Error())
	}
	bump = app.Withhold(bump, kept)
	options := review.Options{Given: f.given(command, args, bump, kept.Given())}
	if bump, err = bump.Read(command.Context(), options); err != nil {
		return failed(err)
	}
	if f.fetch {
		bump, err = fetchReview(command, bump, options)
	}
	if err != nil {
		return failed(err)
	}
	reviewed := func(d *review.Dependency) bool { return app.IsReviewed(d, kept) }
	document := report.OfReview(bump, reviewed)
	if f.all {
		document = document.Whole()
	}
	if err := printReport(command, document, f.format.Format); err != nil {
		return failed(err)
	}
	if !f.fetch {
		offerFetch(command, bump)
	}
	if len(f.failOn) > 0 {
		return tellOutcome(command, f.failOn.Judge(bump))
	}
	if tellProblems(command, bump.Problems) {
		return errReported
	}
	return nil
}

func offerFetch(command *cobra.Command, bump *review.Review) {
	gaps := bump.Gaps()
	if gaps == "" {
		return
	}
	if disclosure := bump.Disclosure().Sentence; disclosure != "" {
		tell(command, gaps+" --fetch looks for the rest. "+disclosure)
	}
}

// given lays the sources of the flags over those that are remembered, and remembers them.
func (f *reviewFlags) given(
	command *cobra.Command, paths []string, bump *review.Review, remembered map[string]source.Location,
) map[string]source.Location {
	if len(f.sources) == 0 {
		return remembered
	}
	given := map[string]source.Location{}
	maps.Copy(given, remembered)
	store := openStore(command)
	for _, flag := range f.sources {
		name, text, _ := strings.Cut(flag, "=")
		var location source.Location
		if text != "" {
			location = source.Of(text).Absolute()[0]
		}
		used := false
		for _, d := range bump.Dependencies {
			if d.IsNamed(name) {
				used = true
				given[d.Package()] = location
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
