package lockfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"
)

// npmManifest is what a package.json asks for, by name and range.
type npmManifest struct {
	Dependencies, DevDependencies, OptionalDependencies, PeerDependencies map[string]string
}

func (m npmManifest) asked() map[string]string {
	all := map[string]string{}
	for _, list := range []map[string]string{m.PeerDependencies, m.OptionalDependencies, m.DevDependencies, m.Dependencies} {
		maps.Copy(all, list)
	}
	return all
}

// askedBeside gives nothing where there is no readable package.json; the lock file's own graph then has to do.
func askedBeside(options Options) map[string]string {
	var manifest npmManifest
	text, err := options.beside("package.json")
	if err != nil || json.Unmarshal([]byte(text), &manifest) != nil {
		return nil
	}
	return manifest.asked()
}

type npmPackage struct {
	npmManifest
	Name, Version, Resolved string
	Link, InBundle          bool
}

// npmNested is an entry of version 1.
type npmNested struct {
	Version, Resolved string
	Requires          map[string]string
	Dependencies      map[string]npmNested
}

const nodeModules = "node_modules/"

func readNPM(text string, options Options) ([]Pin, error) {
	var lock struct {
		LockfileVersion int
		Packages        map[string]npmPackage
		Dependencies    map[string]npmNested
	}
	err := json.Unmarshal([]byte(text), &lock)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("line %d: %w", strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")+1, err)
	case lock.LockfileVersion < 1 || lock.LockfileVersion > 3:
		return nil, unknownVersion(strconv.Itoa(lock.LockfileVersion))
	case err != nil:
		return nil, err
	case lock.LockfileVersion == 1:
		return nestedPins(lock.Dependencies, askedBeside(options)), nil
	}
	users := npmUsers(lock.Packages)
	var pins []Pin
	for folder, entry := range lock.Packages {
		at := strings.LastIndex(folder, nodeModules)
		if at < 0 || entry.Link {
			continue
		}
		pin := Pin{Name: folder[at+len(nodeModules):], Version: entry.Version, Users: users[folder], Folders: []string{folder}}
		if entry.Name != "" && entry.Name != pin.Name {
			pin.Alias, pin.Name = pin.Name, entry.Name
		}
		pin.Origin, pin.Revision = npmOrigin(entry.Resolved)
		if entry.InBundle && pin.Origin == Unstated && isInPrivateBundle(lock.Packages, folder) {
			pin.Origin = OtherRegistry
		}
		pins = append(pins, pin)
	}
	return withPrivateScopes(pins), nil
}

// isInPrivateBundle reports whether the package that a folder came inside is not from the public registry.
func isInPrivateBundle(packages map[string]npmPackage, folder string) bool {
	const deepest = 32
	for range deepest {
		at := strings.LastIndex(folder, "/"+nodeModules)
		if at < 0 {
			break
		}
		folder = folder[:at]
		if origin, _ := npmOrigin(packages[folder].Resolved); origin != Unstated {
			return origin != PublicRegistry
		}
	}
	return false
}

// withPrivateScopes takes a package whose registry is not stated to be from the same one as others of its scope.
func withPrivateScopes(pins []Pin) []Pin {
	private := map[string]bool{}
	for _, pin := range pins {
		if scope := path.Dir(pin.Name); scope != "." && pin.Origin == OtherRegistry {
			private[scope] = true
		}
	}
	for i, pin := range pins {
		if pin.Origin == Unstated && private[path.Dir(pin.Name)] {
			pins[i].Origin = OtherRegistry
		}
	}
	return pins
}

// npmUsers resolves what the project and its workspaces ask for as Node does, to the nearest node_modules above.
func npmUsers(packages map[string]npmPackage) map[string][]string {
	const deepestWorkspace = 32
	users := map[string][]string{}
	for workspace, entry := range packages {
		if strings.Contains(workspace, nodeModules) {
			continue
		}
		user := cmp.Or(workspace, theProject)
		for name := range entry.asked() {
			above := user
			for range min(strings.Count(user, "/")+2, deepestWorkspace) {
				folder := path.Join(above, nodeModules, name)
				if _, installed := packages[folder]; installed {
					users[folder] = append(users[folder], user)
					break
				}
				above = path.Dir(above)
			}
		}
	}
	return users
}

func nestedPins(top map[string]npmNested, asked map[string]string) []Pin {
	var pins []Pin
	required := map[string]bool{}
	var walk func(above string, entries map[string]npmNested)
	walk = func(above string, entries map[string]npmNested) {
		for name, entry := range entries {
			folder := above + nodeModules + name
			pin := Pin{Name: name, Version: entry.Version, Folders: []string{folder}}
			pin.Origin, pin.Revision = npmOrigin(entry.Resolved)
			if target, isAlias := strings.CutPrefix(entry.Version, "npm:"); isAlias {
				pin.Alias = name
				pin.Name, pin.Version = cutName(target)
			} else if strings.Contains(entry.Version, ":") {
				pin.Version = ""
				pin.Origin, pin.Revision = npmOrigin(entry.Version)
			}
			pins = append(pins, pin)
			for wanted := range entry.Requires {
				if _, hasOwn := entry.Dependencies[wanted]; !hasOwn {
					required[wanted] = true
				}
			}
			walk(folder+"/", entry.Dependencies)
		}
	}
	walk("", top)
	for i, pin := range pins {
		name := cmp.Or(pin.Alias, pin.Name)
		_, isAsked := asked[name]
		pins[i].Users = usersIf(pin.Folders[0] == nodeModules+name && (isAsked || asked == nil && !required[name]))
	}
	return pins
}
