// Package nuget is the ecosystem of .NET's packages.
package nuget

import (
	"cmp"
	"regexp"
	"strings"

	"changelens/model/ecosystem/internal/numbering"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

// Ecosystem is NuGet's.
type Ecosystem struct{ lock.Conventional }

const lockName = "packages.lock.json"

// versionFromProperty matches a file whose versions another file may set.
var versionFromProperty = lazy.Pattern(`(?i)version(?:override)?\s*(?:=\s*["']|>)[^"'<]*\$\(|\$\x00\(`)

var description = lock.Description{
	Name:           "nuget",
	OnDepsDev:      true,
	SharesSettings: true,
	Install:        "dotnet restore",
	Formats: []lock.Format{
		{Names: lock.Names{lockName, "packages.*.lock.json"}, Sign: regexp.MustCompile(`"contentHash"\s*:`), Read: readLock},
		{
			Names:         lock.Names{"*.csproj", "*.fsproj", "*.vbproj", "*.vcxproj", "*.sqlproj", "Directory.Packages.props"},
			Sign:          regexp.MustCompile(`<Package(?:Reference|Version)\s`),
			Read:          readProject,
			Include:       versionFromProperty(),
			IsHandwritten: true,
		},
		{
			Names:         lock.Names{"*.props", "*.targets", "*.proj", "*.projitems", "*.esproj", "*.wapproj", "*.wixproj"},
			Read:          readIfProject,
			Include:       versionFromProperty(),
			MayBeEmpty:    true,
			IsHandwritten: true,
		},
		{Names: lock.Names{"packages.config"}, Sign: regexp.MustCompile(`<package\s+id=`), Read: readPackagesConfig},
	},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Canonical ignores case.
func (Ecosystem) Canonical(name string) string { return strings.ToLower(name) }

// Identity ignores case.
func (e Ecosystem) Identity(pin lock.Pin) string { return e.Canonical(pin.Name) }

// Order has up to four numbers, and ignores the case of a pre-release.
func (Ecosystem) Order(a, b string) int {
	numbersA, labelA := split(a)
	numbersB, labelB := split(b)
	byLabel := numbering.CompareLabels(strings.ToLower(labelA), strings.ToLower(labelB))
	if labelA == "" || labelB == "" {
		byLabel = -byLabel // a release follows its pre-releases
	}
	return cmp.Or(numbering.ComparePadded(numbersA, numbersB, numbering.CompareNumbers), byLabel)
}

func split(version string) (numbers []string, label string) {
	version, _, _ = strings.Cut(version, "+")
	version, label, _ = strings.Cut(version, "-")
	return strings.Split(version, "."), label
}

// oneVersion is a version, which NuGet takes if it exists, or the same in brackets.
var oneVersion = lazy.Pattern(`^\[?\s*(\d+(?:\.\d+){0,3}(?:[-+][\w.+-]+)?)\s*\]?$`)

// exact gives the one spelling that NuGet has for a version, as 1.0.0 for 1.0 and 1.0.0.0. It gives "" for a range.
func exact(wanted string) string {
	found := oneVersion().FindStringSubmatch(wanted)
	if found == nil {
		return ""
	}
	numbers, label := split(found[1])
	numbers = append(numbers, "0", "0", "0")[:4]
	if numbering.IsZero(numbers[3]) {
		numbers = numbers[:3]
	}
	for i, number := range numbers {
		numbers[i] = cmp.Or(strings.TrimLeft(number, "0"), "0")
	}
	return strings.TrimSuffix(strings.Join(numbers, ".")+"-"+label, "-")
}
