// Package review gives a plan and a verdict for each dependency that moved between two sets of lock files.
//
// Compare finds what moved, Read adds the notes that are on the machine, and Fetch those that are not.
// Each gives a new Review; neither a Review nor a Dependency is ever modified.
package review

import (
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/settings"
	"changelens/model/policy"
	"changelens/model/source"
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
	// Watch has the paths of all the dependency files, changed or not, and of the policy.
	Watch []string
	// Problems are the files that could not be read or, as warnings, not in whole. What moved in them is not known.
	Problems []source.Problem
	// Dependencies run by verdict, and then by how much attention they need. What is added or removed comes last.
	Dependencies []*Dependency
	// Shown is Dependencies with those released together as one, which has the others in With.
	Shown []*Dependency

	// root is the folder that paths are shown from and, unless two files were given, that code is searched in.
	root       string
	isCheckout bool
	policy     *policy.Policy
	// locked has the folders of all its projects.
	locked func() map[lockedFolder]bool
	// unmatched has the subjects that the policy accepts, and that the search did not find.
	unmatched model.Cautions
	// factsIn is where the sample keeps its advisories.
	factsIn string
}

// Root gives the folder whose policy counts, for policy.Accept. It is empty for the sample.
func (r *Review) Root() string {
	if r.factsIn != "" {
		return ""
	}
	return r.root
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

// Moved counts the dependencies that have both an old and a new version.
func (r *Review) Moved() int { return r.count((*Dependency).hasMoved) }

func (r *Review) count(holds func(*Dependency) bool) int {
	count := 0
	for _, dependency := range r.Dependencies {
		if holds(dependency) {
			count++
		}
	}
	return count
}

// Shorten gives a file's name as ReadFrom would: from the checkout if it is in it, and with ~ for the home folder.
func (r *Review) Shorten(file string) string {
	const separator = string(filepath.Separator)
	if below, found := strings.CutPrefix(file, r.root+separator); found {
		return filepath.ToSlash(below)
	}
	if home := settings.Home(); len(home) > 1 && strings.HasPrefix(file, home+separator) {
		return "~" + filepath.ToSlash(file[len(home):])
	}
	return file
}
