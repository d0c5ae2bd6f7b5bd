package npm

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
)

// routes has the scopes whose packages are not for the public to know of.
type routes map[string]bool

// everyScope stands for the default registry.
const everyScope = ""

// routesFor reads every setting of npm, pnpm, Yarn and Bun that may apply in a folder, whichever is in force.
func routesFor(folder string) routes {
	r := routes{}
	variables := settings.VariablesFor(folder)
	rcFiles := globalRCFiles(variables)
	var yamlFiles []string
	for _, config := range pnpmFolders(variables) {
		rcFiles = append(rcFiles, filepath.Join(config, "rc"), filepath.Join(config, "auth.ini"))
		yamlFiles = append(yamlFiles, filepath.Join(config, "config.yaml"))
	}
	for _, above := range append(settings.Upwards(folder), settings.Home()) {
		rcFiles = append(rcFiles, filepath.Join(above, ".npmrc"), filepath.Join(above, ".yarnrc"))
		yamlFiles = append(yamlFiles, filepath.Join(above, ".yarnrc.yml"), filepath.Join(above, "pnpm-workspace.yaml"))
	}
	for _, file := range rcFiles {
		r.readRC(settings.Text(file))
	}
	for _, file := range yamlFiles {
		r.readYAML(settings.Text(file), filepath.Dir(file))
	}
	r.readVariables(variables)
	r.readBunSettings(folder, variables)
	return r
}

func globalRCFiles(variables settings.Variables) []string {
	files := []string{"/etc/npmrc", "/usr/etc/npmrc", "/usr/local/etc/npmrc", "/opt/homebrew/etc/npmrc"}
	// npm's own lies below the prefix of whichever Node.js is in use.
	if node, err := exec.LookPath("node"); err == nil {
		files = append(files, filepath.Join(filepath.Dir(node), "..", "etc", "npmrc"))
	}
	return slices.Concat(
		files,
		variables.Paths("NPM_CONFIG_USERCONFIG"),
		variables.Paths("XDG_CONFIG_HOME", ".npmrc"),
		variables.Paths("NPM_CONFIG_GLOBALCONFIG"),
		variables.Paths("PNPM_CONFIG_NPMRC_AUTH_FILE"),
		variables.Paths("NPM_CONFIG_PREFIX", "etc", "npmrc"),
		variables.Paths("APPDATA", "npm", "etc", "npmrc"),
	)
}

func pnpmFolders(variables settings.Variables) []string {
	usual := []string{
		settings.Config("pnpm"),
		settings.Home(".config", "pnpm"),
		settings.Home("Library", "Preferences", "pnpm"),
		settings.Home("AppData", "Local", "pnpm", "config"),
	}
	return slices.Concat(variables.Paths("PNPM_CONFIG_HOME"), variables.Paths("XDG_CONFIG_HOME", "pnpm"), usual)
}

// set takes a scope as any of the tools writes it.
func (r routes) set(scope, registry string) {
	if registry != "" && registryAt(registry) != lock.PublicRegistry {
		r[plainScope(scope)] = true
	}
}

func plainScope(scope string) string {
	if name := strings.TrimPrefix(scope, "@"); name != "" && scope != "default" {
		return "@" + strings.ToLower(name)
	}
	return everyScope
}

// registryLine matches .npmrc's `@scope:registry=URL` and .yarnrc's `"@scope:registry" "URL"`.
var registryLine = lazy.Pattern(`(?mi)^\s*"?(?:--)?(?:(@[^:\s]+):)?registry"?[ \t=]+["']?([^\s"']+)`)

func (r routes) readRC(text string) {
	for _, found := range registryLine().FindAllStringSubmatch(text, -1) {
		r.set(found[1], found[2])
	}
}

func (r routes) readVariables(variables settings.Variables) {
	for name, values := range variables {
		for _, prefix := range []string{"NPM_CONFIG_", "PNPM_CONFIG_", "YARN_"} {
			if setting, found := strings.CutPrefix(name, prefix); found {
				r.readRC(setting + "=" + strings.Join(values, "\n"+setting+"="))
			}
		}
	}
	for _, registry := range variables.All("YARN_NPM_REGISTRY_SERVER") {
		r.set(everyScope, registry)
	}
	// These two hold JSON, which is YAML too.
	for _, value := range variables.All("PNPM_CONFIG__AUTH") {
		r.readYAML(`{"_auth": `+value+"}", "")
	}
	for _, value := range variables.All("PNPM_CONFIG_REGISTRIES") {
		r.readYAML(`{"registries": `+value+"}", "")
	}
}

// readYAML reads the settings of Yarn and of pnpm. Those that cannot be read may name any registry.
func (r routes) readYAML(text, folder string) {
	top, err := lock.LastMapping(text)
	if err != nil {
		r[everyScope] = true
		return
	}
	r.set(everyScope, top.Field("registry").Value)
	r.set(everyScope, top.Field("npmRegistryServer").Value)
	for scope, own := range top.Field("npmScopes").Fields() {
		r.set(scope, own.Field("npmRegistryServer").Value)
	}
	for key, entry := range top.Field("registries").Fields() {
		r.readRegistry(key, entry)
	}
	for registry, logins := range top.Field("_auth").Fields() {
		for scope := range logins.Fields() {
			r.readLogin(scope, registry)
		}
	}
	if file := top.Field("npmrcAuthFile").Value; file != "" {
		r.readRC(settings.Text(settings.From(folder, file)))
	}
}

// readRegistry takes a scope with its address, or an address with its scopes.
func (r routes) readRegistry(key string, entry lock.Node) {
	r.set(key, entry.Value)
	for _, scope := range entry.Field("scopes").Content {
		r.set(scope.Value, key)
	}
}

// readLogin takes a scope that needs a login of its own as private, even on the public registry.
func (r routes) readLogin(scope, registry string) {
	r.set(scope, registry)
	if plainScope(scope) != everyScope {
		r[plainScope(scope)] = true
	}
}
