package composer

import (
	"cmp"
	"encoding/json"
	"iter"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

// Installed looks where vendor's own list says that each package is. A copy's composer.json has no version.
func (Ecosystem) Installed(folder string) installed.Finder {
	copies := sync.OnceValue(func() map[string]installed.Copy { return copiesIn(folder) })
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) { yield(copies()[pin.Name]) }
	}
}

func vendorOf(project string) string {
	var manifest struct {
		Config struct {
			Vendor string `json:"vendor-dir"`
		}
	}
	_ = json.Unmarshal([]byte(settings.Text(filepath.Join(project, manifestName))), &manifest) // else it is the usual
	return path.Clean(cmp.Or(manifest.Config.Vendor, "vendor"))
}

func copiesIn(project string) map[string]installed.Copy {
	vendor := vendorOf(project)
	store := installed.StoreIn(project, vendor)
	text := []byte(store.Copy("composer").Text("installed.json"))
	var list struct{ Packages []locked }
	if json.Unmarshal(text, &list) != nil {
		_ = json.Unmarshal(text, &list.Packages) // Composer 1 writes a bare list
	}
	copies := map[string]installed.Copy{}
	for _, entry := range list.Packages {
		below := path.Join("composer", cmp.Or(entry.InstallPath, "../"+entry.Name))
		found := store.Copy(below)
		// A plugin may install a package elsewhere in the project.
		if strings.HasPrefix(below, "../") {
			found = installed.Store(project).Copy(path.Join(vendor, below))
		}
		copies[strings.ToLower(entry.Name)] = found.At(string(entry.Version))
	}
	return copies
}
