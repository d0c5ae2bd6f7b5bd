package review

import (
	"regexp"
	"slices"

	"changelens/model"
)

func isPublished(release *model.Release) bool { return release.File != nil && release.File.Published }

// onlyPoints matches a note that is an address, or one sentence that sends the reader on.
var onlyPoints = regexp.MustCompile(`(?i)^(?:https?://\S+|` + sendsOn + `|` + labelsLink + `)$`)

const (
	sendsOn = `(?:please )?(?:see|refer to|read|check(?: out)?)\b.{0,40}` +
		`(?:change ?log|changes|release notes|announcement|blog post).{0,120}`
	labelsLink = `(?:full )?(?:change ?log|release notes)(?::? https?://\S+)?`
)

func isBare(release *model.Release) bool {
	tells := func(note *model.Note) bool { return !onlyPoints.MatchString(note.Text) }
	return isPublished(release) && !slices.ContainsFunc(release.Notes, tells)
}

// bareReleases names a forge's releases that tell nothing, where that leaves the move untold:
// all of them, or the first of a line.
func bareReleases(between []*model.Release) []string {
	all := !slices.ContainsFunc(between, func(release *model.Release) bool { return !isBare(release) })
	var names []string
	for _, release := range between {
		if version := release.Version; isBare(release) && (all || version.Number(2) == 0 && !version.IsPrerelease()) {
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
