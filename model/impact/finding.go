package impact

import (
	"slices"

	"changelens/model"
	"changelens/model/usage"
)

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

// String gives the name used in JSON. Ticks are stored by it.
func (s Status) String() string {
	return [...]string{"removed", "deprecated", "changed", "not-mentioned"}[s]
}

// goesAway reports whether the subject is removed, or is on its way to that.
func (s Status) goesAway() bool { return s == Removed || s == Deprecated }

// Finding is something that the user depends on, with its fate by the target.
type Finding struct {
	model.Subject
	// Variant tells apart the findings on one subject. The worst has the zero value.
	Variant Variant
	Status  Status
	// Version is the line or release where that happened, or empty.
	Version     string
	Replacement string
	// Verdict says the fate in a few words, such as "Removed in 1.24, before your version".
	Verdict string
	// Due says that its removal was announced for the target or before, and that nothing confirms it.
	Due bool
	// Before is the line before which it must be mended, or empty if it outlasts the target.
	Before string
	// Doubt says why this may not concern the user, or is empty. A finding with a doubt is never worse than Changed.
	Doubt string
	// Watched is the watch word that it answers, or empty.
	Watched string
	// Accepted is the reason that .changelens.toml gives for living with it, or empty.
	Accepted string
	Places   []usage.Place
	// Notes stand for the changes that say so, from any release.
	Notes []*model.Note
	// Concerns say what the plan's own changes do to it.
	Concerns []Concern
}

// Concern is what one change of a plan does to a finding's subject.
type Concern struct {
	Note   *model.Note
	Status Status
	// Places are those that it touches. A watch word's has none.
	Places []usage.Place
	// Breaks says that it is a breaking change or a removal of the subject, and that this is no guess.
	Breaks bool

	// deprecation is set where only that names the subject.
	deprecation *deprecation
}

// IsUnnamed reports whether the change removes what was deprecated, and only an earlier note names the subject.
func (c Concern) IsUnnamed() bool { return c.deprecation != nil }

// Breaks reports whether something that the user surely depends on is removed, or has a breaking change.
func (f Finding) Breaks() bool {
	return f.Status == Removed || slices.ContainsFunc(f.Concerns, func(concern Concern) bool { return concern.Breaks })
}

func (f Finding) cites(change *model.Change) bool {
	return slices.ContainsFunc(f.Notes, func(note *model.Note) bool { return note.Change == change })
}

func (f *Finding) citeNote(note *model.Note) {
	if !f.cites(note.Change) {
		f.Notes = append(slices.Clip(f.Notes), note)
	}
}

// Variant says which of a subject's findings this is.
type Variant struct {
	// Program is the one that its places give the subject to, or empty.
	Program string
	// Number counts the lesser findings with that program, from 1.
	Number int
	// InFiles marks the doubtful places of a subject whose watch word has a finding of its own.
	InFiles bool
	// Spelling is a second watch word for the subject.
	Spelling string
}

// Label names the finding for its reader, such as "--port (kubelet)". No two of a plan share one.
func (f Finding) Label() string { return f.Key() }

// Key names the finding in the user's stored marks, so its form must never change. Label is free to.
func (f Finding) Key() string {
	variant := f.Variant
	switch {
	case variant.Spelling != "":
		return variant.Spelling
	case variant.InFiles:
		return f.Name + " (in your files)"
	case variant.Number == 0:
		return f.Name
	}
	where := variant.Program
	if where == "" {
		where = "elsewhere"
	}
	if variant.Number > 1 {
		where += ", " + model.Count(variant.Number)
	}
	return f.Name + " (" + where + ")"
}

// Group is the findings under one heading.
type Group struct {
	// Title is such as "Before 1.25".
	Title    string
	Findings []Finding
}

// Grouped gives findings by the line before which they must be mended, the earliest first, and then the others.
// The accepted come last, as they ask for nothing.
func Grouped(findings []Finding) []Group {
	var groups []Group
	var accepted []Finding
	for _, finding := range findings {
		if finding.Accepted != "" {
			accepted = append(accepted, finding)
			continue
		}
		title := finding.groupTitle()
		at := slices.IndexFunc(groups, func(group Group) bool { return group.Title == title })
		if at < 0 {
			at = len(groups)
			groups = append(groups, Group{Title: title})
		}
		groups[at].Findings = append(groups[at].Findings, finding)
	}
	if len(accepted) > 0 {
		groups = append(groups, Group{Title: "Accepted", Findings: accepted})
	}
	return groups
}

func (f Finding) groupTitle() string {
	switch {
	case f.Before != "":
		return "Before " + f.Before
	case f.Due:
		return "Due to be removed"
	case f.Doubt != "":
		return "May not concern you"
	case f.Status == NotMentioned:
		return "Not mentioned"
	}
	return "Later, or only changed"
}
