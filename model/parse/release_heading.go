package parse

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"changelens/model"
	"changelens/model/markup"
)

// releaseHeading is what a heading says if it is taken for a release's.
type releaseHeading struct {
	version model.Version
	// name stands before the version: a package's, or the project's own.
	name string
	// tagged says that the name is joined to the version as in a tag, "core@1.2.0", and so is surely a package's.
	tagged bool
	// patches are the further versions of a heading for several.
	patches []model.Version
	// rest is what follows the version.
	rest    string
	pending bool
	// titling says that it has a word such as "Changelog", as a file's title would.
	titling bool
	date    time.Time
	yanked  bool
	// hasDate is also set by a date that could not be read.
	hasDate bool
	// dateFirst says that the date stands before the version.
	dateFirst bool
	// runsOn says that words follow the version as in a sentence: "2.0 migration guide".
	runsOn bool
	// bare says that nothing but the version and stock words is written.
	bare bool
}

var (
	// stockWords may stand before a version without being a package's name.
	stockWords = setOf("version, ver, v, release, released, notes, changelog, change, log, changes, whats, new, changed, " +
		"in, for, of, tag, hotfix, patch, minor, major, stable, beta, lts, news, build, latest, noteworthy, " +
		"overview, summary, notable, important, significant, visible, user visible, history, revision, rel, the, released as")
	// mentionWords before a version show that the heading only mentions it.
	mentionWords = setOf("since, to, from, before, after, than, with, and, or, between, prior, downloads, download, " +
		"included, issues, upgrading, upgrade, migrating, migration, on, requires, support, drop, add, fix, update, bump")
	unreleasedNames = setOf("unreleased, upcoming, next, next release, next version, upcoming release, master, main, head, " +
		"develop, in development, development, development version, not yet released, not released, vnext, unreleased changes, version next")
	titleWords  = setOf("changelog, log, notes, history, news, releases")
	yankedWords = setOf("yanked, retracted, withdrawn, revoked")
)

const (
	longestHeading = 400
	maxWordsBefore = 7
	maxNameWords   = 3
)

func releaseHeadingOf(markdown string) (releaseHeading, bool) {
	// Only "Unreleased" and its like have no number, and they are short.
	if markdown == "" || len(markdown) > 4*longestHeading || strings.Count(markdown, " ") > 5 && !strings.ContainsAny(markdown, "0123456789?") {
		return releaseHeading{}, false
	}
	return releaseHeadingOfText(strings.TrimLeft(headingText(markdown), "#= "))
}

func releaseHeadingOfText(text string) (releaseHeading, bool) {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= '\u3000' }) {
		text = strings.TrimSpace(asciiHeading.Replace(text))
	}
	text = strings.Clone(withPatchesSpelled(afterRangeStart(text))) // a version keeps a part of it
	heading := releaseHeading{pending: strings.HasPrefix(text, "??")}
	// A leading date may be followed by a version.
	if found, ok := findDate(text); ok && len(wordsOf(text[:found.start])) == 0 && !isCalendarVersion(text[found.start:found.end], text[found.end:]) {
		heading.date, heading.hasDate, heading.dateFirst = found.day, true, true
		if !heading.readVersion(text[found.end:]) {
			heading.version, ok = model.ParseVersion(found.day.Format(time.DateOnly))
			return heading, ok && !found.day.IsZero()
		}
		return heading, true
	}
	if strings.ContainsAny(text, "0123456789") && heading.readVersion(text) {
		return heading, true
	}
	words := wordsOf(text)
	if unreleasedNames[strings.Join(words, " ")] || strings.Contains(text, " ?.?") || len(words) <= 5 && slices.Contains(words[:min(2, len(words))], "unreleased") {
		return releaseHeading{version: model.Unreleased(), bare: true}, true
	}
	if day, ok := dateOfLine(text); ok {
		heading.version, _ = model.ParseVersion(day.Format(time.DateOnly))
		heading.date, heading.hasDate = day, true
		return heading, true
	}
	return releaseHeading{}, false
}

// isCalendarVersion tells the versions 2024.3.5 and 1.1.2019 from the date in "2024.03.05, Version 1.2".
func isCalendarVersion(date, rest string) bool {
	words := wordsOf(rest)
	fits := len(leadingDigits(date)) == len("2024") || len(date) == len("1.1.2019") && !strings.Contains(rest, ".")
	return strings.Count(date, ".") == 2 && fits && (len(words) < 2 || words[0] != "version")
}

