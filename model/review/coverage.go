package review

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model"
	"changelens/model/lockfile"
	"changelens/model/upgrade"
)

// coverage is how much of a move one library tells of.
type coverage struct {
	status            Status
	reason, shortfall string
	cautions          []string
	plan              *upgrade.Plan
	// top is the release that best stands for where the notes were read.
	top *model.Release
	// reaches says that the higher version is listed.
	reaches bool
	// onlyCommits says that all releases are there, and what lacks is in none.
	onlyCommits bool
	// between are the listed releases that the move passes, newest first.
	between []*model.Release
}

func (c *coverage) isBetterThan(other *coverage) bool {
	worth := map[Status]int{Partial: 1, Read: 2}
	return cmp.Or(cmp.Compare(worth[c.status], worth[other.status]), cmp.Compare(len(c.between), len(other.between))) > 0
}

// tagOf gives the release that a pin is, or for an untagged commit the last one before it.
func tagOf(pin lockfile.Pin) (version model.Version, untagged bool) {
	if !module.IsPseudoVersion(pin.Version) {
		return lockfile.Numbers(pin.Version), false
	}
	base, _ := module.PseudoVersionBase(pin.Version) // a base that cannot be read is none
	return lockfile.Numbers(cmp.Or(base, "0.0.0")), true
}

// span gives the versions whose notes are wanted: those after from, up to to.
func (d *Dependency) span() (from, to model.Version) {
	low, high := d.ends()
	from, _ = tagOf(low)
	to, _ = tagOf(high)
	return from, to
}

// ownReleases picks the package's from a changelog of several.
func ownReleases(name string, releases []*model.Release) []*model.Release {
	for _, wanted := range []string{name, path.Base(name), ""} {
		own := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool {
			return !strings.EqualFold(strings.ReplaceAll(r.Package, "_", "-"), strings.ReplaceAll(wanted, "_", "-"))
		})
		if len(own) > 0 {
			return own
		}
	}
	return nil
}

// listing is a package's releases around a move.
type listing struct{ from, below, newest, unreleased *model.Release }

func (c *coverage) list(releases []*model.Release, from, to model.Version) listing {
	var l listing
	for _, release := range releases {
		version := release.Version
		if version.Compare(model.Unreleased()) == 0 && len(release.Notes) > 0 {
			l.unreleased = release
		}
		if version.Places() == 0 || version.IsDate() {
			continue
		}
		l.newest = cmp.Or(l.newest, release)
		switch order := version.Compare(from); {
		case order == 0:
			l.from = release
		case order < 0:
			l.below = cmp.Or(l.below, release)
		case version.Compare(to) <= 0:
			c.between = append(c.between, release)
		}
	}
	c.reaches = len(c.between) > 0 && c.between[0].Version.Compare(to) == 0
	return l
}

func cover(d *Dependency, library *model.Library, exact bool) *coverage {
	c := &coverage{status: None}
	if len(library.Releases) == 0 {
		return c
	}
	_, high := d.ends()
	from, to := d.span()
	_, untagged := tagOf(high)
	l := c.list(ownReleases(d.Name, library.Releases), from, to)
	c.top = cmp.Or(l.newest, library.Releases[0])
	var target *model.Release
	if len(c.between) > 0 {
		target, c.top = c.between[0], c.between[0]
	}
	switch {
	case from.Places() == 0 || to.Places() == 0 || from.Compare(to) == 0 && !untagged:
		c.lacks("No release between", "No numbered release lies between the two, so its changelog cannot say what changed.")
		return c
	case c.reaches && !untagged:
	case l.newest == nil:
		c.lacks("Notes name no version", "Its changelog lists no numbered release of this package.")
		return c
	case exact && l.unreleased != nil && l.newest.Version.Compare(to) <= 0:
		target, c.onlyCommits = l.unreleased, untagged && (c.reaches || from.Compare(to) == 0)
		c.lacks("Ends in unreleased notes", fmt.Sprintf("Its notes have no heading for %s, so those under Unreleased are shown for it; you may have some already.", high.Version))
	case untagged && (c.reaches || from.Compare(to) == 0):
		c.onlyCommits = true
		c.lacks("An untagged commit", high.Version+" is an untagged commit, and no notes cover what came after the last release.")
	case l.newest.Version.Compare(to) < 0:
		c.lacks("Notes reach only "+l.newest.Version.String(), fmt.Sprintf("Its notes reach only %s, not %s.", l.newest.Version, to))
	default:
		c.lacks("No notes for "+to.String(), fmt.Sprintf("Its notes do not list %s.", to))
	}
	if target != nil {
		c.planTo(d, library, l, target)
	}
	return c
}

