package saved

import (
	"cmp"
	"hash/fnv"
	"strconv"
	"strings"

	"changelens/model"
)

// anchor tells a note from all others in its library, and holds enough of its surroundings to find it after an edit.
// Anchors are stored, so the way that they are worked out must not change.
type anchor struct {
	// Name is all that an advisory or a dependency line needs.
	Name string `json:"name,omitempty"`
	// Format1 is a mark of format 1 that has not met its library yet.
	Format1 string `json:"format1,omitempty"`

	Release string `json:"release,omitempty"`
	// Pending says that the release was not out. After is then the newest one that was, if any.
	Pending bool   `json:"pending,omitempty"`
	After   string `json:"after,omitempty"`

	PR      int    `json:"pr,omitempty"`
	Words   digest `json:"words,omitempty"`
	Heading digest `json:"heading,omitempty"`
	// Others sums the words of the PR's other notes in the release.
	Others digest `json:"others,omitempty"`
	// Twins counts the release's other notes with these words. Copies counts those of them that have
	// the same PR and heading too, and Place the copies above this one.
	Twins  int `json:"twins,omitempty"`
	Copies int `json:"copies,omitempty"`
	Place  int `json:"place,omitempty"`
}

func (a anchor) compare(b anchor) int {
	return cmp.Or(
		cmp.Compare(a.Name, b.Name),
		cmp.Compare(a.Format1, b.Format1),
		cmp.Compare(a.Release, b.Release),
		cmp.Compare(a.After, b.After),
		cmp.Compare(a.PR, b.PR),
		cmp.Compare(a.Words, b.Words),
		cmp.Compare(a.Heading, b.Heading),
		cmp.Compare(a.Place, b.Place),
	)
}

// digest stands for a text, apart from its spacing and a full stop at its end.
type digest uint64

func digestOf(text string) digest {
	hash := fnv.New64a()
	for word := range strings.FieldsSeq(strings.TrimRight(text, ". \n")) {
		_, _ = hash.Write([]byte(word))
		_, _ = hash.Write([]byte{' '})
	}
	return digest(hash.Sum64())
}

func (d digest) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(d), 16), nil }

func (d *digest) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 16, 64)
	*d = digest(number)
	return err
}

// nameOf is the same for 1.2 and v1.2.0.
func nameOf(release *model.Release) string {
	if release.Package == "" {
		return release.Version.Canonical()
	}
	return strings.ToLower(release.Package) + "@" + release.Version.Canonical()
}

func isUnreleased(release *model.Release) bool {
	return release.Version.Compare(model.Unreleased()) == 0
}

func isPending(release *model.Release) bool { return release.Pending || isUnreleased(release) }

const bumpPrefix = "bump "

// nameOfNote gives the name of a note that is the same in any release and any words, or "".
func nameOfNote(note *model.Note) string {
	switch {
	case note.Advisory != nil:
		return note.Advisory.ID
	case note.Bump != nil:
		return bumpPrefix + note.Bump.Module + " " + note.Bump.From + " " + note.Bump.To
	}
	return ""
}

func prOf(note *model.Note) int {
	if len(note.PRs) == 0 {
		return 0
	}
	return note.PRs[0].Number
}

// slot is all that a reader could tell two notes of a release apart by.
type slot struct {
	pr             int
	words, heading digest
}

func (a anchor) slot() slot { return slot{a.PR, a.Words, a.Heading} }

// anchorsIn gives the anchor of each of a release's notes. For a pending release, after names the one before it.
func anchorsIn(release *model.Release, after string) map[*model.Note]*anchor {
	anchors := make([]anchor, len(release.Notes))
	twins := make(map[digest]int, len(anchors))
	copies := map[slot]int{}
	sums := map[int]digest{}
	inRelease := anchor{Release: nameOf(release), Pending: isPending(release), After: after}
	for i, note := range release.Notes {
		at := inRelease
		at.PR = prOf(note)
		at.Words = digestOf(note.Title + " " + note.Text)
		at.Heading = digestOf(note.Section)
		anchors[i] = at
		twins[at.Words]++
		sums[at.PR] += at.Words
	}
	for i := range anchors {
		at := &anchors[i]
		at.Twins = twins[at.Words] - 1
		if at.Twins > 0 {
			at.Place = copies[at.slot()]
			copies[at.slot()]++
		}
	}
	byNote := make(map[*model.Note]*anchor, len(anchors))
	for i := range anchors {
		at := &anchors[i]
		at.Copies = max(0, copies[at.slot()]-1)
		if at.PR != 0 {
			at.Others = sums[at.PR] - at.Words
		}
		byNote[release.Notes[i]] = at
	}
	return byNote
}
