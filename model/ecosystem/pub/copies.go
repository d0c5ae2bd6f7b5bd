package pub

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
	"changelens/model/internal/origin"
)

// Installed looks in pub's cache.
func (Ecosystem) Installed(string) installed.Finder {
	usual := settings.Home(".pub-cache")
	if runtime.GOOS == "windows" {
		usual = settings.Cache("Pub", "Cache")
	}
	cache := installed.Store(filepath.Clean(cmp.Or(os.Getenv("PUB_CACHE"), usual)))
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			for _, folder := range pin.Folders {
				if pin.Origin != lock.Repository {
					folder += "/" + pin.Name + "-" + pin.Version
				}
				if installed.IsPlain(folder) && !yield(withRepository(cache.Copy(folder).At(pin.Version))) {
					return
				}
			}
		}
	}
}

func withRepository(found installed.Copy) installed.Copy {
	top, err := lock.LastMapping(found.Text(manifestName))
	if err != nil {
		return found
	}
	found.Repository = cmp.Or(
		origin.Parse(top.Field("repository").Value),
		origin.OfPage(top.Field("homepage").Value),
		origin.OfPage(top.Field("issue_tracker").Value),
	)
	return found
}

// unfitForFolder are the characters that pub writes as % and their number.
var unfitForFolder = lazy.Pattern(`[<>:"\\/?*|%]`)

// hostedFolders gives the folders of the cache that may have a registry's packages.
func hostedFolders(address string, from lock.Origin) []string {
	hosts := publicHosts
	if from != lock.PublicRegistry {
		_, host, _ := strings.Cut(strings.TrimSuffix(address, "/"), "://")
		escape := func(character string) string { return fmt.Sprintf("%%%d", character[0]) }
		hosts = []string{unfitForFolder().ReplaceAllStringFunc(host, escape)}
	}
	folders := make([]string, len(hosts))
	for i, host := range hosts {
		folders[i] = "hosted/" + host
	}
	return folders
}
