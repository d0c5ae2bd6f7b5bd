// Package headings reads what one heading says of a release: its version, name and date.
// Whether it does start a release depends on the headings around it, and is not decided here.
package headings

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Release is what a heading says if it is taken for a release's.
type Release struct {
	Version model.Version
	// Name stands before the version: a package's, or the project's own.
	Name string
	// Tagged says that the name is joined to the version as in a tag, "core@1.2.0", and so is surely a package's.
	Tagged bool
	// Others are the further versions of a heading for several.
	Others []model.Version
	// Rest is what follows the version.
	Rest    string
	Pending bool
	// LikeTitle says that it has a word such as "Changelog", as a file's title would.
	LikeTitle bool
	Date      time.Time
	// AsWritten is a date that follows the version.
	AsWritten dates.Found
	Yanked    bool
	// HasDate is also set by a date that could not be read.
	HasDate bool
	// DateFirst says that the date stands before the version.
	DateFirst bool
	// RunsOn says that words follow the version as in a sentence: "2.0 migration guide".
	RunsOn bool
	// Bare says that nothing but the version and stock words is written.
	Bare bool
}

var (
	// StockWords may stand before a version without being a package's name.
	StockWords = vocab.SetOf(`version, ver, v, release, released, notes, changelog, change, log, changes, whats, new,
		changed, in, for, of, tag, hotfix, patch, minor, major, stable, beta, lts, news, build, latest, noteworthy,
		overview, summary, notable, important, significant, visible, user visible, history, revision, rel, the,
		released as, package`)
	// MentionWords before a version show that the heading only mentions it.
	MentionWords = vocab.SetOf(`since, to, from, before, after, than, with, and, or, between, prior, downloads,
		download, included, issues, upgrading, upgrade, migrating, migration, on, requires, support, drop, add, fix,
		update, bump`)
	unreleasedNames = vocab.SetOf(`unreleased, upcoming, next, next release, next version, upcoming release, master,
		main, head, develop, in development, development, development version, not yet released, not released, vnext,
		unreleased changes, version next`)
	titleWords  = vocab.SetOf("changelog, log, notes, history, news, releases")
	yankedWords = vocab.SetOf("yanked, retracted, withdrawn, revoked")
)

const (
	longestRest    = 400
	maxWordsBefore = 7
	maxNameWords   = 3
	// maxUnreleasedWords bounds "Unreleased" and its like, the only headings with no number.
	maxUnreleasedWords = 5
)

// IsNumbered reports whether the version has two numbers or more, and is no day.
func (h Release) IsNumbered() bool { return h.Version.Places() > 1 && !h.Version.IsDate() }

// Dated gives the heading with what a field for its date says, which may be that it is not out.
func (h Release) Dated(field string) Release {
	if found, ok := dates.Find(field); ok {
		h.Date = found.Day
	}
	h.HasDate = true
	h.Pending = h.Pending || SaysPending(field)
	return h
}

// OfMarkdown reads a heading's title. It reports whether that could be a release's.
func OfMarkdown(markdown string) (Release, bool) {
	if markdown == "" || len(markdown) > 4*longestRest {
		return Release{}, false
	}
	isWordy := strings.Count(markdown, " ") > maxUnreleasedWords
	if isWordy && !strings.ContainsAny(markdown, "0123456789?") && !hasBlankVersion(markdown) {
		return Release{}, false
	}
	return OfText(strings.TrimLeft(syntax.PlainTitle(markdown), "#= "))
}

// OfText is OfMarkdown for a title with no markup.
func OfText(text string) (Release, bool) {
	text = strings.Clone(inUsualSpelling(text)) // a version keeps a part of it
	heading := Release{Pending: strings.HasPrefix(text, "??")}
	if found, ok := leadingDate(text); ok {
		return heading.afterDate(found.Day, text[found.End:])
	}
	if vocab.HasDigit(text) && heading.readVersion(text) {
		return heading, true
	}
	if namesUnreleased(text) {
		return Release{Version: model.Unreleased(), Bare: true}, true
	}
	day, ok := dates.OfLine(text)
	if !ok {
		return Release{}, false
	}
	heading.Version = versionOfDay(day)
	heading.Date = day
	heading.HasDate = true
	return heading, true
}

// OfDay makes a release of the day that the text names.
func OfDay(text string) (Release, bool) {
	found, _ := dates.Find(text)
	return Release{Version: versionOfDay(found.Day), Date: found.Day, HasDate: true}, !found.Day.IsZero()
}

func versionOfDay(day time.Time) model.Version {
	version, _ := model.ParseVersion(day.Format(time.DateOnly))
	return version
}

func leadingDate(text string) (dates.Found, bool) {
	found, ok := dates.Find(text)
	if !ok || strings.ContainsFunc(text[:found.Start], vocab.IsWordRune) {
		return found, false
	}
	return found, !isCalendarVersion(text[found.Start:found.End], text[found.End:])
}

// isCalendarVersion tells the versions 2024.3.5 and 1.1.2019 from the date in "2024.03.05, Version 1.2".
func isCalendarVersion(date, rest string) bool {
	words := vocab.Words(rest)
	if strings.Count(date, ".") != 2 || len(words) >= 2 && words[0] == "version" {
		return false
	}
	yearFirst := len(ascii.LeadingDigits(date)) == len("2024")
	return yearFirst || len(date) == len("1.1.2019") && !strings.Contains(rest, ".")
}

// afterDate reads the rest of a heading that opens with a date. With no version there, the day names the release.
func (h Release) afterDate(day time.Time, rest string) (Release, bool) {
	h.Date = day
	h.HasDate = true
	h.DateFirst = true
	if h.readVersion(rest) {
		return h, true
	}
	h.Version = versionOfDay(day)
	return h, !day.IsZero()
}

