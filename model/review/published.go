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

// stopShort is for a download that stopped among the releases, so that both ends may be there and not all between.
func (c *coverage) stopShort() {
	c.onlyCommits = false
	if c.status == Read {
		c.status = Partial
		c.lacks("Download incomplete", "Some releases between the two may not have come.")
	}
}
