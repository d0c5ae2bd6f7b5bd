package installed

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/lockfile"
	"changelens/model/review/internal/settings"
)

const distInfo = ".dist-info"

// environments gives the folders that may be Python environments, the project's own first.
func (f *Finder) environments() []string {
	var all []string
	for _, folder := range []string{f.folder, filepath.Dir(f.folder)} { // the second is for requirements/base.txt
		all = append(all, filepath.Join(folder, ".venv"), filepath.Join(folder, "venv"), filepath.Join(folder, "env"))
	}
	for _, name := range []string{"VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT", "CONDA_PREFIX", "pythonLocation"} {
		all = append(all, os.Getenv(name))
	}
	poetry := settings.Cache("pypoetry", "virtualenvs")
	for _, name := range namesIn(poetry) {
		all = append(all, filepath.Join(poetry, name))
	}
	return slices.DeleteFunc(append(all, settings.Home(".local")), func(folder string) bool { return folder == "" })
}

func (f *Finder) listSitePackages() map[string][]string {
	folders := map[string][]string{}
	for _, environment := range f.environments() {
		stores := []string{filepath.Join(environment, "Lib", "site-packages")}
		for _, python := range namesIn(filepath.Join(environment, "lib")) {
			stores = append(stores, filepath.Join(environment, "lib", python, "site-packages"))
		}
		for _, store := range stores {
			for _, entry := range namesIn(store) {
				if stem, found := strings.CutSuffix(entry, distInfo); found {
					name := lockfile.PyPI.Canonical(stem[:max(0, strings.LastIndexByte(stem, '-'))])
					folders[name] = append(folders[name], filepath.Join(store, entry))
				}
			}
		}
	}
	return folders
}

func (f *Finder) distributions(pin lockfile.Pin, enough func(Copy) bool) {
	for _, folder := range f.sitePacks()[lockfile.PyPI.Canonical(pin.Name)] {
		found := copyAt(filepath.Dir(folder), filepath.Base(folder), "METADATA")
		if found.Folder == "" {
			continue
		}
		found.Version = strings.TrimSuffix(folder[strings.LastIndexByte(strings.TrimSuffix(folder, distInfo), '-')+1:], distInfo)
		if lockfile.Numbers(found.Version).Compare(lockfile.Numbers(pin.Version)) == 0 {
			found.Version = pin.Version // 2.0 is 2.0.0
		}
		found.Modules = modulesOf(folder, pin.Name)
		if enough(found) {
			return
		}
	}
}

// modulesOf reads a distribution's list of files, since PyYAML is imported as yaml.
func modulesOf(folder, name string) []string {
	modules := []string{strings.ReplaceAll(lockfile.PyPI.Canonical(name), "-", "_")}
	modules = append(modules, strings.Fields(textIn(folder, "top_level.txt"))...)
	for line := range strings.Lines(textIn(folder, "RECORD")) {
		if file, _, found := strings.Cut(line, ".py,"); found {
			top, _, _ := strings.Cut(file, "/")
			modules = append(modules, top)
		}
	}
	slices.Sort(modules)
	return slices.DeleteFunc(slices.Compact(modules), func(module string) bool { return !isPlain(module) })
}
