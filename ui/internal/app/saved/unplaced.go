package saved

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
)

// Cause says why a mark shows on no note.
type Cause string

// The causes.
const (
	// Absent is for a release that is not loaded.
	Absent Cause = "absent"
	// Gone is for a note that was removed, or reworded with no PR to know it by.
	Gone Cause = "gone"
	// Unsure is for a mark that fits another note as well as its own.
	Unsure Cause = "unsure"
	// Reworded is for a tick on a note that needs attention, in words that the user has not read.
	Reworded Cause = "reworded"
)

// Unplaced is a mark that shows on no note. It stays in the review until its note comes back,
// or the user puts it on one or deletes it.
type Unplaced struct {
	Annotation
	Cause Cause
	// Text is that of the note that it was on. Format 1 kept none, and format 2 only the start.
	Text string
	// Release is empty for an advisory, and PR is 0 for a note without one.
	Release string
	PR      int

	// anchors are several if the change was listed in several releases.
	anchors []anchor
}

// IsAbsent reports whether the mark waits for a release that is not loaded.
func (u Unplaced) IsAbsent() bool { return u.Cause == Absent }

// Unplaced gives the marks that show on no note, those with a comment first.
func (m *Marks) Unplaced() []Unplaced {
	if m == nil {
		return nil
	}
	return view(m.document, func(kept *review) []Unplaced { return unplacedIn(kept.Marks[m.scope]) })
}

// CountUnplaced is cheap enough for each repaint.
func (m *Marks) CountUnplaced() int {
	if m == nil {
		return 0
	}
	return view(m.document, func(kept *review) int {
		if m.countedIn != kept || m.countedAt != kept.edits {
			m.unplaced = len(unplacedIn(kept.Marks[m.scope]))
			m.countedIn = kept
			m.countedAt = kept.edits
		}
		return m.unplaced
	})
}

func unplacedIn(marks map[anchor]mark) []Unplaced {
	lost := map[anchor]mark{}
	for at, each := range marks {
		if each.Cause != "" {
			lost[at] = each
		}
	}
	type change struct {
		mark
		pr int
	}
	var all []Unplaced
	listedAt := map[change]int{}
	for _, at := range slices.SortedFunc(maps.Keys(lost), anchor.compare) {
		key := change{lost[at], at.PR}
		if i, isRepeat := listedAt[key]; isRepeat && key.Text != "" {
			all[i].anchors = append(all[i].anchors, at)
			continue
		}
		listedAt[key] = len(all)
		all = append(all, unplacedAt(at, lost[at]))
	}
	slices.SortStableFunc(all, func(a, b Unplaced) int { return min(1, len(b.Comment)) - min(1, len(a.Comment)) })
	return all
}

func unplacedAt(at anchor, lost mark) Unplaced {
	u := Unplaced{
		Annotation: lost.Annotation,
		Cause:      lost.Cause,
		Text:       lost.Text,
		Release:    at.Release,
		PR:         at.PR,
		anchors:    []anchor{at},
	}
	if at.Format1 != "" {
		old := parseFormat1(at.Format1)
		u.Release = old.release
		u.PR, _ = strconv.Atoi(old.pr) // a mark by text has none
	}
	return u
}

// PutBack puts a mark on the change that a note stands for, beside any that this has.
func (m *Marks) PutBack(lost Unplaced, on *model.Note) {
	targets := m.targetsOf(m.notesOf(on))
	if len(targets) == 0 {
		return
	}
	scope := m.scope
	m.change(func(kept *review) {
		for _, at := range lost.anchors {
			move{from: at, to: targets}.apply(&kept.Marks, scope)
		}
	})
}

// Delete forgets a mark that shows on no note.
func (m *Marks) Delete(lost Unplaced) {
	scope := m.scope
	m.change(func(kept *review) {
		for _, at := range lost.anchors {
			kept.Marks.put(scope, at, mark{})
		}
	})
}

// Candidates gives the notes that a mark may belong on, the likeliest first.
// With words given it takes any note that has them all; else only those that share its PR, its release or its words.
func (m *Marks) Candidates(lost Unplaced, words []string) []*model.Note {
	old := wordsOf(lost.Text)
	likeness := map[*model.Note]float64{}
	var notes []*model.Note
	for _, note := range m.library.Notes {
		text := strings.ToLower(note.Release.Label() + " " + note.Summary())
		lacks := func(word string) bool { return !strings.Contains(text, strings.ToLower(word)) }
		if slices.ContainsFunc(words, lacks) {
			continue
		}
		likeness[note] = lost.likenessTo(note, old)
		if likeness[note] >= leastLikeness || len(words) > 0 {
			notes = append(notes, note)
		}
	}
	slices.SortStableFunc(notes, func(a, b *model.Note) int { return cmp.Compare(likeness[b], likeness[a]) })
	return notes
}

// leastLikeness is that of a note with only the mark's release, or half of its words.
const leastLikeness = 0.5

func (u Unplaced) likenessTo(note *model.Note, oldWords map[string]bool) float64 {
	var likeness float64
	for word := range wordsOf(note.Summary()) {
		if oldWords[word] {
			likeness += 1 / float64(len(oldWords))
		}
	}
	if u.Release == nameOf(note.Release) || u.Release == note.Release.Name() {
		likeness += leastLikeness
	}
	if u.PR != 0 && u.PR == prOf(note) {
		likeness++
	}
	return likeness
}

func wordsOf(text string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		words[strings.Trim(word, ".,;:()…")] = true
	}
	return words
}
