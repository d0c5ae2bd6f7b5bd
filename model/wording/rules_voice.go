package wording

import "strings"

// voice is how a cue of fateRules is used in its clause, which tells where to look for what meets the fate.
type voice uint8

const (
	// adjective says nothing: "obsolete files".
	adjective voice = iota
	// active is what the release does: "remove X".
	active
	// lacking is what a program has lost: "the agent no longer supports X".
	lacking
	// passive has an auxiliary: "X was removed".
	passive
	// bare is a participle with none: "X removed".
	bare
	// marked is "mark X as deprecated".
	marked
)

func (v voice) hasObject() bool { return v == active || v == lacking }

// voiceRules tell how a cue is used. Where none matches, it is bare.
var voiceRules = newTable([]rule[voice]{
	{
		name:    "program as subject",
		when:    func(c clause) bool { return c.form == losing },
		means:   lacking,
		why:     "The program stays, and its object goes.",
		must:    []string{"dockd no longer supports --buoys"},
		mustNot: []string{"dockd is no longer supported"},
	},
	{
		name:    "passive",
		when:    isPassiveClause,
		means:   passive,
		why:     "The subject goes.",
		must:    []string{"The --buoys flag has been removed.", "--buoys now removed from the pilot"},
		mustNot: []string{"We have removed the --buoys flag.", "The gauge forgets obsolete tide_mean readings."},
	},
	{
		name:    "action",
		when:    func(c clause) bool { return mayAct(c) && actorRules.about(c) != nil },
		means:   active,
		why:     "The release does something to the object. See actorRules.",
		must:    []string{"Removed --buoys", "Removed: the --buoys flag"},
		mustNot: []string{"Deprecated flags are listed last.", "Removed in the spring", "Obsolete flags"},
	},
	{
		name:    "adjective",
		when:    isAdjective,
		means:   adjective,
		why:     "What is neither done nor suffered only describes.",
		must:    []string{"Winch forgets deprecated readings", "Hide deprecated and internal flags"},
		mustNot: []string{"--buoys deprecated in 1.2", "--buoys deprecated (sorry)", "--buoys deprecated, sorry"},
	},
	{
		name:    "mark as",
		when:    func(c clause) bool { return c.markingVerb() != nowhere },
		means:   marked,
		why:     "What goes stands between the two verbs.",
		must:    []string{"Marked Harbour.moor as deprecated"},
		mustNot: []string{"Allow authors to mark a berth as deprecated"},
	},
})

func isPassiveClause(c clause) bool {
	switch c.form {
	case state:
		return c.cue.length() > 1 || c.isPassive(c.group)
	case participle:
		lostAuxiliary := c.word(c.cue.from-1).lower == "now" && c.next().is(preposition)
		return c.isPassive(c.group) || lostAuxiliary
	}
	return false
}

// mayAct reports whether the cue can be a verb with an object. One in "-ed" often is not.
func mayAct(c clause) bool {
	switch {
	case c.form == state:
		return c.first().lower == "obsolete" && c.next().is(name) // a verb in .NET
	case !strings.HasSuffix(c.first().lower, "ed"), c.first().stop == ':':
		return true
	case c.next().is(preposition | subordinator | conjunction):
		return false
	}
	return c.beforeVerb().is(author) || !c.comesToVerb(c.cue.to) // not "Deprecated flags are hidden"
}

func isAdjective(c clause) bool {
	isMarked := c.first().lower == "obsolete" && c.word(c.cue.from-1).lower == "as" && c.markingVerb() != nowhere
	return !isMarked && (c.form != participle || describesNextWord(c))
}

func describesNextWord(c clause) bool {
	next := c.next()
	if next.isAny("and", "or") && c.word(c.cue.to+1).is(needless) {
		return true // "deprecated and unused flags"
	}
	isSetOff := c.cue.to == len(c.words) || c.last().stop != 0 || next.opens
	return !isSetOff && !next.is(preposition|conjunction|subordinator)
}

// actorRules tell that it is the release that acts, and not a program as it runs, or the reader.
var actorRules = newTable([]rule[yes]{
	{
		name:    "verb first",
		when:    func(c clause) bool { return c.startsClause(c.group) || followsSymbol(c) },
		why:     "Notes leave out the subject where it is the release.",
		must:    []string{"remove --buoys", "dockd: remove --buoys", "(dockd) remove --buoys", "🔥 remove --buoys"},
		mustNot: []string{"--prune removes the tide_mean metric", "Tugs (all) remove the tide_mean metric"},
	},
	{
		name: "authors as subject",
		when: func(c clause) bool {
			return c.beforeVerb().is(author) && !c.word(c.group.from-2).is(subordinator)
		},
		why:     "\"We\" and \"this release\" are the release.",
		must:    []string{"This release removes the --buoys flag."},
		mustNot: []string{"Tugs stall if we remove the --buoys flag."},
	},
	{
		name:    "perfect tense",
		when:    isPerfectAction,
		why:     "What has been done is no habit of a running program.",
		must:    []string{"The pilot has removed the --buoys flag."},
		mustNot: []string{"Tugs stall if the pilot has removed the --buoys flag.", "Tugs do remove the --buoys flag."},
	},
	{
		name:    "second verb",
		when:    isSecondAction,
		why:     "It shares its subject with the first.",
		must:    []string{"Add --beacons and remove --buoys", "Fix and rename Harbour.moor"},
		mustNot: []string{"Allow users to add and remove labels", "Winches add and remove labels"},
	},
	{
		name: "word of authors",
		when: func(c clause) bool {
			if c.first().isAny("deprecate", "deprecates", "deprecating") {
				return !c.beforeVerb().is(preposition | subordinator)
			}
			return c.next().lower == "support" && !c.has(c.earlier(), subordinator|repair)
		},
		why:     "No running program deprecates anything, or drops support.",
		must:    []string{"The pilot deprecates rafts.", "The pilot drops support for rafts."},
		mustNot: []string{"A guide to deprecating rafts", "Tugs stall if the pilot drops support for rafts."},
	},
})

