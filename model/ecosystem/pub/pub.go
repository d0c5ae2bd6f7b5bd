// Package pub is the ecosystem of Dart's and Flutter's packages.
package pub

import (
	"cmp"
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/internal/numbering"
	"changelens/model/ecosystem/lock"
)

// Ecosystem is pub's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:    "pub",
	Install: "dart pub get",
	Formats: []lock.Format{
		{Names: lock.Names{"pubspec.lock"}, Sign: regexp.MustCompile(`(?m)^sdks:`), Read: readLock},
	},
	Manifests: []lock.ManifestFormat{{Names: lock.Names{manifestName, "pubspec_overrides.yaml"}, Read: readManifest}},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Privacy needs no settings, as pubspec.lock states every package's origin.
func (Ecosystem) Privacy(string) lock.Privacy { return nil }

// Order counts the build too, which semantic versioning ignores.
func (e Ecosystem) Order(a, b string) int {
	_, buildA, _ := strings.Cut(a, "+")
	_, buildB, _ := strings.Cut(b, "+")
	return cmp.Or(e.Conventional.Order(a, b), numbering.CompareLabels(buildA, buildB))
}

// Release keeps the build, which has a heading of its own in a changelog.
func (Ecosystem) Release(version string) (model.Version, bool) {
	release, _ := model.ParseVersion(version) // one with no numbers is no release
	return release, false
}
