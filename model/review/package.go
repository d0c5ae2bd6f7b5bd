package review

import (
	"slices"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// codePackage tells how the checkout's files name the dependency, before its move or after.
func (d *Dependency) codePackage(found installed.Copy) code.Package {
	named := code.Package{Name: d.Name, Indirect: !d.Direct}
	pins := []lock.Pin{d.move.New}
	if d.move.Old.AskedAs() != d.move.New.AskedAs() {
		pins = append(pins, d.move.Old)
	}
	for _, at := range d.projects {
		named.Folders = append(named.Folders, at.name)
		for _, pin := range pins {
			told := at.imports(pin, found)
			named.Language = told.Language
			named.Unconfirmed = told.Unconfirmed
			named.Commands = told.Commands
			for _, name := range told.Imports {
				if !slices.Contains(named.Imports, name) {
					named.Imports = append(named.Imports, name)
				}
			}
		}
	}
	return named
}
