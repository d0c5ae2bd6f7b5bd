// Package ecosystem lists the families of packages that a review can read. Each is a folder here, and a line in All.
package ecosystem

import (
	"context"

	"changelens/model/ecosystem/actions"
	"changelens/model/ecosystem/cargo"
	"changelens/model/ecosystem/composer"
	"changelens/model/ecosystem/golang"
	"changelens/model/ecosystem/helm"
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/maven"
	"changelens/model/ecosystem/npm"
	"changelens/model/ecosystem/nuget"
	"changelens/model/ecosystem/pub"
	"changelens/model/ecosystem/pypi"
	"changelens/model/ecosystem/rubygems"
)

// Ecosystem is a family of packages. Most embed lock.Conventional, and write only Describe, Installed, Imports and
// Privacy.
type Ecosystem interface {
	lock.Conventions
	// Describe gives its name and its files.
	Describe() lock.Description
	// Installed finds the copies of packages for the project in a folder, which is given by its absolute path.
	Installed(folder string) installed.Finder
	// Imports tells how that project's files name a package.
	Imports(folder string) installed.Imports
	// Privacy tells which of that project's packages its settings make private.
	Privacy(folder string) lock.Privacy
	// Differences compares the code of a move's two versions, or gives nil. The others name all that moves with it.
	Differences(ctx context.Context, move lock.Move, others []string) (*lock.Differences, error)
}

// All are the ecosystems. A file under an unknown name goes to the first whose format recognises its text.
var All = []Ecosystem{
	golang.Ecosystem{},
	npm.Ecosystem{},
	pypi.Ecosystem{},
	cargo.Ecosystem{},
	actions.Ecosystem{},
	composer.Ecosystem{},
	rubygems.Ecosystem{},
	pub.Ecosystem{},
	nuget.Ecosystem{},
	maven.Ecosystem{},
	helm.Ecosystem{},
}

// Named gives the ecosystem that a lock.File names.
func Named(name lock.Ecosystem) Ecosystem {
	for _, ecosystem := range All {
		if ecosystem.Describe().Name == name {
			return ecosystem
		}
	}
	return nil
}
