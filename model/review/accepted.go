package review

import (
	"slices"

	"changelens/model"
	"changelens/model/policy"
)

// Entry gives what would accept this move, for policy.Accept.
func (b *Bump) Entry(reason string) policy.Entry {
	return policy.Entry{Dependency: b.Package(), To: b.To, Reason: reason}
}

func (b *Bump) isAcceptedBy(entry policy.Entry) bool {
	return entry.IsTo(b.To) && b.IsNamed(entry.Dependency)
}

func (r *Review) reasonToAccept(d *Dependency) string {
	for _, entry := range r.policy.Moves() {
		if d.isAcceptedBy(entry) {
			return entry.Reason
		}
	}
	return ""
}

func (r *Review) unmatchedEntries() model.Cautions {
	var cautions model.Cautions
	for _, entry := range r.policy.Moves() {
		if !slices.ContainsFunc(r.Dependencies, func(d *Dependency) bool { return d.isAcceptedBy(entry) }) {
			cautions = append(cautions, entry.Unmatched()...)
		}
	}
	return cautions
}
