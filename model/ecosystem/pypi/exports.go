package pypi

import (
	"iter"
	"strings"
	"sync"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/exports"
	"changelens/model/exports/python"
	"changelens/model/internal/lazy"
)

// Exports reads the packages that the copy's list of files names.
func (Ecosystem) Exports(pin lock.Pin, found installed.Copy) *exports.Copy {
	opened := sync.OnceValue(func() exports.Package {
		return python.Open(found.Store, packagesIn(found.Text("RECORD")))
	})
	addOns := exports.Files{FS: found.Store}.AddOnCode(buildingOn(canonical(pin.Name), found.Store), ".py")
	return &exports.Copy{
		Open:   func(string) exports.Package { return opened() },
		AddOns: func(string) []*exports.Code { return []*exports.Code{addOns} },
	}
}

// buildingOn yields the paths of each distribution that is named after another, or requires it.
func buildingOn(name string, store installed.Store) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, entry := range settings.NamesIn(string(store)) {
			other, _, isDistribution := cutDistribution(entry)
			if !isDistribution || other == name {
				continue
			}
			about := store.Copy(entry)
			isAddOn := strings.Contains(other, name) || requires(about.Text(metadataName), name)
			if isAddOn && !yield(python.PathsOf(packagesIn(about.Text("RECORD")))) {
				return
			}
		}
	}
}

var requiredName = lazy.Pattern(`^Requires-Dist: *([\w.-]+)`)

func requires(metadata, name string) bool {
	for line := range strings.Lines(metadata) {
		if found := requiredName().FindStringSubmatch(line); found != nil && canonical(found[1]) == name {
			return true
		}
	}
	return false
}
