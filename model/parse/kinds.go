package parse

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// kindPhrases give a heading their kind wherever they begin a word of it. The first row that fits decides.
var kindPhrases = []struct {
	kind    model.Kind
	phrases []string
}{
	{model.Changed, phrases("non breaking|no breaking|no incompatib")},
	{model.Cleanup, phrases("non user facing")},
	{model.KnownIssue, phrases("known issue|known bug|known problem|known limitation|known caveat")},
	{model.ActionRequired, phrases("urgent upgrade|before upgrading|before you upgrade|action required|actions required|" +
		"breaking change|upgrade note|upgrading note|migration guide|migration note|upgrade guide|incompatible change|" +
		"backwards incompatible|backward incompatible|strongly recommended|compatibility note|potentially breaking|possibly breaking|" +
		"incompatibilit|action needed|actions needed|required action|compatibility change|compatibility warning|bc break|" +
		"notes for upgrading|upgrade consideration|upgrading consideration|upgrade instruction|upgrade warning|upgrading from|migrating from|" +
		"compatibility break|compatibility issue|compatibility wart|upgrade step|how to upgrade|semver major")},
	{model.Deprecation, phrases("features deprecated|deprecated feature|deprecated functionality|future removal|upcoming removal|pending removal|future feature removal")},
	{model.Removal, phrases("features removed|removed feature|removed functionality|expired deprecation|removal of prior")},
	{model.Security, phrases("security fix|security issue|security advisor|security update|security note|security hardening")},
	{model.Bug, phrases("bug fixes in|bug fixes for|bugs fixed|fixes for issues|bugfixes in")},
	{model.Changed, phrases("changes in behavio")},
	{model.Highlight, phrases("major theme|release theme|whats new|introduction to")},
	{model.APIChange, phrases("api change|changes to api resources|new api|api addition")},
	{model.Feature, phrases("graduated to|new programs|new commands")},
}

func phrases(list string) []string { return strings.Split(list, "|") }

// kindWords give a heading their kinds if its other words are all fillers.
var kindWords = wordKinds(map[model.Kind]string{
	model.ActionRequired: "breaking, incompatibilities, incompatible, upgrading, migration, migrations",
	model.Security:       "security, vulnerability, vulnerabilities, advisory, advisories, cve, cves",
	model.Deprecation:    "deprecation, deprecations, deprecated, deprecate",
	model.Removal:        "removal, removals, removed, remove, dropped",
	model.Highlight:      "highlight, highlights",
	model.Feature: "feature, features, feat, added, add, additions, enhancement, enhancements, improvement, " +
		"improvements, design, enh",
	model.Performance:   "performance, perf, optimization, optimizations, optimisations, speed",
	model.Bug:           "bug, bugs, bugfix, bugfixes, fix, fixes, fixed, regression, regressions, hotfix, hotfixes, corrections",
	model.Test:          "test, tests, testing",
	model.Documentation: "documentation, documented, doc, docs",
	model.Cleanup: "cleanup, cleanups, flake, chore, chores, refactor, refactors, refactoring, refactorings, refactored, " +
		"internal, internals, maintenance, housekeeping, style, styles, styling, build, ci, integration, tasks, tooling, polish, maint",
	model.Dependency: "dependency, dependencies, deps, dep",
})

// weakWords name a kind only where no other word does, and the first of them that applies decides.
var weakWords = []struct {
	kind  model.Kind
	words set
}{
	{model.Other, setOf("other, others, misc, miscellaneous, uncategorized, uncategorised")},
	{model.Changed, setOf("change, changes, changed, updated, updates, update, improved, modified, revert, reverts, reverted")},
	{model.Feature, setOf("new")},
}

var (
	fillerWords = setOf(`and, or, the, to, notable, important, major, minor, general, additional, various, some, more, all,
		implemented, failing, code, continuous, system, repo, external, information, version, detailed, go, content, alpha,
		beta, experimental, unstable, metrics, existing, behavior, behaviour, behavioral, reliability, upgrades, notice,
		notices, warnings, resolved, issues, small, core, functionality, apis, behavioural, trivial, newly, support, this, release, includes, following`)
	vagueHeadings  = setOf("other, others, misc, miscellaneous")
	changesetKinds = map[string]model.Kinds{
		"major changes": model.KindsOf(model.ActionRequired),
		"minor changes": model.KindsOf(model.Feature),
		"patch changes": model.KindsOf(model.Bug),
	}
)

func wordKinds(table map[model.Kind]string) map[string]model.Kinds {
	kinds := map[string]model.Kinds{}
	for kind, words := range table {
		for word := range setOf(words) {
			kinds[word] = model.KindsOf(kind)
		}
	}
	return kinds
}

