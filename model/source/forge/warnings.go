package forge

import (
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

var errPartial = reading.NewGap(
	"the repository is too large to search whole, so a changelog or a guide deep in its documents may be missed")

// reportGaps says what the copy lacks, or has only in doubt.
func (o *opener) reportGaps(own settled, unread []string) {
	const mostNamed = 5
	if own.borrowed && o.Standing != store.AtRoot && o.Standing != store.Apart {
		o.warn(ErrBorrowed)
	}
	if len(unread) > 0 && o.scope.address.Package == "" {
		count := model.Plural(len(unread), "release")
		o.warn(errors.New(count + " left out, for no version in the tag: " + model.Some(unread, mostNamed)))
	}
	if o.Partial {
		o.warn(errPartial)
	}
	if o.Releases != nil {
		o.reportOlder(own)
	}
	o.reportDeleted(own)
}

// reportOlder says that the forge has older releases than were downloaded, unless the changelog reaches back further.
func (o *opener) reportOlder(own settled) {
	since, onPurpose := model.ParseVersion(o.Releases.Since)
	switch {
	case o.Releases.Resume > 0 && onPurpose:
		o.warn(gapBefore(since, "releases before "+since.Label()+" have not all been downloaded; refresh to get them"))
	case o.Releases.Resume > 0:
		o.warn(ErrSomeReleases)
	case o.Releases.Capped && !takesOver(own):
		listed := model.Plural(len(o.published), "release")
		versions := own.tags.versions()
		o.warn(&reading.Gap{
			Cause: errors.New("only the newest " + listed + " can be listed, so older ones are missing"),
			Hides: func(move reading.Move) bool { return !isPassed(move, versions) },
		})
	}
}

// reportEarlier says that there are tags before those that were compared.
func (o *opener) reportEarlier(c comparison) {
	if base := c.base(); c.Earlier && o.scope.address.Package == "" {
		o.warn(gapBefore(base.Version, "it has no notes, and only its commits since "+base.Label()+
			" have been downloaded; open a clone of it to read them all"))
	}
}

func gapBefore(version model.Version, text string) error {
	return &reading.Gap{
		Cause: errors.New(text),
		Hides: func(move reading.Move) bool { return move.From.Compare(version) < 0 },
	}
}

// takesOver reports whether a changelog goes on where the tags end, with no gap between them.
func takesOver(own settled) bool {
	if len(own.tags.prefixes()) != 1 {
		return false
	}
	oldest := own.tags[len(own.tags)-1]
	var hasOldest, hasOlder bool
	for _, release := range own.told {
		if release.Package == oldest.Package && release.Version.Places() > 0 {
			hasOldest = hasOldest || release.Version.Compare(oldest.Version) == 0
			hasOlder = hasOlder || release.Version.Compare(oldest.Version) < 0
		}
	}
	return hasOldest && hasOlder
}

// reportDeleted names the final releases that only this copy still knows of. Pre-releases are often cleared away.
func (o *opener) reportDeleted(own settled) {
	if !slices.ContainsFunc(own.tags, func(tag tagged) bool { return tag.release.Deleted }) {
		return
	}
	known := map[string]bool{}
	for _, release := range own.told {
		known[reading.Key(release.Package, release.Version)] = true
	}
	for _, tag := range own.tags {
		if !tag.release.Deleted {
			known[reading.Key(tag.Package, tag.Version)] = true
		}
	}
	var deleted []*model.Release
	for _, tag := range own.tags {
		if !known[reading.Key(tag.Package, tag.Version)] && !tag.Version.IsPrerelease() {
			deleted = append(deleted, &model.Release{Package: tag.Package, Version: tag.Version})
		}
	}
	if len(deleted) > 0 {
		o.warn(&reading.Remark{
			Text: "the forge no longer lists " + reading.Counted(reading.LabelsOf(deleted)) +
				"; the notes are kept, but may be withdrawn",
			Versions: reading.VersionsOf(deleted),
		})
	}
}
