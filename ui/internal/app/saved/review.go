package saved

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"changelens/model/source"
)

// review is the stored form of a Review.
type review struct {
	header
	owner
	// Absorbed names the files of earlier reviews that have been merged in.
	Absorbed []string `json:"absorbed,omitempty"`

	Watch      []string                   `json:"watch,omitempty"`
	Scanned    []string                   `json:"scanned,omitempty"`
	Repository string                     `json:"repository,omitempty"`
	Marks      markTable                  `json:"marks,omitempty"`
	Findings   map[string]Annotation      `json:"findings,omitempty"`
	Bumps      map[string]Annotation      `json:"bumps,omitempty"`
	Given      map[string]source.Location `json:"given,omitempty"`
	// Seen has what each ticked bump was known to break when it was ticked. Format 2 did not keep that.
	Seen map[string]Risks `json:"seen,omitempty"`
	// MayFetch says that the user has seen the names that a fetch sends, and agreed. Withheld are never sent.
	MayFetch bool            `json:"may_fetch,omitempty"`
	Withheld map[string]bool `json:"withheld,omitempty"`

	// isOutdated says that the file does not know yet where its project is, or what that looks like now.
	isOutdated bool
	// edits counts the changes to Marks since the file was read.
	edits int
}

func (r *review) isEmpty() bool {
	marks := len(r.Marks) + len(r.Findings) + len(r.Bumps)
	choices := len(r.Watch) + len(r.Scanned) + len(r.Repository) + len(r.Given) + len(r.Withheld)
	return marks+choices == 0 && !r.MayFetch
}

// Review is what the user keeps about one source, or about one checkout's dependencies.
// Any goroutine may use it, and only the methods that say so wait for the disk.
type Review struct {
	document *document[review]
	similar  *reviewFile
}

// ReadReview gives a source's review, and leaves the disk as it is. Changes to it stay in memory.
// With an error it holds what could be read.
func ReadReview(folder string, of source.Source) (*Review, error) {
	if !exists(inFolder(folder, "reviews")) {
		of = nil // with no review to choose, as in CI, the project need not be recognised
	}
	return readOnly(findReview(folder, ownerOfSource(of)))
}

// ReadCheckoutReview is ReadReview for a checkout, or a pair of lock files.
func ReadCheckoutReview(folder string, paths ...string) (*Review, error) {
	return readOnly(findReview(folder, ownerOfCheckout(paths)))
}

func readOnly(file reviewFile) (*Review, error) {
	opened, err := openDocument(file, func() {})
	return &Review{document: opened}, err
}

// Similar gives the path of a project that has a review and may be this one, while this one has none. Else it is "".
func (r *Review) Similar() string {
	if r.similar == nil || len(r.similar.owner.paths()) == 0 || !r.IsEmpty() {
		return ""
	}
	return r.similar.owner.paths()[0]
}

// CopySimilar fills the review with a copy of the Similar one, but for the leave to fetch. It waits for the disk.
func (r *Review) CopySimilar() error {
	other, _, err := r.similar.read()
	if err == nil {
		r.document.change(func(kept *review) { kept.merge(other) })
	}
	return err
}

// IsEmpty reports whether there is nothing to lose by deleting the review.
func (r *Review) IsEmpty() bool { return view(r.document, (*review).isEmpty) }

// Delete empties the review, which removes its files.
func (r *Review) Delete() {
	r.document.change(func(kept *review) {
		*kept = review{owner: kept.owner, Absorbed: kept.Absorbed, edits: kept.edits + 1}
	})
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
	r.document.change(func(kept *review) {
		kept.Findings = with(kept.Findings, subject, edit(kept.Findings[subject]))
	})
}

// Bump gives what the user has noted on a dependency's bump. The key is the caller's to choose.
func (r *Review) Bump(key string) Annotation {
	return view(r.document, func(kept *review) Annotation { return kept.Bumps[key] })
}

// EditBump changes what is noted on a dependency's bump.
func (r *Review) EditBump(key string, edit Edit) {
	r.document.change(func(kept *review) { kept.Bumps = with(kept.Bumps, key, edit(kept.Bumps[key])) })
}

// Risks counts a bump's breaking changes, and those of them that the checkout uses.
type Risks struct {
	Breaks int `json:"breaks"`
	Used   int `json:"used"`
}

// Seen gives what a bump was known to break when it was ticked.
func (r *Review) Seen(key string) (seen Risks, isKnown bool) {
	isKnown = view(r.document, func(kept *review) bool {
		seen, isKnown = kept.Seen[key]
		return isKnown
	})
	return seen, isKnown
}

// SetSeen records what the tick on a bump covers.
func (r *Review) SetSeen(key string, seen Risks) {
	r.document.change(func(kept *review) { kept.setSeen(key, seen) })
}

func (r *review) setSeen(key string, seen Risks) {
	if r.Seen == nil {
		r.Seen = map[string]Risks{}
	}
	r.Seen[key] = seen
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

// MayFetch reports whether the user has agreed to sending the names of the checkout's dependencies.
func (r *Review) MayFetch() bool {
	return view(r.document, func(kept *review) bool { return kept.MayFetch })
}

// AllowFetch records that the user has agreed.
func (r *Review) AllowFetch() { r.document.change(func(kept *review) { kept.MayFetch = true }) }

// IsWithheld reports whether the user keeps a dependency's name from being sent.
func (r *Review) IsWithheld(dependency string) bool {
	return view(r.document, func(kept *review) bool { return kept.Withheld[dependency] })
}

// SetWithheld keeps a dependency's name from being sent, or lets it be.
func (r *Review) SetWithheld(dependency string, withheld bool) {
	r.document.change(func(kept *review) { kept.Withheld = with(kept.Withheld, dependency, withheld) })
}

// merge adds what another review has. Where only one of two values can stay, it is this one's.
func (r *review) merge(other *review) {
	for _, word := range other.Watch {
		if !slices.ContainsFunc(r.Watch, func(have string) bool { return strings.EqualFold(have, word) }) {
			r.Watch = append(r.Watch, word)
		}
	}
	for _, path := range other.Scanned {
		if !slices.Contains(r.Scanned, path) {
			r.Scanned = append(r.Scanned, path)
		}
	}
	r.Repository = cmp.Or(r.Repository, other.Repository)
	for scope, marks := range other.Marks {
		for at, kept := range marks {
			r.Marks.merge(scope, at, kept)
		}
	}
	for key, noted := range other.Findings {
		r.Findings = with(r.Findings, key, r.Findings[key].and(noted))
	}
	for key, noted := range other.Bumps {
		r.Bumps = with(r.Bumps, key, r.Bumps[key].and(noted))
	}
	for key, seen := range other.Seen {
		if _, isKnown := r.Seen[key]; !isKnown {
			r.setSeen(key, seen)
		}
	}
	for dependency, location := range other.Given {
		r.Given = with(r.Given, dependency, cmp.Or(r.Given[dependency], location))
	}
	for dependency := range other.Withheld {
		r.Withheld = with(r.Withheld, dependency, true)
	}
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
