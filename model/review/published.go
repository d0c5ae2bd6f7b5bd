package review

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

// leansOnReleases reports whether a forge's releases are needed, since no changelog tells the whole move.
func (c *coverage) leansOnReleases() bool {
	return c.status != Read || slices.ContainsFunc(c.between, isPublished)
}

// leansOnCommits reports whether any release of the move is told only by its commits.
func (c *coverage) leansOnCommits() bool {
	return slices.ContainsFunc(c.between, func(release *model.Release) bool {
		return release.Origin == model.FromCommits
	})
}

// stopShort is for notes that have both ends of the move, and not all that lies between.
func (c *coverage) stopShort(shortfall, reason string) {
	c.onlyCommits = false
	if c.status == Read {
		c.status = Partial
		c.lacks(shortfall, reason)
	}
}
