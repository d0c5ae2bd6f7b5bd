package saved

import (
	"maps"
	"slices"
	"strings"

	"changelens/model/source"
)

const mostOpened = 50

// review is the stored form of a Review.
type review struct {
	header
	// Source or Checkout says what it is the review of, for a person who reads the file.
	Source   source.Source `json:"source,omitempty"`
	Checkout []string      `json:"checkout,omitempty"`
	// Opened has the sources, without links, that it has been opened by.
	Opened []source.Source `json:"opened,omitempty"`
	// Absorbed names the files of earlier reviews that have been merged in.
	Absorbed []string `json:"absorbed,omitempty"`

	Watch      []string                   `json:"watch,omitempty"`
	Scanned    []string                   `json:"scanned,omitempty"`
	Repository string                     `json:"repository,omitempty"`
	Marks      markTable                  `json:"marks,omitempty"`
	Findings   map[string]Annotation      `json:"findings,omitempty"`
	Bumps      map[string]Annotation      `json:"bumps,omitempty"`
	Given      map[string]source.Location `json:"given,omitempty"`
}

func (r *review) isEmpty() bool {
	return len(r.Watch)+len(r.Scanned)+len(r.Repository)+len(r.Marks)+len(r.Findings)+len(r.Bumps)+len(r.Given) == 0
}

// Review is what the user keeps about one source, or about one checkout's dependencies.
// Any goroutine may use it, and no method waits for the disk.
type Review struct{ document *document[review] }

// ReadReview gives a source's review, and leaves the disk as it is. Changes to it stay in memory.
// With an error it holds what could be read.
func ReadReview(folder string, of source.Source) (*Review, error) {
	return readOnly(reviewOfSource(folder, of))
}

// ReadCheckoutReview is ReadReview for a checkout, or a pair of lock files.
func ReadCheckoutReview(folder string, paths ...string) (*Review, error) {
	return readOnly(reviewOfCheckout(folder, paths))
}

func readOnly(file reviewFile) (*Review, error) {
	opened, err := openDocument(file, func() {})
	return &Review{opened}, err
}

// IsEmpty reports whether there is nothing to lose by deleting the review.
func (r *Review) IsEmpty() bool { return view(r.document, (*review).isEmpty) }

// Delete empties the review, which removes its files.
func (r *Review) Delete() {
	r.document.change(func(kept *review) { *kept = review{Absorbed: kept.Absorbed} })
}

// Watch gives the watch list.
func (r *Review) Watch() []string {
	return view(r.document, func(kept *review) []string { return slices.Clone(kept.Watch) })
}

// SetWatched puts a word on the watch list, or takes it off.
func (r *Review) SetWatched(word string, watched bool) {
	word = strings.Join(strings.Fields(word), " ")
	r.document.change(func(kept *review) {
		kept.Watch = slices.DeleteFunc(kept.Watch, func(have string) bool { return strings.EqualFold(have, word) })
		if watched && word != "" {
			kept.Watch = append(kept.Watch, word)
		}
	})
}

// Scanned gives the full paths of the folders and files that are scanned for findings.
func (r *Review) Scanned() []string {
	return view(r.document, func(kept *review) []string { return slices.Clone(kept.Scanned) })
}

// SetScanned adds a path to those scanned, or takes it away.
func (r *Review) SetScanned(path string, scanned bool) {
	path = fullPath(path)
	r.document.change(func(kept *review) {
		if !scanned {
			kept.Scanned = slices.DeleteFunc(kept.Scanned, func(have string) bool { return have == path })
		} else if !slices.Contains(kept.Scanned, path) {
			kept.Scanned = append(kept.Scanned, path)
		}
	})
}

// Repository gives the repository that the user has named, or "".
func (r *Review) Repository() string {
	return view(r.document, func(kept *review) string { return kept.Repository })
}

// SetRepository names the source's repository. An empty address forgets it.
func (r *Review) SetRepository(address string) {
	r.document.change(func(kept *review) { kept.Repository = address })
}

// Finding gives what the user has noted on a finding.
func (r *Review) Finding(subject string) Annotation {
	return view(r.document, func(kept *review) Annotation { return kept.Findings[subject] })
}

// EditFinding changes what is noted on a finding.
func (r *Review) EditFinding(subject string, edit Edit) {
	r.document.change(func(kept *review) { kept.Findings = with(kept.Findings, subject, edit(kept.Findings[subject])) })
}

// Bump gives what the user has noted on a dependency's bump. The key is the caller's to choose.
func (r *Review) Bump(key string) Annotation {
	return view(r.document, func(kept *review) Annotation { return kept.Bumps[key] })
}

// EditBump changes what is noted on a dependency's bump.
func (r *Review) EditBump(key string, edit Edit) {
	r.document.change(func(kept *review) { kept.Bumps = with(kept.Bumps, key, edit(kept.Bumps[key])) })
}

// Given gives the places of notes that the user has named, by dependency.
func (r *Review) Given() map[string]source.Location {
	return view(r.document, func(kept *review) map[string]source.Location { return maps.Clone(kept.Given) })
}

// SetGiven says where a dependency's notes are. An empty location forgets it.
func (r *Review) SetGiven(dependency string, location source.Location) {
	if location != "" {
		location = source.Source{location}.Absolute()[0]
	}
	r.document.change(func(kept *review) { kept.Given = with(kept.Given, dependency, location) })
}

// absorb merges in a review of format 1, which has only a watch list and marks.
func (r *review) absorb(name string, old *review) {
	r.Absorbed = append(r.Absorbed, name)
	for _, word := range old.Watch {
		if !slices.ContainsFunc(r.Watch, func(have string) bool { return strings.EqualFold(have, word) }) {
			r.Watch = append(r.Watch, word)
		}
	}
	for at, kept := range old.Marks[""] {
		r.Marks.merge("", at, kept)
	}
}

func (r *review) addOpened(by source.Source) {
	if len(by) > 0 && len(r.Opened) < mostOpened && !r.wasOpenedBy(by) {
		r.Opened = append(r.Opened, by)
	}
}

func (r *review) wasOpenedBy(by source.Source) bool {
	return slices.ContainsFunc(r.Opened, func(have source.Source) bool { return slices.Equal(have, by) })
}

// with sets a key, or deletes it for a zero value.
func with[K, V comparable](table map[K]V, key K, value V) map[K]V {
	var zero V
	switch {
	case value == zero:
		delete(table, key)
	case table == nil:
		table = map[K]V{key: value}
	default:
		table[key] = value
	}
	return table
}
