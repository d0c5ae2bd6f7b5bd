package terminal

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/report"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// reviewOf reads what the window has kept about a source. It changes nothing on disk.
func reviewOf(command *cobra.Command, of source.Source) *saved.Review {
	review, err := saved.ReadReview(saved.Folder(), of)
	if err != nil {
		tell(command, "warning: saved marks are left out: "+err.Error())
	}
	return review
}

// openStore warns of any stored file that has to be set aside.
func openStore(command *cobra.Command) *saved.Store {
	warn := func(file *saved.UnusableError) { tell(command, "warning: "+file.Error()) }
	return saved.Open(saved.Folder(), saved.Options{SetAside: warn})
}

func rememberRepository(command *cobra.Command, of source.Source, address string) {
	store := openStore(command)
	store.Review(of).SetRepository(address)
	if err := store.Close(); err != nil {
		tell(command, "warning: the repository is not remembered: "+err.Error())
	}
}

// markFlags say what a plan makes of the window's watch list and marks.
type markFlags struct{ starred, hideReviewed, ignore bool }

func addMarkFlags(command *cobra.Command) *markFlags {
	f := &markFlags{}
	command.Flags().BoolVar(&f.starred, "starred", false, "print only what is starred in the window")
	command.Flags().BoolVar(&f.hideReviewed, "hide-reviewed", false, "leave out what is marked as reviewed in the window")
	command.Flags().BoolVar(&f.ignore, "no-marks", false, "ignore the window's watch list, ticks, stars and comments")
	command.MarkFlagsMutuallyExclusive("no-marks", "starred")
	command.MarkFlagsMutuallyExclusive("no-marks", "hide-reviewed")
	return f
}

// watchList gives the window's watch list, and after it the words that were given.
func (f *markFlags) watchList(r invocation, given []string) []string {
	if f.ignore {
		return given
	}
	kept := slices.DeleteFunc(r.Review.Watch(), func(word string) bool {
		return slices.ContainsFunc(given, func(other string) bool { return strings.EqualFold(word, other) })
	})
	return append(kept, given...)
}

func (f *markFlags) addTo(options report.PlanOptions, r invocation) report.PlanOptions {
	if f.ignore {
		return options
	}
	if lost := slices.DeleteFunc(r.Marks.Unplaced(), saved.Unplaced.IsAbsent); len(lost) > 0 {
		tell(r.Command, "warning: "+model.Plural(len(lost), "mark")+" left out, as a marked note has changed or gone; "+
			"in the window, Edit > Marks without a note puts them back")
	}
	options.OnlyStarred = f.starred
	options.HideReviewed = f.hideReviewed
	return r.WithMarks(options)
}
