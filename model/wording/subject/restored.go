package subject

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// restoringWords may stand between the verb and the names that come back.
var restoringWords = spelling.SetOf("back accidentally removed missing removal of")

// Restored gives the things that a note brings back after their removal.
// It is strict, since a wrong match hides a removal: "restore the speed of a()" brings no name back.
func Restored(note *model.Note) []Subject {
	if !wording.TakesBack(note.Text) {
		return nil
	}
	r := reader{}
	s := r.cut(strings.TrimSpace(r.masked(spansOf(note.Markdown))), lead{})
	if len(s.groups) == 0 {
		return nil
	}
	names := s.groups[0]
	verb := 0
	if s.words[0].Stop == ':' {
		verb++
	}
	isObject := s.all(verb+1, names.from, func(word string) bool { return restoringWords[word] || describes(word) })
	// To revert a name is to take it away.
	isReverted := strings.HasPrefix(s.word(verb).Lower, "revert") && s.word(names.from-2).Lower != "removal"
	next := s.word(names.to).Lower
	isWhole := next == "" || isNoun(next) || s.word(names.to-1).Stop != 0 // not "restore a() behaviour"
	if !isObject || isReverted || !isWhole {
		return nil
	}
	return names.names
}
