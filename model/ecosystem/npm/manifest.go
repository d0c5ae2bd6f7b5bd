package npm

import (
	"encoding/json"
	"maps"
	"strings"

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
	}
	if err := lock.DecodeJSON(text, &parsed); err != nil {
		return lock.Manifest{}, err
	}
	overrides := strings.Fields(string(parsed.Overrides) + string(parsed.Resolutions))
	manifest := lock.Manifest{Name: parsed.Name, Overrides: strings.Join(overrides, "")}
	parsed.PeerDependencies = nil // those are for the project's own users to install
	for name, wanted := range parsed.asked() {
		protocol, _, _ := strings.Cut(wanted, ":")
		if protocol != "workspace" && protocol != "link" {
			manifest.Ask(name, wanted)
		}
	}
	return manifest, nil
}
