package npm

import (
	"iter"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
)

// modules are the copies below one project's folder. All its lists have slash paths from there.
type modules struct {
	project string
	// stored lists them by name@version, and nested by name.
	stored, nested func() map[string][]string
}

// Installed looks in node_modules, however npm, pnpm, Yarn or Bun lays it out. Yarn's cache of zip files is not read.
func (Ecosystem) Installed(folder string) installed.Finder {
	m := &modules{project: folder}
	m.stored = sync.OnceValue(m.listStored)
	m.nested = sync.OnceValue(m.listNested)
	return m.copies
}

func (m *modules) copies(pin lock.Pin) iter.Seq[installed.Copy] {
	return func(yield func(installed.Copy) bool) {
		goesOnAfter := func(folders ...string) bool {
			for _, folder := range folders {
				if !yield(m.copyAt(folder, pin)) {
					return false
				}
			}
			return true
		}
		// Each list costs more to make than the one before it.
		_ = goesOnAfter(pin.Folders...) &&
			goesOnAfter(m.stored()[pin.Name+"@"+pin.Version]...) &&
			goesOnAfter(besideUsers(pin)...) &&
			goesOnAfter(m.nested()[pin.AskedAs()]...)
	}
}

func besideUsers(pin lock.Pin) []string {
	folders := []string{path.Join(nodeModules, pin.AskedAs())}
	for _, workspace := range pin.Users {
		folders = append(folders, path.Join(workspace, nodeModules, pin.AskedAs()))
	}
	return folders
}

func (m *modules) copyAt(folder string, pin lock.Pin) installed.Copy {
	above, below, found := strings.Cut("/"+folder, "/"+nodeModules)
	if !found || !installed.IsPlain(folder) {
		return installed.Copy{}
	}
	store := installed.StoreIn(m.project, path.Join(strings.TrimPrefix(above, "/"), nodeModules))
	if found := store.Copy(below); found.Folder != "" {
		return found.WithManifest(manifestName)
	}
	if store == "" {
		return installed.Copy{}
	}
	return inGlobalStore(store.Path(below), pin).WithManifest(manifestName)
}

// inGlobalStore follows a link to STORE/links/SCOPE/NAME/VERSION/HASH/node_modules/NAME, where pnpm keeps the packages
// of all projects. A link to any other folder is not followed.
func inGlobalStore(link string, pin lock.Pin) installed.Copy {
	target, err := filepath.EvalSymlinks(link)
	if err != nil {
		return installed.Copy{}
	}
	scoped := pin.Name
	if scopeOf(scoped) == "" {
		scoped = "@/" + scoped
	}
	hashed, isPackage := strings.CutSuffix(filepath.ToSlash(target), "/"+nodeModules+pin.Name)
	versions := path.Dir(path.Dir(hashed))
	if !isPackage || !strings.HasSuffix(versions, "/links/"+scoped) {
		return installed.Copy{}
	}
	return installed.Store(filepath.FromSlash(path.Join(hashed, nodeModules))).Copy(pin.Name)
}

var (
	// pnpmFolder is such as @scope+name@1.2.3_peer@4.5.6.
	pnpmFolder = lazy.Pattern(`^(.[^@]*)@([^_(]+)`)
	// bunPeers is the hash that Bun adds to such a name for a package with peers.
	bunPeers = lazy.Pattern(`\+[0-9a-f]{12,16}$`)
	// linkedFolder is npm's name@1.2.3-HASH. The hash may hold dashes, so the release alone is known.
	linkedFolder = lazy.Pattern(`^(.[^@]*)@(\d+\.\d+\.\d+)(-.*)$`)
	// yarnFolder is such as @scope-name-npm-1.2.3-HASH, or name-virtual-HASH for a package with peers.
	yarnFolder = lazy.Pattern(`-(?:npm-\d.*|virtual)-[0-9a-f]+$`)
)

// listStored reads the folders in which each package stands once, to be linked to from node_modules.
func (m *modules) listStored() map[string][]string {
	folders := map[string][]string{}
	add := func(name, version, folder string) {
		folders[name+"@"+version] = append(folders[name+"@"+version], folder)
	}
	for _, store := range []string{".pnpm", ".bun"} {
		for entry, folder := range m.entriesOf(nodeModules + store) {
			if found := pnpmFolder().FindStringSubmatch(entry); found != nil {
				name := strings.Replace(found[1], "+", "/", 1)
				add(name, bunPeers().ReplaceAllString(found[2], ""), path.Join(folder, nodeModules, name))
			}
		}
	}
	for entry, folder := range m.entriesOf(nodeModules + ".store") {
		if found := linkedFolder().FindStringSubmatch(entry); found != nil {
			folder = path.Join(folder, nodeModules, found[1])
		} else if yarnFolder().MatchString(entry) {
			folder = path.Join(folder, "package")
		} else {
			continue
		}
		// Neither form of a folder's name gives the package's name and version for sure.
		about := aboutCopy(m.copyAt(folder, lock.Pin{}))
		add(about.Name, about.Version, folder)
	}
	return folders
}

// entriesOf yields the name and the path of each package in a folder, also of those below a scope's folder.
func (m *modules) entriesOf(folder string) iter.Seq2[string, string] {
	return func(yield func(name, folder string) bool) {
		for _, entry := range settings.NamesIn(filepath.Join(m.project, folder)) {
			names := []string{entry}
			isScope := entry[0] == '@' && !strings.Contains(entry[1:], "@") && !yarnFolder().MatchString(entry)
			if isScope {
				names = nil
				for _, name := range settings.NamesIn(filepath.Join(m.project, folder, entry)) {
					names = append(names, entry+"/"+name)
				}
			}
			for _, name := range names {
				if !yield(name, path.Join(folder, name)) {
					return
				}
			}
		}
	}
}

// listNested finds the copies below other packages, whose places a yarn.lock does not give.
func (m *modules) listNested() map[string][]string {
	const deepest = 3
	folders := map[string][]string{}
	var list func(store string, depth int)
	list = func(store string, depth int) {
		for name, folder := range m.entriesOf(store) {
			if depth > 0 {
				folders[name] = append(folders[name], folder)
			}
			if depth < deepest && name[0] != '.' {
				list(path.Join(folder, nodeModules), depth+1)
			}
		}
	}
	if len(m.stored()) == 0 {
		list(nodeModules, 0)
	}
	return folders
}
