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
	imports := sync.OnceValue(func() []string { return packagesIn(found.Text("RECORD")) })
	opened := sync.OnceValue(func() exports.Package { return python.Open(found.Store, imports()) })
	addOns := sync.OnceValue(func() *exports.Code { return python.AddOns(found.Store, imports()) })
	return &exports.Copy{
		Open:   func(string) exports.Package { return opened() },
		AddOns: func(string) []*exports.Code { return []*exports.Code{addOns()} },
	}
}
