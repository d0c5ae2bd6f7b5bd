// Package commit makes releases of tags and commits, for the versions that nobody wrote notes on.
// It reads nothing: a checkout and a forge give it the same.
package commit

// Commit is one commit. This is also how it is stored.
type Commit struct {
	Hash    string   `json:"hash"`
	Parents []string `json:"parents,omitempty"`
	Message string   `json:"message"`
	// Elsewhere says that it changes nothing in the package's folder.
	Elsewhere bool `json:"elsewhere,omitempty"`
	// Day is YYYY-MM-DD. It dates a tag that has no day of its own.
	Day string `json:"day,omitempty"`
}

func (c *Commit) isMerge() bool { return len(c.Parents) > 1 }

// Tag is a git tag. This is also how it is stored.
type Tag struct {
	Name string `json:"name"`
	// Commit is the hash of the commit that it is on.
	Commit string `json:"commit"`
	// Day is YYYY-MM-DD, or empty.
	Day string `json:"day,omitempty"`
}
