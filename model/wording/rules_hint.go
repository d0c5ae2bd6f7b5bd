package wording

import "strings"

// The hint rules find the breaks that are not called so. Each table counts from its own setting on.
var hintRules = [...]*table[Signals]{InPatch: patchHints, InMinor: minorHints, InMajor: majorHints}

var patchHints = newTable([]rule[Signals]{
	{
		name: "new default",
		cue: []string{
			"now default|defaults to", "now defaults .. to", "now the? default", "no longer the? default|defaults", "new default",
			"change|changes|changed|changing|switch|switched|flip|flipped .. default|defaults",
			"increase|increased|decrease|decreased|reduce|reduced|lower|lowered|raise|raised the? default",
			"default|defaults .. is|are now", "default|defaults .. changed|switched|increased|decreased|reduced|lowered",
			"now disabled|off by default", "no longer .. by default",
			"make|makes|made .. the default", "set|sets .. as the? default",
			"disable|disables|disabled .. by default",
			"default|defaults .. instead of", "by default instead of",
		},
		when:  changesDefault,
		means: Breaking,
		why:   "All who never chose get something else.",
		must: []string{
			"The brake now defaults to off.",
			"The pilot now defaults `depth` to 9.",
			"Change the default depth to 9",
			"The default port is now 8443.",
			"Tugs no longer whistle by default.",
			"Make metres the default",
			"Set metres as the default",
			"Disable the horn by default",
			"Use metres by default instead of feet",
		},
		mustNot: []string{
			"The default is nine.",
			"A way to change the default depth", "Changed how the default is shown",
			"Change a font in the default theme", "Change the default branch to main",
			"A horn. Disabled by default.", "Make sure that the default is 9",
			"Use the default depth instead of failing",
		},
	},
})

// Each cue of minorHints needs a word in minorStems.
var minorHints = newTable([]rule[Signals]{
	{
		name: "new signature",
		cue: []string{
			"change|changes|changed|changing|update|updated .. signature|signatures",
			"signature|signatures .. changed|now", "return type|types .. changed|now",
			"change|changes|changed .. return type|types|value|values", "change|changes|changed the? type of",
			"change|changed .. to return|throw|raise", "type of .. changed|changes from|to",
			"now take|takes|expect|expects|extend|extends|inherit|inherits|receive|receives",
			"no longer implement|implements|extend|extends|inherit|inherits|take|takes",
			"now return|returns|yield|yields|resolve|resolves", "keyword-only|positional-only", "keyword|positional only",
		},
		when:  func(c clause) bool { return !c.hasWord(c.all(), "optional", "also", "additional") },
		means: Breaking,
		why:   "Callers, or those who override it, must follow.",
		must: []string{
			"Tug.sail now returns an error.", "The depth is keyword-only.",
			"Change the signature of moor", "Change moor to return a list",
		},
		mustNot: []string{"Tug.sail returns an error.", "Tug.sail now takes an optional depth."},
	},
	{
		name: "new error",
		cue: []string{
			"now always|correctly? raise|raises|throw|throws|error|errors|fail|fails|panic|panics|exit|exits|abort|aborts",
			"now reject|rejects|refuse|refuses|require|requires|enforce|enforces|validate|validates|disallow|disallows",
			"now be? required|mandatory|invalid|rejected|forbidden|disallowed|prohibited|illegal|enforced|raised|thrown",
			"now result|results|cause|causes|produce|produces? in? a|an? error|exception",
			"now only accept|accepts|allow|allows|work|works", "now stricter",
			"no longer be? allow|allows|allowed|accept|accepts|accepted|permit|permits|permitted|valid|possible",
			"can no longer", "make|makes|made .. mandatory|required|stricter",
		},
		means:   Breaking,
		why:     "What used to pass is refused.",
		must:    []string{"A zero draught now raises an error.", "Make the depth mandatory", "Rafts can no longer dock."},
		mustNot: []string{"A zero draught raises an error.", "Make the depth optional"},
	},
	{
		name: "changed behaviour",
		cue: []string{
			"behavior|behaviour|semantics .. changed|change|changes|different|differs",
			"change|changes|changed|changing .. behavior|behaviour|semantics",
			"old|previous|former|prior behavior|behaviour", "behave|behaves differently",
			"now ignored|hidden|private|immutable|read-only|readonly|final|abstract|async|asynchronous",
			"not exist|work anymore", "doesn't exist|work anymore",
			"name|names .. changed from|to",
			"set|sets the? default .. to", "now internal", "now a? no-op|noop",
			"esm-only", "esm only", "pure esm",
		},
		when:  func(c clause) bool { return !c.first().isAny("set", "sets") || c.opensSentence() },
		means: Breaking,
		why:   "The note says that the same use has another outcome.",
		must: []string{
			"The behaviour of moor has changed.", "Pass --slow for the old behavior.", "--buoys is now ignored.",
			"Set the default depth to 9", "--buoys is now a no-op.",
			"The name of the pier changed from north to south.",
		},
		mustNot: []string{"Describe the behaviour of moor", "Pilots may set the default depth to 9."},
	},
	{
		name: "has moved",
		cue: []string{
			"been|is|are|was|were|has|have now? moved|relocated|split|extracted|merged to|into|from|out|under",
			"now live|lives|located|reside|resides in|under|at", "moved to|into",
		},
		when: func(c clause) bool {
			isOwnAddress := c.cue.from == 0 && strings.Contains(c.next().lower, "/")
			return isOwnAddress || c.has(c.earlier(), name|offered) && !c.has(c.all(), outdated)
		},
		means:   Breaking,
		why:     "It is no longer where users import it from.",
		must:    []string{"Tug.sail has been moved to the fleet module.", "Moved to example.org/harbour"},
		mustNot: []string{"Ropes are moved to the pier.", "TideTables has moved to beta."},
	},
})

