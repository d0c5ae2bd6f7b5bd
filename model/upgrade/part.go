package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// Part is a section of a plan.
type Part uint8

// The parts, most urgent first.
const (
	Lost Part = iota
	Watched
	ActionRequired
	Security
	Advisories
	KnownIssues
	Deprecations
	// Used has the changes of any other kind that name something that the user's files use.
	Used
	APIChanges
	Features
	Fixes
	Rest
	// bumps are the single dependency lines, which Dependencies sums up.
	bumps
	Dependencies
	AlreadyHave
)

var newKinds = model.KindsOf(model.Highlight, model.Feature, model.Changed, model.Performance)

var parts = [...]struct {
	id, label string
	kinds     model.Kinds
}{
	Lost:           {"lost", "Fixes you would lose", 0},
	Watched:        {"watched", "Matches your watch list", 0},
	ActionRequired: {"action-required", "Action required", model.KindsOf(model.ActionRequired)},
	Security:       {"security", "Security", model.KindsOf(model.Security)},
	Advisories:     {"advisories", "Advisories to check", 0},
	KnownIssues:    {"known-issues", "Known issues", model.KindsOf(model.KnownIssue)},
	Deprecations:   {"deprecations", "Deprecations and removals", model.KindsOf(model.Deprecation, model.Removal)},
	Used:           {"used", "Other changes to what you use", 0},
	APIChanges:     {"api-changes", "API changes", model.KindsOf(model.APIChange)},
	Features:       {"new", "New and changed", newKinds},
	Fixes:          {"fixes", "Fixes", model.KindsOf(model.Bug, model.Test)},
	Rest:           {"rest", "Everything else", 0},
	bumps:          {"bumps", "Dependency lines", 0},
	Dependencies:   {"dependencies", "Dependencies, net", 0},
	AlreadyHave:    {"already-have", "You already have", 0},
}

// Parts gives the parts that a plan is shown in, most urgent first.
func Parts() []Part {
	var shown []Part
	for part := range Part(len(parts)) {
		if part != bumps {
			shown = append(shown, part)
		}
	}
	return shown
}

// String gives the name used in JSON and CSV.
func (p Part) String() string { return parts[p].id }

// Label gives the name for display.
func (p Part) Label() string { return parts[p].label }

// IsUrgent reports whether the part can break or expose the user, and so should be read before upgrading.
func (p Part) IsUrgent() bool { return p <= Used }

// Entries gives one part of the plan. Watched also has the watched changes of urgent parts, whose Part tells them apart.
func (p *Plan) Entries(part Part) []Entry {
	switch part {
	case Lost:
		return p.Lost
	case Watched:
		var watched []Entry
		for _, entry := range p.Changes {
			if entry.Watched || entry.Part == Watched {
				watched = append(watched, entry)
			}
		}
		slices.SortStableFunc(watched, func(a, b Entry) int { return cmp.Compare(urgency(a), urgency(b)) })
		return watched
	case Advisories:
		return p.Advisories
	case Dependencies:
		return p.Dependencies
	case AlreadyHave:
		return p.AlreadyHave
	default:
		byPart := func(entry Entry, want Part) int { return cmp.Compare(entry.Part, want) }
		first, _ := slices.BinarySearchFunc(p.Changes, part, byPart)
		end, _ := slices.BinarySearchFunc(p.Changes, part+1, byPart)
		return p.Changes[first:end]
	}
}

func partOf(change *model.Change) Part {
	kinds := change.Kinds()
	for part, about := range parts {
		if kinds&about.kinds != 0 {
			return Part(part)
		}
	}
	if change.Notes[0].Bump != nil {
		return bumps
	}
	return Rest
}

func mentions(note *model.Note, watched []string) bool {
	if len(watched) == 0 {
		return false
	}
	text := strings.ToLower(note.Title + " " + strings.ReplaceAll(note.Text, "\n", " "))
	return slices.ContainsFunc(watched, func(word string) bool {
		word = strings.ToLower(strings.TrimSpace(word))
		if strings.HasPrefix(word, "-") {
			word, _, _ = strings.Cut(word, "=")
		}
		return word != "" && strings.Contains(text, word)
	})
}

// urgency orders by kind, but what is gone comes before what is deprecated, and what is changed before what is added.
func urgency(entry Entry) model.Kind {
	kinds := entry.Note.Change.Kinds()
	first := kinds.First()
	switch {
	case (first == model.Deprecation || first == model.Removal) && kinds.Has(model.Removal):
		return model.Deprecation
	case first == model.Deprecation:
		return model.Removal
	case first == model.Changed:
		return model.Feature
	case first == model.Feature:
		return model.Changed
	}
	return first
}

func byUrgency(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Part, b.Part), cmp.Compare(urgency(a), urgency(b)),
		cmp.Compare(a.Note.Release.Rank(), b.Note.Release.Rank()))
}
