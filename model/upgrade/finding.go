package upgrade

import (
	"slices"

	"changelens/model"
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

var statusNames = [...]string{Removed: "removed", Deprecated: "deprecated", Changed: "changed", NotMentioned: "not-mentioned"}

// String gives the name used in JSON and by --fail-on.
func (s Status) String() string { return statusNames[s] }

// Finding is something that the user depends on, with its fate by the target.
type Finding struct {
	// Subject is unique in a plan. Where one name has several fates, all but the worst add their program: "--port (kubelet)".
	Subject string
	// Name is the subject alone, as the notes and the user's files write it.
	Name string
	// Sort is such as "A feature gate".
	Sort   string
	Status Status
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

// FindingGroup is the findings under one heading.
type FindingGroup struct {
	// Title is such as "Before 1.25".
	Title    string
	Findings []Finding
}

// FindingGroups gives the findings by the line before which they must be mended, the earliest first, and then the others.
func (p *Plan) FindingGroups() []FindingGroup {
	var groups []FindingGroup
	for _, finding := range p.Findings {
		title := finding.groupTitle()
		at := slices.IndexFunc(groups, func(group FindingGroup) bool { return group.Title == title })
		if at < 0 {
			at, groups = len(groups), append(groups, FindingGroup{Title: title})
		}
		groups[at].Findings = append(groups[at].Findings, finding)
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