var majorHints = newTable([]rule[Signals]{
	{
		name:  "raised requirement",
		cue:   []string{"minimum|minimal|min|requirement|requirements|peer|peerdependency"},
		when:  raisesRequirement,
		means: Breaking,
		why:   "Those who hold another package back cannot follow. In a small step the package manager sees to it.",
		must:  []string{"Bump the minimum winch version to 2.4", "Winch 10 requirement"},
		mustNot: []string{
			"Lower the minimum winch version, which is 2.4",
			"Set the minimum depth to 2.4",
			"Print the minimum winch version, 2.4",
			"Bump the minimum winch version",
		},
	},
	{
		name:    "move",
		cue:     []string{"move|moves|moved|split|splits|relocate|relocated|extract|extracted|merge|merged|unify|unified"},
		when:    movesName,
		means:   Breaking,
		why:     "A major release moves public names. Others use these words for tidying.",
		must:    []string{"Move Tug.sail into the fleet package", "Split `Rope` into Line and Chain"},
		mustNot: []string{"Move faster in fog", "Move tide_code into its own file", "Tugs move Rope.end to the pier"},
	},
	{
		name: "plain removal",
		cue: []string{"remove|removes|removed|drop|drops|dropped|delete|deleted|rename|renames|renamed",
			"unexport|unexported|purge|purged|withdraw", "removal of", "get|gets|got rid of"},
		when:    removesSomething,
		means:   Removal,
		why:     "In a major release, what goes needs no name to be missed.",
		must:    []string{"Remove night mooring", "Drop the CLI", "Get rid of `moor`", "Purge the old `moor`"},
		mustNot: []string{"Remove unused mooring", "Remove a warning", "Tugs remove ice", "Remove ice when it thaws"},
	},
	{
		name: "stricter check",
		cue: []string{
			"reject|rejects|refuse|disallow|disallows|disallowed|forbid|forbids|forbidden|prohibit|prohibited",
			"require|requires|enforce|enforces|restrict|restricts|tighten|tightened|stricter",
			"raise|raises|throw|throws|error|fail|panic .. on|if|when|for|instead", "return|returns a|an? error",
			"don't|dont|not allow|accept|permit", "only allow|accept|support", "must|mandatory",
		},
		when:    statesNewRule,
		means:   Breaking,
		why:     "A major release lays down rules in the imperative, or as plain fact.",
		must:    []string{"Reject a zero draught", "Don't allow rafts", "Fog horns are forbidden.", "Depths must be whole."},
		mustNot: []string{"Tugs that reject rafts wait.", "Require `logger` before tugs", "Error text for rafts"},
	},
	{
		name: "change of something named",
		cue: []string{
			"change|changes|changed|switch|switched|convert|converted|rework|reworked|redesign|redesigned|revamp",
			"disable|disables|disabled|stop|stops|stopped|always|default|swap|swapped|flip|reverse|normalize",
			"reorder|reordered|reversed",
			"make|makes|made|mark|marked|turn|turned|enable|enabled|return|returns|treat|update|updated",
			"add|adds|added|pass a? context|context.context|ctx argument|parameter? to",
		},
		when:  altersSomething,
		means: Breaking,
		why:   "Where a major release alters what has a name, users see it.",
		must: []string{
			"Change Tug.sail to count in metres",
			"Make `Rope` abstract",
			"Reorder the parameters of `moor`",
			"Turn `moor` into a class",
			"Enable fog horns by default",
			"Stop whistling at dawn",
			"Update Rope.end to be a list",
			"Add a context to Tug.Sail",
		},
		mustNot: []string{
			"Change some colours", "Make `Rope` lighter", "Enable fog horns", "Tugs change Rope.end",
			"Update Rope.end to support fog", "Update ropes to be longer", "Update `winch` to 2.4",
		},
	},
	{
		name: "something named is changed",
		cue: []string{
			"changed|reworked|redesigned|overhauled|converted|switched|swapped|reordered|restructured|tightened",
			"made " + strings.Join(restraints, "|"), "reversed|unified", "->|→|=>|becomes", "renamed to",
			"withdrawn",
		},
		when:  followsNamed,
		means: Breaking,
		why:   "As above, where the name stands first.",
		must: []string{
			"Tug.sail reworked for fog", "The moor methods have been made unsafe.", "`moor` -> `dock`",
			"tide-table renamed to tides", "`moor` has been withdrawn.",
		},
		mustNot: []string{"Colours changed", "Tug.sail waits when the tide has changed.", "`winch` 1.2 -> 2.0"},
	},
	{
		name: "stated contract",
		cue: []string{
			"extends|inherits|returns|takes|raises|throws|expects|requires|rejects|ignores|treats|overrides",
			"accepts only", "by default", "will only|always|not|raise|throw|return|fail",
			"is|are|be only|always? encoded|returned|passed|treated|ignored|parsed|converted|serialized|sorted",
			"is|are|be only|always? validated|stripped|escaped|raised|thrown|required|rejected|checked",
		},
		when:  statesContract,
		means: Breaking,
		why:   "Some authors leave out \"now\", and only state what holds from this release on.",
		must: []string{
			"RopeError extends TugError", "Tug.sail() returns a depth.",
			"Rope.end is sorted by length.", "Tug.sail accepts only metres.",
		},
		mustNot: []string{"A tug that is sent by Tug.sail() returns at dawn.", "Tug.sail takes an optional depth."},
	},
	{
		name: "then and now",
		cue: []string{
			"now|previously|formerly", "no longer", "instead of", "rather than", "used to", "anymore",
		},
		when:  contrasts,
		means: Breaking,
		why:   "A major release that sets now against before tells of a difference that users meet.",
		must: []string{
			"Headers are now in lower case.",
			"The exit code is 2 instead of 0.",
			"Tugs no longer whistle.",
			"Previously, berths counted from zero.",
		},
		mustNot: []string{
			"Tugs now support fog.",
			"Tugs can now whistle.",
			"Use a rope instead of a chain",
			"Tugs no longer need a pilot.",
			"The flag is used to moor.",
			"Take winch 2.0, which now hums.",
		},
	},
})

