package subject

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

const (
	restoringVerbs = `restored?|re-?add(?:ed)?|re-?introduced?|(?:bring|brought|add|added) back` +
		`|revert(?:ed)? (?:the )?removal of`
	fillers = `the|previously|accidentally|removed|deprecated|missing|public`
)

// restoring is strict, since a wrong match hides a removal: "restore the speed of a()" brings no name back.
var restoring = lazy.Pattern("(?i)^(?:[\\w()]+: )?(?:" + restoringVerbs + ")(?: (?:" + fillers + "))* `")

// Restored gives the things that a note brings back after their removal.
func Restored(note *model.Note) []Subject {
	if !mayRestore(note.Markdown) || !restoring().MatchString(note.Markdown) {
		return nil
	}
	r := reader{}
	s := r.cut(strings.TrimSpace(r.masked(spansOf(note.Markdown))))
	if len(s.groups) == 0 {
		return nil
	}
	names := s.groups[0]
	next := s.word(names.to).Lower
	isWhole := next == "" || isNoun(next) || s.word(names.to-1).Stop != 0
	if !isWhole { // "restore a() behaviour"
		return nil
	}
	return names.names
}

// mayRestore spares most notes the pattern.
func mayRestore(markdown string) bool {
	opening, _, hasCode := strings.Cut(markdown, "`")
	has := func(part string) bool { return strings.Contains(opening, part) }
	return hasCode && slices.ContainsFunc([]string{"estore", "add", "introduce", "back", "removal"}, has)
}
