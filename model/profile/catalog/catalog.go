// Package catalog lists the projects that have a profile. A new one is a package, and a line here.
package catalog

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/kubernetes"
	"changelens/model/profile"
)

var (
	profiles = []*profile.Profile{kubernetes.Profile}
	// plain is for every other project.
	plain = &profile.Profile{}
)

// For gives the profile of the project that some releases are of. It is never nil, and must not be modified.
func For(releases ...*model.Release) *profile.Profile {
	for _, known := range profiles {
		if slices.ContainsFunc(releases, known.Owns) {
			return known
		}
	}
	return plain
}

// Date gives releases the dates that their changelogs lack, and their lines' ends of life.
func Date(releases []*model.Release) {
	for _, known := range profiles {
		isOthers := func(release *model.Release) bool { return !known.Owns(release) }
		if own := slices.DeleteFunc(slices.Clone(releases), isOthers); len(own) > 0 && known.Date != nil {
			known.Date(own)
		}
	}
}

// Credit says where the profiles' facts come from.
func Credit() string {
	credits := make([]string, len(profiles))
	for i, known := range profiles {
		credits[i] = known.Credit
	}
	return strings.Join(credits, " ")
}