// opensSentence reports whether the cue is the verb of a note with no subject, or the second verb of one.
func (c clause) opensSentence() bool {
	c.group = c.verbGroup(c.cue.from)
	if c.isPassive(c.group) {
		return false
	}
	isSecond := c.beforeVerb().lower == "and" && c.word(c.afterLabel()).is(verb)
	return c.startsClause(c.group) || isSecond || c.beforeVerb().isAny("we", "we've") || followsSymbol(c)
}

// following gives the words after the cue.
func (c clause) following() span { return span{c.cue.to, len(c.words)} }

func changesDefault(c clause) bool {
	isPurpose := c.word(c.cue.from-1).isAny("to", "for", "can")
	isPlace := c.hasWord(span{c.cue.to - 3, c.cue.to}, "in")
	switch {
	case isPurpose, isPlace, c.hasWord(c.cue, "how"), c.next().lower == "branch":
		return false
	case c.first().isAny("make", "makes", "made", "set", "sets", "disable", "disables", "disabled"):
		return c.opensSentence() && !c.word(c.cue.from+1).isAny("by", "sure")
	case c.last().lower == "of" && c.first().lower != "by":
		return c.has(c.cue, auxiliary) || c.word(c.cue.from+1).lower == "to"
	}
	return true
}

func raisesRequirement(c clause) bool {
	if c.word(c.cue.from - 1).is(version) {
		return c.first().lower == "requirement"
	}
	isOfPackage := c.hasWord(c.all(), "version", "versions", "requirement", "requirements", "dependency", "peerdependency")
	isRaised := c.hasWord(c.all(), raising...) && !c.hasWord(c.all(), lowering...)
	return isOfPackage && isRaised && c.has(c.following(), version)
}

