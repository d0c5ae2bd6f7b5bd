package manifest

import (
	"slices"

	"changelens/model"
)

// IsInStepWith reports whether a package of a monorepo is numbered with the whole, which has these versions.
// Only the newest count, since any two packages may once have had the same number.
func (m Manifest) IsInStepWith(versions []model.Version) bool {
	if m.SharesVersion {
		return true
	}
	own, ok := model.ParseVersion(m.Version)
	if !ok {
		return false
	}
	var newest model.Version
	for _, version := range versions {
		if version.Places() > 0 && !version.IsPrerelease() && version.Compare(newest) > 0 {
			newest = version
		}
	}
	isListed := slices.ContainsFunc(versions, func(version model.Version) bool { return version.Compare(own) == 0 })
	return isListed && own.Compare(newest) >= 0
}
