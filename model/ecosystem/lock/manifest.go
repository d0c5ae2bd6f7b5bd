package lock

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

// Manifest is the file in which a project asks for packages by range. Only a lock file says which versions those are.
type Manifest struct {
	// Name is the project's own package.
	Name string
	// Asked has each package's ranges, by its canonical name. They may hold passwords.
	Asked map[string][]string
	// MayBeUnused has the packages whose ranges it only offers to other manifests, as a catalog does.
	MayBeUnused map[string]bool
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

// Offer records a range that other manifests may ask for.
func (m *Manifest) Offer(name, wanted string) {
	if m.MayBeUnused == nil {
		m.MayBeUnused = map[string]bool{}
	}
	m.MayBeUnused[name] = true
	m.Ask(name, wanted)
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

// AddMember makes a member's folder the user of what its manifest asks for, in a file that hides its members.
func (f *File) AddMember(folder string, manifest Manifest) {
	if !f.HidesMembers {
		return
	}
	for name, ranges := range manifest.Asked {
		var newest *Pin
		pins := f.Named(name)
		for i, pin := range pins {
			isNewer := newest == nil || Numbers(pin.Version).Compare(Numbers(newest.Version)) > 0
			if isNewer && AdmitsAny(ranges, pin) {
				newest = &pins[i]
			}
		}
		if newest != nil {
			newest.Users = append(newest.Users, folder)
		}
	}
}

const plainBound = `([<>=!~^]*)v?(\d+(?:\.\d+)*)(?:\.[*xX])*`

var (
	bound      = lazy.Pattern(plainBound)
	plainRange = lazy.Pattern(`^(?:` + plainBound + `|[*,|])*$`)
	// prerelease is the label after a bound's numbers. It begins with a letter, unlike the end of a range with a hyphen.
	prerelease = lazy.Pattern(`(\d)-[A-Za-z][\w.-]*`)
)

// IsPlainRange reports whether a range is only versions with bounds, as all ecosystems write them.
func IsPlainRange(wanted string) bool { return plainRange().MatchString(withoutLabels(wanted)) }

func withoutLabels(wanted string) string { return prerelease().ReplaceAllString(wanted, "$1") }

// Spans reports whether a move surely leads from one of some ranges to another.
func (m Move) Spans(earlier []string, wanted string) bool {
	holds := func(wanted string, pin Pin) bool {
		return pin.Version != "" && IsPlainRange(wanted) && Admits(wanted, pin)
	}
	return holds(wanted, m.New) && slices.ContainsFunc(earlier, func(was string) bool { return holds(was, m.Old) })
}

// AdmitsAny reports whether a pin may answer one of some ranges.
func AdmitsAny(ranges []string, pin Pin) bool {
	return slices.ContainsFunc(ranges, func(wanted string) bool { return Admits(wanted, pin) })
}

// Admits reports whether a pin may answer a range. It errs towards yes if the range is not plain, and within a major
// version, where tools differ.
func Admits(wanted string, pin Pin) bool {
	if pin.Version == "" || !IsPlainRange(wanted) {
		return true
	}
	if numbers := withoutLabels(wanted); numbers != wanted {
		wanted = numbers
		pin.Version = withoutLabels(pin.Version)
	}
	for choice := range strings.SplitSeq(wanted, "||") {
		fails := func(found []string) bool { return !meets(Numbers(pin.Version), found[1], Numbers(found[2])) }
		if !slices.ContainsFunc(bound().FindAllStringSubmatch(choice, -1), fails) {
			return true
		}
	}
	return false
}

func meets(pinned model.Version, operator string, wanted model.Version) bool {
	order := pinned.Compare(wanted)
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
	// In most tools 0.x and ~0.2 admit more than ^0.2 does.
	holdsSecond := wanted.Number(0) == 0 && wanted.Places() > 1 && !strings.HasPrefix(operator, "~")
	if holdsSecond && pinned.Number(1) != wanted.Number(1) {
		return false
	}
	return order >= 0 && pinned.Number(0) == wanted.Number(0)
}
