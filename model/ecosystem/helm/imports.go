package helm

import (
	"cmp"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/usage/code"
)

// Imports gives the keys that a chart's values stand under: its name, or its aliases in Chart.yaml.
func (Ecosystem) Imports(folder string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		var chart struct {
			Dependencies []struct{ Name, Alias string }
		}
		// One that cannot be read leaves the name.
		_ = yaml.Unmarshal([]byte(settings.Text(filepath.Join(folder, "Chart.yaml"))), &chart)
		imported := code.Package{Language: code.Values}
		for _, asked := range chart.Dependencies {
			if asked.Name == pin.Name {
				imported.Imports = append(imported.Imports, cmp.Or(asked.Alias, asked.Name))
			}
		}
		return imported
	}
}
