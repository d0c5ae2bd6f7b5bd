package upgrade

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
)

// VersionError says that a text names no one release.
type VersionError struct {
	// Text is what was given.
	Text string
	// Nearest are the releases that may have been meant, oldest first. There may be none.
	Nearest []*model.Release

	message string
}

func (e *VersionError) Error() string { return e.message }

// Resolve finds the release that a user means. It takes versions as clusters print them (v1.27.1-eks-2f008fe, the
// output of kubectl version), a bare line for its newest release, a range for its lowest, and PACKAGE@VERSION.
// Its error is a *VersionError.
func Resolve(library *model.Library, text string) (*model.Release, error) {
	meant, err := resolve(library, text, false)
	return meant.release, err
}

// resolved is a release, with how a text had to be interpreted to get there.
type resolved struct {
	release  *model.Release
	cautions model.Cautions
}

func guessed(release *model.Release, format string, parts ...any) resolved {
	return resolved{release, model.VersionGuessed.Caution(fmt.Sprintf(format, parts...))}
}

func resolve(library *model.Library, text string, isStart bool) (resolved, error) {
	refuse := func(message string, near ...*model.Release) (resolved, error) {
		return resolved{}, &VersionError{Text: text, Nearest: near, message: message}
	}
	versions := versionsIn(text)
	switch {
	case kubectlClient().MatchString(text) && !kubectlServer().MatchString(text):
		return refuse("this names kubectl's own version but not the server's; give the cluster's version")
	case len(versions) == 0:
		near := nearest(library.Releases, model.Unreleased())
		return refuse(fmt.Sprintf("%.80q is not a version%s", strings.TrimSpace(text), naming(near)), near...)
	case len(versions) > 1:
		names, near := listedAmong(library, versions)
		return refuse("this names several versions ("+strings.Join(names, ", ")+"); give one", near...)
	}
	g := versions[0]
	releases := g.inPackage(library.Releases)
	found := g.among(releases)
	if other := ofAnotherPackage(found); other != nil {
		message := fmt.Sprintf("several packages have %s; write %s or %s", g.version, found[0].Name(), other.Name())
		return refuse(message, found[0], other)
	}
	if len(found) > 0 {
		return g.choose(found, isStart), nil
	}
	if isOnlyFromGuides(releases) && g.version.Places() > 0 { // a guide names only some releases
		return resolved{release: &model.Release{Version: g.version, File: releases[0].File}}, nil
	}
	if isStart && ofAnotherPackage(releases) == nil {
		if start, placed := g.unlistedStart(library, releases); placed {
			return start, nil
		}
	}
	near := nearest(releases, g.version)
	return refuse(fmt.Sprintf("there is no release %s%s", g.version, naming(near)), near...)
}

func isOnlyFromGuides(releases []*model.Release) bool {
	numbered := filter(releases, func(release *model.Release) bool { return release.Version.Places() > 0 })
	isListed := func(release *model.Release) bool { return release.Origin != model.FromGuide }
	return len(numbered) > 0 && !slices.ContainsFunc(numbered, isListed)
}

// ofAnotherPackage gives a release that is not of the first one's package, or nil.
func ofAnotherPackage(releases []*model.Release) *model.Release {
	for _, release := range releases {
		if release.Package != releases[0].Package {
			return release
		}
	}
	return nil
}

func filter(releases []*model.Release, keep func(*model.Release) bool) []*model.Release {
	return slices.DeleteFunc(slices.Clone(releases), func(release *model.Release) bool { return !keep(release) })
}

func (g given) inPackage(releases []*model.Release) []*model.Release {
	own := filter(releases, func(release *model.Release) bool {
		return strings.EqualFold(strings.TrimPrefix(release.Package, "@"), g.name)
	})
	if g.name == "" || len(own) == 0 {
		return releases
	}
	return own
}

// among gives the releases that fit the most exact reading that any fits, newest first.
func (g given) among(releases []*model.Release) []*model.Release {
	for _, matches := range g.matchers() {
		if found := filter(releases, matches); len(found) > 0 {
			return found
		}
	}
	return nil
}

