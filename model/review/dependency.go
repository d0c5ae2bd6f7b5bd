package review

import (
	"time"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/model/usage/code"
	"changelens/model/usage/fit"
)

// Status says how much of a dependency's notes was found.
type Status string

// The statuses.
const (
	// Pending is that of a dependency that Read has not reached.
	Pending Status = "pending"
	Read    Status = "read"
	// Partial says that the notes cover only a part of the move.
	Partial Status = "partial"
	None    Status = "none"
)

// Dependency is one package's move, with what its notes say.
type Dependency struct {
	Bump

	Verdict gate.Verdict
	Status  Status
	// Reason says why notes are missing, and what would help. Shortfall says it in a few words.
	Reason, Shortfall string
	// Gist is Reason for readers on other machines. It is the same for all that fared alike.
	Gist string
	// Cautions are sentences on what else cannot be told. They include the plan's.
	Cautions model.Cautions
	// ReadFrom names the file or address of the notes, and Source opens all of it. Both are empty if there is none.
	ReadFrom string
	Source   source.Source
	// Repository is the project's web address, if known.
	Repository string
	// Library may be there without a Plan. It need not have the notes of lines before the move; Source opens those.
	Library *model.Library
	// Plan is nil for None. For a downgrade it runs from To to From, and so tells what is taken away.
	Plan   *upgrade.Plan
	Counts Counts
	// NamesCompared says that the exported names of its two versions were compared. What differs is in the plan.
	NamesCompared bool
	// Advisories run open before fixed, and then by score.
	Advisories []Advisory
	// Checked is when deps.dev last told of To's advisories. If it is zero, they are not known.
	Checked time.Time
	// With has the packages that were released with this one, from the same changelog. It is set only in Review.Shown.
	With []*Dependency

	// folder is its place in the repository, if known.
	folder string
	// given is the source that the user named.
	given source.Location
	// fetched says that what Fetch would download has been before.
	fetched bool
	// onlyCommits says that what is missing is in no release.
	onlyCommits bool
	// leavesRoom says that its notes pass over numbers, which its repository may know as releases.
	leavesRoom bool
	// onlyNames says that no notes were found, and that its code is all the evidence.
	onlyNames bool
	// onlyGuide says that its source has an upgrade guide, and no changelog.
	onlyGuide bool
	// becomesDeprecated says that the new version is deprecated as a whole, and the old one is not.
	becomesDeprecated bool
	// asked is when deps.dev was last asked about To, whatever it said.
	asked    time.Time
	failures fetchFailures
	// release is the same for packages whose notes for the move are the same.
	release string
	// inCode is how the checkout's files name it. Uses is filled once they are searched.
	inCode     code.Package
	isSearched bool
	uses       map[noteKey]use
	// installed is the new version's copy, and misfits are what the checkout takes from it in vain.
	installed fit.Query
	misfits   []impact.Misfit
}
