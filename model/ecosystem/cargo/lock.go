package cargo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
)

const newestLockVersion = 4

type crate struct {
	Name, Version string
	// Source is empty for the workspace's own crates.
	Source string
	// Dependencies are written "name", "name version" or "name version (source)".
	Dependencies []string
}

func readLock(text string, _ lock.Beside) (*lock.File, error) {
	var parsed struct {
		Version int // the first two versions do not state it
		Package []crate
	}
	_, err := toml.Decode(text, &parsed)
	switch {
	case parsed.Version > newestLockVersion:
		return nil, lock.UnknownVersion(strconv.Itoa(parsed.Version))
	case err != nil:
		return nil, err
	case len(parsed.Package) == 0: // it lists at least the workspace's own
		return nil, lock.ErrNoPackages
	}
	users := usersOf(parsed.Package)
	file := &lock.File{}
	for _, entry := range parsed.Package {
		if entry.Source == "" {
			continue
		}
		pin := lock.Pin{Name: entry.Name, Version: entry.Version}
		pin.Users = slices.Concat(users[pin.Name], users[pin.Name+" "+pin.Version])
		pin.Origin, pin.Revision = originOf(entry.Source)
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

func usersOf(crates []crate) map[string][]string {
	users := map[string][]string{}
	for _, entry := range crates {
		if entry.Source != "" {
			continue
		}
		for _, wanted := range entry.Dependencies {
			wanted, _, _ = strings.Cut(wanted, " (")
			users[wanted] = append(users[wanted], entry.Name)
		}
	}
	return users
}

func originOf(source string) (origin lock.Origin, revision string) {
	kind, address, _ := strings.Cut(source, "+")
	switch {
	case kind != "registry" && kind != "sparse":
		return lock.Repository, lock.RevisionOf(address)
	case address == "https://github.com/rust-lang/crates.io-index":
		return lock.PublicRegistry, ""
	}
	return lock.RegistryAt(address, "index.crates.io"), ""
}
