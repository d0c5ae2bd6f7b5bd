package headings

import (
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// IsWordGap accepts what stands between the words of a heading.
func IsWordGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[](),;|", r) }

func cutWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, IsWordGap)
	if end := strings.IndexFunc(text, IsWordGap); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// versionWord is a word cut into its version and what stands on either side.
type versionWord struct {
	name    string
	version model.Version
	rest    string
}

// tagPrefixes are written against the version in the tags of some projects: go1.21.0, r4.13.
var tagPrefixes = vocab.SetOf(`r, rel, ver, version, release, go, php, py, python, ruby, java, jdk, node, rust, swift,
	lua, perl, js, net`)

// versionIn finds the version in "1.2.3", "v7", "20240131", "core@1.2.3", "core-v1.2.3" or "1.2.3/2020-01-02".
func versionIn(word string, before []string) (versionWord, bool) {
	if stem, isFile := strings.CutSuffix(word, ".txt"); isFile { // its folders are no package
		word = stem[strings.LastIndexByte(stem, '/')+1:]
	}
	if prefix := ascii.Leading(word, ascii.IsLower); tagPrefixes[prefix] {
		if found, ok := versionIn(word[len(prefix):], nil); ok && found.name == "" && found.version.Places() > 1 {
			if !StockWords[prefix] && prefix != "r" {
				found.name = prefix
			}
			return found, true
		}
	}
	rest := ""
	for start := range len(word) {
		if !mayPrecedeVersion(word[:start]) {
			continue
		}
		candidate := word[start:]
		if end := strings.IndexAny(candidate, "/:"); end >= 0 {
			candidate, rest = candidate[:end], candidate[end:]
		}
		candidate = strings.TrimRight(candidate, ".!?-")
		version, ok := model.ParseVersion(candidate)
		if !ok || !isOneRelease(version) {
			rest = ""
			continue
		}
		if version.Places() > 1 || start == 0 && isAnnounced(candidate, before) {
			return versionWord{name: word[:max(0, start-1)], version: version, rest: rest}, true
		}
	}
	return versionWord{}, false
}

func mayPrecedeVersion(prefix string) bool {
	return prefix == "" || ascii.OneOf(prefix[len(prefix)-1], "@-/_:") || strings.EqualFold(prefix, "version.")
}

// isOneRelease refuses days, "Unreleased" and "2.x".
func isOneRelease(version model.Version) bool {
	return version.Places() > 0 && !version.IsDate() && !strings.HasPrefix(version.Suffix(), ".x")
}

var wholeLine = lazy.Pattern(`(?i)^(?:version |release )?v?\d+(?:\.\d+)*\.[x*]:?$`)

// NamesWholeLine accepts "1.3.x" and "Version 2.*".
func NamesWholeLine(text string) bool {
	return vocab.Holds(text, ".x", ".X", ".*") && wholeLine().MatchString(text)
}

// isAnnounced reports whether a lone number is surely a version: "v7", "Version 7", an opening "r110" or "20240131".
func isAnnounced(number string, before []string) bool {
	if ascii.Lower(number[0]) == 'v' {
		return true
	}
	if len(before) > 0 {
		return Announces(before[len(before)-1])
	}
	return number[0] == 'r' || len(ascii.LeadingDigits(number)) == len("20240131")
}

// Announces reports whether the word says that a version follows.
func Announces(word string) bool {
	return strings.EqualFold(word, "version") || strings.EqualFold(word, "release")
}

// VersionInFileName finds the version in a name such as release-notes-1.30.0.md.
func VersionInFileName(name string) model.Version {
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && ascii.All(name[dot+1:], ascii.IsLetter) {
		name = name[:dot]
	}
	for _, title := range []string{"-changelog", "-notes", "-release"} {
		name = strings.TrimSuffix(name, title)
	}
	for word := range strings.FieldsFuncSeq(name, IsWordGap) {
		if found, ok := versionIn(word, nil); ok {
			return found.version
		}
	}
	return model.Version{}
}

var (
	spelledStage = lazy.Pattern(`(?i)^ +(?:(alpha|beta|rc|preview|pre|release candidate|milestone)[ .-]?(\d{1,3})?` +
		`|ga|final)\b`)
	shortStages = strings.NewReplacer("release candidate", "rc", "milestone", "m")
)

// cutStage joins "7.2 RC3" into one version, and drops the "GA" of a final one.
func cutStage(version model.Version, rest string) (model.Version, string) {
	wordFollows := len(rest) >= len(" ga") && rest[0] == ' ' && ascii.IsLetter(rest[1])
	if !wordFollows || version.Suffix() != "" {
		return version, rest
	}
	match := spelledStage().FindStringSubmatch(rest)
	if match == nil {
		return version, rest
	}
	stage, number := match[1], match[2]
	after := rest[len(match[0]):]
	next := strings.TrimLeft(after, " ")
	switch found, dated := dates.Find(rest); {
	case dated && found.Start < len(match[0]): // "1.0 beta 3 May 2024"
		number = ""
		after = rest[found.Start:]
	case !dated && number == "" && next != "" && ascii.IsLetter(next[0]): // "1.0 beta features"
		return version, rest
	}
	stage = shortStages.Replace(strings.ToLower(stage))
	if staged, ok := model.ParseVersion(version.String() + "-" + stage + number); ok && stage != "" {
		version = staged
	}
	return version, after
}

const maxOthers = 8

var nextInList = lazy.Pattern(`^\]?(?:, | and | & | ?/ ?| \+ )\[?(v?\d[\w.-]*\w)`)

// cutOthers reads the further versions that a heading is for.
func cutOthers(version model.Version, rest string) (others []model.Version, after string) {
	for len(others) < maxOthers && version.Places() > 1 && strings.Contains(rest, ".") {
		match := nextInList().FindStringSubmatch(rest)
		if match == nil {
			break
		}
		other, ok := model.ParseVersion(match[1])
		if _, isDate := dates.Find(match[1]); isDate && !other.SharesLine(version) {
			break
		}
		// After a comma or a slash, two numbers may be a part of a date, or a platform's.
		isJoined := other.Places() == version.Places() && vocab.Holds(match[0], " and ", " & ")
		areFull := other.Places() > 2 && version.Places() > 2
		if !ok || !isJoined && !areFull || other.Compare(version) == 0 {
			break
		}
		others = append(others, other)
		rest = rest[len(match[0]):]
	}
	return others, rest
}

// serialNumber matches a heading that ends in one whole number, perhaps before a date: "kmod 30", "Changes in GDB 13".
var serialNumber = lazy.Pattern(`^((?:[A-Za-z][\w+'-]* ){0,4})(\d{1,3})(:?$| +[-(\[/–].*)`)

// SerialRun is how many headings with a lone number must count down before they are believed.
const SerialRun = 3

// OfSerial reads a heading whose version is a lone number. It is a release's only in the company of others like it.
func OfSerial(text string) (Release, bool) {
	if len(text) > syntax.LongestLabel || !vocab.HasDigit(text) {
		return Release{}, false
	}
	match := serialNumber().FindStringSubmatch(text)
	if match == nil {
		return Release{}, false
	}
	return OfText(match[1] + "v" + match[2] + match[3])
}
