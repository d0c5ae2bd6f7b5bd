package pypi

import (
	"cmp"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
)

type poetrySource struct {
	Type, URL string
	Commit    string `toml:"resolved_reference"`
}

func readPoetry(text string, beside lock.Beside) (*lock.File, error) {
	var parsed struct {
		Metadata *struct {
			Version string `toml:"lock-version"`
		}
		Package []struct {
			Name, Version string
			Dependencies  poetryNeeds
			Source        poetrySource
		}
	}
	if _, err := toml.Decode(text, &parsed); err != nil {
		return nil, err
	}
	// The metadata stands last, so a file without it is cut off.
	if parsed.Metadata == nil {
		return nil, lock.ErrNoPackages
	}
	if major, _, _ := strings.Cut(parsed.Metadata.Version, "."); major != "" && major != "1" && major != "2" {
		return nil, lock.UnknownVersion(parsed.Metadata.Version)
	}
	needed := map[string]bool{}
	for _, entry := range parsed.Package {
		for name := range entry.Dependencies {
			needed[canonical(name)] = true
		}
	}
	asked := askedBeside(beside)
	file := &lock.File{HidesMembers: true}
	for _, entry := range parsed.Package {
		name := canonical(entry.Name)
		pin := lock.Pin{Name: name, Version: entry.Version, Users: lock.UsersIf(asked[name] != nil || !needed[name])}
		pin.Origin, pin.Revision = entry.Source.origin()
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

func (s poetrySource) origin() (origin lock.Origin, revision string) {
	switch s.Type {
	case "":
		return lock.PublicRegistry, ""
	case "git", "url":
		return lock.Repository, cmp.Or(s.Commit, lock.RevisionOf(s.URL))
	case "directory", "file":
		return lock.LocalPath, s.URL
	}
	return indexAt(s.URL), ""
}

// askedBeside gives what it can read; without it, only what no package needs is known to be direct.
func askedBeside(beside lock.Beside) map[string][]string {
	text, _ := beside.Text(pyprojectName)
	manifest, _ := readPyproject(text)
	return manifest.Asked
}