// choose takes the lowest of a range, and of a start's builds, as that hides no change. Else it takes the newest.
func (g given) choose(found []*model.Release, isStart bool) resolved {
	isBuild := !g.isLine() && g.isBuiltAs(found[0])
	if g.atLeast || isBuild && isStart {
		slices.Reverse(found)
	}
	isUsable := func(release *model.Release) bool { return !release.Version.IsPrerelease() && !release.Yanked }
	release := found[max(0, slices.IndexFunc(found, isUsable))]
	switch {
	case g.atLeast:
		return guessed(release, "A range was given, and is taken as its lowest release, %s. What is installed may be later.",
			release.Label())
	case isBuild && !vendorBuild().MatchString(release.Version.Suffix()):
		return guessed(release, "%s is not listed, and is taken as %s.", g.version.Label(), release.Label())
	case g.hasUnknownSuffix() && release.Version.Compare(g.version) != 0:
		return guessed(release, "%s is not listed, and is taken as a build of %s. "+
			"If it is a pre-release, it may lack some of that release.", g.version.Label(), release.Label())
	}
	return resolved{release: release}
}

func (g given) hasUnknownSuffix() bool {
	return g.version.IsPrerelease() && !isEarly(g.version) && !vendorBuild().MatchString(g.version.Suffix())
}

// unlistedStart places a pre-release that is not listed, or a version that is older than all of one package's releases.
func (g given) unlistedStart(library *model.Library, releases []*model.Release) (resolved, bool) {
	if before := g.releaseBefore(library, releases); before != nil {
		return guessed(before, "%s is not listed. It comes before %s, so this plan starts from %s, "+
			"and you may have some of it already.", g.version.Label(), bare(g.version).Label(), before.Label()), true
	}
	listed := filter(releases, func(release *model.Release) bool { return release.Version.Places() > 0 })
	if len(listed) == 0 || g.version.Places() == 0 {
		return resolved{}, false
	}
	oldest := listed[len(listed)-1]
	if oldest.Version.IsDate() != g.version.IsDate() || oldest.Version.Compare(g.version) <= 0 {
		return resolved{}, false
	}
	text := fmt.Sprintf("%s is older than every listed release. This plan has all from %s on, and lacks any before that.",
		g.version.Label(), oldest.Label())
	start := &model.Release{Version: g.version, Package: oldest.Package, File: oldest.File}
	return resolved{start, model.NotesMissing.Caution(text)}, true
}

// releaseBefore gives the newest release that an unlisted pre-release is sure to contain, or nil.
func (g given) releaseBefore(library *model.Library, releases []*model.Release) *model.Release {
	if !isEarly(g.version) {
		return nil
	}
	order := lineageOf(library)
	early := &model.Release{Version: g.version}
	stage := stageName(g.version)
	for _, release := range releases {
		early.Package = release.Package
		if release.Version.Compare(bare(g.version)) == 0 {
			early.Date = release.Date
		}
		// Canaries, snapshots and the like have no order among the listed pre-releases of their version.
		unordered := release.Version.IsPrerelease() && stageName(release.Version) != stage && stage != "rc"
		if order.contains(early, release) && !unordered && !release.Pending {
			return release
		}
	}
	return nil
}

func stageName(version model.Version) string { return strings.Trim(version.Suffix(), "-._~0123456789") }

func listedAmong(library *model.Library, versions []given) (names []string, listed []*model.Release) {
	for _, g := range versions {
		names = append(names, g.version.String())
		if found := g.among(library.Releases); len(found) > 0 {
			listed = append(listed, g.choose(found, false).release)
		}
	}
	slices.SortFunc(listed, func(a, b *model.Release) int { return a.Version.Compare(b.Version) })
	return names, slices.Compact(listed)
}

// nearest gives the releases that are out just below and above a version.
func nearest(releases []*model.Release, version model.Version) []*model.Release {
	var above, below *model.Release
	for _, release := range releases {
		isOut := release.Version.Places() > 0 && !release.Pending
		if !isOut || release.Version.IsPrerelease() && !version.IsPrerelease() {
			continue
		}
		switch order := release.Version.Compare(version); {
		case order > 0 && (above == nil || release.Version.Compare(above.Version) < 0):
			above = release
		case order < 0 && (below == nil || release.Version.Compare(below.Version) > 0):
			below = release
		}
	}
	return filter([]*model.Release{below, above}, func(release *model.Release) bool { return release != nil })
}

func naming(near []*model.Release) string {
	switch len(near) {
	case 0:
		return ""
	case 1:
		return "; the nearest is " + near[0].Name()
	}
	return "; the nearest are " + near[0].Name() + " and " + near[1].Name()
}

// ErrReversed is wrapped by the error for a target that is older than the start.
var ErrReversed = errors.New("an upgrade goes from the older release to the newer")

func reversedError(library *model.Library, from, to *model.Release) error {
	newer := filter(library.Releases, func(release *model.Release) bool {
		return release.Package == from.Package && release.Version.Compare(from.Version) > 0
	})
	hint := naming(nearest(newer, from.Version))
	return fmt.Errorf("%s is older than %s: %w%s", to.Name(), from.Name(), ErrReversed, hint)
}
