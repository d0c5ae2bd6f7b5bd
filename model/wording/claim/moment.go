package claim

import "changelens/model"

// Moment is a place in the order of versions.
type Moment struct {
	model.Version
	// whole says that the version stands for its pre-releases too.
	whole bool
}

// During gives the moment of a version with its pre-releases, as a sentence or a reference means it.
func During(version model.Version) Moment { return Moment{Version: version, whole: true} }

// ReachedBy reports whether the moment lies at or before a version.
func (m Moment) ReachedBy(version model.Version) bool {
	if m.whole {
		version = Final(version)
	}
	return m.Compare(version) <= 0
}

// IsOnEarlierLine reports whether a version is past the moment's line.
func (m Moment) IsOnEarlierLine(than model.Version) bool {
	return m.ReachedBy(than) && !m.SharesLine(than)
}

// Final gives the release that a pre-release leads to. Any other version is its own.
func Final(version model.Version) model.Version {
	if !version.IsPrerelease() {
		return version
	}
	text := version.String()
	version, _ = model.ParseVersion(text[:len(text)-len(version.Suffix())])
	return version
}
