package wording

import "strings"

// openerRules decide the sort of a note that they begin. Its words have no classes here.
var openerRules = newTable([]rule[Sort]{
	{
		name: "document",
		cue: []string{
			"document|documents|documented|docs|doc|clarify|clarified",
			"fix|fixed|fixes|correct|corrected a|some? typo|typos|spelling",
			"add|added|update|updated|improve|improved|fix|fixed the|some|more? documentation|docs|readme",
		},
		means:   Documentation,
		why:     "A fix or an addition to the docs changes no behaviour.",
		must:    []string{"Fix a typo in the guide", "Document the winch"},
		mustNot: []string{"Fix the document viewer"},
	},
	{
		name:    "test",
		cue:     []string{"add|added|fix|fixed|improve a|an|more? flaky|unit|e2e|integration|regression? test|tests"},
		means:   Test,
		why:     "Nor does one to the tests.",
		must:    []string{"Add e2e tests for tugs"},
		mustNot: []string{"Add a way to test tugs"},
	},
	{
		name: "fix",
		cue: []string{
			"fix|fixes|fixed|fixing|bugfix|hotfix|bug|repair|repaired|resolve|resolves|resolved",
			"correct|corrects|corrected|correctly|properly", "restore|restores|restored|revert|reverts|reverted",
			"workaround", "work around", "add|added|adds the|a? missing",
		},
		means:   Fix,
		why:     "The note says that something was wrong.",
		must:    []string{"Repair the winch", "Add the missing berth"},
		mustNot: []string{"Add a repair dock"},
	},
	{
		name: "guard",
		cue: []string{
			"prevent|prevents|prevented|avoid|avoids|avoided|ensure|ensures|ensured|guard|mitigate", "make sure",
			"handle|handles|handled|respect|respects|honor|honour|tolerate|ignore|ignores|skip|retry|preserve",
			"don't|never", "do|does not", "no longer",
		},
		means:   Fix,
		why:     "What must now be prevented or handled went wrong before.",
		must:    []string{"dockd: avoid a stall at dawn", "Do not moor twice"},
		mustNot: []string{"Tugs avoid the pier", "Tugs avoid piers: at dawn"},
	},
	{
		name: "add",
		cue: []string{
			"add|adds|added|adding|implement|implements|implemented|introduce|introduces|introduced|introducing",
			"support|supports|allow|allows|enable|enables|enabled|expose|exposes|extend|extends|extended",
			"provide|provides|promote|promotes|promoted|graduate|graduates|graduated",
			"new", "initial|experimental|alpha|beta support", "export|exports|re-export|reexport|accept|let",
			"initial|first public|stable? release|version",
		},
		means:   Feature,
		why:     "Users can do more than before.",
		must:    []string{"Implement night tugs", "[alpha] Expose tide tables"},
		mustNot: []string{"Tugs implement nothing"},
	},
	{
		name: "speed up",
		cue: []string{
			"speed|speeds|sped up", "speedup|optimize|optimizes|optimized|optimise|optimised|faster",
			"improve|improves|improved|improving .. performance|speed|throughput|latency",
			"reduce|reduces|reduced .. memory|allocations|cpu|latency|overhead",
		},
		means:   Performance,
		why:     "The same is done at less cost.",
		must:    []string{"Speed up mooring", "Reduced the pilot's memory use"},
		mustNot: []string{"Reduce the draught"},
	},
	{
		name: "clean up",
		cue: []string{
			"refactor|refactors|refactored|cleanup|simplify|simplified|tidy|migrate|migrated",
			"refactoring|restructure|restructured|reorganize|reorganized|inline|modernize|reformat|deduplicate",
			"clean|cleaned|cleans up",
			"remove|removes|removed|removing|drop|drops|dropped|delete|deleted",
		},
		means:   Cleanup,
		why:     "A removal that is no loss to users is tidying.",
		must:    []string{"Refactor the winch", "Remove dead code"},
		mustNot: []string{"Clean hulls go faster"},
	},
	{
		name: "bump",
		cue: []string{
			"bump|bumps|bumped|pin|pins|pinned|unpin", "build|built|rebuild|rebuilt with go|golang",
			"update|updated|upgrade|upgraded the|all? dependency|dependencies|deps",
		},
		means:   Dependency,
		why:     "It is nearly always said of a dependency.",
		must:    []string{"Bump the winch"},
		mustNot: []string{"Update the timetable"},
	},
})

