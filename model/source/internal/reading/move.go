package reading

import (
	"slices"
	"strings"

	"changelens/model"
)

// Move is the versions whose notes are needed: those after From, up to To. An end that is not set is open.
type Move struct{ From, To model.Version }

// IsSet reports whether both ends are.
func (m Move) IsSet() bool { return m.From.Places() > 0 && m.To.Places() > 0 }

// Spans reports whether a version is among the needed.
func (m Move) Spans(version model.Version) bool {
	return version.Compare(m.From) > 0 && (m.To.Places() == 0 || version.Compare(m.To) <= 0)
}

// IsIn reports whether the releases have To, reach back to From, and have notes for all that lie between.
func (m Move) IsIn(releases []*model.Release) bool {
	told := map[string]bool{}
	reachesFrom := m.From.Places() == 0
	for _, release := range releases {
		if m.Spans(release.Version) {
			key := release.Version.Canonical()
			told[key] = told[key] || !release.SaysNothing()
		}
		reachesFrom = reachesFrom || release.Version.Places() > 0 && release.Version.Compare(m.From) <= 0
	}
	for _, hasNotes := range told {
		if !hasNotes {
			return false
		}
	}
	return m.To.Places() > 0 && told[m.To.Canonical()] && reachesFrom
}

// LacksBreak reports whether a release that opens a major version tells of no break.
func (m Move) LacksBreak(releases []*model.Release) bool {
	return slices.ContainsFunc(releases, func(release *model.Release) bool {
		version := release.Version
		return m.Spans(version) && version.OpensMajor() && !version.IsPrerelease() && !HasBreak(release)
	})
}

// HasBreak reports whether one of a release's notes requires action.
func HasBreak(release *model.Release) bool {
	breaks := func(note *model.Note) bool { return note.Kinds.Has(model.ActionRequired) }
	return slices.ContainsFunc(release.Notes, breaks)
}

// Skips reports whether the releases' numbers leave room for others in the move, as 1.1.0 and 1.3.0 do.
func (m Move) Skips(releases []*model.Release) bool {
	versions := slices.DeleteFunc(VersionsOf(releases), func(v model.Version) bool { return !m.Spans(v) })
	slices.SortFunc(versions, model.Version.Compare)
	previous := m.From
	for _, version := range versions {
		if !version.Follows(previous) {
			return true
		}
		previous = version
	}
	return false
}

// VersionsOf gives the numbers of those releases that have one.
func VersionsOf(releases []*model.Release) []model.Version {
	var versions []model.Version
	for _, release := range releases {
		if release.Version.Places() > 0 {
			versions = append(versions, release.Version)
		}
	}
	return versions
}

// Key is equal for the releases that are one version of one package.
func Key(name string, version model.Version) string {
	return strings.ToLower(name) + "@" + version.Canonical()
}

// LabelsOf names releases, the newest first.
func LabelsOf(releases []*model.Release) []string {
	releases = slices.Clone(releases)
	slices.SortStableFunc(releases, func(a, b *model.Release) int { return b.Version.Compare(a.Version) })
	var labels []string
	for _, release := range releases {
		labels = append(labels, release.Label())
	}
	return slices.Compact(labels)
}
