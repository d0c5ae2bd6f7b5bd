package installed

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"changelens/model/lockfile"
)

const nodeModules = "node_modules"

func (f *Finder) nodeModules(pin lockfile.Pin, enough func(Copy) bool) {
	try := func(folders ...string) bool {
		for _, folder := range folders {
			above, below, found := strings.Cut("/"+folder, "/"+nodeModules+"/")
			if found && isPlain(folder) && enough(copyAt(f.store(above, nodeModules), below, "package.json")) {
				return true
			}
		}
		return false
	}
	name := cmp.Or(pin.Alias, pin.Name)
	if try(pin.Folders...) || try(f.pnpm()[pin.Name+"@"+pin.Version]...) || try(path.Join(nodeModules, name)) {
		return
	}
	for _, workspace := range pin.Users {
		if try(path.Join(workspace, nodeModules, name)) {
			return
		}
	}
	try(f.nested()[name]...)
}

// listPNPM reads folders named like @scope+name@1.2.3_peer@4.5.6.
func (f *Finder) listPNPM() map[string][]string {
	folders := map[string][]string{}
	for _, entry := range namesIn(filepath.Join(f.folder, nodeModules, ".pnpm")) {
		name, rest, _ := strings.Cut(entry[1:], "@")
		name = strings.Replace(entry[:1]+name, "+", "/", 1)
		key := name + "@" + rest[:strings.IndexAny(rest+"_", "_(")]
		folders[key] = append(folders[key], path.Join(nodeModules, ".pnpm", entry, nodeModules, name))
	}
	return folders
}

// listNested finds the copies below other packages, whose places a yarn.lock does not give.
func (f *Finder) listNested() map[string][]string {
	const deepest = 3
	folders := map[string][]string{}
	var list func(store, scope string, depth int)
	list = func(store, scope string, depth int) {
		for _, entry := range namesIn(filepath.Join(f.folder, store, scope)) {
			name := path.Join(scope, entry)
			if scope == "" && entry[0] == '@' {
				list(store, entry, depth)
				continue
			}
			if depth > 0 {
				folders[name] = append(folders[name], path.Join(store, name))
			}
			if depth < deepest && entry[0] != '.' {
				list(path.Join(store, name, nodeModules), "", depth+1)
			}
		}
	}
	if len(f.pnpm()) == 0 {
		list(nodeModules, "", 0)
	}
	return folders
}