func movesName(c clause) bool {
	thing := c.object(c.cue.to)
	isOffered := c.has(thing, name|offered) && !c.head(thing).is(inner) ||
		c.hasWord(c.following(), "package", "sub-package", "subpackage", "crate", "gem")
	hasPlace := c.hasWord(c.following(), "to", "into", "from", "out", "under", "->", "→")
	return c.opensSentence() && isOffered && hasPlace && !c.hasWord(c.following(), "file", "files", "folder", "directory")
}

func removesSomething(c clause) bool {
	thing := c.object(c.cue.to)
	if !c.opensSentence() || thing.length() == 0 || c.has(c.following(), condition) {
		return false
	}
	isNeedless := c.has(thing, needless) && !c.hasWord(thing, "module", "modules")
	return !isNeedless && !c.head(thing).is(inner) || c.hasWord(thing, "instances", "impl", "impls")
}

func statesNewRule(c clause) bool {
	switch {
	case c.first().isAny("must", "mandatory"):
		return !c.has(c.earlier(), relative|subordinator)
	case c.first().isAny("forbidden", "disallowed", "prohibited", "tightened", "stricter"):
		return true
	case c.first().lower == "require" && c.hasWord(c.following(), "before"):
		return false // a file that is loaded
	case c.first().lower == "error":
		return c.opensSentence() && c.cue.length() == 2
	}
	isAim := c.word(c.cue.from-1).lower == "to" && c.word(c.afterLabel()).isAny("change", "changed", "update", "updated")
	return c.opensSentence() || c.word(c.cue.from-1).lower == "do" || isAim
}

// restraints are what a name may be made that takes something from its users.
var restraints = strings.Fields(`private internal abstract opaque final sealed immutable readonly read-only const
	non-exhaustive non_exhaustive #[non_exhaustive async asynchronous static unsafe explicit opt-in strict default
	case-sensitive protected fallible`)

