package npm

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/settings"
	"changelens/model/exports"
	"changelens/model/exports/script"
	"changelens/model/internal/spelling"
)

// addOnsOf looks in each node_modules from which a file can import.
func addOnsOf(name string) func(file string) []*exports.Code {
	byProject := map[string][]*exports.Code{}
	return func(file string) []*exports.Code {
		var all []*exports.Code
		for _, folder := range settings.Upwards(filepath.Dir(file)) {
			if byProject[folder] == nil {
				byProject[folder] = addOnsIn(folder, name)
			}
			all = append(all, byProject[folder]...)
		}
		return all
	}
}

func addOnsIn(project, name string) []*exports.Code {
	store := exports.Files{FS: installed.StoreIn(project, filepath.Base(nodeModules))}
	list := func() []string { return store.OfAddOns(buildingOn(name, project, store), script.CodeEndings...) }
	found := []*exports.Code{store.LazyCode(list)}
	for other := range askedForIn(project) {
		if installed.IsPlain(other) && nearestCopy(project, other).Folder == "" { // as after an install for production
			return append(found, exports.UnreadCode())
		}
	}
	return found
}

func buildingOn(name, project string, store exports.Files) []string {
	var others []string
	for other := range (&modules{project: project}).entriesOf(nodeModules) {
		manifest, _ := store.Text(other + "/" + manifestName) // one with none is told by its name
		if other != name && buildsOn(name, other, manifest) {
			others = append(others, other)
		}
	}
	return others
}

// buildsOn holds for a package that is named after another or its scope, needs it, or is described by it.
func buildsOn(name, other, manifest string) bool {
	var about struct{ Dependencies, PeerDependencies, Keywords, Description json.RawMessage }
	_ = json.Unmarshal([]byte(manifest), &about) // a broken one lists nothing
	listed := string(about.Dependencies) + string(about.PeerDependencies) + string(about.Keywords)
	family := strings.TrimPrefix(cmp.Or(scopeOf(name), name), "@")
	isDescribed := spelling.HasWord(strings.ToLower(string(about.Description)), family)
	return strings.Contains(other, family) || strings.Contains(listed, `"`+name+`"`) || isDescribed
}