// telltaleRules decide anywhere in the first sentence of a note that no opener fits.
var telltaleRules = newTable([]rule[Sort]{
	{
		name:    "update to a version",
		cue:     []string{"update|updates|updated|updating|upgrade|upgrades|upgraded|upgrading"},
		when:    movesVersion,
		means:   Dependency,
		why:     "What is updated to a version is another's work.",
		must:    []string{"Update the winch to v1.4.2", "Upgrade: Winch 3.1.0", "dockd: update the winch to 1.4"},
		mustNot: []string{"Update the 3 winches", "Update winch.go", "Tugs update to 1.4"},
	},
	{
		name: "fault",
		cue: []string{
			"fix|fixes|fixed|bugfix|bug|regression", "was|were not|failing|missing", "edge|corner case|cases",
			"correctly|properly|incorrectly|wrongly|erroneously|mistakenly|accidentally",
			"panic|panics|crash|crashes|deadlock|segfault|leak|leaks|hang|hangs", "race condition", "data race",
			"no longer fail|fails|cause|causes|error|errors|throw|throws|raise|raises|break|breaks",
		},
		means:   Fix,
		why:     "A note names a fault when it is mended.",
		must:    []string{"The pilot no longer crashes in fog."},
		mustNot: []string{"Tugs wait at the pier. This is a fix."},
	},
	{
		name: "new ability",
		cue: []string{
			"now also? support|supports|allow|allows|accept|accepts|expose|exposes|export|exports",
			"now also? provide|provides|offer|offers|include|includes|has|have",
			"now be? supported|available|possible|beta|ga|stable|configurable", "can now|also",
			"promoted|graduated|graduates|graduating", "to beta|ga|stable", "enabled by default", "a|an new",
			"new .. flag|flags|option|options|field|fields|metric|metrics",
			"new .. command|api|feature|method|function|parameter|setting",
			"been|is|are|was|were added|introduced|implemented", "add|adds|added|introduce|introduces",
			"gained|gains|learned", "is|are configurable", "support for",
			"can be used|configured|specified|enabled|set|passed|given|overridden|customized|nested|disabled",
			"now able|optional|can", "is|are able to", "supports|accepts", "can use|take|accept|return|specify",
		},
		means:   Feature,
		why:     "The note tells what can be done now.",
		must:    []string{"The pilot now supports fog.", "TideTables is promoted to beta."},
		mustNot: []string{"The pilot now waits."},
	},
	{
		name:    "upkeep of tools",
		cue:     []string{"ci|travis|appveyor|circleci|dependabot|linter|eslint|flake8|mypy|clippy|rustfmt|typing"},
		means:   Cleanup,
		why:     "Users do not see how a project is checked and built.",
		must:    []string{"Run the winch on Travis"},
		mustNot: []string{"Run the winch at dawn"},
	},
	{
		name:    "change",
		when:    func(c clause) bool { return c.word(c.afterLabel()).isAny(changing...) },
		means:   Change,
		why:     "These verbs say only that something changed, so they count after the others.",
		must:    []string{"Changed the colour of buoys", "dockd: use thicker ropes"},
		mustNot: []string{"Changed the winch, which was failing", "Tugs use ropes"},
	},
	{
		name:    "how it works now",
		when:    describesBehaviour,
		means:   Change,
		why:     "A changelog that tells how something behaves means that it did not before.",
		must:    []string{"Tugs now wait.", "Tug.sail waits for the tide.", "Tugs will wait."},
		mustNot: []string{"Thanks to all who sailed", "Tug.sail", "https://example.org/a has the rest"},
	},
})

func movesVersion(c clause) bool {
	const reach = 9
	if c.cue.from != 0 && c.cue.from != c.afterLabel() {
		return false
	}
	for _, w := range c.within(span{c.cue.to, c.cue.to + reach}) {
		if isVersion(w.lower) && strings.Contains(w.lower, ".") {
			return true
		}
	}
	return false
}

var changing = strings.Fields(`change changes changed rename renames renamed improve improves improved
		use uses used make makes made set sets move moved replace replaced switch switched update updates updated
		include includes pass passes disable disabled stop stopped increase increased reduce reduced raise relax
		reject require return show print log report mark check keep only always convert default`)

func describesBehaviour(c clause) bool {
	if c.hasWord(c.all(), "now", "longer", "instead", "will") {
		return true
	}
	subject := span{c.afterLabel(), c.afterLabel() + longestLabel}
	for _, w := range c.within(subject) {
		if !isReference(w.lower) && !isVersion(w.lower) && looksLikeCode(c.text[w.start:w.end]) {
			return len(c.words) > subject.to
		}
	}
	return false
}

// Sort is the ordinary sort of a change.
type Sort uint8

// The sorts.
const (
	Unknown Sort = iota
	Feature
	Change
	Performance
	Fix
	Test
	Documentation
	Cleanup
	Dependency
)

// SortOf guesses the ordinary sort of a change from its first sentence.
func SortOf(text string) Sort {
	const (
		shortOpening = 48
		longest      = 240
	)
	text = text[:min(len(text), longest)]
	text = strings.TrimSpace(text[:sentenceEnd(text, 0)])
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	// Most notes are decided by their first words, and the rest need not be cut.
	if len(text) > shortOpening {
		firstWords := text[:strings.LastIndexByte(text[:shortOpening], ' ')+1]
		if sort := split(firstWords, buffer[:]).sortByOpener(); sort != Unknown {
			return sort
		}
	}
	s := split(text, buffer[:])
	if sort := s.sortByOpener(); sort != Unknown {
		return sort
	}
	if r, _ := telltaleRules.find(s); r != nil {
		return r.means
	}
	return Unknown
}

// sortByOpener tries the start of each label, and of what follows them.
func (s sentence) sortByOpener() Sort {
	for i := range s.afterLabel() + 1 {
		if i > 0 && s.words[i-1].stop == 0 {
			continue
		}
		if r, _ := openerRules.at(s, i); r != nil {
			return r.means
		}
	}
	return Unknown
}
