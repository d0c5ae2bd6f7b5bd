package npm

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports gives the name that the project asks for, and the commands that the copy lists.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, found installed.Copy) code.Package {
		name := pin.AskedAs()
		if typed, isTypes := strings.CutPrefix(name, "@types/"); isTypes {
			name = typed
			if scope, rest, isScoped := strings.Cut(typed, "__"); isScoped {
				name = "@" + scope + "/" + rest
			}
		}
		imported := code.Package{Language: code.JavaScript, Imports: []string{name}}
		if pin.IsDirect() { // the commands of the others are not run
			imported.Commands = commandsOf(found)
		}
		return imported
	}
}

func commandsOf(found installed.Copy) []string {
	var manifest struct{ Bin map[string]string }
	// A lone path gives the command the package's own name.
	_ = json.Unmarshal([]byte(found.Text(manifestName)), &manifest)
	return slices.Sorted(maps.Keys(manifest.Bin))
}
