package model

// Origin is the sort of evidence that a note comes from.
type Origin uint8

// The origins. A note is a changelog's unless it says otherwise.
const (
	// FromChangelog is a changelog, a forge's release or an unreleased fragment.
	FromChangelog Origin = iota
	// FromGuide is a section of an upgrade guide.
	FromGuide
	// FromCommits is a commit's subject.
	FromCommits
	// FromAPI is a difference between two versions' exported Go names.
	FromAPI
	// FromCopy is what the user's code takes from the new version's installed copy, and does not find there.
	FromCopy
)

// tellsOfAll is false for a guide and for what code shows, which tell only of a part of a release.
func (o Origin) tellsOfAll() bool { return o == FromChangelog || o == FromCommits }

// SectionOfCopy is the Section of each note FromCopy. Stored marks know such a note by it, so it must not change.
const SectionOfCopy = "Installed copy"

// String gives the word that JSON has. All that code shows is "api" there.
func (o Origin) String() string {
	return [...]string{"changelog", "guide", "commits", "api", "api"}[o]
}

// Label marks a note for its reader. It is empty for a changelog's, which need no mark.
func (o Origin) Label() string {
	return [...]string{"", "upgrade guide", "commit", "API difference", "installed copy"}[o]
}
