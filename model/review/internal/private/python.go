package private

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/lockfile"
	"changelens/model/review/internal/settings"
)

// indexSetting matches a setting of pip or uv, with any lines that continue it.
var indexSetting = regexp.MustCompile(`(?mi)^\s*(?:(?:extra[-_])?index[-_]url|find[-_]links|url)\s*[=:](.*(?:\n[ \t]+\S.*)*)`)

func pipHasOtherIndex(folder string) bool {
	var addresses []string
	for _, name := range []string{"PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS", "UV_INDEX", "UV_INDEX_URL", "UV_DEFAULT_INDEX", "UV_EXTRA_INDEX_URL"} {
		addresses = append(addresses, strings.Fields(os.Getenv(name))...)
	}
	for _, file := range []string{
		os.Getenv("PIP_CONFIG_FILE"), "/etc/pip.conf", "/etc/xdg/pip/pip.conf", settings.Home(".pip", "pip.conf"), settings.Home(".config", "pip", "pip.conf"),
		settings.Config("pip", "pip.conf"), settings.Config("pip", "pip.ini"), settings.Config("uv", "uv.toml"),
		filepath.Join(os.Getenv("VIRTUAL_ENV"), "pip.conf"), filepath.Join(folder, ".venv", "pip.conf"), filepath.Join(folder, "pip.conf"),
	} {
		for _, found := range indexSetting.FindAllStringSubmatch(settings.Text(file), -1) {
			addresses = append(addresses, strings.Fields(found[1])...)
		}
	}
	// What uv and Poetry export does not name the index that their project sets.
	for _, above := range append(settings.Upwards(folder), settings.Home(".config", "uv")) {
		addresses = append(addresses, indexesIn(above)...)
	}
	return slices.ContainsFunc(addresses, func(address string) bool {
		return lockfile.PyPI.OriginOf(strings.Trim(address, `"',[]`)) != lockfile.PublicRegistry
	})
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

// indexesIn gives the indexes that a folder's uv.toml, pyproject.toml or Pipfile names.
func indexesIn(folder string) []string {
	var addresses []string
	for _, name := range []string{"uv.toml", "pyproject.toml", "Pipfile"} {
		type sources struct{ Source []struct{ URL string } }
		var own uvIndexes
		var project struct {
			sources
			Tool struct {
				UV          uvIndexes
				Poetry, PDM sources
			}
		}
		text := []byte(settings.Text(filepath.Join(folder, name)))
		if toml.Unmarshal(text, &own) != nil || toml.Unmarshal(text, &project) != nil {
			return []string{"unknown"}
		}
		addresses = slices.Concat(addresses, own.addresses(), project.Tool.UV.addresses())
		for _, source := range slices.Concat(project.Source, project.Tool.Poetry.Source, project.Tool.PDM.Source) {
			addresses = append(addresses, strings.Fields(source.URL)...)
		}
	}
	return addresses
}
