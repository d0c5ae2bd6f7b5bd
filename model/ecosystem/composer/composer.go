// Package composer is the ecosystem of PHP's packages.
package composer

import (
	"cmp"
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/internal/numbering"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
	"changelens/model/wording"
)

// Ecosystem is Composer's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:    "composer",
	Install: "composer install",
	Runtime: floorRuntime,
	Formats: []lock.Format{
		{Names: lock.Names{"composer.lock"}, Sign: regexp.MustCompile(`"packages-dev"\s*:`), Read: readLock},
	},
	Manifests: []lock.ManifestFormat{{Names: lock.Names{manifestName}, Read: readManifest}},
}

var floorRuntime = lock.Runtime{Name: wording.PHP, StatedIn: []lock.Statement{
	{File: manifestName, Pattern: regexp.MustCompile(`"require"\s*:\s*\{[^{}]*?"php"\s*:\s*"([^"]*)"`)},
	{File: ".php-version", Pattern: lock.OnlyVersion},
}}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Canonical ignores case.
func (Ecosystem) Canonical(name string) string { return strings.ToLower(name) }

// Privacy needs no settings, as composer.lock states every package's origin.
func (Ecosystem) Privacy(string) lock.Privacy { return nil }

// Release gives none for a branch.
func (Ecosystem) Release(version string) (model.Version, bool) {
	if isBranch(version) {
		return model.Version{}, true
	}
	return lock.Numbers(version), false
}

// Tag is the version as the repository has it, or a branch's commit.
func (Ecosystem) Tag(pin lock.Pin, _ string) string { return cmp.Or(pin.Revision, pin.Version) }

func isBranch(version string) bool {
	return strings.HasPrefix(version, "dev-") || strings.HasSuffix(version, "-dev")
}

// stabilities rank the words after a version's numbers. A version with none has 0.
var stabilities = map[string]int{
	"dev": -4, "alpha": -3, "a": -3, "beta": -2, "b": -2, "rc": -1, "patch": 1, "pl": 1, "p": 1,
}

var numbersAndRest = lazy.Pattern(`^v?([\dx.]*)([^+]*)`)

// Order puts 1.x-dev above every 1.x, and a branch with a name above all.
func (Ecosystem) Order(a, b string) int {
	split := func(version string) (numbers, rest []string) {
		const highest = "9999999"
		if strings.HasPrefix(version, "dev-") {
			return []string{highest + highest}, nil
		}
		parts := numbersAndRest().FindStringSubmatch(strings.ToLower(version))
		return numbering.Runs(strings.ReplaceAll(parts[1], "x", highest)), numbering.Runs(parts[2])
	}
	numbersA, restA := split(a)
	numbersB, restB := split(b)
	return cmp.Or(
		numbering.ComparePadded(numbersA, numbersB, numbering.CompareNumbers),
		numbering.ComparePadded(restA, restB, compareStability),
	)
}

func compareStability(a, b string) int {
	if numbering.IsNumber(a) || numbering.IsNumber(b) {
		return numbering.CompareNumbers(a, b)
	}
	return cmp.Compare(stabilities[a], stabilities[b])
}
