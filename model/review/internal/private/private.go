// Package private decides which packages' names must not leave the machine. In doubt, a name stays.
package private

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/module"

	"changelens/model/lockfile"
	"changelens/model/review/internal/settings"
)

// Rules are the settings that apply to the lock files of one folder.
type Rules struct {
	goPatterns func() map[string]string
	goProxy    func() bool
	// npm has the scopes that come from a registry of their own, and "" if all packages do.
	npm func() map[string]bool
	pip func() bool
}

// For makes the rules of a folder, given by its absolute path. Settings are read when first needed.
func For(folder string) Rules {
	return Rules{
		goPatterns: sync.OnceValue(goPatterns),
		goProxy:    sync.OnceValue(goHasOwnProxy),
		npm:        sync.OnceValue(func() map[string]bool { return npmScopes(folder) }),
		pip:        sync.OnceValue(func() bool { return pipHasOtherIndex(folder) }),
	}
}

// Why gives a clause on why a pin is private, or "" if it is not.
func (r Rules) Why(ecosystem lockfile.Ecosystem, pin lockfile.Pin) string {
	unstated := pin.Origin == lockfile.Unstated
	scope, _, _ := strings.Cut(pin.Name, "/")
	switch {
	case pin.Name == "":
		return ""
	case pin.Origin == lockfile.LocalPath:
		return "it is a path dependency"
	case pin.Origin == lockfile.Repository:
		return "it comes from git or an address, not from a registry"
	case pin.Origin == lockfile.OtherRegistry:
		return "it may come from a private registry"
	case ecosystem == lockfile.Go:
		return r.whyModule(pin.Name)
	case ecosystem == lockfile.NPM && r.npm()[scope]:
		return "its scope is set to a private registry"
	case ecosystem == lockfile.NPM && unstated && r.npm()[""], ecosystem == lockfile.PyPI && unstated && r.pip():
		return "a private registry is set, and the lock file does not say where it comes from"
	}
	return ""
}

var goSettings = []string{"GOPRIVATE", "GONOPROXY", "GONOSUMDB"}

func goPatterns() map[string]string {
	patterns := map[string]string{}
	for _, name := range goSettings {
		patterns[name] = strings.ReplaceAll(strings.Join(settings.Go(name), ","), " ", "")
	}
	return patterns
}

// goHasOwnProxy recognises the other way to get private modules. While GOSUMDB is on, Go itself sends every name to a public service.
func goHasOwnProxy() bool {
	inForce := func(name string) string { return append(settings.Go(name), "")[0] }
	proxy := inForce("GOPROXY")
	return inForce("GOSUMDB") == "off" && strings.HasPrefix(proxy, "http") && !strings.HasPrefix(proxy, "https://proxy.golang.org")
}

func (r Rules) whyModule(path string) string {
	for _, name := range goSettings {
		if module.MatchPrefixPatterns(r.goPatterns()[name], path) {
			return "it matches " + name
		}
	}
	if r.goProxy() {
		return "GOPROXY may be a private one, and GOSUMDB is off"
	}
	if module.CheckPath(path) != nil {
		return "its path is not that of a public module"
	}
	return ""
}

// registryLine matches .npmrc's `@scope:registry=URL` and .yarnrc's `"@scope:registry" "URL"`.
var registryLine = regexp.MustCompile(`(?mi)^\s*"?(?:(@[^:\s]+):)?registry"?[ \t=]+["']?([^\s"']+)`)

func npmScopes(folder string) map[string]bool {
	scopes := map[string]bool{}
	set := func(scope, registry string) {
		if registry != "" && lockfile.NPM.OriginOf(registry) != lockfile.PublicRegistry {
			scopes[scope] = true
		}
	}
	files := []string{os.Getenv("NPM_CONFIG_USERCONFIG"), os.Getenv("npm_config_userconfig"), settings.Config("pnpm", "rc"), settings.Home(".config", "pnpm", "rc")}
	files = append(files, os.Getenv("NPM_CONFIG_GLOBALCONFIG"), os.Getenv("npm_config_globalconfig"), "/etc/npmrc", "/usr/local/etc/npmrc", "/opt/homebrew/etc/npmrc")
	for _, above := range append(settings.Upwards(folder), settings.Home()) {
		files = append(files, filepath.Join(above, ".npmrc"), filepath.Join(above, ".yarnrc"))
		for _, name := range []string{".yarnrc.yml", "pnpm-workspace.yaml"} {
			readYAML(filepath.Join(above, name), set)
		}
	}
	var lines []string
	for _, setting := range os.Environ() {
		for _, prefix := range []string{"npm_config_", "pnpm_config_", "yarn_"} {
			if rest, found := strings.CutPrefix(strings.ToLower(setting), prefix); found {
				lines = append(lines, rest)
			}
		}
	}
	for _, file := range files {
		lines = append(lines, settings.Text(file))
	}
	for _, found := range registryLine.FindAllStringSubmatch(strings.Join(lines, "\n"), -1) {
		set(found[1], found[2])
	}
	set("", os.Getenv("YARN_NPM_REGISTRY_SERVER"))
	return scopes
}

func readYAML(file string, set func(scope, registry string)) {
	type server struct {
		Address string `yaml:"npmRegistryServer"`
	}
	var all struct {
		Server     server            `yaml:",inline"`
		Scopes     map[string]server `yaml:"npmScopes"`
		Registry   string
		Registries map[string]string
	}
	if yaml.Unmarshal([]byte(settings.Text(file)), &all) != nil {
		set("", "unknown")
	}
	set("", all.Server.Address)
	set("", all.Registry)
	for scope, own := range all.Scopes {
		set("@"+strings.TrimPrefix(scope, "@"), own.Address)
	}
	for scope, address := range all.Registries {
		set(strings.TrimPrefix(scope, "default"), address)
	}
}
