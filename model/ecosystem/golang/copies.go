package golang

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/mod/module"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

// Installed looks in the module cache, and then in vendor.
func (Ecosystem) Installed(folder string) installed.Finder {
	cache := sync.OnceValue(moduleCache)
	vendor := installed.StoreIn(folder, "vendor")
	vendored := sync.OnceValue(func() map[string]string { return versionsIn(vendor) })
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			if !yield(cachedCopy(cache(), pin)) {
				return
			}
			if version := vendored()[pin.AskedAs()]; version != "" {
				yield(vendor.Copy(pin.AskedAs()).At(version))
			}
		}
	}
}

func moduleCache() installed.Store {
	if folder := inForce("GOMODCACHE"); folder != "" {
		return installed.Store(filepath.Clean(folder))
	}
	workspaces := filepath.SplitList(cmp.Or(inForce("GOPATH"), settings.Home("go")))
	if len(workspaces) == 0 {
		return ""
	}
	return installed.Store(filepath.Join(workspaces[0], "pkg", "mod"))
}

func cachedCopy(cache installed.Store, pin lock.Pin) installed.Copy {
	path, badPath := module.EscapePath(pin.Name)
	version, badVersion := module.EscapeVersion(pin.Version)
	if pin.Origin == lock.LocalPath || badPath != nil || badVersion != nil {
		return installed.Copy{}
	}
	return cache.Copy(path + "@" + version).At(pin.Version)
}

// versionsIn reads the lines "# path version" and "# path version => path version".
func versionsIn(vendor installed.Store) map[string]string {
	versions := map[string]string{}
	list := vendor.Path("modules.txt")
	if !vendor.Holds(list) {
		return versions
	}
	for line := range strings.Lines(settings.Text(list)) {
		words := strings.Fields(line)
		if len(words) > 2 && words[0] == "#" && versions[words[1]] == "" {
			versions[words[1]] = words[len(words)-1]
		}
	}
	return versions
}

// inForce gives a setting as the go command would see it here.
func inForce(name string) string { return cmp.Or(os.Getenv(name), written(name)) }

// written gives a setting that `go env -w` has made.
func written(name string) string {
	file := cmp.Or(os.Getenv("GOENV"), settings.Config("go", "env"))
	for line := range strings.Lines(settings.Text(file)) {
		if value, found := strings.CutPrefix(strings.TrimSpace(line), name+"="); found {
			return value
		}
	}
	return ""
}

// wholeCopy gives a cached copy's folder, or "" if there is none or the go command has not finished unpacking it.
func wholeCopy(cache installed.Store, pin lock.Pin) string {
	folder := cachedCopy(cache, pin).Folder
	below, _ := strings.CutPrefix(filepath.ToSlash(folder), filepath.ToSlash(string(cache)))
	path, version, _ := strings.Cut(below, "@")
	if cache.Holds(cache.Path("cache/download" + path + "/@v/" + version + ".partial")) {
		return ""
	}
	return folder
}