var rangeStart = pattern(`(?i)^(?:[\w-]+ ){0,3}changes (?:in \S+ )?(?:between .*?\d.*? and|from .*?\d.*?(?: to| ->)|with|leading to) `)

var bareRange = pattern(`^(?:[Ff]rom v?\d+\.[\w.-]+ to |v?\d+\.[\w.-]*\w ?(?:->|→|=>|\.\.\.) ?)(v?\d+\.\d.*)`)

// afterRangeStart gives the release that "Major changes between 1.0 and 1.1", "Changes with 1.1" or "1.0 -> 1.1" is about.
func afterRangeStart(text string) string {
	if strings.ContainsAny(text, ">→") || strings.Contains(text, "...") || strings.HasPrefix(text, "From ") {
		if match := bareRange().FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	if !strings.Contains(text, "hanges ") && !strings.Contains(text, "HANGES ") {
		return text
	}
	if start := rangeStart().FindString(text); start != "" {
		return "version " + text[len(start):]
	}
	return text
}

// headingText gives a heading's words. The prefix keeps "1. First" or "# Twice" from being read as a block.
func headingText(markdown string) string {
	if span(markdown, func(b byte) bool { return isLetter(b) || isDigit(b) || b == ' ' || b == '.' || b == '-' }) == len(markdown) {
		return strings.Clone(strings.TrimSpace(markdown)) // or it would keep the whole file in memory
	}
	return strings.TrimSpace(strings.TrimPrefix(markup.Plain("x "+markdown), "x"))
}

func (h *releaseHeading) readVersion(text string) bool {
	var before []string
	for rest := text; len(before) <= maxWordsBefore; {
		rest = strings.TrimLeftFunc(rest, isWordGap)
		if rest == "" {
			break
		}
		end := strings.IndexFunc(rest+" ", isWordGap)
		word := rest[:end]
		rest = rest[end:]
		name, version, cut, ok := versionIn(word, before)
		if !ok {
			if strings.ContainsFunc(word, unicode.IsLetter) && (word[0] != ':' || len(word) < 3) {
				before = append(before, strings.TrimRight(word, ":"))
			}
			continue
		}
		if name != "" {
			before, h.tagged = append(before, name), strings.Contains(word, "@") || strings.Contains(word, "/v") || strings.Contains(word, "-v")
		}
		h.version, rest = cutStage(version, cut+rest)
		h.patches, rest = cutPatches(h.version, rest)
		return h.readName(before) && h.readRest(rest)
	}
	return false
}

func (h *releaseHeading) readName(before []string) bool {
	var name []string
	for _, word := range before {
		plain := strings.Join(wordsOf(word), " ")
		h.titling = h.titling || titleWords[plain]
		switch {
		case plain == "unreleased" || plain == "upcoming":
			h.pending = true
		case mentionWords[plain]:
			return false
		case stockWords[plain]:
			if len(name) > 0 && (plain == "in" || plain == "for" || plain == "of") {
				return false
			}
		case len(name) > 0 && !unicode.IsUpper([]rune(word)[0]):
			return false
		default:
			name = append(name, word)
		}
	}
	h.name = strings.Join(name, " ")
	return len(name) <= maxNameWords
}

func (h *releaseHeading) readRest(rest string) bool {
	if found, ok := findDate(rest); ok {
		h.date, h.hasDate = found.day, true
	}
	words := wordsOf(rest)
	h.hasDate = h.hasDate || len(words) == 2 && mayHoldYear(words[1]) && monthName().MatchString(words[0])
	h.yanked = slices.ContainsFunc(words, func(word string) bool { return yankedWords[word] })
	h.rest, h.pending = rest, h.pending || saysPending(rest)
	h.titling = h.titling || slices.ContainsFunc(words, func(word string) bool { return titleWords[word] })
	h.bare = h.name == "" && len(words) == 0
	next := strings.TrimLeft(rest, " ]")
	h.runsOn = !h.hasDate && !h.yanked && !h.pending && next != "" && isLetter(next[0]) &&
		slices.ContainsFunc(words, func(word string) bool { return !stockWords[word] })
	return len(rest) <= longestHeading
}
