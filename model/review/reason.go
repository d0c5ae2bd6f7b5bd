package review

import (
	"cmp"
	"errors"
	"strings"

	"changelens/model/lockfile"
	"changelens/model/review/internal/depsdev"
	"changelens/model/review/internal/installed"
	"changelens/model/source"
)

var installers = map[lockfile.Ecosystem]string{
	lockfile.Go: "go mod download", lockfile.NPM: "installing into node_modules", lockfile.Cargo: "cargo fetch", lockfile.PyPI: "installing into .venv",
}

func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

// explain completes the reason with why there are no notes, and with what would help.
func (d *Dependency) explain(found installed.Copy, facts depsdev.Facts) {
	if d.Status == Read {
		return
	}
	_, high := d.ends()
	isInstalled := found.Folder != "" && found.Version == high.Version
	install := "; " + installers[d.Ecosystem] + " may bring its changelog."
	switch {
	case d.Shortfall == unreadable:
		d.Gist = "Its notes could not be read."
	case d.Reason != "":
	case high.Origin == lockfile.LocalPath || high.Origin == lockfile.Repository && !isInstalled:
		d.Reason = "No changelog of it was found."
	case isInstalled:
		d.Reason = "Its installed copy has no changelog."
	case found.Version != "":
		d.Reason = "The installed copy is " + found.Version + ", not " + high.Version + install
		d.Gist = "The installed copy is of another version."
	default:
		d.Reason = "No copy of " + high.Version + " is installed" + install
		d.Gist = "It is not installed."
	}
	d.Shortfall = cmp.Or(d.Shortfall, "No notes here")
	d.Gist = cmp.Or(d.Gist, d.Reason) + " " + d.outcome()
	d.Reason += " " + d.remedy(facts)
}

const unreadable = "Notes unreadable"

// outcome says how far a fetch has got, without the advice that only whoever runs it can take.
func (d *Dependency) outcome() string {
	switch {
	case errors.As(d.failure, new(*source.RateLimitError)):
		return "Fetching met a rate limit."
	case d.failure != nil:
		return "Fetching failed."
	case d.fetched:
		return "Its repository has no more."
	case d.Private != "":
		return "It may be private, so it is not fetched."
	}
	return "Nothing more has been fetched."
}

func (d *Dependency) remedy(facts depsdev.Facts) string {
	const byHand = "You can give it a source by hand."
	from, to := d.span()
	_, noDownload := d.download()
	switch {
	case d.failure != nil:
		return "Fetching failed: " + sentence(d.failure.Error())
	case d.given.IsRemote() && !d.fetched:
		return "Fetching would download the source that you gave it."
	case d.Private != "":
		return "Its name is never sent, as " + d.Private + ". " + byHand
	case from.Compare(to) == 0 || d.onlyCommits:
		return "Only its commits can tell."
	case d.fetched:
		return "Its repository, " + d.Repository + ", had no more when last fetched. " + byHand
	case d.Repository != "" && noDownload != nil:
		return "Its repository, " + d.Repository + ", is not on a site that is fetched from unasked. " + byHand
	case d.Repository != "":
		return "Fetching would look in " + d.Repository + "."
	case facts.Asked.IsZero():
		return "Fetching would look for its repository."
	case facts.Known:
		return "deps.dev names no repository for it. " + byHand
	}
	return "deps.dev does not know this version. " + byHand
}
