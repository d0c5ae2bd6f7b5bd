package saved

import (
	"path/filepath"
	"slices"

	"changelens/model/source"
	"changelens/ui/internal/app/saved/fingerprint"
)

const mostOpened = 50

// owner says whose review a file is. It has a Source or a Checkout.
type owner struct {
	// Source is the identity of what is reviewed, where it was last opened.
	Source source.Source `json:"source,omitempty"`
	// Checkout has the real path of a checkout whose dependencies are reviewed, or those of two lock files.
	Checkout []string `json:"checkout,omitempty"`
	// Opened has the names, without links, that it has been opened by.
	Opened []source.Source `json:"opened,omitempty"`
	// Root is that of the git checkout that holds it, if any.
	Root        string                  `json:"root,omitempty"`
	Fingerprint fingerprint.Fingerprint `json:"fingerprint,omitzero"`
}

func ownerOfSource(of source.Source) owner {
	var opened source.Source
	for _, location := range of.Absolute() {
		if location.IsLocal() {
			location = source.Location(realPath(string(location)))
		}
		opened = append(opened, location)
	}
	o := owner{Source: of.Identity(), Opened: []source.Source{opened}}
	if paths := o.paths(); len(paths) > 0 {
		o.Root = fingerprint.Root(paths[0])
		o.Fingerprint = fingerprint.OfChangelogs(paths)
	}
	return o
}

func ownerOfCheckout(paths []string) owner {
	var o owner
	var opened source.Source
	for _, path := range paths {
		o.Checkout = append(o.Checkout, realPath(path))
		opened = append(opened, source.Location(realPath(path)))
	}
	o.Opened = []source.Source{opened}
	if len(paths) > 0 {
		o.Root = fingerprint.Root(o.Checkout[0])
		o.Fingerprint = fingerprint.OfCheckout(o.Checkout)
	}
	return o
}

func (o owner) isCheckout() bool { return len(o.Checkout) > 0 }

// paths gives none for a source that is not all on this machine, which is known by its address.
func (o owner) paths() []string {
	paths := slices.Clone(o.Checkout)
	for _, location := range o.Source {
		if !location.IsLocal() {
			return nil
		}
		paths = append(paths, string(location))
	}
	return paths
}

// at reads the owner of the same sort that has a name now.
func (o owner) at(name source.Source) owner {
	if !o.isCheckout() {
		return ownerOfSource(name)
	}
	var paths []string
	for _, location := range name {
		paths = append(paths, string(location))
	}
	return ownerOfCheckout(paths)
}

func (o owner) hasPathsOf(other owner) bool {
	return slices.Equal(o.Source, other.Source) && slices.Equal(o.Checkout, other.Checkout)
}

func (o owner) wasOpenedBy(name source.Source) bool {
	return slices.ContainsFunc(o.Opened, func(have source.Source) bool { return slices.Equal(have, name) })
}

// match says how well a stored review fits the project that is being opened. A greater one fits better.
type match uint8

const (
	unrelated match = iota
	// similar is a review that may be another project's. The user is offered a copy.
	similar
	moved
	cloned
	inPlace
)

// match goes by the path only while nothing speaks against it.
func (o owner) match(stored owner) match {
	if o.isCheckout() != stored.isCheckout() {
		return unrelated
	}
	// A folder's identity changes when its only changelog, named for its project, is joined by another.
	if o.hasPathsOf(stored) || stored.wasOpenedBy(o.Opened[0]) || stored.wasOpenedBy(o.Source) {
		return o.matchInPlace(stored)
	}
	now := o.Fingerprint
	then := stored.Fingerprint
	switch {
	case len(o.paths()) != len(stored.paths()) || now.IsZero():
		return unrelated
	case now.IsCloneOf(then):
		return cloned
	case now.SharesFilesWith(then) && !stored.livesApartFrom(o):
		return moved
	case now.HasNotesOf(then):
		bothInGit := now.Origin != 0 && then.Origin != 0
		if bothInGit || stored.livesApartFrom(o) {
			return similar
		}
		return moved
	case now.SharesFilesWith(then), o.mayBeMoved(stored):
		return similar
	}
	return unrelated
}

func (o owner) matchInPlace(stored owner) match {
	// Two clones of a template part when one of them gets a repository of its own.
	hasParted := o.Fingerprint.HasOtherHost(stored.Fingerprint) && stored.livesApartFrom(o)
	if hasParted || o.Fingerprint.Contradicts(stored.Fingerprint) {
		return similar
	}
	return inPlace
}

// livesApartFrom reports whether the stored project is still at one of its paths, other than the new owner's.
func (o owner) livesApartFrom(other owner) bool {
	return slices.ContainsFunc(o.Opened, func(name source.Source) bool {
		there := o.at(name)
		found := there.Fingerprint
		stored := o.Fingerprint
		isIt := found.IsCloneOf(stored) || found.SharesFilesWith(stored) || found.HasNotesOf(stored)
		return isIt && !there.hasPathsOf(other)
	})
}

// mayBeMoved reports whether the stored project had this one's name, and has gone. It is all that format 2 can tell.
func (o owner) mayBeMoved(stored owner) bool {
	old := stored.paths()[0]
	sameName := filepath.Base(old) == filepath.Base(o.paths()[0])
	return sameName && !exists(old) && !o.Fingerprint.HasOtherHost(stored.Fingerprint)
}

// isRecordedIn reports whether writing the review would say nothing new of its owner.
func (o owner) isRecordedIn(stored owner) bool {
	samePrint := o.Fingerprint.IsZero() || o.Fingerprint.Equal(stored.Fingerprint)
	return samePrint && o.hasPathsOf(stored) && stored.wasOpenedBy(o.Opened[0])
}

// passTo records where the review's project is now. Paths that the user named in its old folder follow it.
func (r *review) passTo(now owner) {
	old := r.owner
	r.owner = now
	if now.Fingerprint.IsZero() {
		r.Root = old.Root
		r.Fingerprint = old.Fingerprint
	}
	r.Opened = slices.Clone(now.Opened)
	for _, name := range old.Opened {
		if len(r.Opened) < mostOpened && !r.wasOpenedBy(name) && !hasGone(name) {
			r.Opened = append(r.Opened, name)
		}
	}
	r.movePaths(old.folder(), r.folder())
}

func hasGone(name source.Source) bool {
	return slices.ContainsFunc(name, func(l source.Location) bool { return l.IsLocal() && !exists(string(l)) })
}

// folder gives what is moved or cloned as a whole, or "".
func (o owner) folder() string {
	if paths := o.paths(); o.Root == "" && len(paths) == 1 {
		return paths[0]
	}
	return o.Root
}

func (r *review) movePaths(from, to string) {
	if from == "" || to == "" || from == to {
		return
	}
	move := func(path string) string {
		inside, err := filepath.Rel(from, realPath(path))
		if err != nil || !filepath.IsLocal(inside) || !exists(filepath.Join(to, inside)) {
			return path
		}
		return filepath.Join(to, inside)
	}
	for i, path := range r.Scanned {
		r.Scanned[i] = move(path)
	}
	for dependency, location := range r.Given {
		if location.IsLocal() {
			r.Given[dependency] = source.Location(move(string(location)))
		}
	}
}
