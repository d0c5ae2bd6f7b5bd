package cargo

import (
	"cmp"
	"fmt"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
)

// need is a range, or a table with one. What has only a path, or is the workspace's, asks for nothing here.
type need struct {
	Version, Package, Git, Rev, Tag, Branch string
}

type needs struct {
	Dependencies map[string]toml.Primitive
	Development  map[string]toml.Primitive `toml:"dev-dependencies"`
	Build        map[string]toml.Primitive `toml:"build-dependencies"`
}

func readManifest(text string) (lock.Manifest, error) {
	var parsed struct {
		needs
		Package   struct{ Name string }
		Workspace needs
		Target    map[string]needs
		Patch     map[string]map[string]need
	}
	decoder, err := toml.Decode(text, &parsed)
	if err != nil {
		return lock.Manifest{}, err
	}
	manifest := lock.Manifest{Name: parsed.Package.Name}
	if len(parsed.Patch) > 0 {
		manifest.Overrides = fmt.Sprint(parsed.Patch)
	}
	parsed.each(manifest.Ask, &decoder)
	parsed.Workspace.each(manifest.Offer, &decoder)
	for _, target := range parsed.Target {
		target.each(manifest.Ask, &decoder)
	}
	return manifest, nil
}

func (n needs) each(record func(name, wanted string), decoder *toml.MetaData) {
	for _, table := range []map[string]toml.Primitive{n.Dependencies, n.Development, n.Build} {
		for name, value := range table {
			var asked need
			if decoder.PrimitiveDecode(value, &asked.Version) != nil {
				_ = decoder.PrimitiveDecode(value, &asked) // Cargo itself refuses any other shape
			}
			if wanted := asked.Version + asked.Git + asked.Rev + asked.Tag + asked.Branch; wanted != "" {
				record(cmp.Or(asked.Package, name), wanted)
			}
		}
	}
}
