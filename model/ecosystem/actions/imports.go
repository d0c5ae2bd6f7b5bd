package actions

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports gives no names: a workflow uses an action by the inputs after its `with:`.
func (Ecosystem) Imports(string) installed.Imports {
	return func(lock.Pin, installed.Copy) code.Package { return code.Package{Language: code.Workflows} }
}
