package lock

import (
	"cmp"
	"slices"
)

// File is what a lock file pins.
type File struct {
	Ecosystem Ecosystem
	// Own is the name of the package that the file is for, where other files ask for it as for any other.
	Own string
	// Pins run by name and version.
	Pins []Pin
	// UsersAreFolders says that the pins' users name every workspace, each by its folder.
	UsersAreFolders bool
	// HidesMembers says that it takes for indirect what the projects in folders below it ask for.
	HidesMembers bool
	// Unpinned has what is asked for with no exact version: the lines, by the package's name. They may hold passwords.
	Unpinned map[string]string
	// Unread names the included files that could not be read.
	Unread []string

	// IsHandwritten is its format's.
	IsHandwritten bool
	// Inherited has the names that are asked for with no version, which another file then gives.
	Inherited map[string]bool
	// Variables are those that it sets and that look like versions, with their values.
	Variables map[string]string
	// UsedVariables has the lower-case names of those that its pins take their versions from, wherever they are set.
	UsedVariables map[string]bool

	// aliases has the names of the packages that are asked for as another, by that one.
	aliases map[string][]string
}

// Ask records a direct dependency: at a version or, if that is empty, as wanted in a way that pins nothing.
func (f *File) Ask(name, version, wanted string) {
	if version != "" {
		f.Pins = append(f.Pins, Pin{Name: name, Version: version, Users: UsersIf(true)})
		return
	}
	if f.Unpinned == nil {
		f.Unpinned = map[string]string{}
	}
	f.Unpinned[name] += wanted + "\n"
}

// Inherit records a dependency whose version is left to another file.
func (f *File) Inherit(name string) {
	if f.Inherited == nil {
		f.Inherited = map[string]bool{}
	}
	f.Inherited[name] = true
}

// Tidy sorts the pins, and makes one of a version that is listed in several places.
func (f *File) Tidy() {
	pins := slices.DeleteFunc(f.Pins, func(pin Pin) bool {
		return pin.Name == "" || pin.Version == "" && pin.Revision == ""
	})
	slices.SortFunc(pins, func(a, b Pin) int { return cmp.Or(byKey(a, b), cmp.Compare(a.Alias, b.Alias)) })
	f.Pins = nil
	for _, pin := range pins {
		last := len(f.Pins) - 1
		if last >= 0 && f.Pins[last].key() == pin.key() {
			f.Pins[last].absorb(pin)
			continue
		}
		pin.Users = slices.Clone(pin.Users) // readers share these lists
		f.Pins = append(f.Pins, pin)
	}
	f.aliases = map[string][]string{}
	for i := range f.Pins {
		pin := &f.Pins[i]
		slices.Sort(pin.Folders)
		slices.Sort(pin.Users)
		pin.Users = slices.Compact(pin.Users)
		if pin.Alias != "" && pin.Alias != pin.Name {
			f.aliases[pin.Alias] = slices.Compact(append(f.aliases[pin.Alias], pin.Name))
		}
	}
}

// Likeness gives a point for each package that two tidy files share, and another if its version is the same.
func (f *File) Likeness(other *File) int {
	points := 0
	for _, pin := range f.Pins {
		if _, found := slices.BinarySearchFunc(other.Pins, pin, byKey); found {
			points += 2
		} else if len(other.Named(pin.Name)) > 0 {
			points++
		}
	}
	return points
}

// Named gives a tidy file's pins of one package.
func (f *File) Named(name string) []Pin {
	first, _ := slices.BinarySearchFunc(f.Pins, Pin{Name: name}, byKey)
	end := first
	for end < len(f.Pins) && f.Pins[end].Name == name {
		end++
	}
	return f.Pins[first:end]
}

// AskedAs gives a tidy file's pins that the project asks for by a name.
func (f *File) AskedAs(name string) []Pin {
	pins := slices.Clone(f.Named(name))
	for _, other := range f.aliases[name] {
		pins = append(pins, f.Named(other)...)
	}
	return slices.DeleteFunc(pins, func(pin Pin) bool { return pin.AskedAs() != name })
}

func (p *Pin) absorb(repeat Pin) {
	p.Users = append(p.Users, repeat.Users...)
	p.Repeats += repeat.Repeats + 1
	p.Folders = append(p.Folders, repeat.Folders...)
	p.Origin = max(p.Origin, repeat.Origin)
}

type pinKey struct{ name, version, revision string }

func (p Pin) key() pinKey { return pinKey{p.Name, p.Version, p.Revision} }

func byKey(a, b Pin) int {
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Revision, b.Revision))
}