// hasBlankVersion accepts a template's heading, in which neither the version nor the date is filled in.
func hasBlankVersion(text string) bool {
	return vocab.Holds(text, "x.x.x", "x.y.z", "X.X.X", "X.Y.Z") && SaysPending(text)
}

func namesUnreleased(text string) bool {
	words := vocab.Words(text)
	if unreleasedNames[strings.Join(words, " ")] || strings.Contains(text, " ?.?") || hasBlankVersion(text) {
		return true
	}
	if len(words) > 2 && words[2] == "unreleased" && StockWords.HasAll(words[:2]) { // "Changelog for unreleased"
		words = words[2:]
	}
	return len(words) <= maxUnreleasedWords && slices.Contains(words[:min(2, len(words))], "unreleased")
}

func (h *Release) readVersion(text string) bool {
	var before []string
	for rest := text; len(before) <= maxWordsBefore; {
		var word string
		if word, rest = cutWord(rest); word == "" {
			break
		}
		found, ok := versionIn(word, before)
		if !ok {
			if mayBeName(word) {
				before = append(before, strings.TrimRight(word, ":"))
			}
			continue
		}
		if found.name != "" {
			before = append(before, found.name)
			h.Tagged = vocab.Holds(word, "@", "/v", "-v")
		}
		h.Version, rest = cutStage(found.version, found.rest+rest)
		h.Others, rest = cutOthers(h.Version, rest)
		return h.readName(before) && h.readRest(rest)
	}
	return false
}

// mayBeName passes over marks and :shortcodes:.
func mayBeName(word string) bool {
	isShortcode := word[0] == ':' && len(word) >= 3
	return !isShortcode && strings.ContainsFunc(word, unicode.IsLetter)
}

func (h *Release) readName(before []string) bool {
	var name []string
	for _, word := range before {
		phrase := vocab.Phrase(word)
		h.LikeTitle = h.LikeTitle || titleWords[phrase]
		switch {
		case phrase == "unreleased" || phrase == "upcoming":
			h.Pending = true
		case MentionWords[phrase]:
			return false
		case StockWords[phrase]:
			if len(name) > 0 && (phrase == "in" || phrase == "for" || phrase == "of") {
				return false
			}
		case len(name) > 0 && !unicode.IsUpper([]rune(word)[0]):
			return false
		default:
			name = append(name, word)
		}
	}
	h.Name = strings.Join(name, " ")
	return len(name) <= maxNameWords
}

func (h *Release) readRest(rest string) bool {
	if found, ok := dates.Find(rest); ok {
		h.Date = found.Day
		h.AsWritten = found
		h.HasDate = true
	}
	h.Rest = rest
	h.Pending = h.Pending || SaysPending(rest)
	h.Bare = h.Name == "" && !strings.ContainsFunc(rest, vocab.IsWordRune)
	if strings.ContainsFunc(rest, unicode.IsLetter) { // most have only a date
		h.readWords(vocab.Words(rest))
	}
	return len(rest) <= longestRest
}

func (h *Release) readWords(words []string) {
	if len(words) == 2 && dates.IsMonthOfYear(h.Rest) {
		h.HasDate = true
	}
	h.Yanked = yankedWords.HasAny(words) || saysDoNotUse(words)
	h.LikeTitle = h.LikeTitle || titleWords.HasAny(words)

	next := strings.TrimLeft(h.Rest, " ]")
	wordFollows := next != "" && ascii.IsLetter(next[0])
	explained := h.HasDate || h.Yanked || h.Pending
	h.RunsOn = wordFollows && !explained && !StockWords.HasAll(words)
}

func saysDoNotUse(words []string) bool {
	return vocab.EndsWith(strings.Join(words, " "), "do not use", "dont use")
}

// Remark gives what the heading says beyond its version and date, and counts the words that tell something.
func (h Release) Remark() (remark string, words int) {
	if !strings.ContainsFunc(h.Rest, unicode.IsLetter) {
		return "", 0
	}
	remark = h.Rest
	if found, ok := dates.Find(remark); ok {
		if before := remark[:found.Start]; len(vocab.Words(before)) > 2 {
			remark = before
		} else {
			remark = remark[found.End:]
		}
	}
	if vocab.Holds(remark, "@", "://") {
		return "", 0
	}
	words = len(slices.DeleteFunc(vocab.Words(remark), tellsNothing))
	return strings.TrimRight(strings.TrimLeft(remark, " \t-–—:,.)]"), " -–—:,(["), words
}

func tellsNothing(word string) bool {
	switch word {
	case "release":
		return false
	case "branch":
		return true
	}
	return ascii.IsDigit(word[0]) || dates.LineWords[word] || yankedWords[word] || dates.IsMonth(word)
}

var clock = lazy.Pattern(`\d:\d\d`)

// Title gives the name that the heading gives its release: "The big one" of "2.0 - The big one (2024-03-05)".
func (h Release) Title() string {
	if h.Pending || h.Bare || !strings.ContainsFunc(h.Rest, unicode.IsLetter) {
		return ""
	}
	title := h.Rest
	if found, ok := dates.Find(title); ok {
		title = title[:found.Start] + title[found.End:]
	}
	words := slices.DeleteFunc(vocab.Words(title), tellsNothing)
	if StockWords.HasAll(words) || vocab.Holds(title, "@", "://") || clock().MatchString(title) {
		return ""
	}
	title = strings.NewReplacer("()", "", "[]", "").Replace(title)
	title = strings.Trim(strings.TrimLeft(title, "])"), ` -–—:,./|"“”'`)
	if inner, bracketed := strings.CutPrefix(title, "("); bracketed && strings.Index(inner, ")") == len(inner)-1 {
		return strings.TrimSuffix(inner, ")")
	}
	return title
}
