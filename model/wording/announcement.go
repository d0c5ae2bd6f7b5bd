package wording

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model/markup/ascii"
)

var (
	// announcingWords show that a note is about the release as a whole, or about how to get it.
	announcingWords = strings.Fields(`release released announcement download downloads binaries assets checksums soon
		website install installation`)
	// fillingWords may stand beside them, as may the pointingWords.
	fillingWords = strings.Fields(`chore automated automatic auto generated publish coming will follow below above
		attached from latest stable`)
	checksumWords = strings.Fields("checksum checksums hash hashes file files sums md5 sha1 sha256 sha512")
	// installers begin a command that gets the release.
	installers = []string{
		"npm i ", "npm install ", "yarn add ", "pnpm add ", "pip install ", "cargo install ", "cargo add ",
		"go get ", "go install ", "gem install ", "docker pull ", "brew install ",
	}
)

// OnlyAnnounces reports whether a note says no more than that there is a release, or how to get it.
func OnlyAnnounces(text string) bool {
	const longest = 200
	if listsChecksums(text) {
		return true
	}
	if len(text) > longest {
		return false
	}
	text = strings.ToLower(strings.TrimSpace(text))
	if isInstallCommand(text) {
		return true
	}
	if !mayAnnounce(text) {
		return false
	}
	var announces bool
	var versions int
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("(),!", r) }
	words := strings.FieldsFunc(text, isGap)
	for i, word := range words {
		word = strings.TrimRight(word, ".:")
		switch {
		case word == "":
		case isDottedNumber(word):
			versions++
		case slices.Contains(announcingWords, word):
			announces = true
		case pointingWords[word], slices.Contains(fillingWords, word), strings.Contains(word, "://"):
		case i == 0 && len(words) > 2 && isDottedNumber(words[1]): // the project's name
		default:
			return false
		}
	}
	return announces || versions > 0 && versions == len(words)
}

// mayAnnounce rules out most notes before they are cut into words.
func mayAnnounce(text string) bool {
	has := func(word string) bool { return strings.Contains(text, word) }
	return isDottedNumber(strings.TrimLeft(text, "(")) || slices.ContainsFunc(announcingWords, has)
}

// listsChecksums accepts digests with their files' names, and no other words but "SHA256 checksums".
func listsChecksums(text string) bool {
	const shortestDigest = 32
	hasDigest := false
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, "*()=:|")
		label := strings.ToLower(word)
		isFile := strings.ContainsAny(word, "._-")
		isLabel := word == "" || slices.Contains(checksumWords, label)
		switch {
		case len(word) >= shortestDigest && ascii.All(word, ascii.IsHex):
			hasDigest = true
		case !isFile && !isLabel:
			return false
		}
	}
	return hasDigest
}

func isInstallCommand(text string) bool {
	const mostWords = 3
	begins := func(installer string) bool { return strings.HasPrefix(text, installer) }
	return slices.ContainsFunc(installers, begins) && strings.Count(text, " ") < mostWords
}

func isDottedNumber(word string) bool {
	word = strings.TrimPrefix(word, "v")
	return word != "" && unicode.IsDigit(rune(word[0])) && strings.Contains(word, ".")
}
