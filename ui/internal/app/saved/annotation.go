package saved

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// Annotation is what the user has noted on a change, a finding or a bump.
type Annotation struct {
	Reviewed bool   `json:"reviewed,omitempty"`
	Starred  bool   `json:"starred,omitempty"`
	Comment  string `json:"comment,omitempty"`
}

func (a Annotation) and(other Annotation) Annotation {
	a.Reviewed = a.Reviewed || other.Reviewed
	a.Starred = a.Starred || other.Starred
	if strings.Contains(other.Comment, a.Comment) {
		a.Comment = other.Comment
	} else if !strings.Contains(a.Comment, other.Comment) {
		a.Comment += "\n\n" + other.Comment
	}
	return a
}

// Edit changes one part of an annotation, and so keeps what another window did to the rest.
type Edit func(Annotation) Annotation

// Reviewed sets the tick, or clears it.
func Reviewed(set bool) Edit {
	return func(a Annotation) Annotation { return Annotation{set, a.Starred, a.Comment} }
}

// Starred sets the star, or clears it.
func Starred(set bool) Edit {
	return func(a Annotation) Annotation { return Annotation{a.Reviewed, set, a.Comment} }
}

// Comment replaces the comment. A blank one removes it.
func Comment(text string) Edit {
	return func(a Annotation) Annotation { return Annotation{a.Reviewed, a.Starred, strings.TrimSpace(text)} }
}

// mark is an annotation on one note.
type mark struct {
	Annotation
	// Text is the note's, by which the user can tell a mark that has lost it.
	Text string `json:"excerpt,omitempty"`
	// Cause is set while the mark has no note.
	Cause Cause `json:"dropped,omitempty"`
}

// markTable has the marks by scope and anchor. It is stored as a sorted list.
type markTable map[string]map[anchor]mark

type storedMark struct {
	Scope string `json:"scope,omitempty"`
	anchor
	mark
}

func (t *markTable) put(scope string, at anchor, m mark) {
	if m.Annotation == (Annotation{}) {
		m = mark{}
	}
	if *t == nil {
		*t = markTable{}
	}
	(*t)[scope] = with((*t)[scope], at, m)
	if len((*t)[scope]) == 0 {
		delete(*t, scope)
	}
}

func (t *markTable) merge(scope string, at anchor, m mark) {
	m.Annotation = (*t)[scope][at].and(m.Annotation)
	t.put(scope, at, m)
}

func (t markTable) MarshalJSON() ([]byte, error) {
	var list []storedMark
	for scope, marks := range t {
		for at, m := range marks {
			list = append(list, storedMark{scope, at, m})
		}
	}
	slices.SortFunc(list, func(a, b storedMark) int {
		return cmp.Or(cmp.Compare(a.Scope, b.Scope), a.compare(b.anchor))
	})
	return json.Marshal(list)
}

func (t *markTable) UnmarshalJSON(encoded []byte) error {
	var list []storedMark
	err := json.Unmarshal(encoded, &list)
	for _, stored := range list {
		t.merge(stored.Scope, stored.anchor, stored.mark)
	}
	return err
}
