package maven

import (
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports guesses, as jars are not read. Most packages are below their group's name, or its parent's.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		group, artifact, _ := strings.Cut(pin.Name, ":")
		names := []string{group}
		// The group com.acme.kiln.core has kiln-glaze in com.acme.kiln.glaze.
		if first, rest, found := strings.Cut(artifact, "-"); found {
			if above, _, isBelow := strings.Cut(group, "."+first); isBelow {
				names = []string{above + "." + first + "." + strings.ReplaceAll(rest, "-", "."), group}
			}
		}
		return code.Package{Language: code.Java, Imports: names, Unconfirmed: true}
	}
}
