package pypi

import (
	"path"
	"slices"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports reads the copy's lists of files and commands. Without them the names are guesses.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, found installed.Copy) code.Package {
		imported := code.Package{Language: code.Python, Commands: commandsIn(found.Text("entry_points.txt"))}
		imported.Imports = packagesIn(found.Text("RECORD"))
		if imported.Imports == nil {
			imported.Imports = strings.Fields(found.Text("top_level.txt"))
		}
		if len(imported.Imports) == 0 {
			name := canonical(pin.Name)
			guesses := []string{moduleNamed(name), strings.ReplaceAll(name, "-", ".")}
			imported.Imports = slices.Concat(guesses, code.PythonImports(name))
			imported.Unconfirmed = true
		}
		return imported
	}
}

// packagesIn gives the outermost packages and modules of a RECORD. Of google/cloud/storage, which shares the folders
// above it with other distributions, that is google.cloud.storage.
func packagesIn(record string) []string {
	var modules []string
	isPackage := map[string]bool{}
	for line := range strings.Lines(record) {
		file, _, _ := strings.Cut(line, ",")
		if ending := path.Ext(file); ending != ".py" && ending != ".so" && ending != ".pyd" {
			continue
		}
		folder, base := path.Split(file)
		stem, _, _ := strings.Cut(base, ".")
		if stem == "__init__" {
			isPackage[strings.TrimSuffix(folder, "/")] = true
		}
		if !strings.Contains(folder, ".") {
			modules = append(modules, folder+stem)
		}
	}
	for i, module := range modules {
		for folder := path.Dir(module); folder != "." && folder != "/"; folder = path.Dir(folder) {
			if isPackage[folder] {
				modules[i] = folder
			}
		}
		modules[i] = strings.ReplaceAll(modules[i], "/", ".")
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}

func commandsIn(entryPoints string) []string {
	_, section, _ := strings.Cut(entryPoints, "[console_scripts]")
	section, _, _ = strings.Cut(section, "\n[")
	var commands []string
	for line := range strings.Lines(section) {
		if command, _, found := strings.Cut(line, "="); found {
			commands = append(commands, strings.TrimSpace(command))
		}
	}
	return commands
}
