// Package policy reads and writes .changelens.toml, in which a team says what is not scanned and what it accepts.
package policy

import (
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/walk"
)

// FileName is the name of the file.
const FileName = ".changelens.toml"

// Policy is what one file says. A nil one excludes and accepts nothing.
type Policy struct {
	// Path is the file's. It need not exist yet.
	Path string
	// Entries are in the file's order.
	Entries []Entry

	excluded walk.Patterns
}

// Entry accepts either a finding, by its Subject, or the move of a Dependency To one version.
type Entry struct {
	Subject    string `toml:"subject,omitempty"`
	Dependency string `toml:"dependency,omitempty"`
	To         string `toml:"to,omitempty"`
	Reason     string `toml:"reason"`
}

// HasExclusions reports whether it excludes anything.
func (p *Policy) HasExclusions() bool { return p != nil && len(p.excluded) > 0 }

// Excludes reports whether a file or a folder, given by its absolute path, is left out of scans and reviews.
func (p *Policy) Excludes(path string, isFolder bool) bool {
	if !p.HasExclusions() {
		return false
	}
	below, err := filepath.Rel(filepath.Dir(p.Path), path)
	if err != nil || below == "." || !filepath.IsLocal(below) {
		return false
	}
	return p.excluded.Cover(filepath.ToSlash(below), isFolder)
}

// Findings gives the entries that accept findings.
func (p *Policy) Findings() []Entry { return p.entries(func(e Entry) bool { return e.Subject != "" }) }

// Moves gives the entries that accept moves.
func (p *Policy) Moves() []Entry { return p.entries(func(e Entry) bool { return e.Dependency != "" }) }

func (p *Policy) entries(keep func(Entry) bool) []Entry {
	if p == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool { return !keep(e) })
}

// IsTo reports whether the entry is for this version. A leading v does not count.
func (e Entry) IsTo(version string) bool {
	return strings.TrimPrefix(e.To, "v") == strings.TrimPrefix(version, "v")
}

// Unmatched gives the caution for an entry that matches nothing.
func (e Entry) Unmatched() model.Cautions {
	accepted := e.Subject + ", but there is no such finding"
	if e.Dependency != "" {
		accepted = e.Dependency + " " + e.To + ", but there is no such move"
	}
	return model.EntryUnmatched.Caution(FileName + " accepts " + accepted + "; correct the entry, or delete it.")
}
