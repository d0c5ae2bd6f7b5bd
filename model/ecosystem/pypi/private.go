package pypi

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
)

// Privacy holds back what a lock file gives no index for, if any setting that may apply names another than PyPI.
func (Ecosystem) Privacy(folder string) lock.Privacy {
	hasOtherIndex := slices.ContainsFunc(indexesFor(folder), func(address string) bool {
		return indexAt(strings.Trim(address, `"',[]`)) != lock.PublicRegistry
	})
	return func(pin lock.Pin) string {
		if hasOtherIndex && pin.Origin == lock.Unstated {
			return lock.RegistryUnknown
		}
		return ""
	}
}

var indexVariables = strings.Fields(`PIP_INDEX_URL PIP_EXTRA_INDEX_URL PIP_FIND_LINKS
	UV_INDEX UV_INDEX_URL UV_DEFAULT_INDEX UV_EXTRA_INDEX_URL UV_FIND_LINKS`)

// indexSetting matches a setting of pip's, with any lines that continue it.
var indexSetting = lazy.Pattern(`(?mi)^\s*(?:(?:extra[-_])?index[-_]url|find[-_]links)\s*[=:](.*(?:\n[ \t]+\S.*)*)`)

func indexesFor(folder string) []string {
	variables := settings.VariablesFor(folder)
	addresses := strings.Fields(strings.Join(variables.All(indexVariables...), " "))
	for _, file := range pipFiles(folder, variables) {
		for _, found := range indexSetting().FindAllStringSubmatch(settings.Text(file), -1) {
			addresses = append(addresses, strings.Fields(found[1])...)
		}
	}
	// What uv and Poetry export does not name the index that their project sets.
	for _, file := range tomlFiles(folder, variables) {
		addresses = append(addresses, indexesIn(file)...)
	}
	return addresses
}

func pipFiles(project string, variables settings.Variables) []string {
	folders := []string{
		"/etc", "/etc/xdg/pip", "/Library/Application Support/pip",
		settings.Home(".pip"), settings.Home("pip"), settings.Home(".config", "pip"), settings.Config("pip"),
	}
	folders = slices.Concat(
		folders,
		variables.Paths("XDG_CONFIG_HOME", "pip"),
		variables.Paths("PROGRAMDATA", "pip"),
		variables.Paths("VIRTUAL_ENV"),
		variables.Paths("CONDA_PREFIX"),
	)
	// An environment's own settings count whether it is active or not.
	for _, above := range settings.InCheckout(project) {
		folders = append(append(folders, above), environmentsIn(above)...)
	}
	files := variables.Paths("PIP_CONFIG_FILE")
	for _, folder := range folders {
		files = append(files, filepath.Join(folder, "pip.conf"), filepath.Join(folder, "pip.ini"))
	}
	return files
}

func tomlFiles(project string, variables settings.Variables) []string {
	files := []string{"/etc/uv/uv.toml", settings.Config("uv", "uv.toml"), settings.Home(".config", "uv", "uv.toml")}
	files = append(files, variables.Paths("UV_CONFIG_FILE")...)
	for _, above := range settings.Upwards(project) {
		for _, name := range []string{"uv.toml", pyprojectName, "Pipfile"} {
			files = append(files, filepath.Join(above, name))
		}
	}
	return files
}

// uvIndexes are uv's settings that name an index. Its table for pip has them too.
type uvIndexes struct {
	Index []struct{ URL string }
	Main  string   `toml:"index-url"`
	Extra []string `toml:"extra-index-url"`
	Links []string `toml:"find-links"`
	Pip   *uvIndexes
}

func (u *uvIndexes) addresses() []string {
	if u == nil {
		return nil
	}
	all := slices.Concat(u.Extra, u.Links, strings.Fields(u.Main), u.Pip.addresses())
	for _, index := range u.Index {
		all = append(all, index.URL)
	}
	return all
}

// indexesIn gives the indexes that a uv.toml, a pyproject.toml or a Pipfile names. One that is broken may name any.
func indexesIn(file string) []string {
	type sources struct{ Source []struct{ URL string } }
	var parsed struct {
		uvIndexes
		sources
		Tool struct {
			UV          uvIndexes
			Poetry, PDM sources
		}
	}
	if _, err := toml.Decode(settings.Text(file), &parsed); err != nil {
		return []string{settings.Unknown}
	}
	addresses := slices.Concat(parsed.addresses(), parsed.Tool.UV.addresses())
	for _, source := range slices.Concat(parsed.Source, parsed.Tool.Poetry.Source, parsed.Tool.PDM.Source) {
		addresses = append(addresses, strings.Fields(source.URL)...)
	}
	return addresses
}
