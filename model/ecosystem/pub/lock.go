package pub

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
)

const manifestName = "pubspec.yaml"

// publicHosts are pub's own, its former name, and the mirror that Flutter names for China.
var publicHosts = []string{"pub.dev", "pub.dartlang.org", "pub.flutter-io.cn"}

func readLock(text string, beside lock.Beside) (*lock.File, error) {
	top, err := lock.LastMapping(text)
	if err != nil {
		return nil, err
	}
	packages := top.Field("packages")
	if packages.Kind != yaml.MappingNode {
		return nil, lock.ErrNoPackages
	}
	asked := askedInWorkspace(beside)
	file := &lock.File{HidesMembers: true}
	for name, entry := range packages.Fields() {
		kind := entry.Field("dependency").Value
		pin := lock.Pin{Name: name, Version: entry.Field("version").Value}
		// Old files do not tell what is direct.
		pin.Users = lock.UsersIf(asked[name] || kind != "transitive" && kind != "direct overridden")
		source := entry.Field("source").Value
		if source == "sdk" {
			continue
		}
		if pin.Version == "" || !locate(&pin, source, entry.Field("description")) {
			return nil, fmt.Errorf("line %d: %s has no version, or no source that is known", entry.Line, name)
		}
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

// locate sets where a pin comes from, and its folder in the cache.
func locate(pin *lock.Pin, source string, about lock.Node) (isKnown bool) {
	address := about.Field("url").Value
	switch source {
	case "hosted":
		address = cmp.Or(address, "https://"+publicHosts[0])
		pin.Origin = lock.RegistryAt(address, publicHosts...)
		pin.Folders = hostedFolders(address, pin.Origin)
	case "git":
		pin.Origin = lock.Repository
		pin.Revision = about.Field("resolved-ref").Value
		pin.Home = origin.Parse(address)
		pin.Home.Folder = origin.Folder(about.Field("path").Value)
		clone := strings.TrimSuffix(path.Base(address), ".git") + "-" + pin.Revision
		pin.Folders = []string{path.Join("git", clone, pin.Home.Folder)}
	case "path":
		pin.Origin = lock.LocalPath
		pin.Revision = about.Field("path").Value
	default:
		return false
	}
	return true
}

// askedInWorkspace gives what the members of a workspace ask for, which their shared lock file calls transitive.
func askedInWorkspace(beside lock.Beside) map[string]bool {
	asked := map[string]bool{}
	text, _ := beside.Text(manifestName)
	top, err := lock.LastMapping(text)
	if err != nil {
		return asked
	}
	for _, member := range top.Field("workspace").Content {
		text, _ := beside.Text(path.Join(member.Value, manifestName))
		manifest, _ := readManifest(text) // one that cannot be read asks for nothing
		for name := range manifest.Asked {
			asked[name] = true
		}
	}
	return asked
}

func readManifest(text string) (lock.Manifest, error) {
	top, err := lock.LastMapping(text)
	if err != nil {
		return lock.Manifest{}, err
	}
	manifest := lock.Manifest{Name: top.Field("name").Value}
	for _, list := range []string{"dependencies", "dev_dependencies"} {
		for name, entry := range top.Field(list).Fields() {
			if entry.Field("sdk").Value == "" && entry.Field("path").Value == "" {
				manifest.Ask(name, wantedBy(entry))
			}
		}
	}
	for name, entry := range top.Field("dependency_overrides").Fields() {
		if entry.Field("path").Value == "" {
			manifest.Overrides += name + " " + wantedBy(entry) + "\n"
		}
	}
	return manifest, nil
}

func wantedBy(entry lock.Node) string {
	git := entry.Field("git")
	wanted := entry.Value + entry.Field("version").Value + git.Value + git.Field("url").Value + git.Field("ref").Value
	if wanted == "any" {
		return ""
	}
	return wanted
}
