package lock

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// Manifest is the file in which a project asks for packages by range. Only a lock file says which versions those are.
type Manifest struct {
	// Name is the project's own package.
	Name string
	// Asked has each package's ranges, by its canonical name. They may hold passwords.
	Asked map[string][]string
	// Overrides is whatever forces the versions of indirect packages, as text.
	Overrides string
}

// ManifestFormat is one kind of manifest.
type ManifestFormat struct {
	Names Names
	Read  func(text string) (Manifest, error)
}

// Ask records that the manifest asks for a range of a package.
func (m *Manifest) Ask(name, wanted string) {
	if m.Asked == nil {
		m.Asked = map[string][]string{}
	}
	m.Asked[name] = append(m.Asked[name], strings.Join(strings.Fields(wanted), ""))
}

// NewSince gives the ranges that an earlier state of the manifest did not ask for, by package.
func (m *Manifest) NewSince(before Manifest) map[string][]string {
	fresh := map[string][]string{}
	for name, ranges := range m.Asked {
		for _, wanted := range ranges {
			if !slices.Contains(before.Asked[name], wanted) {
				fresh[name] = append(fresh[name], wanted)
			}
		}
	}
	return fresh
}

const plainBound = `([<>=!~^]*)v?(\d+(?:\.\d+)*)(?:\.[*xX])*`

var (
	bound      = lazy.Pattern(plainBound)
	plainRange = lazy.Pattern(`^(?:` + plainBound + `|[*,|])*$`)
)

// IsPlainRange reports whether a range is only numbers with bounds, as all ecosystems write them.
func IsPlainRange(wanted string) bool { return plainRange().MatchString(wanted) }

// Admits reports whether a pin may answer a plain range. It errs towards yes within a major version, where tools differ.
func Admits(wanted string, pin Pin) bool {
	if pin.Version == "" {
		return true
	}
	for choice := range strings.SplitSeq(wanted, "||") {
		fails := func(found []string) bool { return !meets(pin, found[1], found[2]) }
		if !slices.ContainsFunc(bound().FindAllStringSubmatch(choice, -1), fails) {
			return true
		}
	}
	return false
}

func meets(pin Pin, operator, version string) bool {
	order := Numbers(pin.Version).Compare(Numbers(version))
	switch operator {
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	case ">=":
		return order >= 0
	case "!=":
		return order != 0
	}
	// Only the first number is held, as 0.x and ~=0.2 admit more than ^0.2 does.
	return order >= 0 && Numbers(pin.Version).Number(0) == Numbers(version).Number(0)
}
