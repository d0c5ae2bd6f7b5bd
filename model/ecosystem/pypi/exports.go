package pypi

import (
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/exports"
	"changelens/model/exports/python"
)

// Exports reads the packages that the copy's list of files names.
func (Ecosystem) Exports(_ lock.Pin, found installed.Copy) *exports.Copy {
	opened := sync.OnceValue(func() exports.Package {
		return python.Open(found.Store, packagesIn(found.Text("RECORD")))
	})
	return &exports.Copy{Open: func(string) exports.Package { return opened() }}
}
