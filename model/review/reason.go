package review

import (
	"cmp"
	"errors"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/review/internal/depsdev"
	"changelens/model/source"
)

const unreadable = "Notes unreadable"

func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

// explain completes the reason with why there are no notes, and with what would help.
func (d *Dependency) explain(found installed.Copy, facts depsdev.Facts) {
	if d.Status == Read {
		return
	}
	if d.Shortfall == unreadable {
		d.Gist = "Its notes could not be read."
	}
	if d.Reason == "" {
		d.Reason, d.Gist = d.whyNoCopyServes(found)
	}
	d.Shortfall = cmp.Or(d.Shortfall, "No notes here")
	d.Gist = cmp.Or(d.Gist, d.Reason) + " " + d.outcome()
	d.Reason += " " + d.remedy(facts)
}

// whyNoCopyServes gives a gist too where the reason names a version.
func (d *Dependency) whyNoCopyServes(found installed.Copy) (reason, gist string) {
	_, high := d.move.Ends()
	install := d.ecosystem.Describe().Install
	advice := "; " + install + " may bring its changelog."
	switch {
	case high.Origin != lock.LocalPath && found.Is(high):
		return "Its installed copy has no changelog.", ""
	case high.Origin == lock.LocalPath, high.Origin == lock.Repository, install == "":
		return "No changelog of it was found.", ""
	case d.Step == lock.Downgrade:
		return "Only the notes of " + high.Version + " tell what this downgrade takes away, and it is not installed.",
			"The version that it leaves is not installed."
	case found.Version != "":
		return "The installed copy is " + found.Version + ", not " + high.Version + advice,
			"The installed copy is of another version."
	}
	return "No copy of " + high.Version + " is installed" + advice, "It is not installed."
}

// failure is why the last fetch brought no notes, or nil. deps.dev's failure counts if no repository was asked.
func (d *Dependency) failure() error {
	if d.failures.notes == nil && !d.fetched {
		return d.failures.facts
	}
	return d.failures.notes
}

// outcome says how far a fetch has got, without the advice that only whoever runs it can take.
func (d *Dependency) outcome() string {
	switch {
	case errors.As(d.failure(), new(*source.RateLimitError)):
		return "Fetching met a rate limit."
	case d.failure() != nil:
		return "Fetching failed."
	case d.Step == lock.Unsized:
		return "Only its commits can tell."
	case d.fetched:
		return "Its repository has no more."
	case d.Private != "":
		return "It may be private, so it is not fetched."
	}
	return "Nothing more has been fetched."
}

func (d *Dependency) remedy(facts depsdev.Facts) string {
	const byHand = "You can give it a source by hand."
	from, to := d.move.Span()
	_, noDownload := d.download()
	switch {
	case d.failure() != nil:
		return "Fetching failed: " + sentence(d.failure().Error())
	case d.given.IsRemote() && !d.fetched:
		return "Fetching would download the source that you gave it."
	case d.Private != "":
		return "Its name is never sent, as " + d.Private + ". " + byHand
	case from.Compare(to) == 0 || d.Step == lock.Unsized || d.onlyCommits:
		return "Only its commits can tell."
	case d.fetched:
		return "Its repository, " + d.Repository + ", had no more when last fetched. " + byHand
	case d.Repository != "" && noDownload != nil:
		return "Its repository, " + d.Repository + ", is not on a site that is fetched from unasked. " + byHand
	case d.Repository != "":
		return "Fetching would look in " + d.Repository + "."
	case !d.isOnDepsDev():
		return "Its repository is not known. " + byHand
	case facts.Asked.IsZero():
		return "Fetching would look for its repository."
	case facts.Known:
		return "deps.dev names no repository for it. " + byHand
	}
	return "deps.dev does not know this version. " + byHand
}
