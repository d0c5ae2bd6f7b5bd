package upgrade

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
)

// Between plans an upgrade between two versions as a user writes them.
func Between(library *model.Library, from, to string, watched []string) (*Plan, error) {
	start, err := Resolve(library, from)
	if err != nil {
		return nil, err
	}
	target, err := Resolve(library, to)
	if err != nil {
		return nil, err
	}
	return New(library, start, target, watched)
}

// Resolve finds the release that a user means. It takes versions as clusters print them
// (v1.27.1-eks-2f008fe, v1.28.2+k3s1), a bare line for its newest release, and PACKAGE@VERSION.
func Resolve(library *model.Library, text string) (*model.Release, error) {
	name, version, ok := versionIn(text)
	if !ok {
		return nil, fmt.Errorf("%q is not a version%s", strings.TrimSpace(text), nearest(library.Releases, model.Unreleased()))
	}
	releases := library.Releases
	if inPackage := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool {
		return !strings.EqualFold(r.Package, name)
	}); len(inPackage) > 0 && name != "" {
		releases = inPackage
	}
	for _, matches := range matchersOf(version) {
		found := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool { return !matches(r.Version) })
		if len(found) == 0 {
			continue
		}
		if other := slices.IndexFunc(found, func(r *model.Release) bool { return r.Package != found[0].Package }); other >= 0 {
			return nil, fmt.Errorf("several packages have %s; write %s or %s", version, found[0].Name(), found[other].Name())
		}
		return found[max(0, slices.IndexFunc(found, func(r *model.Release) bool { return !r.Version.IsPrerelease() && !r.Yanked }))], nil
	}
	return nil, fmt.Errorf("there is no release %s%s", version, nearest(releases, version))
}

func versionIn(text string) (name string, version model.Version, ok bool) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"',", r) })
	for i, word := range words {
		at := strings.LastIndexByte(word, '@')
		if version, ok = model.ParseVersion(word[at+1:]); ok {
			if at > 0 {
				return strings.Join(append(words[:i:i], word[:at]), " "), version, true
			}
			return strings.Join(words[:i], " "), version, true
		}
	}
	return "", version, false
}

// matchersOf gives the ways to read a version, the most exact first.
func matchersOf(version model.Version) []func(model.Version) bool {
	equalTo := func(text string) func(model.Version) bool {
		want, ok := model.ParseVersion(text)
		return func(v model.Version) bool { return ok && v.Compare(want) == 0 }
	}
	written := version.String()
	if places := version.Places(); version.Suffix() == "" && (places == 1 || places == 2) {
		return []func(model.Version) bool{
			func(v model.Version) bool { return v.String() == written },
			func(v model.Version) bool {
				return v.Places() > 0 && v.Number(0) == version.Number(0) && (places == 1 || v.Number(1) == version.Number(1))
			},
		}
	}
	withoutBuild, _, _ := strings.Cut(written, "+")
	matchers := []func(model.Version) bool{equalTo(written), equalTo(withoutBuild)}
	// A pre-release that is not listed must not be taken for its final release.
	stage := strings.TrimLeft(version.Suffix(), "-.")
	if !slices.ContainsFunc([]string{"alpha", "beta", "rc", "next", "pre", "dev"}, func(word string) bool { return strings.HasPrefix(stage, word) }) {
		matchers = append(matchers, equalTo(written[:len(written)-len(version.Suffix())]))
	}
	return matchers
}

// nearest names the releases just above and below a version.
func nearest(releases []*model.Release, version model.Version) string {
	var above, below *model.Release
	for _, release := range releases {
		switch order := release.Version.Compare(version); {
		case release.Version.Places() == 0 || release.Version.IsPrerelease() && !version.IsPrerelease():
		case order > 0 && (above == nil || release.Version.Compare(above.Version) < 0):
			above = release
		case order < 0 && (below == nil || release.Version.Compare(below.Version) > 0):
			below = release
		}
	}
	switch {
	case above != nil && below != nil:
		return "; the nearest are " + below.Name() + " and " + above.Name()
	case above != nil:
		return "; the nearest is " + above.Name()
	case below != nil:
		return "; the nearest is " + below.Name()
	}
	return ""
}

// ErrReversed is wrapped by the error for a target that is older than the start.
var ErrReversed = errors.New("an upgrade goes from the older release to the newer")

func reversedError(library *model.Library, from, to *model.Release) error {
	newer := slices.DeleteFunc(slices.Clone(library.Releases), func(r *model.Release) bool {
		return r.Package != from.Package || r.Version.Compare(from.Version) <= 0
	})
	return fmt.Errorf("%s is older than %s: %w%s", to.Name(), from.Name(), ErrReversed, nearest(newer, from.Version))
}
