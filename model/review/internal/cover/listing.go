package cover

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// OwnReleases picks the package's from a changelog of several. The list may be the library's own.
func (m Move) OwnReleases(library *model.Library) []*model.Release {
	if !slices.ContainsFunc(library.Releases, func(release *model.Release) bool { return release.Package != "" }) {
		return library.Releases
	}
	name := cmp.Or(m.New.Name, m.Old.Name)
	dashed := func(name string) string { return strings.ReplaceAll(name, "_", "-") }
	for _, wanted := range []string{name, name[strings.LastIndexAny(name, "/:")+1:], ""} {
		wanted = dashed(wanted)
		var own []*model.Release
		for _, release := range library.Releases {
			if strings.EqualFold(dashed(release.Package), wanted) {
				own = append(own, release)
			}
		}
		if own != nil {
			return own
		}
	}
	return nil
}

// listing is a package's releases around a move. Any of them may be nil.
type listing struct {
	// from is the lower version's release, and below the newest before it.
	from, below        *model.Release
	newest, unreleased *model.Release
	// between are the releases that the move passes, newest first.
	between []*model.Release
	// reaches says that the higher version is listed.
	reaches bool
}

func listingOf(releases []*model.Release, from, to model.Version) listing {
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
			l.between = append(l.between, release)
		}
	}
	l.reaches = len(l.between) > 0 && l.between[0].Version.Compare(to) == 0
	return l
}

// first gives the oldest release that the move passes, or nil.
func (l *listing) first() *model.Release {
	if len(l.between) == 0 {
		return nil
	}
	return l.between[len(l.between)-1]
}

// last gives the newest release that the move passes, or nil.
func (l *listing) last() *model.Release {
	if len(l.between) == 0 {
		return nil
	}
	return l.between[0]
}

func (l *listing) leavesRoom(from model.Version) bool {
	for _, release := range slices.Backward(l.between) {
		if !release.Version.Follows(from) {
			return true
		}
		from = release.Version
	}
	return false
}
