package lockfile

import (
	"cmp"
	"strings"

	"github.com/BurntSushi/toml"
)

// poetryNeeds is a table whose keys are names; its values have several forms, and are not needed.
type poetryNeeds map[string]toml.Primitive

func readPoetry(text string, options Options) ([]Pin, error) {
	var lock struct {
		Metadata struct {
			Version string `toml:"lock-version"`
		}
		Package []struct {
			Name, Version string
			Dependencies  poetryNeeds
			Source        struct {
				Type, URL string
				Commit    string `toml:"resolved_reference"`
			}
		}
	}
	if _, err := toml.Decode(text, &lock); err != nil {
		return nil, err
	}
	if major, _, _ := strings.Cut(lock.Metadata.Version, "."); major != "" && major != "1" && major != "2" {
		return nil, unknownVersion(lock.Metadata.Version)
	}
	asked, needed := askedInPyproject(options), map[string]bool{}
	for _, entry := range lock.Package {
		for name := range entry.Dependencies {
			needed[PyPI.Canonical(name)] = true
		}
	}
	var pins []Pin
	for _, entry := range lock.Package {
		name := PyPI.Canonical(entry.Name)
		pin := Pin{Name: name, Version: entry.Version, Users: usersIf(asked[name] || !needed[name])}
		switch from := entry.Source; from.Type {
		case "":
			pin.Origin = PublicRegistry
		case "git", "url":
			pin.Origin, pin.Revision = Repository, cmp.Or(from.Commit, revisionOf(from.URL))
		case "directory", "file":
			pin.Origin, pin.Revision = LocalPath, from.URL
		default:
			pin.Origin = PyPI.OriginOf(from.URL)
		}
		pins = append(pins, pin)
	}
	return pins, nil
}

// askedInPyproject gives what it can read; without it, only what no package needs is known to be direct.
func askedInPyproject(options Options) map[string]bool {
	var manifest struct {
		Project struct {
			Dependencies []string
			Optional     map[string][]string `toml:"optional-dependencies"`
		}
		Tool struct {
			Poetry struct {
				Dependencies poetryNeeds
				Development  poetryNeeds `toml:"dev-dependencies"`
				Group        map[string]struct{ Dependencies poetryNeeds }
			}
		}
	}
	text, err := options.beside("pyproject.toml")
	if err != nil || toml.Unmarshal([]byte(text), &manifest) != nil {
		return nil
	}
	names, poetry := manifest.Project.Dependencies, manifest.Tool.Poetry
	for _, extra := range manifest.Project.Optional {
		names = append(names, extra...)
	}
	tables := []poetryNeeds{poetry.Dependencies, poetry.Development}
	for _, group := range poetry.Group {
		tables = append(tables, group.Dependencies)
	}
	for _, table := range tables {
		for name := range table {
			names = append(names, name)
		}
	}
	asked := map[string]bool{}
	for _, name := range names {
		asked[PyPI.Canonical(pythonName.FindString(name))] = true
	}
	return asked
}
