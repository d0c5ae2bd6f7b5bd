package wording

import (
	"slices"
	"strings"
)

// exceptionRules find clauses that have a cue of fateRules, and yet state no fate.
var exceptionRules = newTable([]rule[yes]{
	{
		name:    "denied",
		when:    func(c clause) bool { return c.has(c.group, negation) },
		why:     "It does not happen.",
		must:    []string{"The v2 API is not yet deprecated.", "The --buoys flag will not be removed."},
		mustNot: []string{"The --buoys flag is deprecated, not gone."},
	},
	{
		name:    "advised",
		when:    func(c clause) bool { return c.has(c.group, advice) && c.voice != lacking && !c.isForeseen() },
		why:     "What should or can be removed is left to the reader.",
		must:    []string{"The --buoys flag should be removed.", "The --buoys flag would be removed."},
		mustNot: []string{"The --buoys flag would be removed in 2.0.", "Tugs can no longer support rafts."},
	},
	{
		name: "instruction",
		when: isInstruction,
		why:  "It is the reader who removes it.",
		must: []string{
			"Remove the --buoys flag from your units.",
			"To sail: remove the --buoys flag.",
			"Action required: rename the berth field",
		},
		mustNot: []string{"The --buoys flag is removed from your units."},
	},
	{
		name:    "manner",
		when:    func(c clause) bool { return c.has(c.group, condition) },
		why:     "What happens automatically or accidentally is a program's doing, or a fault.",
		must:    []string{"The --buoys flag was accidentally removed.", "We inadvertently removed support for rafts."},
		mustNot: []string{"The --buoys flag was finally removed."},
	},
	{
		name:    "supposed",
		when:    func(c clause) bool { return c.standing == supposed && !c.isScheduled() },
		why:     "A condition, or the story of a fault, does not say that it has happened.",
		must:    []string{"Fix a crash where the --buoys flag was removed", "Skip the flags that were removed"},
		mustNot: []string{"Fix the --buoys flag, which will be removed in 2.0"},
	},
	{
		name:    "action on a condition",
		when:    isConditionalAction,
		why:     "A release removes things for good. A program does so when something happens.",
		must:    []string{"Remove the berth label when a tug leaves"},
		mustNot: []string{"Remove the legacy label after ten years", "Drop support for rafts after ten years"},
	},
	{
		name: "state on a condition",
		when: isConditionalState,
		why:  "As with an action, unless the tense says that it has been done, or a version when it will be.",
		must: []string{
			"The berth label is removed when a tug leaves.",
			"--buoys is no longer allowed in a mixture with --all.",
		},
		mustNot: []string{
			"The berth label was removed after ten years.",
			"The berth label will be removed after 2.0.",
			"The berth label is deprecated when a tug is given.",
		},
	},
	{
		name: "taken out of something",
		when: func(c clause) bool { return isTakenOutOfSomething(c) || losesCaveat(c) },
		why:  "To take a thing out of a log or a file leaves the thing itself alone. So does taking a caveat off it.",
		must: []string{
			"Remove the --buoys flag from the log", "Remove tide_mean from the entries",
			"Remove the experimental label from Tug.sail", "Remove beta from the moor command",
		},
		mustNot: []string{"Remove the --buoys flag from the node", "Remove the legacy flag from the log"},
	},
	{
		name: "upkeep of the project",
		when: isOfUpkeep,
		why:  "What goes from its docs, tests or tools is no loss to a project's users.",
		must: []string{
			"Remove the legacy flags from the docs",
			"Rename NEWS.md to NEWS.rst",
			"Drop Python 3.8 in tox",
			"chore: remove `moor`",
			"deps: remove the tide_tables package",
			"Remove .travis.yml",
			"Ubuntu 20.04 has been removed from GitHub Actions",
		},
		mustNot: []string{
			"Remove the --buoys flag, see the docs", "chore: drop Node 14", "chore: remove --buoys",
			"Remove support for --buoys and its format specs",
		},
	},
	{
		name:    "nothing named",
		when:    func(c clause) bool { return c.thing.length() <= 0 && c.voice != passive && c.last().stop != ':' },
		why:     "With no subject or object the word is a noun, or a scrap.",
		must:    []string{"Deprecate", "Deprecated in the spring"},
		mustNot: []string{"Deprecate:"},
	},
	{
		name:    "part of a longer clause",
		when:    isPartOfLongerClause,
		why:     "A bare participle is news only in a headline, which has no other verb.",
		must:    []string{"Add a list of flags deprecated in the spring", "A table of deprecated and new flags"},
		mustNot: []string{"Flags deprecated in the spring", "--buoys is ignored and deprecated."},
	},
})

