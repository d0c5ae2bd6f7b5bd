package npm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/tailscale/hujson"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

const newestBun = 3

// bunLock has packages by their place in the tree, such as kiln/@acme/glaze.
// Each is a list that begins with name@what and, for a registry's package, goes on with its address.
type bunLock struct {
	LockfileVersion *int
	Workspaces      map[string]struct {
		needs
		Name string
	}
	Packages map[string][]json.RawMessage
}

func readBun(text string, _ lock.Beside) (*lock.File, error) {
	plain, err := hujson.Standardize([]byte(text))
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	var parsed bunLock
	err = lock.DecodeJSON(string(plain), &parsed)
	switch version := parsed.LockfileVersion; {
	case version == nil:
		return nil, lock.UnknownVersion("")
	case *version > newestBun:
		return nil, lock.UnknownVersion(strconv.Itoa(*version))
	case err != nil:
		return nil, err
	case parsed.Packages == nil:
		return nil, lock.ErrNoPackages
	}
	users := parsed.usersByKey()
	file := &lock.File{UsersAreFolders: true}
	for key, entry := range parsed.Packages {
		pin, err := bunPin(key, entry)
		if err != nil {
			return nil, err
		}
		pin.Users = users[key]
		file.Pins = append(file.Pins, pin)
	}
	file.Pins = withPrivateScopes(file.Pins)
	return file, nil
}

// usersByKey gives each workspace the copy below its own name, if it has one, or else the one at the top.
func (b bunLock) usersByKey() map[string][]string {
	users := map[string][]string{}
	for folder, workspace := range b.Workspaces {
		for name := range workspace.asked() {
			key := name
			if own := workspace.Name + "/" + name; folder != "" && b.Packages[own] != nil {
				key = own
			}
			users[key] = append(users[key], cmp.Or(folder, lock.TheProject))
		}
	}
	return users
}

// bunPin has no name where the entry is the project's own.
func bunPin(key string, entry []json.RawMessage) (lock.Pin, error) {
	var texts [2]string
	for i, element := range entry[:min(len(entry), len(texts))] {
		_ = json.Unmarshal(element, &texts[i]) // the second is an object for what is not from a registry
	}
	name, what := cutName(texts[0])
	if what == "" {
		return lock.Pin{}, fmt.Errorf("the entry of %s does not begin with a name and a version", key)
	}
	names := namesInKey(key)
	pin := lock.Pin{Name: name, Folders: []string{nodeModules + strings.Join(names, "/"+nodeModules)}}
	if asked := names[len(names)-1]; asked != name {
		pin.Alias = asked
	}
	switch protocol, _, hasProtocol := strings.Cut(what, ":"); {
	case slices.Contains([]string{"workspace", "root", "link"}, protocol):
		return lock.Pin{}, nil
	case hasProtocol:
		pin.Origin, pin.Revision = originOf(what)
		pin.Revision = cmp.Or(pin.Revision, lock.RevisionOf(what))
	case beginsWithDigit(what):
		pin.Version = what
		if texts[1] != "" {
			pin.Origin = registryAt(texts[1])
		}
	default:
		pin.Origin = lock.LocalPath
		pin.Revision = what
	}
	return pin, nil
}

func namesInKey(key string) []string {
	var names []string
	parts := strings.Split(key, "/")
	for len(parts) > 0 {
		length := 1
		if strings.HasPrefix(parts[0], "@") && len(parts) > 1 {
			length = 2
		}
		names = append(names, strings.Join(parts[:length], "/"))
		parts = parts[length:]
	}
	return names
}

// bunRegistry is an address, or a table with one and a login.
type bunRegistry struct {
	address  string
	hasLogin bool
}

func (b *bunRegistry) UnmarshalTOML(value any) error {
	b.address, _ = value.(string)
	if table, isTable := value.(map[string]any); isTable {
		b.address, _ = table["url"].(string)
		b.hasLogin = table["token"] != nil || table["password"] != nil
	}
	return nil
}

// readBunSettings reads every bunfig.toml that may apply. One that cannot be read may name any registry.
func (r routes) readBunSettings(folder string, variables settings.Variables) {
	files := append(variables.Paths("XDG_CONFIG_HOME", ".bunfig.toml"), settings.Home(".bunfig.toml"))
	for _, above := range settings.Upwards(folder) {
		files = append(files, filepath.Join(above, "bunfig.toml"))
	}
	for _, file := range files {
		var parsed struct {
			Install struct {
				Registry bunRegistry
				Scopes   map[string]bunRegistry
			}
		}
		if _, err := toml.Decode(settings.Text(file), &parsed); err != nil {
			r[everyScope] = true
		}
		r.set(everyScope, parsed.Install.Registry.address)
		for scope, registry := range parsed.Install.Scopes {
			r.set(scope, registry.address)
			if registry.hasLogin {
				r.readLogin(scope, registry.address)
			}
		}
	}
	for _, registry := range variables.All("BUN_CONFIG_REGISTRY") {
		r.set(everyScope, registry)
	}
}
