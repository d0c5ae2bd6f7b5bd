package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

const anAddress = `<?https?://\S+`

var (
	namesOfNotes = []string{
		"changelog", "change log", "changes", "release notes", "release page", "releases page", "announcement", "blog post",
	}
	otherNotes = "(?:" + strings.Join(namesOfNotes, "|") + ")"
)

// pointer matches an address, or one sentence that sends the reader on.
var pointer = lazy.Pattern(`(?i)^(?:` + anAddress +
	`|(?:please )?(?:see|refer to|read|check(?: out)?|visit)\b(?:.{0,40}` + otherNotes + `.{0,120}|:? ` + anAddress +
	`(?: for .{0,120})?)` +
	`|(?:full |complete )?` + otherNotes + `(?: (?:is|are|can be) (?:found |available )?(?:at|on|here))?` +
	`:?(?: ` + anAddress + `| \S+\.\.\.\S+| here)?\.?)$`)

// OnlyPoints reports whether a note does no more than link to notes elsewhere.
func OnlyPoints(text string) bool {
	// Every pointer has an address or speaks of notes, which is seen much sooner than the pattern matches.
	lower := strings.ToLower(text)
	has := func(sign string) bool { return strings.Contains(lower, sign) }
	mayPoint := has("://") || slices.ContainsFunc(namesOfNotes, has)
	return mayPoint && pointer().MatchString(text)
}

var (
	// pointingWords are all that a sentence needs to say where the notes are.
	pointingWords = spelling.SetOf(`see please refer read check out visit view find found available moved listed
		documented published described go look take click consult can be been is are has have now you we
		for the a an of on in at to and about this these that our its all here there more full
		complete detailed older details information info list release releases version notes note changelog
		change changes log history news what s new announcement blog post page file website site docs
		documentation github gitlab wiki milestone commits diff compare tag link separate official`)
	// placeWords show that it does.
	placeWords = strings.Fields(`see refer read visit moved here details notes changelog announcement blog post
		milestone commits diff compare changes`)
	placeOfNotes = regexp.MustCompile(`https?://\S+|[\w./-]+\.(?:md|rst|txt|adoc|html)\b`)
)

// hasOwnWords rules out nearly all notes, much sooner than the patterns do.
func hasOwnWords(text string) bool {
	own := 0
	for word := range strings.FieldsSeq(text) {
		if ascii.All(word, ascii.IsLower) && !pointingWords[word] {
			own++
		}
		if own > 1 {
			return true
		}
	}
	return false
}

// OnlyLinks is OnlyPoints for the notes whose link may be hidden behind words: "Moved [here](old.md)".
func OnlyLinks(text, markdown string) bool {
	const longest = 400
	if len(markdown) > longest || hasOwnWords(text) {
		return false
	}
	hasLink := strings.Contains(markdown, "](") || strings.Contains(markdown, "]:")
	if !hasLink && !placeOfNotes.MatchString(text) {
		return false
	}
	text = strings.ToLower(placeOfNotes.ReplaceAllString(text, " "))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return strings.ContainsAny(word, "0123456789") })
	others := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return pointingWords[word] })
	// One other word may be the project's name.
	namesProject := len(others) == 1 && len(words) > 2 && strings.Contains(text, "release")
	points := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(placeWords, word) })
	return len(words) == 0 || points && (len(others) == 0 || namesProject)
}
