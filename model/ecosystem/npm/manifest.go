package npm

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
)

const manifestName = "package.json"

// needs are what a package.json asks for, by name and range.
type needs struct {
	Dependencies, DevDependencies, OptionalDependencies, PeerDependencies map[string]string
}

func (n needs) asked() map[string]string {
	all := map[string]string{}
	maps.Copy(all, n.PeerDependencies)
	maps.Copy(all, n.OptionalDependencies)
	maps.Copy(all, n.DevDependencies)
	maps.Copy(all, n.Dependencies)
	return all
}

// askedBeside gives nothing where there is no readable package.json; the lock file's own graph then has to do.
func askedBeside(beside lock.Beside) map[string]string {
	var manifest needs
	text, err := beside.Text(manifestName)
	if err != nil || json.Unmarshal([]byte(text), &manifest) != nil {
		return nil
	}
	return manifest.asked()
}

func readManifest(text string) (lock.Manifest, error) {
	var parsed struct {
		needs
		Name                   string
		Overrides, Resolutions json.RawMessage
		PNPM                   struct{ Overrides json.RawMessage }
		// Bun's catalogs stand at the top, or in the object that Workspaces may be.
		catalogs
		Workspaces json.RawMessage
	}
	if err := lock.DecodeJSON(text, &parsed); err != nil {
		return lock.Manifest{}, err
	}
	overrides := strings.Fields(string(parsed.Overrides) + string(parsed.Resolutions) + string(parsed.PNPM.Overrides))
	manifest := lock.Manifest{Name: parsed.Name, Overrides: strings.Join(overrides, "")}
	parsed.PeerDependencies = nil // those are for the project's own users to install
	for name, wanted := range parsed.asked() {
		protocol, _, _ := strings.Cut(wanted, ":")
		if protocol != "workspace" && protocol != "link" {
			manifest.Ask(name, wanted)
		}
	}
	_ = json.Unmarshal(parsed.Workspaces, &parsed.catalogs) // a list has none
	parsed.offerIn(&manifest)
	return manifest, nil
}

// catalogs have the ranges that a workspace's members share.
type catalogs struct {
	Catalog  map[string]string
	Catalogs map[string]map[string]string
}

func (c catalogs) offerIn(manifest *lock.Manifest) {
	for _, catalog := range append(slices.Collect(maps.Values(c.Catalogs)), c.Catalog) {
		for name, wanted := range catalog {
			manifest.Offer(name, wanted)
		}
	}
}

// readWorkspaceSettings reads pnpm's or Yarn's, for their catalogs and overrides.
func readWorkspaceSettings(text string) (lock.Manifest, error) {
	var parsed struct {
		Shared    catalogs `yaml:",inline"`
		Overrides map[string]string
	}
	if err := yaml.Unmarshal([]byte(text), &parsed); err != nil {
		return lock.Manifest{}, err
	}
	var manifest lock.Manifest
	if len(parsed.Overrides) > 0 {
		manifest.Overrides = fmt.Sprint(parsed.Overrides)
	}
	parsed.Shared.offerIn(&manifest)
	return manifest, nil
}
