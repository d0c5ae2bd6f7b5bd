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

type resolved struct {
	release *model.Release
	caution string
}

func resolve(library *model.Library, text string, isStart bool) (resolved, error) {
	refuse := func(message string, near []*model.Release) (resolved, error) {
		return resolved{}, &VersionError{Text: text, Nearest: near, message: message}
	}
	versions := versionsIn(text)
	switch {
	case kubectlClient.MatchString(text) && !kubectlServer.MatchString(text):
		return refuse("this names kubectl's own version but not the server's; give the cluster's version", nil)
	case len(versions) == 0:
		near := nearest(library.Releases, model.Unreleased())
		return refuse(fmt.Sprintf("%.80q is not a version%s", strings.TrimSpace(text), naming(near)), near)
	case len(versions) > 1:
		names, near := listedAmong(library, versions)
		return refuse("this names several versions ("+strings.Join(names, ", ")+"); give one", near)
	}
	g := versions[0]
	releases := g.inPackage(library.Releases)
	found := g.among(releases)
	if other := slices.IndexFunc(found, func(r *model.Release) bool { return r.Package != found[0].Package }); other >= 0 {
		return refuse(fmt.Sprintf("several packages have %s; write %s or %s", g.version, found[0].Name(), found[other].Name()),
			[]*model.Release{found[0], found[other]})
	}
	if len(found) > 0 {
		return g.choose(found), nil
	}
	if before := g.releaseBefore(library, releases); isStart && before != nil {
		return resolved{before, fmt.Sprintf("%s is not listed. It comes before %s, so this plan starts from %s, and you may have some of it already.",
			g.version.Label(), g.final().Label(), before.Label())}, nil
	}
	near := nearest(releases, g.version)
	return refuse(fmt.Sprintf("there is no release %s%s", g.version, naming(near)), near)
}

func (g given) inPackage(releases []*model.Release) []*model.Release {
	own := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool {
		return !strings.EqualFold(strings.TrimPrefix(r.Package, "@"), g.name)
	})
	if g.name == "" || len(own) == 0 {
		return releases
	}
	return own
}

// among gives the releases that fit the most exact reading that any fits, newest first.
func (g given) among(releases []*model.Release) []*model.Release {
	for _, matches := range g.matchers() {
		if found := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool { return !matches(r) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (g given) choose(found []*model.Release) resolved {
	if g.atLeast {
		slices.Reverse(found)
	}
	release := found[max(0, slices.IndexFunc(found, func(r *model.Release) bool { return !r.Version.IsPrerelease() && !r.Yanked }))]
	switch {
	case g.atLeast:
		return resolved{release, "A range was given, and is taken as its lowest release, " + release.Label() + ". What is installed may be later."}
	case g.version.IsPrerelease() && !release.Version.IsPrerelease() && !vendorBuild.MatchString(g.version.Suffix()):
		return resolved{release, fmt.Sprintf("%s is not listed, and is taken as a build of %s. If it is a pre-release, it may lack some of that release.",
			g.version.Label(), release.Label())}
	}
	return resolved{release: release}
}

// releaseBefore gives the newest release that an unlisted pre-release is sure to contain, or nil.
func (g given) releaseBefore(library *model.Library, releases []*model.Release) *model.Release {
	if !g.isEarly() || slices.ContainsFunc(releases, func(r *model.Release) bool { return r.Package != releases[0].Package }) {
		return nil
	}
	early := &model.Release{Version: g.version}
	for _, release := range releases {
		early.Package = release.Package
		if release.Version.Compare(g.final()) == 0 {
			early.Date = release.Date
		}
		// Canaries, snapshots and the like have no order among the listed pre-releases of their version.
		unordered := release.Version.IsPrerelease() && stageName(release.Version) != stageName(g.version) && stageName(g.version) != "rc"
		if contains(library, early, release) && !unordered && !release.Pending {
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
			listed = append(listed, g.choose(found).release)
		}
	}
	slices.SortFunc(listed, func(a, b *model.Release) int { return a.Version.Compare(b.Version) })
	return names, slices.Compact(listed)
}

// nearest gives the releases that are out just below and above a version.
func nearest(releases []*model.Release, version model.Version) []*model.Release {
	var above, below *model.Release
	for _, release := range releases {
		switch order := release.Version.Compare(version); {
		case release.Version.Places() == 0 || release.Pending || release.Version.IsPrerelease() && !version.IsPrerelease():
		case order > 0 && (above == nil || release.Version.Compare(above.Version) < 0):
			above = release
		case order < 0 && (below == nil || release.Version.Compare(below.Version) > 0):
			below = release
		}
	}
	return slices.DeleteFunc([]*model.Release{below, above}, func(r *model.Release) bool { return r == nil })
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
	newer := slices.DeleteFunc(slices.Clone(library.Releases), func(r *model.Release) bool {
		return r.Package != from.Package || r.Version.Compare(from.Version) <= 0
	})
	return fmt.Errorf("%s is older than %s: %w%s", to.Name(), from.Name(), ErrReversed, naming(nearest(newer, from.Version)))
}
