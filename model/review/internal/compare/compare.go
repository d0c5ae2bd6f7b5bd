// Package compare finds what moved between two states of a project's dependency files, and what may have moved unseen.
package compare

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/lock"
	"changelens/model/policy"
	"changelens/model/source"
)

// Comparison is the difference between two states.
type Comparison struct {
	// Root is the folder that files are named from.
	Root string
	// Sentence says what was compared with what.
	Sentence string
	// Base is the revision that was given or chosen, or empty for two files.
	Base string
	// Policy is what the team excludes and accepts.
	Policy *policy.Policy
	// Differences are the lock files in which something moved.
	Differences []Difference
	// Watch has the paths of all the dependency files, changed or not.
	Watch []string
	// Problems are the files that could not be read or, as warnings, not in whole. What moved in them is not known.
	Problems []source.Problem
}

// Difference is what moved in one lock file.
type Difference struct {
	// File is its slash path from the root.
	File      string
	Ecosystem ecosystem.Ecosystem
	Moves     []lock.Move
}

// Files compares two lock files, the older first.
func Files(older, newer string) (*Comparison, error) {
	var files []*lock.File
	var paths []string
	for _, name := range []string{older, newer} {
		full, err := filepath.Abs(name)
		if err != nil {
			return nil, source.Problem{File: name, Err: err}
		}
		file, err := readLockFile(full)
		if err != nil {
			return nil, source.Problem{File: name, Err: err}
		}
		files = append(files, file)
		paths = append(paths, full)
	}
	if files[0].Ecosystem != files[1].Ecosystem {
		return nil, fmt.Errorf("%s is for %s and %s is for %s, so they cannot be compared",
			older, files[0].Ecosystem, newer, files[1].Ecosystem)
	}
	root := filepath.Dir(paths[1])
	agreed, err := policy.Load(root)
	if err != nil {
		return nil, err
	}
	c := &Comparison{
		Root:     root,
		Sentence: "Compared " + older + " with " + newer + ".",
		Policy:   agreed,
		Watch:    append(paths, agreed.Path),
	}
	c.add(lockPair{name: filepath.Base(newer), before: files[0], after: files[1]})
	return c, nil
}

// lockPair is a lock file then and now. One side is nil if the file is new or deleted.
type lockPair struct {
	name          string
	before, after *lock.File
}

// add compares the pairs of each ecosystem together, and keeps their order.
func (c *Comparison) add(pairs ...lockPair) {
	edits := map[lock.Ecosystem][]lock.Edit{}
	for _, pair := range pairs {
		edits[pair.ecosystem()] = append(edits[pair.ecosystem()], lock.Edit{Before: pair.before, After: pair.after})
	}
	outcomes := map[lock.Ecosystem][]lock.Outcome{}
	for name, all := range edits {
		outcomes[name] = lock.CompareAll(ecosystem.Named(name), all)
	}
	for _, pair := range pairs {
		left := outcomes[pair.ecosystem()]
		c.addOutcome(pair, left[0])
		outcomes[pair.ecosystem()] = left[1:]
	}
}

func (p lockPair) ecosystem() lock.Ecosystem { return cmp.Or(p.after, p.before).Ecosystem }

func (c *Comparison) addOutcome(pair lockPair, outcome lock.Outcome) {
	if len(outcome.Moves) > 0 {
		difference := Difference{File: pair.name, Ecosystem: ecosystem.Named(pair.ecosystem()), Moves: outcome.Moves}
		c.Differences = append(c.Differences, difference)
	}
	if len(outcome.Untold) > 0 {
		c.warn(pair.name, fmt.Errorf("what is asked of %s has changed, but with no exact versions the notes cannot "+
			"be told; pin them, or read their release notes yourself", model.Some(outcome.Untold, mostNamed)))
	}
	if len(outcome.Unused) > 0 {
		c.warn(pair.name, fmt.Errorf("the value of %s has changed, but what that is the version of is not known; "+
			"read its release notes yourself", model.Some(outcome.Unused, mostNamed)))
	}
	if pair.after == nil || len(pair.after.Unread) == 0 {
		return
	}
	includesOthers := pair.before == nil || !slices.Equal(pair.before.Unread, pair.after.Unread)
	if includesOthers || len(outcome.Moves)+len(outcome.Untold) > 0 {
		c.warn(pair.name, fmt.Errorf("it includes %s, which cannot be read or is not in the checkout; "+
			"compare that file's two versions by themselves", model.Some(pair.after.Unread, mostNamed)))
	}
}

// mostNamed keeps a message to a line or two.
const mostNamed = 10

func (c *Comparison) fail(file string, err error) {
	c.Problems = append(c.Problems, source.Problem{File: file, Err: err})
}

func (c *Comparison) warn(file string, err error) {
	c.Problems = append(c.Problems, source.Problem{File: file, Err: err, Warning: true})
}

func (c *Comparison) hasNews() bool { return len(c.Differences)+len(c.Problems) > 0 }
