// Package installed finds the copies of a package that package managers have left on the machine.
package installed

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"changelens/model/internal/manifest"
	"changelens/model/internal/origin"
	"changelens/model/lockfile"
	"changelens/model/source"
)

// Copy is an unpacked package.
type Copy struct {
	Folder string
	// Version is empty where the copy does not tell.
	Version    string
	Repository origin.Repository
	// Modules are the names that Python code imports it by.
	Modules []string

	// store is the folder that nothing may lead out of.
	store string
}

// Finder looks for the packages of one folder's lock files. It lists each store once, and serves any number of goroutines.
type Finder struct {
	folder                  string
	pnpm, nested, sitePacks func() map[string][]string
	goVendor                func() map[string]string
	goCache                 func() string
	crateStores             func() []string
}

// For makes the finder of a folder, given by its absolute path.
func For(folder string) *Finder {
	f := &Finder{folder: folder}
	f.pnpm, f.nested, f.sitePacks = sync.OnceValue(f.listPNPM), sync.OnceValue(f.listNested), sync.OnceValue(f.listSitePackages)
	f.goVendor, f.goCache, f.crateStores = sync.OnceValue(f.listGoVendor), sync.OnceValue(goCache), sync.OnceValue(crateStores)
	return f
}

// Find gives the copy of a pin. Failing that it gives one of another version, or of an unknown one, or the zero value.
func (f *Finder) Find(ecosystem lockfile.Ecosystem, pin lockfile.Pin) Copy {
	if !isPlain(pin.Name) || pin.Alias != "" && !isPlain(pin.Alias) || strings.ContainsAny(pin.Version, `/\`) {
		return Copy{}
	}
	copies := map[lockfile.Ecosystem]func(lockfile.Pin, func(Copy) bool){
		lockfile.NPM: f.nodeModules, lockfile.Go: f.modules, lockfile.Cargo: f.crates, lockfile.PyPI: f.distributions,
	}[ecosystem]
	var best Copy
	copies(pin, func(found Copy) bool {
		if best.Folder == "" || found.Version == pin.Version {
			best = found
		}
		return best.Folder != "" && best.Version == pin.Version
	})
	return best
}

// isPlain reports whether a name from a lock file stays below the folder that it is joined to.
func isPlain(name string) bool {
	return filepath.IsLocal(name) && !strings.Contains(name, `\`) &&
		!slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
}

// holds reports whether a path exists and, with all links followed, is in the store.
func holds(store, name string) bool {
	for part := name; len(part) > len(store); part = filepath.Dir(part) {
		info, err := os.Lstat(part)
		if err != nil {
			return false
		}
		if !info.IsDir() && !info.Mode().IsRegular() {
			return linksInto(store, name)
		}
	}
	return strings.HasPrefix(name, store+string(filepath.Separator))
}

// store gives a folder of copies in the checkout, or "" if a link there, which anybody may have committed, leads to another kind of place.
func (f *Finder) store(above, name string) string {
	store := filepath.Join(f.folder, above, name)
	if holds(f.folder, store) {
		return store
	}
	// The checkout's own may be shared with other checkouts.
	if target, err := filepath.EvalSymlinks(store); err == nil && above == "" && filepath.Base(target) == name {
		return store
	}
	return ""
}

func linksInto(store, name string) bool {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return false
	}
	store, err = filepath.EvalSymlinks(store)
	return err == nil && strings.HasPrefix(target, store+string(filepath.Separator))
}

// copyAt gives what a folder's manifest says, or the zero value if the store has no such folder.
func copyAt(store, below, manifestName string) Copy {
	folder := filepath.Join(store, filepath.FromSlash(below))
	if store == "" || !holds(store, folder) {
		return Copy{}
	}
	var about manifest.Manifest
	if holds(store, filepath.Join(folder, manifestName)) {
		about = manifestIn(folder, manifestName)
	}
	return Copy{Folder: folder, Version: about.Version, Repository: about.Repository, store: store}
}

func manifestIn(folder, name string) manifest.Manifest {
	if name == "Cargo.toml" {
		return manifest.In(folder) // which also finds the crate's place in its repository
	}
	about, _ := manifest.Parse(name, []byte(textIn(folder, name))) // one that cannot be read says nothing
	return about
}

// Changelogs gives the sets of files that may be the copy's changelog, the likeliest first.
func (c Copy) Changelogs() [][]string {
	folders := []string{c.Folder}
	for _, module := range c.Modules {
		folders = append(folders, filepath.Join(c.store, module))
	}
	var sets [][]string
	for _, folder := range folders {
		files := slices.DeleteFunc(source.ChangelogsIn(folder), func(file string) bool { return !holds(c.store, file) })
		if len(files) > 0 {
			sets = append(sets, files)
		}
	}
	return sets
}

// Description gives a Python distribution's METADATA, to which many append their changelog, or "".
func (c Copy) Description() string {
	if file := filepath.Join(c.Folder, "METADATA"); strings.HasSuffix(c.Folder, distInfo) && holds(c.store, file) {
		return file
	}
	return ""
}

func namesIn(folder string) []string {
	entries, _ := os.ReadDir(folder) // a store that is not there holds nothing
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}
