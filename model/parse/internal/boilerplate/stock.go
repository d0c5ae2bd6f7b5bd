// Package boilerplate knows what stands among notes and is none: stock sentences, tables of contents, lists of people.
package boilerplate

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// stockStarts begin the sentences that generators write in every release.
var stockStarts = []string{
	"this release contains changes that address the following",
	"all container images are available as manifest lists",
	"architectures. it is also possible to pull a specific architecture",
	"adding the \"-$arch\" suffix",
	"full changelog](", "full changelog**", "full changelog:", "compare changes](", "compare with ",
	"this changelog was automatically generated",
	"git tag](", "issues resolved](", "full diff](", "all commits](", "contributions from:",
	"changes in this version include:",
	"all notable changes ", "the format is based on [keep a", "this project adheres to [semantic",
}

var (
	stockSentences = vocab.SetOf("none, n a, todo, tbd, none yet, none this cycle, nothing yet")
	// nothingWords are all that follows "no" or "nothing" in a sentence that only says that there is nothing to say.
	nothingWords = vocab.SetOf(`urgent, upgrade, notes, known, issues, breaking, changes, notable, significant, new,
		features, deprecations, action, actions, required, for, in, this, release, version, at, time, has, changed, to,
		report, yet, unreleased`)
)

// IsStock reports whether a line tells of no change.
func IsStock(text string) bool {
	if strings.HasPrefix(text, "[Documentation](") {
		return !strings.Contains(strings.ReplaceAll(text, " & [Examples](", ""), " ")
	}
	text = strings.TrimLeft(text, `*_[(\ `)
	if text == "" {
		return false
	}
	return hasStockStart(text) || isThanks(text) || saysNothingHappened(text) || onlySaysSince(text)
}

var sinceLine = lazy.Pattern(`(?i)^(?:changes|changelog|updates(?:/fixes)?)(?: in this release)? ` +
	`(?:since|from|compared to|relative to) ` +
	`(?:the )?(?:last |previous )?(?:[\w-]+ )?(?:v?\d[\w.-]*|release|version)(?: release)?[:.*_]*$`)

// onlySaysSince accepts "Changes since version 1.2:".
func onlySaysSince(text string) bool {
	mayBe := len(text) < syntax.LongestLabel && vocab.StartsWith(text, "Change", "Updates")
	return mayBe && sinceLine().MatchString(text)
}

func hasStockStart(text string) bool {
	first := ascii.Lower(text[0])
	for _, start := range stockStarts {
		if first == start[0] && len(text) >= len(start) && strings.EqualFold(text[:len(start)], start) {
			return true
		}
	}
	return false
}

var onlyNames = lazy.Pattern(`^Thanks(?: to)?(?:,? (?:and )?(?:@[\w-]+|\[@[\w-]+\]\(\S+\)))+[.!]?$`)

func isThanks(text string) bool {
	if !vocab.StartsWith(text, "Thanks to @", "Thanks to [@", "Thanks @", "Thanks [@") {
		return false
	}
	if onlyNames().MatchString(text) {
		return true
	}
	return strings.HasSuffix(strings.TrimSuffix(text, "."), " to this release") && !credits.MayHoldReference(text)
}

func saysNothingHappened(text string) bool {
	const longest = 80
	if len(text) > longest || !ascii.OneOf(ascii.Lower(text[0]), "nt") {
		return false
	}
	words := vocab.Words(text)
	if len(words) > 2 && words[0] == "there" {
		words = words[2:]
	}
	if stockSentences[strings.Join(words, " ")] {
		return true
	}
	return len(words) > 1 && (words[0] == "no" || words[0] == "nothing") && nothingWords.HasAll(words[1:])
}

// IsLoneLabel accepts "Libraries:", which a template leaves where there is nothing to list.
func IsLoneLabel(text string) bool {
	word, colon := strings.CutSuffix(text, ":")
	return colon && word != "" && ascii.IsUpper(word[0]) && ascii.All(word[1:], ascii.IsLower)
}

// leadInWords say nothing of any one change.
var leadInWords = vocab.SetOf(`this, the, a, an, release, version, new, bugfix, patch, minor, major, maintenance,
	introduces, includes, contains, brings, resolves, addresses, has, following, changes, issues, improvements, updates,
	are, is, included, as, well, also, of, in, number, few, several, some, other, notable, various, below, here, these,
	list, summary, and, code, quality, packaging, include, highlights, about, what, whats, changed, since, last,
	fixes, features, bug, bugs, main, most, key, made, were, been, have, we, with, comes, it, heres, overview, follows,
	additional, additionally, further, smaller, full, complete, detailed, among, them, for`)

// IsLeadIn accepts a line that only announces a list: "The following changes are included:".
func IsLeadIn(text string) bool {
	return strings.HasSuffix(text, ":") && len(text) < syntax.LongestLabel && leadInWords.HasAll(vocab.Words(text))
}

// IsAside accepts a line of prose that is shown on the page, and is no part of a note.
func IsAside(text string) bool { return IsStock(text) || isVersionLabel(text) || isBareLink(text) }

// asideStarts open paragraphs that stand in release after release: footnotes that point away, and generators' words.
var asideStarts = []string{
	`\* Refer to `, `\* See `, "This document contains the release notes for ", "Historical list of changes: ",
	"For complete information on ", "For the advice on upgrading ", "Download page: ", "Have fun!",
	"The following sections list the changes ",
}

// OpensAside reports whether the paragraph that opens with this line is no part of a note.
func OpensAside(text string) bool {
	return vocab.StartsWith(text, asideStarts...) || thanksHelpers(text)
}

var helpersThanked = lazy.Pattern(`^Thanks (?:to )?[^.:;]+ for (?:their )?contributions? to this release\.?$`)

func thanksHelpers(text string) bool {
	return strings.HasPrefix(text, "Thanks ") && helpersThanked().MatchString(text)
}

// IsAddress accepts a line that is nothing but one.
func IsAddress(text string) bool {
	return strings.HasPrefix(text, "http") && !strings.Contains(text, " ")
}

var bareLink = lazy.Pattern(`^(?:\[\d+\]:? https?://\S+|\[(?:Commits|Diff|Compare)\]\(\S+/compare/\S+\))$`)

// isBareLink accepts a footnote's address, and a link to the release's commits.
func isBareLink(text string) bool {
	return strings.HasPrefix(text, "[") && bareLink().MatchString(text)
}

// isVersionLabel accepts a paragraph that only says in which pre-release the notes below it came: "5.0.0 b1".
func isVersionLabel(text string) bool {
	return len(text) < syntax.LongestLabel && ascii.IsDigit(text[0]) && versionLabel().MatchString(text)
}

var versionLabel = lazy.Pattern(`^\d+\.\d+[\w.-]* ?(?:final|(?:a|b|rc|alpha|beta) ?\d+)$`)

// IsContents reports whether an item only points at other parts of the changelog.
func IsContents(item ...syntax.Line) bool {
	return !slices.ContainsFunc(item, func(l syntax.Line) bool { return !l.IsBlank() && !pointsInward(l) })
}

func pointsInward(l syntax.Line) bool {
	label, isLink := strings.CutPrefix(l.Body(), "[")
	if !l.IsBullet() || !isLink {
		return false
	}
	label, address, _ := strings.Cut(label, "](")
	if strings.IndexByte(address, ')') != len(address)-1 {
		return false
	}
	_, isVersion := model.ParseVersion(label)
	return strings.HasPrefix(address, "#") || isVersion && strings.Contains(address, "#")
}
