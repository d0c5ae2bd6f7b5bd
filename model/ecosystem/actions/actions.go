// Package actions is the ecosystem of GitHub Actions, and of the workflows that other workflows call.
package actions

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
	"changelens/model/internal/origin"
	"changelens/model/source/local"
)

// Ecosystem is that of GitHub Actions.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name: "actions",
	Formats: []lock.Format{
		{
			Names:         lock.Names{".github/workflows/*.yml", ".github/workflows/*.yaml"},
			Sign:          regexp.MustCompile(`(?m)^(?:jobs|runs):`),
			Read:          readUses,
			MayBeEmpty:    true,
			IsHandwritten: true,
			Project:       func(file string) string { return path.Join(file, "../../..") },
		},
		{Names: lock.Names{"action.yml", "action.yaml"}, Read: readUses, MayBeEmpty: true, IsHandwritten: true},
	},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Canonical ignores case.
func (Ecosystem) Canonical(name string) string { return strings.ToLower(name) }

// Identity ignores case.
func (e Ecosystem) Identity(pin lock.Pin) string { return e.Canonical(pin.Name) }

// Repository is the name.
func (Ecosystem) Repository(name string) origin.Repository { return origin.Parse("github:" + name) }

// Tag is what the workflow names.
func (Ecosystem) Tag(pin lock.Pin, _ string) string { return cmp.Or(pin.Revision, pin.Version) }

// Order takes v4 to be level with every 4.x, since it may be any of them.
func (e Ecosystem) Order(a, b string) int {
	if standsFor(a, b) || standsFor(b, a) {
		return 0
	}
	return e.Conventional.Order(a, b)
}

func standsFor(short, full string) bool {
	isWithin := strings.HasPrefix(strings.TrimPrefix(full, "v"), strings.TrimPrefix(short, "v")+".")
	return isWithin && floats(short) && !lock.Numbers(full).IsPrerelease()
}

var shortVersion = lazy.Pattern(`^v?\d+(?:\.\d+)?$`)

// floats reports whether a tag is of the kind that an action's authors move to each new release.
func floats(version string) bool { return shortVersion().MatchString(version) }

// Installed finds nothing, as only a runner has copies.
func (Ecosystem) Installed(string) installed.Finder { return nil }

// Privacy holds back the actions of the project's own owner, where it lives on a server of its own.
// Any other name goes only to GitHub, which has it already.
func (Ecosystem) Privacy(folder string) lock.Privacy {
	_, address, _ := strings.Cut(strings.ToLower(local.RemoteOf(folder).URL), "://")
	host, project, _ := strings.Cut(address, "/")
	owner, _, _ := strings.Cut(project, "/")
	return func(pin lock.Pin) string {
		if host != "github.com" && strings.HasPrefix(strings.ToLower(pin.Name), owner+"/") {
			return "its owner is the project's own on " + host
		}
		return ""
	}
}