func (c *coverage) lacks(shortfall, reason string) {
	c.shortfall, c.reason = cmp.Or(c.shortfall, shortfall), strings.TrimSpace(c.reason+" "+reason)
}

func (c *coverage) planTo(d *Dependency, library *model.Library, l listing, target *model.Release) {
	low, _ := d.ends()
	from, untagged := tagOf(low)
	start, first := l.from, target
	if len(c.between) > 0 {
		first = c.between[len(c.between)-1]
	}
	if start == nil {
		// It is dated no later than the next release, so that later backports to older lines do not count as had.
		start = &model.Release{Version: from, Package: target.Package, Date: first.Date, File: target.File}
		if l.below == nil && !follows(first.Version, from) {
			c.onlyCommits = false
			c.lacks("Notes start at "+first.Version.String(), fmt.Sprintf("Its notes start at %s, so any releases between %s and that are missing.", first.Version, from))
		} else {
			c.cautions = append(c.cautions, fmt.Sprintf("Its notes do not list %s, so they are read from %s on.", from, first.Version))
		}
	}
	if untagged {
		c.cautions = append(c.cautions, fmt.Sprintf("%s is an untagged commit, so it may have some of the changes of %s already.", low.Version, first.Version))
	}
	if d.Step == lockfile.Downgrade {
		c.cautions = append(c.cautions, "This is a downgrade: the changes listed are those that it takes away.")
	}
	if missing := skipped(from, c.between); len(missing) > 0 && (l.from != nil || l.below != nil) {
		c.cautions = append(c.cautions, "Its notes skip "+strings.Join(missing, ", ")+": if there were such releases, their changes are missing.")
	}
	if bare := bareReleases(c.between); len(bare) > 0 {
		c.onlyCommits = false
		c.lacks("No notes for "+bare[0], "Nothing, or only a link to notes elsewhere, is published for "+someOf(bare)+".")
	}
	plan, err := upgrade.Make(upgrade.Request{Library: library, Start: start, Target: target})
	if err != nil {
		c.lacks("No plan", sentence(err.Error()))
		return
	}
	c.plan, c.status = plan, Read
	if c.reason != "" {
		c.status = Partial
	}
}

// follows reports whether next is the very next patch, minor or major version.
func follows(next, version model.Version) bool {
	for place := range 3 {
		if step := next.Number(place) - version.Number(place); step != 0 {
			return step == 1 && (place == 2 || next.Number(2) == 0 && (place == 1 || next.Number(1) == 0))
		}
	}
	return true
}

// skipped names the minor versions that are passed over. The plan names majors, and patches are too often never released.
func skipped(from model.Version, between []*model.Release) []string {
	const mostNamed, firstYear = 5, 1000
	var missing []string
	for _, release := range slices.Backward(between) {
		major, first, last := release.Version.Number(0), from.Number(1)+1, release.Version.Number(1)-1
		if major != from.Number(0) {
			first = 0
		}
		switch {
		case first > last || major > firstYear:
		case len(missing) == mostNamed:
			return append(missing, "and more")
		case first == last:
			missing = append(missing, fmt.Sprintf("%d.%d", major, first))
		default:
			missing = append(missing, fmt.Sprintf("%d.%d to %d.%d", major, first, major, last))
		}
		from = release.Version
	}
	return missing
}
