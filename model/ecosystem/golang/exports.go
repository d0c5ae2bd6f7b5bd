package golang

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/exports"
)

// Exports gives the copy in the module cache. One in vendor has only the packages that the go command has found.
func (Ecosystem) Exports(pin lock.Pin, found installed.Copy) *exports.Copy {
	if folder := wholeCopy(found.Store, pin); folder != "" {
		return &exports.Copy{GoFolder: folder}
	}
	return nil
}
