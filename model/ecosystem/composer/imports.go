package composer

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports gives the namespaces and the commands that the copy's composer.json lists.
func (Ecosystem) Imports(string) installed.Imports {
	return func(_ lock.Pin, found installed.Copy) code.Package {
		var manifest struct {
			Autoload struct {
				Current map[string]json.RawMessage `json:"psr-4"`
				Older   map[string]json.RawMessage `json:"psr-0"`
			}
			Bin []string
		}
		_ = json.Unmarshal([]byte(found.Text(manifestName)), &manifest) // with no names, they are guessed
		imported := code.Package{Language: code.PHP}
		for _, table := range []map[string]json.RawMessage{manifest.Autoload.Current, manifest.Autoload.Older} {
			for namespace := range table {
				if name := strings.Trim(namespace, `\`); name != "" {
					imported.Imports = append(imported.Imports, name)
				}
			}
		}
		slices.Sort(imported.Imports)
		for _, file := range manifest.Bin {
			imported.Commands = append(imported.Commands, path.Base(file))
		}
		return imported
	}
}
