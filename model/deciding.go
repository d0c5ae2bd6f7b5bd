package model

import (
	"strings"

	phrasing "changelens/model/wording"
)

// urgentKinds are those that wording may add to any note. It gives the others only in place of Other.
const urgentKinds Kinds = 1<<ActionRequired | 1<<Security | 1<<Removal | 1<<Deprecation

// Deciding gives the words that make the note as urgent as it is, on one line. Where none stand out it gives the Summary.
func (n *Note) Deciding() string {
	if n.Kinds&urgentKinds == 0 || n.Advisory != nil {
		return n.Summary()
	}
	excerpt := phrasing.Excerpt(n.Text, n.Markdown, (n.Kinds &^ n.Inferred).Has(ActionRequired))
	switch {
	case excerpt == "":
		return n.Summary()
	case n.Title == "":
		return excerpt
	}
	return strings.TrimSuffix(n.Title, ":") + ": " + excerpt
}

// takeKinds adds the kinds of another copy of the note. What either states is not inferred, and puts an end to guesses.
func (n *Note) takeKinds(other *Note) {
	stated := (n.Kinds&^n.Inferred | other.Kinds&^other.Inferred) &^ KindsOf(Other)
	inferred := n.Inferred | other.Inferred&urgentKinds
	if stated != 0 {
		inferred &= urgentKinds
	}
	n.Kinds, n.Inferred = KindsOf(Other).With(stated|inferred), inferred&^stated
}
