package npm

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/exports"
	"changelens/model/exports/script"
)

// Exports serves the files for which Node would find this version.
func (Ecosystem) Exports(pin lock.Pin, found installed.Copy) *exports.Copy {
	opened := sync.OnceValue(func() exports.Package {
		return script.Open(installed.Store(found.Folder), pin.AskedAs())
	})
	isServed := map[string]bool{}
	open := func(file string) exports.Package {
		folder := filepath.Dir(file)
		if _, isKnown := isServed[folder]; !isKnown {
			isServed[folder] = nearestCopy(folder, pin.AskedAs()).Is(pin) && !asksForOtherMajor(folder, pin)
		}
		if !isServed[folder] {
			return exports.Unknown{}
		}
		return opened()
	}
	return &exports.Copy{Open: open, AddOns: addOnsOf(pin.AskedAs())}
}

// asksForOtherMajor finds an example or a template that is not installed, and whose manifest has a version of its own.
func asksForOtherMajor(from string, pin lock.Pin) bool {
	for _, folder := range settings.Upwards(from) {
		ranges := askedForIn(folder)
		if ranges == nil {
			continue
		}
		asked := ranges[pin.AskedAs()]
		lowest := lock.Numbers(strings.TrimLeft(asked, "^~="))
		isOneLine := lowest.Places() > 0 && !strings.ContainsAny(asked, " |")
		return isOneLine && lowest.Number(0) != lock.Numbers(pin.Version).Number(0)
	}
	return false
}

// askedForIn gives the range of each package that a folder's manifest needs, or nil if it has no manifest.
func askedForIn(folder string) map[string]string {
	var manifest struct{ Dependencies, DevDependencies map[string]string }
	if json.Unmarshal([]byte(settings.Text(filepath.Join(folder, manifestName))), &manifest) != nil {
		return nil
	}
	ranges := map[string]string{}
	maps.Copy(ranges, manifest.DevDependencies)
	maps.Copy(ranges, manifest.Dependencies)
	return ranges
}

func nearestCopy(from, name string) installed.Copy {
	for _, folder := range settings.Upwards(from) {
		nearest := filepath.Join(folder, nodeModules, name)
		if _, err := os.Lstat(nearest); err == nil {
			return installed.Copy{Folder: nearest, Store: installed.Store(nearest)}.WithManifest(manifestName)
		}
	}
	return installed.Copy{}
}
