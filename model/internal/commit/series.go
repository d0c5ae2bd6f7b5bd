package commit

import (
	"fmt"
	"maps"
	"slices"

	"changelens/model"
	"changelens/model/internal/tagname"
)

// Version is a tag that names one.
type Version struct {
	Tag
	model.Version
}

// Series is one package's versions, the lowest first.
type Series []Version

// Tags are a repository's versions, by their tags' prefix.
type Tags map[string]Series

// Sort leaves out the tags that name no version.
func Sort(tags []Tag) Tags {
	sorted := Tags{}
	for _, tag := range tags {
		if name, ok := tagname.Parse(tag.Name); ok {
			sorted[name.Package] = append(sorted[name.Package], Version{tag, name.Version})
		}
	}
	return sorted
}

// Prefixes lists them in order. That of plain tags is "".
func (t Tags) Prefixes() []string { return slices.Sorted(maps.Keys(t)) }

// Named gives the prefixes that are a package's. Either its name or its folder may be empty.
func (t Tags) Named(name, folder string) []string { return tagname.Likest(t.Prefixes(), name, folder) }

// Main gives the prefixes of the versions that are the whole repository's.
func (t Tags) Main(repository string) []string {
	prefixes := t.Named(repository, "")
	if t[""] != nil {
		prefixes = append(prefixes, "")
	}
	return prefixes
}

// With gives the versions that have one of the prefixes, each once.
func (t Tags) With(prefixes ...string) Series {
	var series Series
	for _, prefix := range prefixes {
		series = append(series, t[prefix]...)
	}
	series = withoutFloating(series)
	slices.SortStableFunc(series, func(a, b Version) int { return a.Compare(b.Version) })
	return slices.CompactFunc(series, func(a, b Version) bool { return a.Compare(b.Version) == 0 })
}

// withoutFloating drops tags such as v4 and v4.1, which their owners move to each new 4.1.x.
func withoutFloating(series Series) Series {
	hasMinors := map[int]bool{}
	hasPatch := map[string]bool{}
	lineAt := func(v Version) string { return v.Commit + " " + v.Line() }
	for _, v := range series {
		if v.Places() > 1 {
			hasMinors[v.Number(0)] = true
		}
		if v.Places() > 2 && !v.IsPrerelease() {
			hasPatch[lineAt(v)] = true
		}
	}
	return slices.DeleteFunc(series, func(v Version) bool {
		if v.Places() == 1 {
			return hasMinors[v.Number(0)]
		}
		return v.Places() == 2 && hasPatch[lineAt(v)]
	})
}

// Find gives the tag of a version.
func (s Series) Find(version model.Version) (Version, bool) {
	at, found := slices.BinarySearchFunc(s, version, Version.Compare)
	if !found {
		return Version{}, false
	}
	return s[at], true
}

// Below gives those that are lower than a version.
func (s Series) Below(version model.Version) Series {
	at, _ := slices.BinarySearchFunc(s, version, Version.Compare)
	return s[:at]
}

// UpTo gives those that are no higher than a version.
func (s Series) UpTo(version model.Version) Series {
	at, found := slices.BinarySearchFunc(s, version, Version.Compare)
	if found {
		at++
	}
	return s[:at]
}

// Versions gives the numbers alone.
func (s Series) Versions() []model.Version {
	versions := make([]model.Version, len(s))
	for i, v := range s {
		versions[i] = v.Version
	}
	return versions
}

// Untold gives those that the releases say nothing of. A pre-release is told with its final release.
func (s Series) Untold(releases []*model.Release) Series {
	told := map[string]bool{}
	finals := map[string]bool{}
	for _, release := range releases {
		if release.SaysNothing() {
			continue
		}
		told[release.Version.Canonical()] = true
		if !release.Version.IsPrerelease() && release.Origin != model.FromCommits {
			finals[numbersOf(release.Version)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s), func(v Version) bool {
		return told[v.Canonical()] || v.IsPrerelease() && finals[numbersOf(v.Version)]
	})
}

func numbersOf(v model.Version) string {
	return fmt.Sprint(v.Number(0), v.Number(1), v.Number(2), v.Number(3))
}

// Numbers reports whether the tags number the same thing as the releases do: some version is in both.
func (s Series) Numbers(releases []*model.Release) bool {
	return slices.ContainsFunc(releases, func(release *model.Release) bool {
		_, found := s.Find(release.Version)
		return found
	})
}
