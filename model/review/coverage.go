package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/upgrade"
)

// coverage is how much of a move one library tells of.
type coverage struct {
	listing
	status            Status
	reason, shortfall string
	cautions          []string
	plan              *upgrade.Plan
	// top is the release that best stands for where the notes were read.
	top *model.Release
	// onlyCommits says that all releases are there, and what lacks is in none.
	onlyCommits bool
}

func (c *coverage) isBetterThan(other *coverage) bool {
	worth := []Status{None, Partial, Read}
	byStatus := cmp.Compare(slices.Index(worth, c.status), slices.Index(worth, other.status))
	return cmp.Or(byStatus, cmp.Compare(len(c.between), len(other.between))) > 0
}

// cover holds a library against a move. If it is exact, it was published with the higher version.
func cover(b *Bump, library *model.Library, exact bool) *coverage {
	c := &coverage{status: None}
	if len(library.Releases) == 0 {
		return c
	}
	from, to := b.span()
	c.listing = listingOf(ownReleases(b.Name, library.Releases), from, to)
	c.top = cmp.Or(c.last(), c.newest, library.Releases[0])
	if target := c.findTarget(b, exact); target != nil {
		c.planTo(b, library, target)
	}
	return c
}

// findTarget gives the release to plan up to, or nil, and says what lacks at that end.
func (c *coverage) findTarget(b *Bump, exact bool) *model.Release {
	_, high := b.ends()
	from, to := b.span()
	untagged := b.isUntagged(high)
	staysPut := from.Compare(to) == 0
	lacksOnlyCommits := untagged && (c.reaches || staysPut)
	switch {
	case from.Places() == 0, to.Places() == 0, staysPut && !untagged:
		c.lacks("No release between",
			"No numbered release lies between the two, so its changelog cannot say what changed.")
		return nil
	case c.reaches && !untagged:
	case c.newest == nil:
		c.lacks("Notes name no version", "Its changelog lists no numbered release of this package.")
		return nil
	case exact && c.unreleased != nil && c.newest.Version.Compare(to) <= 0:
		c.onlyCommits = lacksOnlyCommits
		c.lacks("Ends in unreleased notes", "Its notes have no heading for "+high.Version+
			", so those under Unreleased are shown for it; you may have some already.")
		return c.unreleased
	case lacksOnlyCommits:
		c.onlyCommits = true
		c.lacks("An untagged commit",
			high.Version+" is an untagged commit, and no notes cover what came after the last release.")
	case c.newest.Version.Compare(to) < 0:
		newest := c.newest.Version.String()
		c.lacks("Notes reach only "+newest, fmt.Sprintf("Its notes reach only %s, not %s.", newest, to))
	default:
		c.lacks("No notes for "+to.String(), fmt.Sprintf("Its notes do not list %s.", to))
	}
	return c.last()
}

func (c *coverage) lacks(shortfall, reason string) {
	c.shortfall = cmp.Or(c.shortfall, shortfall)
	c.reason = strings.TrimSpace(c.reason + " " + reason)
}

func (c *coverage) warn(text string) { c.cautions = append(c.cautions, text) }

func (c *coverage) planTo(b *Bump, library *model.Library, target *model.Release) {
	low, _ := b.ends()
	from, _ := b.span()
	first := cmp.Or(c.first(), target)
	start := c.findStart(from, first)
	if b.isUntagged(low) {
		c.warn(low.Version + " is an untagged commit, so it may have some of the changes of " +
			first.Version.String() + " already.")
	}
	if b.Step == lock.Downgrade {
		c.warn("This is a downgrade: the changes listed are those that it takes away.")
	}
	if missing := c.skipped(from); len(missing) > 0 {
		c.warn("Its notes skip " + model.Some(missing, mostVersions) +
			": if there were such releases, their changes are missing.")
	}
	if bare := bareReleases(c.between); len(bare) > 0 {
		c.onlyCommits = false
		c.lacks("No notes for "+bare[0],
			"Nothing, or only a link to notes elsewhere, is published for "+model.Some(bare, mostVersions)+".")
	}
	plan, err := upgrade.Make(upgrade.Request{Library: library, Start: start, Target: target, Step: b.planStep()})
	if err != nil {
		c.lacks("No plan", sentence(err.Error()))
		return
	}
	c.plan = plan
	c.status = Read
	if c.reason != "" {
		c.status = Partial
	}
}

const mostVersions = 5

// findStart gives the release to plan from, and says what lacks at that end. first is the oldest that is gained.
func (c *coverage) findStart(from model.Version, first *model.Release) *model.Release {
	if c.from != nil {
		return c.from
	}
	oldest := first.Version.String()
	if c.below == nil && !first.Version.Follows(from) {
		c.onlyCommits = false
		c.lacks("Notes start at "+oldest,
			fmt.Sprintf("Its notes start at %s, so any releases between %s and that are missing.", oldest, from))
	} else {
		c.warn(fmt.Sprintf("Its notes do not list %s, so they are read from %s on.", from, oldest))
	}
	// It is dated no later than the next release, so that later backports to older lines do not count as had.
	return &model.Release{Version: from, Package: first.Package, Date: first.Date, File: first.File}
}

// planStep tells a plan what the ecosystem makes of the numbers.
func (b *Bump) planStep() upgrade.Step {
	if b.move.LeavesLine {
		return upgrade.Major
	}
	return upgrade.NotMajor
}
