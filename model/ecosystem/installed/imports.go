package installed

import (
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports tells how a project's files name a package: its language, its import names and its commands. The copy may
// be the zero value. It serves any number of goroutines.
type Imports func(pin lock.Pin, found Copy) code.Package
