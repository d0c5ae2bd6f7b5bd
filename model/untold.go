package model

import "changelens/model/wording"

// SaysNothing reports whether a release has no notes, only announces itself, or only links to notes elsewhere.
// What a guide or a comparison of names has added does not count.
// One that is told by its commits says all that there is to say.
func (r *Release) SaysNothing() bool {
	for _, note := range r.Notes {
		if note.Origin.tellsOfAll() && !note.saysNothing() {
			return false
		}
	}
	return r.Origin != FromCommits
}

func (n *Note) saysNothing() bool {
	if n.Title != "" && !wording.OnlyAnnounces(n.Title) {
		return false
	}
	return wording.OnlyPoints(n.Text) || wording.OnlyLinks(n.Text, n.Markdown) || wording.OnlyAnnounces(n.Text)
}
