package npm

import (
	"encoding/json"
	"path/filepath"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

// Privacy goes by the registries that are set. The public one has private packages too, all of them with a scope:
// those are told by the project's own scope, and by what their copies say.
func (e Ecosystem) Privacy(folder string) lock.Privacy {
	routed := routesFor(folder)
	ownScopes := ownScopesOf(folder)
	copies := e.Installed(folder)
	return func(pin lock.Pin) string {
		scope := scopeOf(pin.Name)
		switch {
		case routed[everyScope] && pin.Origin == lock.Unstated:
			return lock.RegistryUnknown
		case scope == "":
			return ""
		case routed[scope]:
			return "its scope is set to a private registry"
		case ownScopes[scope]:
			return "its scope is the project's own"
		case aboutCopy(copies.Find(pin)).isRestricted():
			return "its installed copy says that it is not for the public"
		}
		return ""
	}
}

// about is what a package.json says of its own package.
type about struct {
	Name, Version string
	License       json.RawMessage
	PublishConfig struct{ Access string }
}

func aboutIn(text string) about {
	var found about
	_ = json.Unmarshal([]byte(text), &found) // a field of an odd shape costs only itself
	return found
}

func aboutCopy(found installed.Copy) about { return aboutIn(found.Text(manifestName)) }

func (a about) isRestricted() bool {
	return a.PublishConfig.Access == "restricted" || string(a.License) == `"UNLICENSED"`
}

func ownScopesOf(folder string) map[string]bool {
	scopes := map[string]bool{}
	for _, above := range settings.Upwards(folder) {
		own := aboutIn(settings.Text(filepath.Join(above, manifestName)))
		scopes[scopeOf(own.Name)] = true
	}
	return scopes
}
