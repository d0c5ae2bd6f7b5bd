package npm

import (
	"os"
	"path/filepath"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/exports"
	"changelens/model/exports/script"
)

// Exports serves the files for which Node would find this version.
func (Ecosystem) Exports(pin lock.Pin, found installed.Copy) *exports.Copy {
	opened := sync.OnceValue(func() exports.Thing { return script.Open(installed.Store(found.Folder), pin.AskedAs()) })
	return &exports.Copy{Open: func(file string) exports.Thing {
		if !nearestCopy(file, pin).Is(pin) {
			return exports.Unknown{}
		}
		return opened()
	}}
}

func nearestCopy(file string, pin lock.Pin) installed.Copy {
	for _, folder := range settings.Upwards(filepath.Dir(file)) {
		nearest := filepath.Join(folder, nodeModules, pin.AskedAs())
		if _, err := os.Lstat(nearest); err == nil {
			return installed.Copy{Folder: nearest, Store: installed.Store(nearest)}.WithManifest(manifestName)
		}
	}
	return installed.Copy{}
}
