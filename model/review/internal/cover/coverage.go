// Package cover holds a package's notes against its move: it makes the plan, and says what the notes leave untold.
package cover

import (
	"cmp"
	"fmt"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/upgrade"
)

// Coverage is how much of a move one library tells of.
type Coverage struct {
	// Plan is nil if it tells nothing.
	Plan *upgrade.Plan
	// Reason says what lacks, and Shortfall says it in a few words. They are empty if nothing does.
	Reason, Shortfall string
	Cautions          []string
	// Top is the release that best stands for where the notes were read.
	Top *model.Release
	// OnlyCommits says that all releases are there, and what lacks is in none.
	OnlyCommits bool
	// LeavesRoom says that its numbers pass over anything, if only a patch.
	LeavesRoom bool

	listing
}

// Notes are a library, with what is known of where it is from.
type Notes struct {
	Library *model.Library
	// IsExact says that it was published with the higher version.
	IsExact bool
	// IsOnlyGuide says that it is from an upgrade guide alone, which need not name either end of a move.
	IsOnlyGuide bool
	// TagsSeen says that its repository's tags have filled in the releases that it skips.
	TagsSeen bool
}

// Of holds notes against a move.
func Of(m Move, notes Notes) *Coverage {
	library := notes.Library
	c := &Coverage{}
	if len(library.Releases) == 0 {
		return c
	}
	c.listing = m.listingIn(library)
	c.Top = cmp.Or(c.last(), c.newest, library.Releases[0])
	if notes.IsOnlyGuide && c.last() != nil {
		c.planFromGuide(m, notes)
	} else if target := c.findTarget(m, notes.IsExact); target != nil {
		c.planTo(m, notes, target)
	}
	return c
}

// IsWhole reports whether the library tells all of the move.
func (c *Coverage) IsWhole() bool { return c.Plan != nil && c.Reason == "" }

// IsBetterThan reports whether it tells more of the move than another.
func (c *Coverage) IsBetterThan(other *Coverage) bool {
	switch {
	case c.IsWhole() != other.IsWhole():
		return c.IsWhole()
	case (c.Plan == nil) != (other.Plan == nil):
		return c.Plan != nil
	case c.IsWhole() && c.Plan.IsUnexplained() != other.Plan.IsUnexplained():
		return other.Plan.IsUnexplained()
	}
	return len(c.between) > len(other.between)
}

// ListsLower reports whether the library has the release that the move starts from.
func (c *Coverage) ListsLower() bool { return c.from != nil }

// ListsHigher reports whether it has the one that the move leads to, which is then Top.
func (c *Coverage) ListsHigher() bool { return c.reaches }

// findTarget gives the release to plan up to, or nil, and says what lacks at that end.
func (c *Coverage) findTarget(m Move, exact bool) *model.Release {
	_, high := m.Ends()
	from, to := m.Span()
	untagged := m.isUntagged(high)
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
		c.OnlyCommits = lacksOnlyCommits
		c.lacks("Ends in unreleased notes", "Its notes have no heading for "+high.Version+
			", so those under Unreleased are shown for it; you may have some already.")
		return c.unreleased
	case lacksOnlyCommits:
		c.OnlyCommits = true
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

func (c *Coverage) lacks(shortfall, reason string) {
	c.Shortfall = cmp.Or(c.Shortfall, shortfall)
	c.Reason = strings.TrimSpace(c.Reason + " " + reason)
}

func (c *Coverage) warn(text string) { c.Cautions = append(c.Cautions, text) }

func (c *Coverage) planTo(m Move, notes Notes, target *model.Release) {
	low, _ := m.Ends()
	from, _ := m.Span()
	first := cmp.Or(c.first(), target)
	start := c.findStart(from, first)
	if m.isUntagged(low) {
		c.warn(low.Version + " is an untagged commit, so it may have some of the changes of " +
			first.Version.String() + " already.")
	}
	if m.Step == lock.Downgrade {
		c.warn("This is a downgrade: the changes listed are those that it takes away.")
	}
	c.LeavesRoom = c.leavesRoom(from)
	if bare := bareReleases(c.between); len(bare) > 0 {
		c.OnlyCommits = false
		c.lacks("No notes for "+bare[0],
			"Nothing, or only a link to notes elsewhere, is published for "+model.Some(bare, mostVersions)+".")
	}
	plan, err := upgrade.Make(upgrade.Request{
		Library: notes.Library, TagsSeen: notes.TagsSeen, Start: start, Target: target, Step: m.PlanStep(),
	})
	if err != nil {
		c.lacks("No plan", strings.TrimSuffix(err.Error(), ".")+".")
		return
	}
	c.Plan = plan
}

func (c *Coverage) planFromGuide(m Move, notes Notes) {
	from, _ := m.Span()
	c.from = cmp.Or(c.from, &model.Release{Version: from, Package: c.Top.Package, File: c.Top.File})
	c.lacks("Only its upgrade guide", "Only its upgrade guide was found, which need not tell all.")
	c.planTo(m, notes, c.last())
}

const mostVersions = 5

// findStart gives the release to plan from, and says what lacks at that end. first is the oldest that is gained.
func (c *Coverage) findStart(from model.Version, first *model.Release) *model.Release {
	if c.from != nil {
		return c.from
	}
	oldest := first.Version.String()
	if c.below == nil && !first.Version.Follows(from) {
		c.OnlyCommits = false
		c.lacks("Notes start at "+oldest,
			fmt.Sprintf("Its notes start at %s, so any releases between %s and that are missing.", oldest, from))
	} else {
		c.warn(fmt.Sprintf("Its notes do not list %s, so they are read from %s on.", from, oldest))
	}
	// It is dated no later than the next release, so that later backports to older lines do not count as had.
	return &model.Release{Version: from, Package: first.Package, Date: first.Date, File: first.File}
}
