package search

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// prereleasesOf follows a line to select its pre-releases: version:1.27-*.
const prereleasesOf = "-*"

// AsksOnlyForVersions reports whether the query has no terms other than version:. An empty one has none.
func (q Query) AsksOnlyForVersions() bool {
	return !slices.ContainsFunc(q.clauses, func(either clause) bool { return !either.isOfVersions() })
}

func (c clause) isOfVersions() bool {
	return !slices.ContainsFunc(c, func(t term) bool { return t.field != inVersion })
}

// Releases gives the releases that a query's version: terms let through, whether or not it finds notes in them.
// It gives none for a query without such terms.
func (x *Index) Releases(query Query) []*model.Release {
	var releases []*model.Release
	asked := false
	for _, either := range query.clauses {
		if !either.isOfVersions() {
			continue
		}
		if !asked {
			releases = slices.Clone(x.library.Releases)
			asked = true
		}
		passes := make([]bool, len(x.library.Releases))
		for _, t := range either {
			for rank, named := range releasesNamed(x.library, t.values) {
				passes[rank] = passes[rank] || named != t.negated
			}
		}
		releases = slices.DeleteFunc(releases, func(release *model.Release) bool { return !passes[release.Rank()] })
	}
	return releases
}

// releasesNamed marks, by rank, the releases that any of the values of a version: term selects.
func releasesNamed(library *model.Library, values []string) []bool {
	selected := make([]bool, len(library.Releases))
	for _, value := range values {
		selects := selectorOf(value)
		for rank, release := range library.Releases {
			selected[rank] = selected[rank] || selects(release)
		}
	}
	return selected
}

// selectorOf reads [PACKAGE@] and then a release, a line, a major version, a range of these, or nothing.
func selectorOf(value string) func(*model.Release) bool {
	at := strings.LastIndexByte(value, '@')
	versions, onlyPrereleases := strings.CutSuffix(value[at+1:], prereleasesOf)
	low, high, isRange := strings.Cut(versions, "..")
	if !isRange {
		high = low
	}
	from, fromOK := boundOf(low)
	to, toOK := boundOf(high)
	return func(release *model.Release) bool {
		switch {
		case !fromOK || !toOK:
			return false
		case at >= 0 && packageID(release.Package) != value[:at]:
			return false
		case onlyPrereleases && !release.Version.IsPrerelease():
			return false
		case from != nil && against(release.Version, *from) < 0:
			return false
		}
		return to == nil || against(release.Version, *to) <= 0
	}
}

func packageID(name string) string { return strings.Join(valuesOf(fold(name)), "-") }

// boundOf gives nil for an open end. It allows for "1.", on the way to "1.2", and for "1.2.x".
func boundOf(text string) (*model.Version, bool) {
	text = strings.TrimRight(strings.TrimSuffix(text, ".x"), ".*")
	if text == "" || text == "v" {
		return nil, true
	}
	version, ok := model.ParseVersion(text)
	return &version, ok
}

// against compares a version with a bound. A bound of one or two numbers covers all versions that start with them.
func against(version, bound model.Version) int {
	if places := bound.Places(); places == 0 || places > 2 || bound.Suffix() != "" || version.Places() == 0 {
		return version.Compare(bound)
	}
	for place := range bound.Places() {
		if order := cmp.Compare(version.Number(place), bound.Number(place)); order != 0 {
			return order
		}
	}
	return 0
}
