package cover

import (
	"slices"

	"changelens/model"
)

func isPublished(release *model.Release) bool { return release.File != nil && release.File.Published }

// bareReleases names the releases that tell nothing, where that leaves the move untold. One that only links to its
// notes always does. A forge's empty one does if it is the first of a line, or if none of the others has notes either.
func bareReleases(between []*model.Release) []string {
	allBare := !slices.ContainsFunc(between, func(release *model.Release) bool { return !release.SaysNothing() })
	var names []string
	for _, release := range between {
		version := release.Version
		if !release.SaysNothing() || version.IsPrerelease() && !allBare {
			continue
		}
		isEmptyAndMatters := isPublished(release) && (allBare || version.Number(2) == 0)
		if release.HasOwnNotes() || isEmptyAndMatters {
			names = append(names, version.String())
		}
	}
	return names
}

// LeansOnReleases reports whether a forge's releases are needed, since no changelog tells the whole move.
func (c *Coverage) LeansOnReleases() bool {
	return !c.IsWhole() || slices.ContainsFunc(c.between, isPublished)
}

// LeansOnCommits reports whether any release of the move is told only by its commits.
func (c *Coverage) LeansOnCommits() bool {
	return slices.ContainsFunc(c.between, func(release *model.Release) bool {
		return release.Origin == model.FromCommits
	})
}

// StopShort is for notes that have both ends of the move, and not all that lies between.
func (c *Coverage) StopShort(shortfall, reason string) {
	c.OnlyCommits = false
	if c.IsWhole() {
		c.lacks(shortfall, reason)
	}
}
