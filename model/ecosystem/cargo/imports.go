package cargo

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/usage/code"
)

// naming is what a Cargo.toml says of the names of crates.
type naming struct {
	needs
	Target    map[string]needs
	Workspace struct {
		needs
		Members []string
	}
}

// Imports gives the name of the crate's library, and those that the workspace's manifests rename it to.
func (Ecosystem) Imports(folder string) installed.Imports {
	renamed := sync.OnceValue(func() map[string][]string { return renamesIn(folder) })
	return func(pin lock.Pin, found installed.Copy) code.Package {
		names := []string{pin.Name}
		if pin.IsDirect() { // the others cannot be imported
			var own struct{ Lib struct{ Name string } }
			_, _ = toml.Decode(found.Text("Cargo.toml"), &own) // one that cannot be read says nothing
			names = append([]string{cmp.Or(own.Lib.Name, pin.Name)}, renamed()[pin.Name]...)
		}
		for i, name := range names {
			names[i] = strings.ReplaceAll(name, "-", "_")
		}
		return code.Package{Language: code.Rust, Imports: names}
	}
}

// renamesIn gives the other names of each crate: `old-kiln = { package = "kiln" }`.
func renamesIn(workspace string) map[string][]string {
	renamed := map[string][]string{}
	root := addRenames(renamed, filepath.Join(workspace, "Cargo.toml"))
	for _, member := range root.Workspace.Members {
		manifests, _ := fs.Glob(os.DirFS(workspace), path.Join(member, "Cargo.toml")) // Cargo refuses a bad pattern
		for _, manifest := range manifests {
			addRenames(renamed, filepath.Join(workspace, manifest))
		}
	}
	return renamed
}

func addRenames(renamed map[string][]string, file string) naming {
	var parsed naming
	decoder, _ := toml.Decode(settings.Text(file), &parsed)
	for _, asked := range append(slices.Collect(maps.Values(parsed.Target)), parsed.needs, parsed.Workspace.needs) {
		for _, table := range []map[string]toml.Primitive{asked.Dependencies, asked.Development, asked.Build} {
			for name, value := range table {
				var wanted need
				if decoder.PrimitiveDecode(value, &wanted) == nil && wanted.Package != "" {
					renamed[wanted.Package] = append(renamed[wanted.Package], name)
				}
			}
		}
	}
	return parsed
}
