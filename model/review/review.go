// Package review gives the plans of all the dependencies that moved between two sets of lock files.
//
// Compare finds what moved, Read adds the notes that are on the machine, and Fetch those that are not.
// Each gives a new Review; neither a Review nor a Dependency is ever modified.
package review

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/source"
	"changelens/model/upgrade"
)

// Review is a bump, with as much of its notes as has been read.
type Review struct {
	// Name is the checkout's, for display.
	Name string
	// Compared is a sentence on what was compared with what.
	Compared string
	// Base is the revision that was given or chosen, or empty for two files.
	Base string
	// LockFiles name those in which something moved.
	LockFiles []string
	// Watch has the paths of all the lock files, changed or not.
	Watch []string
	// Problems are the lock files that could not be read or, as warnings, not in whole. What moved in them is not known.
	Problems []source.Problem
	// Dependencies run by group, and then by how much attention they need.
	Dependencies []*Dependency
	// Shown is Dependencies with those released together as one, which has the others in With.
	Shown []*Dependency

	// root is the folder that paths are shown from and, unless two files were given, that code is searched in.
	root       string
	isCheckout bool
	// factsIn is where the sample keeps its advisories.
	factsIn string
}

// With gives the review with newer values for some of its dependencies, as Options.Each delivers them.
func (r *Review) With(newer ...*Dependency) *Review {
	byKey := map[string]*Dependency{}
	for _, dependency := range slices.Concat(r.Dependencies, newer) {
		byKey[dependency.Key()] = dependency
	}
	next := *r
	next.Dependencies = make([]*Dependency, len(r.Dependencies))
	for i, dependency := range r.Dependencies {
		next.Dependencies[i] = byKey[dependency.Key()]
	}
	next.arrange()
	return &next
}

// Item is a change in one dependency's plan.
type Item struct {
	Dependency *Dependency
	upgrade.Entry
}

// ReadFirst gives the urgent changes of all the dependencies, by part and then by rank.
func (r *Review) ReadFirst() []Item {
	var items []Item
	for _, part := range upgrade.Parts() {
		for _, dependency := range r.Shown {
			if part.IsUrgent() && dependency.Plan != nil {
				for _, entry := range dependency.Plan.Entries(part) {
					items = append(items, Item{dependency, entry})
				}
			}
		}
	}
	return items
}

// Moved counts the dependencies that have both an old and a new version.
func (r *Review) Moved() int { return r.count(func(*Dependency) bool { return true }) }

func (r *Review) count(holds func(*Dependency) bool) int {
	count := 0
	for _, dependency := range r.Dependencies {
		if dependency.Group() != AddedOrRemoved && holds(dependency) {
			count++
		}
	}
	return count
}

// Gaps is a sentence on how many dependencies lack notes, or "" if none does.
func (r *Review) Gaps() string {
	none := r.count(func(d *Dependency) bool { return d.Status == None })
	partial := r.count(func(d *Dependency) bool { return d.Status == Partial })
	has := func(count int) string {
		if count == 1 {
			return "has"
		}
		return "have"
	}
	of := " of " + dependencies(r.Moved()) + " "
	switch {
	case none > 0 && partial > 0:
		return fmt.Sprintf("%s%s%s no notes on this machine, and %s %s only some.", model.Count(none), of, has(none), model.Count(partial), has(partial))
	case none > 0:
		return model.Count(none) + of + has(none) + " no notes on this machine."
	case partial > 0:
		return model.Count(partial) + of + has(partial) + " only some notes on this machine."
	}
	return ""
}

// Summary counts what moved: "17 dependencies moved, 3 added, 1 removed".
func (r *Review) Summary() string {
	added, removed := 0, 0
	for _, dependency := range r.Dependencies {
		if dependency.From == "" {
			added++
		} else if dependency.To == "" {
			removed++
		}
	}
	parts := []string{dependencies(r.Moved()) + " moved"}
	if added > 0 {
		parts = append(parts, model.Count(added)+" added")
	}
	if removed > 0 {
		parts = append(parts, model.Count(removed)+" removed")
	}
	return strings.Join(parts, ", ")
}

func dependencies(count int) string {
	if count == 1 {
		return "1 dependency"
	}
	return model.Count(count) + " dependencies"
}
