package golang

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports gives the module's path, or that of the module which it replaces.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		return code.Package{Language: code.Go, Imports: []string{pin.AskedAs()}}
	}
}
