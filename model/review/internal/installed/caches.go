package installed

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model/lockfile"
	"changelens/model/review/internal/settings"
)

func textIn(folder string, below ...string) string {
	return settings.Text(filepath.Join(folder, filepath.Join(below...)))
}

func goCache() string {
	if set := settings.Go("GOMODCACHE"); len(set) > 0 {
		return filepath.Clean(set[0])
	}
	if set := settings.Go("GOPATH"); len(set) > 0 {
		return filepath.Join(filepath.SplitList(set[0])[0], "pkg", "mod")
	}
	return settings.Home("go", "pkg", "mod")
}

// listGoVendor reads the lines "# path version" and "# path version => path version".
func (f *Finder) listGoVendor() map[string]string {
	versions := map[string]string{}
	for line := range strings.Lines(textIn(f.folder, "vendor", "modules.txt")) {
		if words := strings.Fields(line); len(words) > 2 && words[0] == "#" && versions[words[1]] == "" {
			versions[words[1]] = words[len(words)-1]
		}
	}
	return versions
}

func (f *Finder) modules(pin lockfile.Pin, enough func(Copy) bool) {
	try := func(store, below, version string) bool {
		folder := filepath.Join(store, filepath.FromSlash(below))
		return store != "" && holds(store, folder) && enough(Copy{Folder: folder, Version: version, store: store})
	}
	path, badPath := module.EscapePath(pin.Name)
	version, badVersion := module.EscapeVersion(pin.Version)
	if pin.Origin != lockfile.LocalPath && badPath == nil && badVersion == nil && try(f.goCache(), path+"@"+version, pin.Version) {
		return
	}
	if name := cmp.Or(pin.Alias, pin.Name); f.goVendor()[name] != "" {
		try(f.store("", "vendor"), name, f.goVendor()[name])
	}
}

func crateStores() []string {
	home := cmp.Or(os.Getenv("CARGO_HOME"), settings.Home(".cargo"))
	var stores []string
	for _, index := range namesIn(filepath.Join(home, "registry", "src")) {
		stores = append(stores, filepath.Join(home, "registry", "src", index))
	}
	return stores
}

func (f *Finder) crates(pin lockfile.Pin, enough func(Copy) bool) {
	stores, vendor := f.crateStores(), f.store("", "vendor")
	if pin.Origin == lockfile.Repository {
		stores = nil // the registry's crate of that name and version is another
	}
	for _, store := range append([]string{vendor}, stores...) {
		found := copyAt(store, pin.Name+"-"+pin.Version, "Cargo.toml")
		found.Version = pin.Version
		if found.Folder != "" && enough(found) {
			return
		}
	}
	enough(copyAt(vendor, pin.Name, "Cargo.toml"))
}
