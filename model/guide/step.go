package guide

import (
	"slices"
	"strings"

	"changelens/model"
)

// step is an upgrade as a guide names it. The zero value is none.
type step struct {
	version string
	// leaves says that the version is the one that is left, and not the one that is reached.
	leaves bool
}

func (s step) isNamed() bool { return s.version != "" }

// isMajor takes the steps to 2.0 and to 0.9, and any from a version that is left.
func (s step) isMajor() bool {
	version, _ := model.ParseVersion(s.version)
	return s.leaves || version.OpensMajor()
}

// leadsTo gives the listed release at which the step is taken, or nil.
func (s step) leadsTo(releases []*model.Release) *model.Release {
	named, ok := model.ParseVersion(s.version)
	if !ok {
		return nil
	}
	var reached, pending *model.Release
	hasEarlier := false
	for _, release := range releases {
		switch {
		case release.Version.Compare(model.Unreleased()) == 0:
			pending = release
		case release.Version.Places() == 0 || release.Version.IsDate():
		case named.IsPrerelease() && !s.leaves && release.Version.Compare(named) == 0:
			return release
		case !s.isTakenBy(named, release.Version):
			hasEarlier = true
		case reached == nil || isBetterTarget(release.Version, reached.Version):
			reached = release
		}
	}
	switch {
	case reached == nil && hasEarlier && isNext(named, releases):
		return pending
	case reached == nil:
		return nil
	case s.leaves && (hasEarlier || reached.Version.Number(0) <= named.Number(0)+1):
		return reached
	case sharesNumbers(reached.Version, named, significantPlaces(named)):
		return reached
	}
	return nil
}

// isTakenBy reports whether one who has a version has taken the step.
func (s step) isTakenBy(named, version model.Version) bool {
	if s.leaves {
		return version.Compare(named) > 0 && !sharesNumbers(version, named, named.Places())
	}
	isPreview := !named.IsPrerelease() && sharesNumbers(version, named, max(version.Places(), named.Places()))
	return isPreview || version.Compare(named) >= 0
}

// isBetterTarget prefers the earlier version, but a final release to its pre-releases.
func isBetterTarget(a, b model.Version) bool {
	if a.IsPrerelease() != b.IsPrerelease() && sharesNumbers(a, b, max(a.Places(), b.Places())) {
		return b.IsPrerelease()
	}
	return a.Compare(b) < 0
}

func sharesNumbers(a, b model.Version, places int) bool {
	for place := range places {
		if a.Number(place) != b.Number(place) {
			return false
		}
	}
	return true
}

// significantPlaces is how many numbers a release must share with an unlisted version to stand in for it.
func significantPlaces(version model.Version) int {
	if version.Number(0) == 0 {
		return 2
	}
	return 1
}

// isNext reports whether a version is at most one major above a listed one, and so may be the one that is coming.
func isNext(named model.Version, releases []*model.Release) bool {
	return slices.ContainsFunc(releases, func(release *model.Release) bool {
		return !release.Version.IsDate() && release.Version.Number(0)+1 >= named.Number(0)
	})
}

// ownReleases gives the releases of the package that the guide's name or title has, or else of the one with most.
func (g *Guide) ownReleases(releases []*model.Release) []*model.Release {
	byPackage := map[string][]*model.Release{}
	for _, release := range releases {
		if !release.LabelsOnly {
			name := strings.ToLower(release.Package)
			byPackage[name] = append(byPackage[name], release)
		}
	}
	own := strings.ToLower(g.file.Base() + " " + g.heading())
	named, largest := "", ""
	for _, release := range releases {
		name := strings.ToLower(release.Package)
		if len(name) > len(named) && strings.Contains(own, name) {
			named = name
		}
		if len(byPackage[name]) > len(byPackage[largest]) {
			largest = name
		}
	}
	switch {
	case len(byPackage) == 2 && byPackage[""] != nil: // one product, which only some headings name
		return slices.Concat(byPackage[""], onlyNamed(byPackage))
	case named != "":
		return byPackage[named]
	}
	return byPackage[largest]
}

func onlyNamed(byPackage map[string][]*model.Release) []*model.Release {
	for name, releases := range byPackage {
		if name != "" {
			return releases
		}
	}
	return nil
}
