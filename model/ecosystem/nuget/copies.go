package nuget

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/origin"
)

// Installed looks in the folder of global packages, where names and versions are in lower case.
func (Ecosystem) Installed(string) installed.Finder {
	store := installed.Store(filepath.Clean(cmp.Or(os.Getenv("NUGET_PACKAGES"), settings.Home(".nuget", "packages"))))
	return func(pin lock.Pin) iter.Seq[installed.Copy] {
		return func(yield func(installed.Copy) bool) {
			found := store.Copy(strings.ToLower(pin.Name + "/" + pin.Version)).At(pin.Version)
			yield(withSpecification(found, strings.ToLower(pin.Name)+".nuspec"))
		}
	}
}

// withSpecification adds the repository, and the release notes, which some packages fill with a whole changelog.
func withSpecification(found installed.Copy, name string) installed.Copy {
	top, err := xmltree.Parse(found.Text(name))
	if err != nil {
		return found
	}
	about := top.Child("metadata")
	stated := origin.Parse(about.Child("repository").Field("url"))
	found.Repository = cmp.Or(stated, origin.OfPage(about.Field("projectUrl")))
	if notes := about.Field("releaseNotes"); notes != "" {
		found.Texts = []installed.Text{{Name: filepath.Join(found.Folder, name), Text: notes}}
	}
	return found
}
