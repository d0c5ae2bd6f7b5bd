package nuget

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports takes the package's name for its namespace, as most have it.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		return code.Package{Language: code.CSharp, Imports: []string{pin.Name}, Unconfirmed: true}
	}
}
