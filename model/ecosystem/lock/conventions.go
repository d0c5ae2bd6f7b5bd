package lock

import (
	"strings"

	"golang.org/x/mod/semver"

	"changelens/model"
	"changelens/model/internal/origin"
)

// Conventions are how an ecosystem names and numbers its packages.
type Conventions interface {
	// Canonical gives one spelling for all that name the same package.
	Canonical(name string) string
	// Identity is what stays the same when a package moves.
	Identity(pin Pin) string
	// Continues reports whether a package that comes is one that goes, under a name of another Identity.
	Continues(gone, come Pin) bool
	// Repository gives the repository that a package's name tells, if it tells any.
	Repository(name string) origin.Repository
	// Parents names the packages whose changelog may be this one's too, the nearest first.
	Parents(name string) []string

	// Order compares two versions as a lock file writes them.
	Order(a, b string) int
	// Release gives the release that a version is, or for an untagged commit the last one before it.
	Release(version string) (release model.Version, untagged bool)
	// Tag gives the git tag or commit that a pin is, or "" if the pin does not tell. The package lies in the folder.
	Tag(pin Pin, folder string) string
	// Line is the same for pins that are meant to be compatible.
	Line(pin Pin) Line
}

// Line has a version's numbers up to the one whose change is a major step.
type Line [3]int

// Conventional has the conventions of most ecosystems: plain names, and semantic versions.
type Conventional struct{}

// Canonical leaves the name as it is.
func (Conventional) Canonical(name string) string { return name }

// Identity is the name.
func (Conventional) Identity(pin Pin) string { return pin.Name }

// Continues is false, as a name is all that tells.
func (Conventional) Continues(_, _ Pin) bool { return false }

// Repository is not known.
func (Conventional) Repository(string) origin.Repository { return origin.Repository{} }

// Parents gives none.
func (Conventional) Parents(string) []string { return nil }

// Order goes by semantic versioning, and for other versions by their numbers.
func (Conventional) Order(a, b string) int {
	first := "v" + strings.TrimPrefix(a, "v")
	second := "v" + strings.TrimPrefix(b, "v")
	if semver.IsValid(first) && semver.IsValid(second) {
		return semver.Compare(first, second)
	}
	return Numbers(a).Compare(Numbers(b))
}

// Release takes every version for a tagged one.
func (Conventional) Release(version string) (model.Version, bool) { return Numbers(version), false }

// Tag knows only the commit of what comes from a repository.
func (Conventional) Tag(pin Pin, _ string) string {
	if pin.Origin == Repository {
		return pin.Revision
	}
	return ""
}

// anyYear is above every major version.
const anyYear = 1900

// Line ends with the first number that is not zero. Years promise nothing, so all that begin with one are on one line.
func (Conventional) Line(pin Pin) Line {
	var line Line
	version := Numbers(pin.Version)
	if version.IsOfCalendar() {
		return Line{anyYear}
	}
	for place := range line {
		line[place] = version.Number(place)
		if line[place] != 0 {
			break
		}
	}
	return line
}

// Numbers gives a pinned version as a changelog would head it, with no epoch or build. It is zero if it has no numbers.
func Numbers(version string) model.Version {
	version = version[strings.IndexByte(version, '!')+1:]
	version, _, _ = strings.Cut(version, "+")
	parsed, _ := model.ParseVersion(version)
	return parsed
}
