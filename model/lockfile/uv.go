package lockfile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/BurntSushi/toml"
)

type uvNeed struct{ Name, Version string }

type uvPackage struct {
	Name, Version string
	Source        struct{ Registry, Git, URL, Path, Directory, Editable, Virtual string }
	Dependencies  []uvNeed
	Optional      map[string][]uvNeed `toml:"optional-dependencies"`
	Development   map[string][]uvNeed `toml:"dev-dependencies"`
}

func (p uvPackage) isOwn() bool { return p.Source.Editable != "" || p.Source.Virtual != "" }

func (p uvPackage) needs() []uvNeed {
	lists := slices.AppendSeq(slices.Collect(maps.Values(p.Optional)), maps.Values(p.Development))
	return slices.Concat(append(lists, p.Dependencies)...)
}

func readUV(text string, _ Options) ([]Pin, error) {
	var lock struct {
		Version int
		Package []uvPackage
	}
	_, err := toml.Decode(text, &lock)
	if lock.Version > 1 || lock.Version != 1 && err == nil {
		return nil, unknownVersion(strconv.Itoa(lock.Version))
	}
	if err != nil {
		return nil, err
	}
	users := map[uvNeed][]string{}
	for _, entry := range lock.Package {
		if entry.isOwn() {
			for _, need := range entry.needs() {
				users[need] = append(users[need], entry.Name)
			}
		}
	}
	var pins []Pin
	for _, entry := range lock.Package {
		pin := Pin{Name: entry.Name, Version: entry.Version, Users: slices.Concat(users[uvNeed{entry.Name, ""}], users[uvNeed{entry.Name, entry.Version}])}
		switch from := entry.Source; {
		case entry.isOwn():
			continue
		case from.Registry != "":
			pin.Origin = PyPI.OriginOf(from.Registry)
		case from.Git != "" || from.URL != "":
			pin.Origin, pin.Revision = Repository, revisionOf(cmp.Or(from.Git, from.URL))
		default:
			pin.Origin, pin.Revision = LocalPath, cmp.Or(from.Path, from.Directory)
		}
		pins = append(pins, pin)
	}
	return pins, nil
}
