package golang

import (
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

// patternSettings name the modules that Go keeps from its public services, or fetches without HTTPS.
var patternSettings = []string{"GOPRIVATE", "GONOPROXY", "GONOSUMDB", "GOINSECURE"}

// Privacy goes by every value that Go's settings may have, whichever is in force.
func (Ecosystem) Privacy(folder string) lock.Privacy {
	variables := settings.VariablesFor(folder)
	valuesOf := func(name string) []string { return append(variables.All(name), written(name)) }
	patterns := map[string]string{}
	for _, name := range patternSettings {
		patterns[name] = strings.ReplaceAll(strings.Join(valuesOf(name), ","), " ", "")
	}
	// While GOSUMDB is on, Go itself sends every other name to a public service.
	hasOwnProxy := slices.Contains(valuesOf("GOSUMDB"), "off") && slices.ContainsFunc(valuesOf("GOPROXY"), isOwnProxy)
	local := localModules(folder)
	return func(pin lock.Pin) string {
		if local[pin.Name] {
			return "go.work takes it from a folder"
		}
		for _, name := range patternSettings {
			if module.MatchPrefixPatterns(patterns[name], pin.Name) {
				return "it matches " + name
			}
		}
		if hasOwnProxy {
			return "GOPROXY may be a private one, and GOSUMDB is off"
		}
		if module.CheckPath(pin.Name) != nil {
			return "its path is not that of a public module"
		}
		return ""
	}
}

// isOwnProxy reports whether a list of proxies has more than the public one. With "direct", a module may be anybody's.
func isOwnProxy(list string) bool {
	proxies := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '|' })
	if slices.Equal(proxies, []string{"direct"}) {
		return true
	}
	return slices.ContainsFunc(proxies, func(proxy string) bool {
		return proxy != "direct" && proxy != "off" && lock.RegistryAt(proxy, "proxy.golang.org") != lock.PublicRegistry
	})
}