// kindsOfHeading gives the kinds that a heading or a label names, or none.
func kindsOfHeading(text string) model.Kinds {
	words := wordsOf(text)
	kind, found := kindOfPhrase(words)
	if kind != model.Changed && tellsOfBreaks(words) {
		return model.KindsOf(model.ActionRequired)
	}
	if found {
		return model.KindsOf(kind)
	}
	named := words
	if name := withoutDecoration(text); name != text {
		named = wordsOf(name)
	}
	kinds := kindsOfWords(named)
	if kinds == model.KindsOf(model.Other) { // as in "Other (Cleanup or Flake)"
		kinds = kinds.With(kindsOfWords(words))
	}
	if kinds == 0 && len(words) == 0 {
		kinds = kindsOfEmoji(text)
	}
	return cmp.Or(kinds, kindsOfPlurals(words), kindsOfChinese(text))
}

// longestDrawer is the most words in a heading whose kind one word of it can give.
const longestDrawer = 6

// tellsOfBreaks accepts "Breaking API changes" and "Incompatible Lisp changes".
func tellsOfBreaks(words []string) bool {
	return len(words) > 1 && len(words) <= longestDrawer && (words[0] == "breaking" || words[0] == "incompatible") && slices.Contains(words, "changes")
}

// kindsOfPlurals reads "Soft deprecations" and "API removals", whatever their other words.
func kindsOfPlurals(words []string) model.Kinds {
	if len(words) == 0 || len(words) > longestDrawer || words[0] == "no" || kindWords[words[0]].Has(model.Bug) {
		return 0
	}
	var kinds model.Kinds
	for _, word := range words {
		if word == "deprecations" || word == "removals" {
			kinds |= kindWords[word]
		}
	}
	return kinds
}

type rowPhrase struct {
	row    int
	phrase string
}

// phrasesByLetter has kindPhrases by their first byte.
var phrasesByLetter = func() (lists [256][]rowPhrase) {
	for row := range kindPhrases {
		for _, phrase := range kindPhrases[row].phrases {
			lists[phrase[0]] = append(lists[phrase[0]], rowPhrase{row, phrase})
		}
	}
	return lists
}()

func kindOfPhrase(words []string) (model.Kind, bool) {
	first, rest := len(kindPhrases), strings.Join(words, " ")
	for _, word := range words {
		for _, candidate := range phrasesByLetter[word[0]] {
			if strings.HasPrefix(rest, candidate.phrase) {
				first = min(first, candidate.row)
			}
		}
		rest = rest[min(len(rest), len(word)+1):]
	}
	if first == len(kindPhrases) {
		return model.Other, false
	}
	return kindPhrases[first].kind, true
}

func kindsOfWords(words []string) model.Kinds {
	var kinds model.Kinds
	weakest := len(weakWords)
	for at, word := range words {
		known := kindWords[word] != 0 || fillerWords[word] || at == 0 && len(word) < 3 && leadingDigits(word) != "" // "2 bug fixes"
		kinds |= kindWords[word]
		for i, row := range weakWords {
			if row.words[word] {
				weakest, known = min(weakest, i), true
			}
		}
		if !known {
			return 0
		}
	}
	// In "Performance Improvements" and "Documentation fixes" the general word adds nothing.
	general := model.KindsOf(model.Feature, model.Bug)
	if kinds&model.KindsOf(model.Performance, model.Documentation, model.Test, model.Security, model.Dependency) != 0 && len(words) == 2 {
		kinds &^= general
	}
	if kinds.Has(model.Deprecation) || kinds.Has(model.Removal) {
		kinds &^= model.KindsOf(model.Feature)
	}
	if kinds == 0 && weakest < len(weakWords) {
		return model.KindsOf(weakWords[weakest].kind)
	}
	return kinds
}

var emojiKinds = []struct {
	kind  model.Kind
	emoji string
}{
	{model.ActionRequired, "💥 🚨 ⚠ :boom:"},
	{model.Security, "🔒 🔐 🛡 :lock:"},
	{model.Deprecation, "🗑 :wastebasket:"},
	{model.Removal, "🔥 :fire:"},
	{model.Feature, "✨ 🆕 🚀 🎉 :sparkles: :rocket: :tada:"},
	{model.Performance, "⚡ :zap:"},
	{model.Bug, "🐛 🐞 🚑 🩹 :bug: :ambulance:"},
	{model.Test, "✅ 🧪 :white_check_mark:"},
	{model.Documentation, "📝 📚 📖 :memo: :books:"},
	{model.Cleanup, "♻ 🧹 🔧 🎨 👷 :recycle: :wrench: :art:"},
	{model.Dependency, "⬆ ⬇ 📌 :arrow_up:"},
}

// kindsOfEmoji gives the kind of a leading emoji.
func kindsOfEmoji(text string) model.Kinds {
	if text == "" || text[0] < 0x80 && text[0] != ':' {
		return 0
	}
	for _, row := range emojiKinds {
		for emoji := range strings.FieldsSeq(row.emoji) {
			if strings.HasPrefix(text, emoji) {
				return model.KindsOf(row.kind)
			}
		}
	}
	return 0
}
