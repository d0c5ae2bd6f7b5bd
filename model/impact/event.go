package impact

import (
	"strings"

	"changelens/model"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// Event is a subject's entry into a stage, or a change of a gate's default.
type Event struct {
	// Version is a line or a release.
	Version string
	Stage   model.Stage
	// Default is a gate's. It is empty where it is not known.
	Default profile.Default
	// Announced says that it was only foretold. If it then happened, that is another event.
	Announced bool
	Basis     Basis
	// Programs are those that it is said of, such as "kubelet". None means that nothing says.
	Programs []string
	// Replacement is what the notes say to use instead, or empty.
	Replacement string
	// Mentions are the notes that say so.
	Mentions []model.Mention

	at claim.Moment
	// partial says that a flag leaves its programs, and others keep it.
	partial bool
	// reference names the one that it is from.
	reference string
}

// Basis says how an event is known.
type Basis string

// The bases.
const (
	Notes     Basis = "notes"
	Reference Basis = "reference"
)

// ReachedBy reports whether the event lies at or before a release.
func (e Event) ReachedBy(release *model.Release) bool { return e.at.ReachedBy(release.Version) }

func (e Event) isRemoval() bool { return e.Stage == model.StageRemoved && !e.Announced }

// Detail gives what there is to say of an event beside its stage, such as "on by default" or "announced; kubelet".
func (e Event) Detail() string {
	var details []string
	if e.Announced {
		details = append(details, "announced")
	}
	if e.Default.IsLocked() {
		details = append(details, string(e.Default))
	} else if e.Default != "" {
		details = append(details, string(e.Default)+" by default")
	}
	if e.partial {
		details = append(details, "only from "+strings.Join(e.Programs, ", "))
	} else if len(e.Programs) > 0 {
		details = append(details, strings.Join(e.Programs, ", "))
	}
	if e.Replacement != "" {
		details = append(details, "use "+e.Replacement)
	}
	return strings.Join(details, "; ")
}

// Grounds says how an event is known: by "the notes", by a project's reference, or by both.
func (e Event) Grounds() string {
	switch {
	case e.Basis == Notes:
		return "the notes"
	case len(e.Mentions) == 0:
		return e.reference
	}
	return e.reference + " and the notes"
}

func (e Event) loss() string {
	return "Removed from " + strings.Join(e.Programs, " and ") + " in " + e.Version
}
