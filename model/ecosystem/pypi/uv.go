package pypi

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
)

// uvNeed has a version only where the name has several.
type uvNeed struct{ Name, Version string }

type uvSource struct{ Registry, Git, URL, Path, Directory, Editable, Virtual string }

type uvPackage struct {
	Name, Version string
	Source        uvSource
	Dependencies  []uvNeed
	Optional      map[string][]uvNeed `toml:"optional-dependencies"`
	Development   map[string][]uvNeed `toml:"dev-dependencies"`
}

func readUV(text string, _ lock.Beside) (*lock.File, error) {
	var parsed struct {
		Version int
		Package []uvPackage
	}
	_, err := toml.Decode(text, &parsed)
	switch {
	case parsed.Version > 1, parsed.Version < 1 && err == nil:
		return nil, lock.UnknownVersion(strconv.Itoa(parsed.Version))
	case err != nil:
		return nil, err
	}
	users := map[uvNeed][]string{}
	for _, entry := range parsed.Package {
		if entry.isOwn() {
			for _, need := range entry.needs() {
				users[need] = append(users[need], entry.Name)
			}
		}
	}
	file := &lock.File{}
	for _, entry := range parsed.Package {
		if entry.isOwn() {
			continue
		}
		pin := lock.Pin{Name: entry.Name, Version: entry.Version}
		pin.Users = slices.Concat(users[uvNeed{Name: pin.Name}], users[uvNeed{pin.Name, pin.Version}])
		pin.Origin, pin.Revision = entry.Source.origin()
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

func (p uvPackage) isOwn() bool { return p.Source.Editable != "" || p.Source.Virtual != "" }

func (p uvPackage) needs() []uvNeed {
	lists := slices.AppendSeq(slices.Collect(maps.Values(p.Optional)), maps.Values(p.Development))
	return slices.Concat(append(lists, p.Dependencies)...)
}

func (s uvSource) origin() (origin lock.Origin, revision string) {
	switch {
	case s.Registry != "":
		return indexAt(s.Registry), ""
	case s.Git != "" || s.URL != "":
		return lock.Repository, lock.RevisionOf(cmp.Or(s.Git, s.URL))
	}
	return lock.LocalPath, cmp.Or(s.Path, s.Directory)
}
