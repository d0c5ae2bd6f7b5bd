// Package lock has what all ecosystems share: the versions that a lock file pins, and what moved between two.
package lock

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"changelens/model/internal/origin"
)

// Pin is one version of one package.
type Pin struct {
	Name, Version string
	// Revision is the commit, address or path of what does not come from a registry.
	Revision string
	// Path is that of a local package whose moves are told by its version alone, so that it has no Revision.
	Path string
	// Alias is the name that code imports it by, if that is another: an npm alias, or the Go module that it replaces.
	Alias  string
	Origin Origin
	// Users are the project's own packages that ask for it, by folder or by name, or Gradle's configurations.
	// An indirect dependency has none.
	Users []string
	// Repeats counts its listings after the first: for other jobs or frameworks.
	Repeats int
	// Folders are where the lock file says that it is installed.
	Folders []string
	// Home is the repository that the lock file names for it, if any.
	Home origin.Repository
	// Floats says that the version is a tag that moves to each new release with its numbers, as v4 does.
	Floats bool
	// IsLabelled says that the version is only what a comment says of the commit.
	IsLabelled bool
}

// TheProject is the user of a direct dependency where a lock file has no workspaces.
const TheProject = "."

// UsersIf gives the users of a pin in a lock file that tells only whether it is direct.
func UsersIf(direct bool) []string {
	if direct {
		return []string{TheProject}
	}
	return nil
}

// IsDirect reports whether the project asks for the package itself.
func (p Pin) IsDirect() bool { return len(p.Users) > 0 }

func (p Pin) sharesUserWith(other Pin) bool {
	return slices.ContainsFunc(p.Users, func(user string) bool { return slices.Contains(other.Users, user) })
}

// isAt reports whether two pins of a package are of one version.
func (p Pin) isAt(other Pin) bool { return p.Version == other.Version && p.Revision == other.Revision }

// AskedAs gives the name by which the project asks for the package.
func (p Pin) AskedAs() string { return cmp.Or(p.Alias, p.Name) }

// Origin is where a lock file says that a package comes from. A higher one is more private.
type Origin uint8

// The origins.
const (
	// Unstated leaves it to the package manager's settings.
	Unstated Origin = iota
	PublicRegistry
	OtherRegistry
	// Repository is a git repository, or an archive at an address.
	Repository
	LocalPath
)

// RegistryAt tells a public registry from any other, by its address.
func RegistryAt(address string, publicHosts ...string) Origin {
	parsed, err := url.Parse(address)
	if err == nil && slices.Contains(publicHosts, strings.ToLower(parsed.Host)) {
		return PublicRegistry
	}
	return OtherRegistry
}

// RevisionOf gives the commit that an address ends in, or else its last element. Its start may hold a password.
func RevisionOf(address string) string {
	if _, commit, found := strings.Cut(address, "#"); found {
		return strings.TrimPrefix(commit, "commit=")
	}
	address, _, _ = strings.Cut(address, "?")
	address = strings.TrimRight(address, "/")
	return address[strings.LastIndexAny(address, "/@")+1:]
}
