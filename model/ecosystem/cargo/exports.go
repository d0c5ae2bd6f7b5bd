package cargo

import (
	"cmp"
	"path/filepath"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/exports"
	"changelens/model/exports/rust"
)

// Exports serves the workspaces that ask for no other version of the crate, since a name may then mean either.
func (Ecosystem) Exports(pin lock.Pin, found installed.Copy) *exports.Copy {
	if !pin.IsDirect() {
		return nil
	}
	opened := sync.OnceValue(func() exports.Package { return libraryOf(found) })
	isSoleIn := map[string]bool{}
	return &exports.Copy{Open: func(file string) exports.Package {
		nearest := lockFileAbove(file)
		if _, isRead := isSoleIn[nearest]; !isRead {
			isSoleIn[nearest] = isSoleVersion(pin, nearest)
		}
		if !isSoleIn[nearest] {
			return exports.Unknown{}
		}
		return opened()
	}}
}

// libraryOf knows nothing of a crate of macros, whose names stand in attributes.
func libraryOf(found installed.Copy) exports.Package {
	var manifest struct {
		Lib struct {
			Path     string
			IsMacros bool `toml:"proc-macro"`
		}
	}
	if _, err := toml.Decode(found.Text("Cargo.toml"), &manifest); err != nil || manifest.Lib.IsMacros {
		return exports.Unknown{}
	}
	return rust.Open(installed.Store(found.Folder), cmp.Or(manifest.Lib.Path, "src/lib.rs"))
}

func lockFileAbove(file string) string {
	for _, folder := range settings.Upwards(filepath.Dir(file)) {
		if slices.Contains(settings.NamesIn(folder), "Cargo.lock") {
			return filepath.Join(folder, "Cargo.lock")
		}
	}
	return ""
}

func isSoleVersion(pin lock.Pin, lockFile string) bool {
	locked, err := readLock(settings.Text(lockFile), nil)
	isRival := func(other lock.Pin) bool {
		return other.Name == pin.Name && other.Version != pin.Version && other.IsDirect()
	}
	return err == nil && !slices.ContainsFunc(locked.Pins, isRival)
}
