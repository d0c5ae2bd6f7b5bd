// Package cargo is the ecosystem of Rust's crates.
package cargo

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/manifest"
)

// Ecosystem is Cargo's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:      "cargo",
	OnDepsDev: true,
	Runtime:   floorRuntime,
	Install:   "cargo fetch",
	Formats: []lock.Format{
		{Names: lock.Names{"Cargo.lock"}, Sign: regexp.MustCompile(`(?m)^\[\[package\]\]`), Read: readLock},
	},
	Manifests: []lock.ManifestFormat{{Names: lock.Names{"Cargo.toml"}, Read: readManifest}},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Privacy needs no settings, as Cargo.lock states every crate's origin.
func (Ecosystem) Privacy(string) lock.Privacy { return nil }

// Installed looks in vendor, and in the registries' unpacked crates.
func (Ecosystem) Installed(folder string) installed.Finder {
	vendor := installed.StoreIn(folder, "vendor")
	registries := sync.OnceValue(registryStores)
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		stores := []installed.Store{vendor}
		// A registry's crate is another than the one from git with its name and version.
		if pin.Origin != lock.Repository {
			stores = append(stores, registries()...)
		}
		return func(yield func(installed.Copy) bool) {
			for _, store := range stores {
				if !yield(crateIn(store, pin.Name+"-"+pin.Version).At(pin.Version)) {
					return
				}
			}
			yield(crateIn(vendor, pin.Name))
		}
	}
}

func registryStores() []installed.Store {
	home := cmp.Or(os.Getenv("CARGO_HOME"), settings.Home(".cargo"))
	sources := filepath.Join(home, "registry", "src")
	var stores []installed.Store
	for _, index := range settings.NamesIn(sources) {
		stores = append(stores, installed.Store(filepath.Join(sources, index)))
	}
	return stores
}

func crateIn(store installed.Store, below string) installed.Copy {
	found := store.Copy(below)
	if store.Holds(store.Path(below + "/Cargo.toml")) {
		about := manifest.In(found.Folder) // which also finds the crate's place in its repository
		found.Version = about.Version
		found.Repository = about.Repository
	}
	return found
}
