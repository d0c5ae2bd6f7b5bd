package cover

import (
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/lock"
)

// AsListedIn gives the move between the releases that its versions stand for: v4 for the newest 4.x, and 2.0.Final
// for 2.0. The cautions say what was taken for a version that floats.
func (m Move) AsListedIn(library *model.Library) (listed Move, cautions []string) {
	releases := m.OwnReleases(library)
	low, high := &m.Old, &m.New
	if m.Step == lock.Downgrade {
		low, high = high, low
	}
	// The lower end can be no later than the higher.
	for _, pin := range []*lock.Pin{high, low} {
		// A commit with a version that floats may be any of its releases, so the widest span is taken.
		if pin == low && pin.Floats && pin.Revision != "" {
			continue
		}
		at := m.indexOf(*pin, releases)
		if at < 0 {
			continue
		}
		releases = releases[at:]
		meant := releases[0].Version.String()
		if pin.Floats {
			cautions = append(cautions, pin.Version+" moves with each release, and is taken to be "+meant+".")
		}
		pin.Version = meant
	}
	return m, cautions
}

// indexOf finds the newest release that a pin is, where its number alone does not tell. It gives -1 for any other.
func (m Move) indexOf(pin lock.Pin, releases []*model.Release) int {
	own, untagged := m.Conventions.Release(pin.Version)
	isOwn := func(release *model.Release) bool { return release.Version.Compare(own) == 0 }
	if untagged || !pin.Floats && slices.ContainsFunc(releases, isOwn) {
		return -1
	}
	return slices.IndexFunc(releases, func(release *model.Release) bool {
		version := release.Version
		isFit := version.Places() >= max(1, own.Places()) && !release.Pending
		return isFit && m.Conventions.Order(version.String(), pin.Version) == 0
	})
}
