// Package golang is the ecosystem of Go's modules.
package golang

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
)

// Ecosystem is Go's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:      "go",
	OnDepsDev: true,
	Runtime:   floorRuntime,
	Install:   "go mod download",
	Formats: []lock.Format{
		{Names: lock.Names{"go.mod"}, Sign: regexp.MustCompile(`(?m)^module\s`), Read: readGoMod},
		{Names: lock.Names{workName}, Sign: regexp.MustCompile(`(?m)^use[ (]+[\s."]`), Read: readGoWork},
	},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Identity stays when a module is replaced, or moves to /v2.
func (Ecosystem) Identity(pin lock.Pin) string {
	prefix, _, _ := module.SplitPathVersion(pin.AskedAs())
	return prefix
}

// Continues finds a module that changes its host or owner, and goes on with its name and its numbers. Below v2 two
// modules of one name are as likely to be rivals.
func (e Ecosystem) Continues(gone, come lock.Pin) bool {
	_, major, _ := module.SplitPathVersion(come.AskedAs())
	isNamesake := path.Base(e.Identity(gone)) == path.Base(e.Identity(come))
	return major != "" && isNamesake && e.Order(gone.Version, come.Version) <= 0
}

// Repository reads the module's path.
func (Ecosystem) Repository(name string) origin.Repository { return origin.OfModule(name) }

// Parents gives the modules above a sub-module, whose copy lacks its repository's changelog.
func (Ecosystem) Parents(name string) []string {
	var parents []string
	prefix, major, _ := module.SplitPathVersion(name)
	for above := path.Dir(prefix); strings.Contains(above, "/"); above = path.Dir(above) {
		parents = append(parents, above+major)
	}
	return parents
}

// Release counts a pseudo-version from its base.
func (Ecosystem) Release(version string) (release model.Version, untagged bool) {
	if !module.IsPseudoVersion(version) {
		return lock.Numbers(version), false
	}
	base, _ := module.PseudoVersionBase(version) // a base that cannot be read is none
	return lock.Numbers(cmp.Or(base, "0.0.0")), true
}

// Tag is the version after the module's folder, or a pseudo-version's commit.
func (Ecosystem) Tag(pin lock.Pin, folder string) string {
	if commit, err := module.PseudoVersionRev(pin.Version); err == nil {
		return commit
	}
	return path.Join(folder, strings.TrimSuffix(pin.Version, "+incompatible"))
}

// Line makes one line of all 0.n of Go's own modules, which are tagged by the calendar whatever changed.
func (e Ecosystem) Line(pin lock.Pin) lock.Line {
	if strings.HasPrefix(pin.Name, "golang.org/x/") {
		return lock.Line{lock.Numbers(pin.Version).Number(0)}
	}
	return e.Conventional.Line(pin)
}
