// Package labels reads the kinds, areas and SIGs that headings, tags and prefixes state.
// What a note's sentences say is package wording's to tell.
package labels

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/vocab"
)

// kindPhrases give a heading their kind wherever they begin a word of it. The first row that fits decides.
var kindPhrases = []struct {
	kind    model.Kind
	phrases []string
}{
	{model.Changed, phrases("non breaking|no breaking|not breaking|no incompatib")},
	{model.Cleanup, phrases("non user facing")},
	{model.KnownIssue, phrases("known issue|known bug|known problem|known limitation|known caveat")},
	{model.ActionRequired, phrases(
		"urgent upgrade|before upgrading|before you upgrade|strongly recommended",
		"action required|actions required|action needed|actions needed|required action",
		"breaking change|potentially breaking|possibly breaking|bc break|hard break|semver major",
		"upgrade note|upgrading note|notes for upgrading|upgrade guide|upgrade step|how to upgrade",
		"upgrade consideration|upgrading consideration|upgrade instruction|upgrade warning|upgrading from",
		"upgrade notice|upgrade information|upgrade action",
		"migration guide|migration note|migrating from|migration step|migration required|migration instruction",
		"b c break|api break|abi break|may break|might break|could break|require action",
		"non backward|not backward|default behavior change|default behaviour change",
		"incompatible change|backwards incompatible|backward incompatible|incompatibilit",
		"compatibility note|compatibility change|compatibility warning",
		"compatibility break|compatibility issue|compatibility wart")},
	{model.Deprecation, phrases("future removal|upcoming removal|pending removal|future feature removal")},
	{model.Removal, phrases(
		"features removed|removed feature|removed functionality|expired deprecation|removal of prior",
		"end of support|no longer supported|deprecation removal|removed deprecat",
		"removal of previously deprecated|removal of deprecated")},
	{model.Deprecation, phrases("features deprecated|deprecated feature|deprecated functionality")},
	{model.Dependency, phrases("vendored librar|vendored dependenc|bundled dependenc|third party dependenc")},
	{model.Security, phrases(
		"security fix|security issue|security advisor|security update|security note|security hardening")},
	{model.Bug, phrases("bug fixes in|bug fixes for|bugs fixed|fixes for issues|bugfixes in")},
	{model.Changed, phrases("changes in behavio")},
	{model.Highlight, phrases("major theme|release theme|whats new|introduction to")},
	{model.APIChange, phrases("api change|changes to api resources|new api|api addition")},
	{model.Feature, phrases("graduated to|new programs|new commands")},
}

func phrases(rows ...string) []string { return strings.Split(strings.Join(rows, "|"), "|") }

// kindWords give a heading their kinds if its other words are all fillers.
var kindWords = Table(map[model.Kind]string{
	model.ActionRequired: "breaking, breaks, incompatibility, incompatibilities, incompatible, upgrading, migration",
	model.Security:       "security, vulnerability, vulnerabilities, advisory, advisories, cve, cves",
	model.Deprecation:    "deprecation, deprecations, deprecated, deprecate, obsoleted, obsoletions",
	model.Removal:        "removal, removals, removed, remove, dropped, deleted, retired, discontinued, renamed",
	model.Highlight:      "highlight, highlights",
	model.Feature: "feature, features, feat, added, add, additions, enhancement, enhancements, improvement, " +
		"improvements, design, enh",
	model.Performance:   "performance, perf, optimization, optimizations, optimisations, speed",
	model.Bug:           "bug, bugs, bugfix, bugfixes, fix, fixes, fixed, regression, regressions, hotfix, hotfixes, corrections",
	model.Test:          "test, tests, testing",
	model.Documentation: "documentation, documented, doc, docs",
	model.Cleanup: `cleanup, cleanups, flake, chore, chores, refactor, refactors, refactoring, refactorings, refactored,
		internal, internals, maintenance, housekeeping, style, styles, styling, build, ci, integration, tasks, tooling,
		polish, maint`,
	model.Dependency: "dependency, dependencies, deps, dep",
})

// weakWords name a kind only where no other word does, and the first of them that applies decides.
var weakWords = []struct {
	kind  model.Kind
	words vocab.Set
}{
	{model.Other, vocab.SetOf("other, others, misc, miscellaneous, uncategorized, uncategorised")},
	{model.Changed, vocab.SetOf(`change, changes, changed, updated, updates, update, upgraded, improved, modified,
		revert, reverts, reverted`)},
	{model.Feature, vocab.SetOf("new")},
}

var fillerWords = vocab.SetOf(`and, or, the, to, notable, important, major, minor, general, additional, various, some,
	more, all, implemented, failing, code, continuous, system, repo, external, information, version, detailed, go,
	content, alpha, beta, experimental, unstable, metrics, existing, behavior, behaviour, behavioral, reliability,
	upgrades, notice, notices, warnings, resolved, issues, small, core, functionality, apis, behavioural, trivial,
	newly, support, this, release, includes, adds, following`)

// subjectWords are what a project offers. After "New", "Removed" or "Deprecated" they add nothing to a heading.
var subjectWords = vocab.SetOf(`api, options, flags, settings, configuration, commands, methods, functions, classes,
	types, interfaces, properties, modules, packages, components, plugins, rules, checks, linters, resources, data,
	sources, endpoints, platforms, versions, public`)

// alertWords make a heading an alarm if a warning sign stands before them.
var alertWords = vocab.SetOf("important, warning, attention, caution, notice, note, notes, please, read")

var emojiKinds = []struct {
	kind  model.Kind
	emoji string
}{
	{model.ActionRequired, "💥 🚨 ⚠ :boom: :warning:"},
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

// Table gives the kind of each word, from lists with commas between their words.
func Table(wordsOfKind map[model.Kind]string) map[string]model.Kinds {
	kinds := map[string]model.Kinds{}
	for kind, words := range wordsOfKind {
		for word := range vocab.SetOf(words) {
			kinds[word] = model.KindsOf(kind)
		}
	}
	return kinds
}
