package review

import (
	"strings"

	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
	"changelens/model/review/internal/cover"
)

// Bump is what the lock files and the policy say of one package's move.
type Bump struct {
	Ecosystem lock.Ecosystem
	Name      string
	// From and To are as the lock file writes them. From is empty if it is added, and To if it is removed.
	From, To  string
	Direct    bool
	Step      lock.Step
	LockFiles []string
	// Private is a clause on why its name is never sent, or empty.
	Private string
	// Accepted is the team's reason for letting the move through every gate, or empty.
	Accepted string

	ecosystem ecosystem.Ecosystem
	move      cover.Move
	// isOwn says that its code is in the checkout, so that the change itself shows what it does.
	isOwn bool
	// projects are those of its lock files.
	projects    []*project
	differences *keptDifferences
}

// Group is a part of the list of dependencies.
type Group uint8

// The groups, in display order.
const (
	Direct Group = iota
	Indirect
	AddedOrRemoved
)

// Label gives the name for display.
func (g Group) Label() string { return [...]string{"Direct", "Indirect", "Added and removed"}[g] }

// Key names the move, the same in every run: "npm:kiln 1.0.0 2.0.0".
func (b *Bump) Key() string { return b.Package() + " " + b.From + " " + b.To }

// Package names the package whatever its versions: "npm:kiln".
func (b *Bump) Package() string { return string(b.Ecosystem) + ":" + b.Name }

// IsNamed reports whether a user's word means this package, with its ecosystem or without.
func (b *Bump) IsNamed(name string) bool {
	name = strings.TrimPrefix(name, string(b.Ecosystem)+":")
	return b.ecosystem.Canonical(name) == b.ecosystem.Canonical(b.Name)
}

// Group gives the part of the list that it is in.
func (b *Bump) Group() Group {
	switch {
	case !b.hasMoved():
		return AddedOrRemoved
	case b.Direct:
		return Direct
	}
	return Indirect
}

// Versions gives "1.0.0 → 2.0.0", or the one version of what is added or removed.
func (b *Bump) Versions() string {
	if !b.hasMoved() {
		return shortCommits(b.From + b.To)
	}
	return shortCommits(b.From + " → " + b.To)
}

var longCommit = lazy.Pattern(`(#[0-9a-f]{10})[0-9a-f]{30,}`)

func shortCommits(text string) string { return longCommit().ReplaceAllString(text, "$1") }

func (b *Bump) hasMoved() bool { return b.From != "" && b.To != "" }