func isInstruction(c clause) bool {
	if c.voice != active {
		return false
	}
	isDemand := c.word(0).isAny("action", "action_required") && c.first().isAny("remove", "rename", "replace")
	return isDemand || c.word(0).isAny("if", "please", "to") || c.hasWord(c.rest, "your")
}

func isConditionalAction(c clause) bool {
	if c.voice != active || c.fate != Removed {
		return false
	}
	return c.has(c.rest, condition) && !c.has(c.thing, outdated) && !c.isSupport(c.thing)
}

func isConditionalState(c clause) bool {
	if c.voice == active || c.proof == anything {
		return false
	}
	if c.hasWord(span{c.cue.to, c.cue.to + 3}, "combination", "conjunction", "mixture", "together") {
		return true
	}
	return c.has(span{c.group.from - 1, c.rest.to}, condition) && !c.isPast(c.group) && !c.isScheduled()
}

func isTakenOutOfSomething(c clause) bool {
	if c.fate != Removed {
		return false
	}
	if c.voice == passive {
		return c.hasWord(c.rest, "value", "values") // "from the default value of --buoys"
	}
	if c.voice != active || !c.word(c.thing.to).isAny("from", "in") {
		return false
	}
	isOffered := c.has(c.thing, offered)
	if isOffered && c.has(c.thing, outdated) {
		return false
	}
	place := c.head(span{c.thing.to + 1, c.rest.to})
	return place.is(talk) || place.is(inner|either) && !isOffered
}

// losesCaveat finds "remove the beta label from X", after which X is stable.
func losesCaveat(c clause) bool {
	if c.voice != active || c.fate != Removed || !c.word(c.thing.to).isAny("from", "on") {
		return false
	}
	last := c.thing.to - 1
	if c.word(last).isAny("label", "flag", "tag", "status", "marker", "annotation", "attribute", "badge") {
		last--
	}
	isAllOfIt := last == c.thing.from || last == c.thing.from+1 && c.word(c.thing.from).lower == "the"
	caveat := strings.TrimPrefix(c.word(last).lower, "@")
	return isAllOfIt && slices.Contains([]string{"experimental", "alpha", "beta", "preview", "unstable"}, caveat)
}

func isOfUpkeep(c clause) bool {
	if c.fate == Deprecated {
		return false
	}
	if c.word(0).lower == "deps" {
		return true
	}
	if c.isChore() && !c.has(c.thing, outdated|offered|runtime) && !c.hasFlag(c.thing) {
		return true
	}
	for i := c.thing.from; i < c.rest.to; i++ {
		isPlace := c.hasWord(span{i - 2, i}, "from", "in")
		isThing := i == c.thing.to-1 && !c.isSupport(c.thing)
		isOfCI := c.word(i).lower == "github" && c.word(i+1).lower == "actions"
		if (isOfCI || isUpkeep(c.word(i))) && (isPlace || isThing) {
			return true
		}
	}
	return false
}

func isPartOfLongerClause(c clause) bool {
	if c.voice != bare || isSecondAdjective(c) || isRemark(c) {
		return false
	}
	before := c.word(c.cue.from - 1)
	return before.is(preposition) || before.lower == "the" || c.has(span{c.thing.from, c.cue.from}, verb|repair|auxiliary)
}
