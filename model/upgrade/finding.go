package upgrade

import "changelens/model"

// Status is a subject's fate by a plan's target.
type Status uint8

// The statuses, worst first.
const (
	Removed Status = iota
	Deprecated
	// Changed says that notes in the plan's range name the subject.
	Changed
	// NotMentioned is only ever a watch word's.
	NotMentioned
)

var statusNames = [...]string{Removed: "removed", Deprecated: "deprecated", Changed: "changed", NotMentioned: "not-mentioned"}

// String gives the name used in JSON and by --fail-on.
func (s Status) String() string { return statusNames[s] }

// Finding is something that the user depends on, with its fate by the target.
type Finding struct {
	Subject string
	Status  Status
	// Version is the line or release where that happened, or empty.
	Version     string
	Replacement string
	// Verdict says the fate in a few words, such as "Removed in 1.24, before your version".
	Verdict string
	// Before is the line before which it must be mended, or empty if it outlasts the target.
	Before string
	// Doubt says why this may not concern the user, or is empty.
	Doubt string
	// Watched is the watch word that it answers, or empty.
	Watched string
	Places  []Place
	// Notes stand for the changes that say so, from any release.
	Notes []*model.Note
}

// Place is a line of one of the user's files. It never holds their content.
type Place struct {
	// Root is the scanned path. File is below it, with forward slashes.
	Root, File string
	Line       int
}
