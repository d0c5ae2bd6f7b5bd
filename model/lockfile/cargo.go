package lockfile

import (
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

const newestCargo = 4

func readCargo(text string, _ Options) ([]Pin, error) {
	var lock struct {
		Version int // the first two versions do not state it
		Package []struct {
			Name, Version, Source string
			Dependencies          []string
		}
	}
	_, err := toml.Decode(text, &lock)
	if lock.Version > newestCargo {
		return nil, unknownVersion(strconv.Itoa(lock.Version))
	}
	if err != nil {
		return nil, err
	}
	// A dependency is written "name", "name version" or "name version (source)".
	users := map[string][]string{}
	for _, entry := range lock.Package {
		for _, wanted := range entry.Dependencies {
			if entry.Source == "" {
				wanted, _, _ = strings.Cut(wanted, " (")
				users[wanted] = append(users[wanted], entry.Name)
			}
		}
	}
	var pins []Pin
	for _, entry := range lock.Package {
		pin := Pin{Name: entry.Name, Version: entry.Version}
		pin.Users = append(append(pin.Users, users[pin.Name]...), users[pin.Name+" "+pin.Version]...)
		switch kind, address, _ := strings.Cut(entry.Source, "+"); kind {
		case "":
			continue
		case "registry", "sparse":
			pin.Origin = Cargo.OriginOf(address)
		default:
			pin.Origin, pin.Revision = Repository, revisionOf(address)
		}
		pins = append(pins, pin)
	}
	return pins, nil
}
