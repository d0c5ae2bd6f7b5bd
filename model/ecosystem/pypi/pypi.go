// Package pypi is the ecosystem of Python's distributions, as pip, uv and Poetry install them.
package pypi

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// Ecosystem is Python's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:      "pypi",
	OnDepsDev: true,
	Runtime:   floorRuntime,
	Install:   "installing into .venv",
	Formats: []lock.Format{
		{Names: lock.Names{"poetry.lock"}, Sign: regexp.MustCompile(`(?m)^content-hash = `), Read: readPoetry},
		{Names: lock.Names{"uv.lock"}, Sign: regexp.MustCompile(`(?m)^source = \{`), Read: readUV},
		{
			Names:      append(listNames(".txt"), "constraints.txt", "constraints[_.]*.txt", "constraints-*.txt"),
			Sign:       regexp.MustCompile(`(?m)^\w[\w.\[\],-]* ?==`),
			Read:       readRequirements,
			MayBeEmpty: true,
			Include:    regexp.MustCompile(`-\x00?[rc]`),
			Project:    projectOfList,
		},
	},
	Manifests: []lock.ManifestFormat{
		{Names: lock.Names{pyprojectName}, Read: readPyproject},
		{Names: listNames(".in"), Read: readWishList},
		{Names: lock.Names{"setup.py", "setup.cfg"}, Read: readSetup},
	},
}

// listFolders hold lists of requirements under any name.
var listFolders = []string{"requirements", "requirements.d", "reqs"}

// listNames gives the names that lists of requirements go by.
func listNames(extension string) lock.Names {
	var names lock.Names
	for _, before := range []string{"", `*[\-_.]`} {
		for _, after := range []string{"", `[\-_.]*`} {
			names = append(names, before+"requirements"+after+extension)
		}
	}
	for _, folder := range listFolders {
		names = append(names, folder+"/*"+extension, folder+"/*/*"+extension)
	}
	return append(names, "Requirements"+extension, "reqs"+extension, `reqs[\-_.]*`+extension, `*[\-_.]reqs`+extension)
}

// projectOfList looks above a folder of lists, as in requirements/base.txt.
func projectOfList(file string) string {
	folder := path.Dir(file)
	if slices.Contains(listFolders, path.Base(folder)) {
		return path.Dir(folder)
	}
	return folder
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Canonical ignores case, and the kind of mark between words.
func (Ecosystem) Canonical(name string) string { return canonical(name) }

var wordGaps = lazy.Pattern(`[-_.]+`)

func canonical(name string) string { return wordGaps().ReplaceAllString(strings.ToLower(name), "-") }

func moduleNamed(name string) string { return strings.ReplaceAll(canonical(name), "-", "_") }

// Order goes by the epoch first, as in 1!2.0.
func (Ecosystem) Order(a, b string) int {
	epoch := func(version string) string { return version[:max(0, strings.IndexByte(version, '!'))] }
	return cmp.Or(cmp.Compare(epoch(a), epoch(b)), lock.Numbers(a).Compare(lock.Numbers(b)))
}

func indexAt(address string) lock.Origin {
	return lock.RegistryAt(address, "pypi.org", "pypi.python.org")
}
