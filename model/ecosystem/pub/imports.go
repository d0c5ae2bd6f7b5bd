package pub

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports gives the package's main library, and then the package for its other ones.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		return code.Package{Language: code.Dart, Imports: []string{pin.Name + "/" + pin.Name, pin.Name}}
	}
}
