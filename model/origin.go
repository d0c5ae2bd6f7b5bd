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
)

// String gives the word that JSON has.
func (o Origin) String() string {
	return [...]string{"changelog", "guide", "commits", "api"}[o]
}

// Label marks a note for its reader. It is empty for a changelog's, which need no mark.
func (o Origin) Label() string {
	return [...]string{"", "upgrade guide", "commit", "API difference"}[o]
}