func altersSomething(c clause) bool {
	if !c.opensSentence() || c.last().stop != 0 {
		return false
	}
	switch c.first().lower {
	case "make", "makes", "made", "mark", "marked", "turn", "turned", "enable", "enabled":
		isContrast := c.next().is(name) && c.hasWord(c.following(), "not")
		isTurned := c.next().is(name) && c.word(c.cue.to+1).lower == "into"
		return isContrast || isTurned || c.hasWord(c.following(), restraints...)
	case "add", "adds", "added", "pass":
		return c.next().is(name)
	case "stop", "stops", "stopped", "disable", "disables", "disabled", "always", "treat":
		return !c.head(c.object(c.cue.to)).is(talk)
	case "update", "updated":
		isMadeTo := c.next().is(name) && c.word(c.cue.to+1).lower == "to"
		return isMadeTo && c.word(c.cue.to+2).isAny("be", "return", "take", "require", "throw", "raise")
	case "default":
		return c.next().lower == "to" || c.has(span{c.cue.to, c.cue.to + 2}, name)
	}
	return c.has(c.following(), name|offered|either) && !c.hasWord(c.following(), "use")
}

func followsNamed(c clause) bool {
	switch c.first().lower {
	case "->", "→", "=>", "becomes":
		isOfNames := c.word(c.cue.from-1).is(name) && c.next().is(name)
		return isOfNames && c.cue.from == c.afterLabel()+1 && !c.has(c.all(), version)
	case "renamed":
		return c.cue.from == c.afterLabel()+1
	}
	return c.has(c.earlier(), name|offered) && !c.has(c.earlier(), relative|subordinator)
}

var (
	// gains are the words after "now" that tell of something more.
	gains = strings.Fields(`support supports supported supporting accept accepts accepted allow allows allowed
		available out possible able work works handle handles provide provides include includes
		expose exposes exposed export exports exported has have offer offers implement implements implemented
		also can may optional public generic stable configurable compatible respect respects honor honors
		understand understands recognize recognizes build builds publish publishes
		show shows display displays warn warns deprecated documented tested built typed ship ships`)
	// burdens are the words after "no longer" that tell of something that nobody misses.
	burdens = strings.Fields(`need needs needed require requires required necessary depend depends experimental
		fail fails raise raises throw throws error errors cause causes panic panics warn warns break breaks`)
)

func statesContract(c clause) bool {
	subject := span{c.afterLabel(), min(c.cue.from, c.afterLabel()+longestReference)}
	isMainClause := !c.has(c.earlier(), relative|subordinator) && !c.word(subject.from).is(verb)
	isRelief := c.next().isAny(burdens...)
	return c.has(subject, name) && isMainClause && !isRelief && !c.hasWord(c.all(), "optional", "can", "new")
}

func contrasts(c clause) bool {
	switch c.first().lower {
	case "instead", "rather":
		isChoiceOfMeans := c.hasWord(c.earlier(), "use", "using", "uses", "used", "prefer", "replace") && c.opensWithVerb()
		return !isChoiceOfMeans && !c.hasWord(c.following(), "error", "failing", "crashing", "raising", "throwing")
	case "used":
		return c.word(c.cue.from - 1).is(name | pronoun)
	case "now":
		if c.word(c.cue.from-1).lower == "which" && c.word(c.cue.from-2).is(version) {
			return false // of the dependency that has that version
		}
	case "previously", "formerly":
		return c.startsClause(c.cue) || c.first().opens
	case "anymore":
		return !c.hasWord(c.earlier(), burdens...)
	case "no":
		return !c.nextVerb().isAny(burdens...)
	}
	isGain := c.nextVerb().isAny(gains...) || c.word(c.cue.from-1).isAny("can", "may", "for")
	return !isGain && c.nextVerb().lower != ""
}

// nextVerb gives the first word after the cue that says something.
func (c clause) nextVerb() word {
	i := c.cue.to
	for c.word(i).isAny("be", "is", "are", "will", "fully", "been", "a", "an", "we", "you") {
		i++
	}
	return c.word(i)
}

func (s sentence) opensWithVerb() bool {
	first := s.word(s.afterLabel())
	return first.is(verb) || first.isAny("use", "used")
}