// followsSymbol reports whether only an emoji or the like stands before the verb.
func followsSymbol(c clause) bool {
	before := c.beforeVerb()
	return c.group.from == 1 && !startsWithLetter(before.lower) && !before.is(name)
}

func isPerfectAction(c clause) bool {
	if c.form != participle || !c.has(c.group, auxiliary) {
		return false
	}
	_, standing := c.subject(c.group.from)
	return standing == asserted
}

func isSecondAction(c clause) bool {
	joint := c.beforeVerb()
	if joint.lower != "and" && joint.stop != ',' {
		return false
	}
	first := span{c.afterLabel(), c.group.from}
	if joint.lower == "and" && c.hasFlag(c.object(c.cue.to)) {
		return true // only authors remove flags
	}
	switch {
	case c.has(first, subordinator|advice), c.hasInfinitive(first):
		return false
	case c.word(first.to - 2).is(verb):
		return first.length() == 2 // "Fix and deprecate", but not "Tugs add and remove"
	case c.first().is(outdated):
		return c.word(first.from).is(verb) // not "Old and deprecated flags"
	}
	return true
}

// tense is when a statement's fate comes about.
type tense uint8

const (
	present tense = iota
	announced
	// past is an earlier release.
	past
)

// tenseRules tell when a fate comes about. Where none matches, it is in the note's own release.
var tenseRules = newTable([]rule[tense]{
	{
		name:  "background",
		when:  isBackground,
		means: past,
		why:   "A remark or a reason recalls what an earlier release did.",
		must: []string{
			"Tugs skip --piers, since --piers was removed.", "Hide --buoys, which was deprecated.",
			"Ruby 2.6 is no longer supported by its own team.",
		},
		mustNot: []string{"Hide --buoys, which has been deprecated.", "Hide --buoys, which is now deprecated."},
	},
	{
		name: "future",
		when: func(c clause) bool {
			isUnderWay := c.fate == Renamed && c.hasWord(c.group, "being")
			// "Will no longer accept" mostly tells how this release behaves.
			return isUnderWay || c.isScheduled() || c.isPromised() && c.first().lower != "no"
		},
		means: announced,
		why:   "What will go is still there.",
		must: []string{
			"The --buoys flag will be removed.",
			"The TideTables gate will no longer be accepted in 2.7.",
			"The --buoys flag is being replaced with beacons.",
		},
		mustNot: []string{"The TideTables gate will no longer be accepted.", "The --buoys flag is being removed."},
	},
	{
		name:    "dated back",
		when:    isDatedBack,
		means:   past,
		why:     "The sentence says that it happened before.",
		must:    []string{"--buoys is deprecated since 1.2", "--buoys was deprecated in 1.2 and has stayed empty."},
		mustNot: []string{"--buoys is deprecated since tugs are gone", "--buoys was deprecated in 1.2 and will go."},
	},
})

func isBackground(c clause) bool {
	switch c.voice {
	case bare:
		return isRemark(c)
	case passive:
		if c.next().lower == "by" && c.has(c.thing, runtime) && c.hasWord(c.rest, "team", "upstream", "maintainers") {
			return true // it is others who have given it up
		}
		if c.fate == ToBeRemoved {
			return c.comesToVerb(c.cue.to) // "APIs scheduled for removal are…"
		}
	}
	isNews := c.beforeVerb().is(relative) && c.hasWord(c.group, "been", "now", "got")
	return c.standing == recalled && !isNews && !c.isPromised()
}

// isRemark finds a bare participle that is not the sentence's point, as in "the flag, deprecated in 1.2, is…".
func isRemark(c clause) bool {
	if isSecondAdjective(c) {
		return false
	}
	verbFollows := c.next().is(preposition|subordinator) && c.has(span{c.cue.to, len(c.words)}, auxiliary)
	return c.word(c.cue.from-1).stop == ',' || c.first().opens || verbFollows
}

// isSecondAdjective finds "is ignored and deprecated".
func isSecondAdjective(c clause) bool {
	return c.fate == Deprecated && c.word(c.cue.from-1).lower == "and" && c.has(c.earlier(), auxiliary)
}

func isDatedBack(c clause) bool {
	if c.word(c.group.from).lower == "had" {
		return c.group.from < c.cue.from // "had been renamed", but not "had their names changed"
	}
	if c.next().lower == "since" {
		return c.has(span{c.cue.to, c.cue.to + 3}, version|name) && c.last().stop == 0 // a comma begins a reason
	}
	wasDeprecatedIn := c.fate == Deprecated && c.hasWord(c.group, "was") && c.next().lower == "in"
	and := c.find(span{c.cue.to, c.cue.to + 6}, conjunction)
	return wasDeprecatedIn && and != nowhere && !c.has(span{and, and + 3}, future)
}
