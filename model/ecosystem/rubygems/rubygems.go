// Package rubygems is the ecosystem of Ruby's gems, as Bundler installs them.
package rubygems

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"changelens/model/ecosystem/internal/numbering"
	"changelens/model/ecosystem/lock"
	"changelens/model/wording"
)

// Ecosystem is that of RubyGems.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:      "rubygems",
	OnDepsDev: true,
	Install:   "bundle install",
	Runtime:   floorRuntime,
	Formats: []lock.Format{{
		Names: lock.Names{"Gemfile.lock", "gems.locked", "Gemfile*.lock", "*.gemfile.lock"},
		Sign:  regexp.MustCompile(`(?m)^DEPENDENCIES$`),
		Read:  readLock,
	}},
	Manifests: []lock.ManifestFormat{
		{Names: lock.Names{"Gemfile", "gems.rb", "*.gemfile", "*.gemspec"}, Read: readManifest},
	},
}

var floorRuntime = lock.Runtime{Name: wording.Ruby, StatedIn: []lock.Statement{
	{File: "Gemfile", Pattern: regexp.MustCompile(`(?m)^ruby[ (]+["']([^"'#]*)["']`)},
	{File: ".ruby-version", Pattern: regexp.MustCompile(`\A\s*(?:ruby-)?(\d[\d.]*)\s*\z`)},
}}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Privacy needs no settings, as Gemfile.lock states every gem's origin.
func (Ecosystem) Privacy(string) lock.Privacy { return nil }

// Order takes any letter to mark a pre-release.
func (Ecosystem) Order(a, b string) int {
	return numbering.ComparePadded(segmentsOf(a), segmentsOf(b), func(a, b string) int {
		switch {
		case isWord(a) && isWord(b):
			return cmp.Compare(a, b)
		case isWord(a):
			return -1
		case isWord(b):
			return 1
		}
		return numbering.CompareNumbers(a, b)
	})
}

func isWord(segment string) bool { return segment != "" && !numbering.IsNumber(segment) }

// segmentsOf drops the zeros before the first word, so that 1.0.rc1 is 1.rc1.
func segmentsOf(version string) []string {
	segments := numbering.Runs(strings.ReplaceAll(version, "-", ".pre."))
	word := slices.IndexFunc(segments, isWord)
	if word < 0 {
		return segments
	}
	zeros := word
	for zeros > 0 && numbering.IsZero(segments[zeros-1]) {
		zeros--
	}
	return slices.Delete(segments, zeros, word)
}
