package upgrade

import (
	"slices"

	"changelens/model"
)

// repeatingLines gives the lines whose x.y.0 is contained and repeats most of what its pre-releases list.
func repeatingLines(library *model.Library, contained contents) map[string]bool {
	balance := map[string]int{}
	for _, release := range library.Releases {
		if !release.Version.IsPrerelease() || !contained[release.Rank()] {
			continue
		}
		line := release.Line()
		for _, note := range release.Notes {
			repeated := slices.ContainsFunc(note.Change.Notes, func(other *model.Note) bool {
				version := other.Release.Version
				return contained[other.Release.Rank()] && !version.IsPrerelease() && version.Number(2) == 0 &&
					version.Number(0) == release.Version.Number(0) && version.Number(1) == release.Version.Number(1)
			})
			switch {
			case note.Bump != nil:
			case repeated:
				balance[line]++
			default:
				balance[line]--
			}
		}
	}
	repeating := map[string]bool{}
	for line, count := range balance {
		repeating[line] = count > 0
	}
	return repeating
}

// onlyInPrerelease marks a change that may have been reverted before the final release.
func onlyInPrerelease(change *model.Change, repeating map[string]bool) bool {
	return !slices.ContainsFunc(change.Notes, func(note *model.Note) bool {
		return note.Bump != nil || !note.Release.Version.IsPrerelease() || !repeating[note.Release.Line()]
	})
}
