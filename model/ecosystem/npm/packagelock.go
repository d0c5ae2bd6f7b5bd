package npm

import (
	"cmp"
	"encoding/json"
	"errors"
	"path"
	"strconv"
	"strings"

	"changelens/model/ecosystem/lock"
)

const (
	nodeModules       = "node_modules/"
	newestPackageLock = 4
)

// address is where a package was resolved to. npm 6 may write false there, which says nothing.
type address string

func (a *address) UnmarshalJSON(content []byte) error {
	if string(content) == "false" {
		return nil
	}
	return json.Unmarshal(content, (*string)(a))
}

// lockedPackage is an entry from version 2 on. Its key is its folder.
type lockedPackage struct {
	needs
	Name, Version  string
	Resolved       address
	Link, InBundle bool
}

func readPackageLock(text string, beside lock.Beside) (*lock.File, error) {
	var parsed struct {
		LockfileVersion int
		Packages        map[string]lockedPackage
		Dependencies    map[string]nestedPackage
	}
	err := lock.DecodeJSON(text, &parsed)
	switch version := parsed.LockfileVersion; {
	case errors.As(err, new(*json.SyntaxError)):
		return nil, err
	case version < 1 || version > newestPackageLock:
		return nil, lock.UnknownVersion(strconv.Itoa(version))
	case err != nil:
		return nil, err
	case version == 1:
		return &lock.File{Pins: nestedPins(parsed.Dependencies, askedBeside(beside))}, nil
	case parsed.Packages == nil:
		return nil, lock.ErrNoPackages
	}
	return &lock.File{Pins: withPrivateScopes(pinsOf(parsed.Packages)), UsersAreFolders: true}, nil
}

func pinsOf(packages map[string]lockedPackage) []lock.Pin {
	users := usersByFolder(packages)
	var pins []lock.Pin
	for folder, entry := range packages {
		at := strings.LastIndex(folder, nodeModules)
		if at < 0 || entry.Link {
			continue
		}
		name := folder[at+len(nodeModules):]
		pin := lock.Pin{Name: name, Version: entry.Version, Users: users[folder], Folders: []string{folder}}
		if entry.Name != "" && entry.Name != name {
			pin.Alias = name
			pin.Name = entry.Name
		}
		pin.Origin, pin.Revision = originOf(string(entry.Resolved))
		if entry.InBundle && pin.Origin == lock.Unstated && isInPrivateBundle(packages, folder) {
			pin.Origin = lock.OtherRegistry
		}
		pins = append(pins, pin)
	}
	return pins
}

// isInPrivateBundle reports whether the package that a folder came inside is not from the public registry.
func isInPrivateBundle(packages map[string]lockedPackage, folder string) bool {
	const deepest = 32
	for range deepest {
		at := strings.LastIndex(folder, "/"+nodeModules)
		if at < 0 {
			break
		}
		folder = folder[:at]
		if origin, _ := originOf(string(packages[folder].Resolved)); origin != lock.Unstated {
			return origin != lock.PublicRegistry
		}
	}
	return false
}

// withPrivateScopes takes a package whose registry is not stated to be from the same one as others of its scope.
func withPrivateScopes(pins []lock.Pin) []lock.Pin {
	private := map[string]bool{}
	for _, pin := range pins {
		if scope := scopeOf(pin.Name); scope != "" && pin.Origin == lock.OtherRegistry {
			private[scope] = true
		}
	}
	for i, pin := range pins {
		if pin.Origin == lock.Unstated && private[scopeOf(pin.Name)] {
			pins[i].Origin = lock.OtherRegistry
		}
	}
	return pins
}

// usersByFolder resolves what the project and its workspaces ask for as Node does, to the nearest node_modules above.
func usersByFolder(packages map[string]lockedPackage) map[string][]string {
	const deepestWorkspace = 32
	users := map[string][]string{}
	for workspace, entry := range packages {
		if strings.Contains(workspace, nodeModules) {
			continue
		}
		user := cmp.Or(workspace, lock.TheProject)
		for name := range entry.asked() {
			above := user
			for range min(strings.Count(user, "/")+2, deepestWorkspace) {
				folder := path.Join(above, nodeModules, name)
				if _, isInstalled := packages[folder]; isInstalled {
					users[folder] = append(users[folder], user)
					break
				}
				above = path.Dir(above)
			}
		}
	}
	return users
}
