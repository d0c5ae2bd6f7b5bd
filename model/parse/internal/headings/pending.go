package headings

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/vocab"
)

const notReleased = `not (?:yet )?(?:been )?(?:released|published)`

var (
	pendingPhrases = vocab.SetOf(`upcoming, pending, in development, under development, development, in progress, wip,
		work in progress, next, next release, planned, draft, not yet, future, coming soon, releasedate, release date,
		in preparation, dev, in spe`)
	pendingMarks = lazy.Pattern(`(?i)\b(?:un-?released|unpublished|tb[acd]|` +
		notReleased + `|to be (?:released|announced|determined)|` +
		`(?:under|in) development|no release date|` +
		`yyyy-mm-dd|\d\d[\dx]{2}-(?:\d\d|xx|mm)-(?:xx|dd)|x{2,} [a-z]{2,} (?:xxxx|\d{4})|xxxx-xx-xx)\b|` +
		`[\d?]{4}-[\d?]{2}-\?\?`)

	// comingWords name what is not released yet, in a heading that stands just above the newest release.
	comingWords = vocab.SetOf(`pending, upcoming, next, current, latest, trunk, git, svn, dev, devel, development,
		progress, main, master, head, nightly, snapshot, wip, tbd, future, staged, since, x, yyyy, unreleased`)
	comingFillers = vocab.SetOf(`in, on, the, branch, changes, change, version, release, last, work, y, z, mm, dd, v,
		under, for, to, be, released`)
)

// SaysPending reports whether the words beside a version say that it is not out.
func SaysPending(text string) bool {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '?' || unicode.IsLetter(r) }) {
		return false
	}
	return pendingPhrases[vocab.Phrase(text)] || pendingMarks().MatchString(text)
}

// IsPendingLine reports whether a line below a heading says only that the release is not out.
func IsPendingLine(text string) bool {
	if strings.Count(text, " ") > 6 || strings.Contains(text, "](") {
		return false
	}
	words := vocab.Words(pendingMarks().ReplaceAllString(text, " "))
	if len(words) > 1 && len(words) <= 4 && words[0] == "expected" && dates.MayHoldYear(text) {
		return true
	}
	return pendingMarks().MatchString(text) && dates.LineWords.HasAll(words)
}

// SaysNotOut accepts a sentence such as "This version is not yet released, and may change."
func SaysNotOut(text string) bool {
	return strings.Contains(text, " not ") && notOut().MatchString(text)
}

var notOut = lazy.Pattern(`[Tt]his (?:version|release) (?:is|has) ` + notReleased)

// SaysComing reports whether a heading such as "Pending", "main branch" or "Changes since 1.2" is of the next release.
func SaysComing(text string) bool {
	if strings.Contains(text, "(development version)") {
		return true
	}
	words := vocab.Words(text)
	hasNumber := slices.ContainsFunc(words, func(word string) bool { return ascii.IsDigit(word[0]) })
	if hasNumber && slices.Contains(words, "x") {
		return SaysPending(text) // "2.x" alone only groups releases
	}
	saysMore := func(word string) bool {
		isNumber := ascii.LeadingDigits(strings.TrimPrefix(word, "v")) != ""
		return !comingWords[word] && !comingFillers[word] && !isNumber
	}
	return comingWords.HasAny(words) && !slices.ContainsFunc(words, saysMore)
}
