package npm

import (
	"strings"

	"changelens/model/ecosystem/lock"
)

// nestedPackage is an entry of version 1, which holds the packages that are installed below it.
type nestedPackage struct {
	Version      string
	Resolved     address
	Requires     map[string]string
	Dependencies map[string]nestedPackage
}

type nestedReading struct {
	pins []lock.Pin
	// required are the names that some package takes from above itself.
	required map[string]bool
}

// nestedPins takes what package.json asks for as direct. Without one, that is what no package requires.
func nestedPins(top map[string]nestedPackage, asked map[string]string) []lock.Pin {
	reading := nestedReading{required: map[string]bool{}}
	reading.add("", top)
	for i, pin := range reading.pins {
		name := pin.AskedAs()
		_, isDirect := asked[name]
		if asked == nil {
			isDirect = !reading.required[name]
		}
		isOnTop := pin.Folders[0] == nodeModules+name
		reading.pins[i].Users = lock.UsersIf(isOnTop && isDirect)
	}
	return withPrivateScopes(reading.pins)
}

func (r *nestedReading) add(above string, entries map[string]nestedPackage) {
	for name, entry := range entries {
		folder := above + nodeModules + name
		r.pins = append(r.pins, entry.pin(name, folder))
		for wanted := range entry.Requires {
			if _, hasOwn := entry.Dependencies[wanted]; !hasOwn {
				r.required[wanted] = true
			}
		}
		r.add(folder+"/", entry.Dependencies)
	}
}

func (p nestedPackage) pin(name, folder string) lock.Pin {
	pin := lock.Pin{Name: name, Version: p.Version, Folders: []string{folder}}
	pin.Origin, pin.Revision = originOf(string(p.Resolved))
	if target, isAlias := strings.CutPrefix(p.Version, "npm:"); isAlias {
		pin.Alias = name
		pin.Name, pin.Version = cutName(target)
	} else if strings.Contains(p.Version, ":") {
		pin.Version = ""
		pin.Origin, pin.Revision = originOf(p.Version)
	}
	return pin
}
