package parse

import (
	"changelens/model"
	"changelens/model/wording"
)

var (
	breakingKinds = model.KindsOf(model.ActionRequired, model.Removal)
	// calmKinds are those under which authors do not list what breaks.
	calmKinds = model.KindsOf(model.Documentation, model.Test, model.KnownIssue, model.Performance, model.Deprecation)
	// mildKinds are those under which they seldom do.
	mildKinds = model.KindsOf(model.Bug, model.Feature, model.Cleanup, model.Dependency, model.Highlight)
)

// inferBreaks finds the breaks that are not called so. The less a release promises, the less a note has to say.
func inferBreaks(release *model.Release) {
	setting := settingOf(release)
	for _, note := range release.Notes {
		stated := note.Stated()
		own := setting
		switch {
		case note.Kinds&breakingKinds != 0, stated&calmKinds != 0, note.Bump != nil, note.Advisory != nil:
			continue
		case stated&mildKinds != 0 && setting > wording.InPatch:
			own--
		}
		signals := wording.Implied(note.Text, note.Markdown, own)
		if note.Title != "" && note.Title == note.Section {
			signals |= wording.Implied(note.Title, "", own)
		}
		addInferred(note, model.KindsOfSignals(signals))
	}
}

func addInferred(note *model.Note, kinds model.Kinds) {
	if kinds.Has(model.Removal) {
		tidying := note.Inferred & model.KindsOf(model.Cleanup, model.Changed)
		note.Kinds &^= tidying
		note.Inferred &^= tidying
	}
	note.Kinds = note.Kinds.With(kinds)
	note.Inferred |= kinds
}

// fewestRemovals is how many show that a project breaks things in its minor releases.
const fewestRemovals = 2

// settingOf goes by the size of the step, and for a minor one by how its authors treat breaks.
func settingOf(release *model.Release) wording.Setting {
	if step := stepOf(release.Version); step != wording.InMinor {
		return step
	}
	listsBreaks, removals := release.Branched, 0
	for _, note := range release.Notes {
		listsBreaks = listsBreaks || note.StatesBreak()
		if note.Inferred.Has(model.Removal) {
			removals++
		}
	}
	switch {
	case release.Branched:
		return wording.InPatch
	case !listsBreaks && removals >= fewestRemovals:
		return wording.InMajor
	}
	return wording.InMinor
}

// stepOf takes 2.0.0, 0.9.0 and Haskell's 2.1.0.0 for major steps.
func stepOf(version model.Version) wording.Setting {
	switch {
	case version.Places() == 0, version.IsDate(), version.IsOfCalendar():
		return wording.InMinor
	case version.Number(3) > 0:
		return wording.InPatch
	case version.Number(2) > 0 && (version.Number(0) == 0 || version.Places() > 3):
		return wording.InMinor
	case version.Number(2) > 0:
		return wording.InPatch
	case version.Number(1) == 0, version.Number(0) == 0, version.Places() > 3:
		return wording.InMajor
	}
	return wording.InMinor
}
