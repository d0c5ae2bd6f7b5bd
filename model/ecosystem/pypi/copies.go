package pypi

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

const metadataName = "METADATA"

// distribution is a folder named NAME-VERSION.dist-info.
type distribution struct {
	store           installed.Store
	folder, version string
}

// Installed looks in the site-packages of the project's environments, the active one, Poetry's and the user's.
func (Ecosystem) Installed(folder string) installed.Finder {
	distributions := sync.OnceValue(func() map[string][]distribution { return distributionsFor(folder) })
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			for _, found := range distributions()[canonical(pin.Name)] {
				if !yield(found.copyOf(pin)) {
					return
				}
			}
		}
	}
}

// environments gives the folders that may be Python environments, the project's own first.
func environments(project string) []string {
	var all []string
	for _, folder := range []string{project, filepath.Dir(project)} { // the second is for a project's docs and tools
		all = append(all, environmentsIn(folder)...)
	}
	for _, name := range []string{"VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT", "CONDA_PREFIX", "pythonLocation"} {
		all = append(all, os.Getenv(name))
	}
	poetry := settings.Cache("pypoetry", "virtualenvs")
	for _, name := range settings.NamesIn(poetry) {
		all = append(all, filepath.Join(poetry, name))
	}
	all = append(all, settings.Home(".local"))
	return slices.DeleteFunc(all, func(folder string) bool { return folder == "" })
}

// environmentsIn gives those with a usual name, and any other folder that is marked as one.
func environmentsIn(folder string) []string {
	names := []string{".venv", "venv", "env"}
	for _, name := range settings.NamesIn(folder) {
		if _, err := os.Stat(filepath.Join(folder, name, "pyvenv.cfg")); err == nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for i, name := range names {
		names[i] = filepath.Join(folder, name)
	}
	return names
}

func distributionsFor(project string) map[string][]distribution {
	byName := map[string][]distribution{}
	for _, environment := range environments(project) {
		stores := []string{filepath.Join(environment, "Lib", "site-packages")}
		for _, python := range settings.NamesIn(filepath.Join(environment, "lib")) {
			stores = append(stores, filepath.Join(environment, "lib", python, "site-packages"))
		}
		for _, store := range stores {
			for _, entry := range settings.NamesIn(store) {
				stem, isDistribution := strings.CutSuffix(entry, ".dist-info")
				if dash := strings.LastIndexByte(stem, '-'); isDistribution && dash > 0 {
					name := canonical(stem[:dash])
					byName[name] = append(byName[name], distribution{installed.Store(store), entry, stem[dash+1:]})
				}
			}
		}
	}
	return byName
}

func (d distribution) copyOf(pin lock.Pin) installed.Copy {
	found := d.store.Copy(d.folder)
	if found.Folder == "" {
		return found
	}
	found = found.WithManifest(metadataName).At(d.version)
	if lock.Numbers(d.version).Compare(lock.Numbers(pin.Version)) == 0 {
		found.Version = pin.Version // 2.0 is 2.0.0
	}
	found.Modules = modulesOf(found, pin.Name)
	found.Description = metadataName
	return found
}

// modulesOf reads a distribution's list of files, since PyYAML is imported as yaml.
func modulesOf(found installed.Copy, name string) []string {
	modules := append(strings.Fields(found.Text("top_level.txt")), moduleNamed(name))
	for line := range strings.Lines(found.Text("RECORD")) {
		if file, _, isCode := strings.Cut(line, ".py,"); isCode {
			top, _, _ := strings.Cut(file, "/")
			modules = append(modules, top)
		}
	}
	slices.Sort(modules)
	return slices.DeleteFunc(slices.Compact(modules), func(module string) bool { return !installed.IsPlain(module) })
}
