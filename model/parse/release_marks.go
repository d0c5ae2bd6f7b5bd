package parse

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model"
)

var (
	pendingPhrases = setOf("upcoming, pending, in development, under development, development, in progress, wip, work in progress, next, " +
		"next release, planned, draft, not yet, future, coming soon, releasedate, release date, in preparation, dev, in spe")
	pendingMarks = pattern(`(?i)\b(?:un-?released|unpublished|tb[acd]|not (?:yet )?(?:been )?(?:released|published)|to be (?:released|announced|determined)|` +
		`(?:under|in) development|no release date|yyyy-mm-dd|\d\d[\dx]{2}-(?:\d\d|xx|mm)-(?:xx|dd)|xx xxx (?:xxxx|\d{4})|xxxx-xx-xx)\b|[\d?]{4}-[\d?]{2}-\?\?`)
)

// saysPending reports whether the words beside a version say that it is not out.
func saysPending(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r == '?' || unicode.IsLetter(r) }) &&
		(pendingPhrases[strings.Join(wordsOf(text), " ")] || pendingMarks().MatchString(text))
}

// isPendingLine reports whether a line below a heading says only that the release is not out.
func isPendingLine(text string) bool {
	if strings.Count(text, " ") > 6 || strings.Contains(text, "](") {
		return false
	}
	words := wordsOf(pendingMarks().ReplaceAllString(text, " "))
	if len(words) > 1 && len(words) <= 4 && words[0] == "expected" && mayHoldYear(text) {
		return true
	}
	return pendingMarks().MatchString(text) && !slices.ContainsFunc(words, func(word string) bool { return !dateLineWords[word] })
}

var (
	spelledStage = pattern(`(?i)^ +(?:(alpha|beta|rc|preview|pre|release candidate|milestone)[ .-]?(\d{1,3})?|ga|final)\b`)
	// patchList matches the "6.5.{10,11}" of a heading for several patches.
	patchList  = pattern(`(\d+\.\d+\.)\{(\d+(?:, ?\d+)+)\}`)
	nextInList = pattern(`^\]?(?:, | and | & | ?/ ?| \+ )\[?(v?\d[\w.-]*\w)`)
)

// cutStage joins "7.2 RC3" into one version, and drops the "GA" of a final one.
func cutStage(version model.Version, rest string) (model.Version, string) {
	if !strings.HasPrefix(rest, " ") || len(rest) < 3 || !isLetter(rest[1]) || version.Suffix() != "" {
		return version, rest
	}
	match := spelledStage().FindStringSubmatch(rest)
	if match == nil {
		return version, rest
	}
	after := rest[len(match[0]):]
	if found, dated := findDate(rest); dated && found.start < len(match[0]) { // "1.0 beta 3 May 2024"
		match[2], after = "", rest[found.start:]
	} else if next := strings.TrimLeft(after, " "); match[2] == "" && next != "" && isLetter(next[0]) && !dated {
		return version, rest
	}
	stage := strings.NewReplacer("release candidate", "rc", "milestone", "m").Replace(strings.ToLower(match[1]))
	if staged, ok := model.ParseVersion(version.String() + "-" + stage + match[2]); ok && stage != "" {
		version = staged
	}
	return version, after
}

// withPatchesSpelled writes "6.5.{10,11}" as "6.5.10, 6.5.11".
func withPatchesSpelled(text string) string {
	if !strings.Contains(text, ".{") {
		return text
	}
	return patchList().ReplaceAllStringFunc(text, func(list string) string {
		match := patchList().FindStringSubmatch(list)
		return match[1] + strings.ReplaceAll(strings.ReplaceAll(match[2], " ", ""), ",", ", "+match[1])
	})
}

const maxPatchesInHeading = 8

// cutPatches reads the further patches of one line that a heading is for.
func cutPatches(version model.Version, rest string) (others []model.Version, after string) {
	for len(others) < maxPatchesInHeading && version.Places() > 2 && strings.Contains(rest, ".") {
		match := nextInList().FindStringSubmatch(rest)
		if match == nil {
			break
		}
		other, ok := model.ParseVersion(match[1])
		if !ok || other.Line() != version.Line() || other.Compare(version) == 0 {
			break
		}
		others, rest = append(others, other), rest[len(match[0]):]
	}
	return others, rest
}

// remarkIn gives what a heading says beyond its version and date, and counts the words that tell something.
func remarkIn(rest string) (string, int) {
	if found, ok := findDate(rest); ok {
		if len(wordsOf(rest[:found.start])) > 2 {
			rest = rest[:found.start]
		} else {
			rest = rest[found.end:]
		}
	}
	if strings.Contains(rest, "@") || strings.Contains(rest, "://") {
		return "", 0
	}
	words := slices.DeleteFunc(wordsOf(rest), func(word string) bool {
		return isDigit(word[0]) || dateLineWords[word] && word != "release" || yankedWords[word] || monthName().MatchString(word)
	})
	return strings.TrimRight(strings.TrimLeft(rest, " \t-–—:,.)]"), " -–—:,(["), len(words)
}
