package wording

// proof is how sure it must be that users rely on a thing, for its fate to count.
type proof uint8

const (
	// anything will do.
	anything proof = iota
	// notInner rules out only what is plainly no loss.
	notInner
	// named wants a name, or a word such as "flag".
	named
	// called wants a word such as "flag".
	called
)

// proofRules ask for more or less proof than the cue does, by how it is said.
var proofRules = newTable([]rule[proof]{
	{
		name:    "scheduled",
		when:    func(c clause) bool { return c.voice == passive && c.isScheduled() },
		means:   anything,
		why:     "Nobody gives notice of what users will not miss.",
		must:    []string{"Night mooring may be removed in a future release.", "The checks will be removed in 2.0."},
		mustNot: []string{"The checks were removed in 2.0."},
	},
	{
		name:    "future with no date",
		when:    func(c clause) bool { return c.isPromised() && c.first().lower != "no" },
		means:   called,
		why:     "\"Will be removed\" also tells what a program will do as it runs.",
		must:    []string{"tide.tmp will be removed."},
		mustNot: []string{"The --buoys flag will be removed.", "tide_mean will no longer be accepted."},
	},
	{
		name:    "told as news",
		when:    func(c clause) bool { return c.proof == named && isToldAsNews(c) },
		means:   notInner,
		why:     "The past tense, a version, a headline or a replacement shows that the note is about the loss.",
		must:    []string{"Night mooring has been removed.", "Night mooring removed", "Remove moor, use dock instead"},
		mustNot: []string{"Night mooring is removed.", "Night mooring has been deleted."},
	},
})

func isToldAsNews(c clause) bool {
	switch c.voice {
	case active:
		return c.hasWord(span{c.thing.to, len(c.words)}, "instead") && c.replacement(c.thing.to) != ""
	case passive:
		tellsMore := c.replacement(c.cue.to) != "" || c.hasWord(c.thing, "following")
		return c.isPast(c.group) || c.versionAfter(c.cue.to) != "" || tellsMore
	}
	return c.cue.to == len(c.words)
}

// thingRules tell whether users could rely on what meets a fate. Where none matches, they could not.
var thingRules = newTable([]rule[bool]{
	{
		name:    "called deprecated",
		when:    followsDeprecation,
		means:   true,
		why:     "What was worth deprecating was relied on.",
		must:    []string{"The check is deprecated and is removed."},
		mustNot: []string{"The deprecated check is removed."},
	},
	{
		name: "deprecated code",
		when: func(c clause) bool {
			return c.hasWord(c.thing, "deprecated") && c.head(c.thing).isAny("code", "items", "names")
		},
		means:   true,
		why:     "It sounds like tidying, and is how many projects say that all which they deprecated is gone.",
		must:    []string{"Remove previously deprecated code: `moor`"},
		mustNot: []string{"Remove old code", "Remove deprecated comments"},
	},
	{
		name:    "runtime",
		when:    isRuntime,
		means:   true,
		why:     "Somebody still runs that version.",
		must:    []string{"Drop Node 14", "Drop Python 3.7 and 3.8"},
		mustNot: []string{"Drop Python 3.7 tests", "Drop the Python"},
	},
	{
		name:    "offered noun",
		when:    isOffered,
		means:   true,
		why:     "Flags, methods and the like are what a project offers, unless it calls them its own.",
		must:    []string{"Remove the moor method", "Remove the unused moor flag", "Remove the unused moor() method"},
		mustNot: []string{"Remove unused helper functions", "Remove the internal moor() method"},
	},
	{
		name:    "needless",
		when:    func(c clause) bool { return c.has(c.thing, needless) && !c.hasFlag(c.thing) },
		means:   false,
		why:     "Nobody misses what is unused, wrong or internal.",
		must:    []string{"Remove the unused tideCache"},
		mustNot: []string{"Remove the unused --buoys"},
	},
	{
		name:    "named key",
		when:    isNamedKey,
		means:   true,
		why:     "A key, header or value is relied on if it has a name, or has been given notice.",
		must:    []string{"Remove the tide_mean key", "Remove the legacy key", "Remove the legacy tide.db file"},
		mustNot: []string{"Remove the key", "Delete the tide_mean key", "Remove the legacy tide_mean test"},
	},
	{
		name:    "inner noun",
		when:    func(c clause) bool { return c.head(c.thing).is(inner | either) },
		means:   false,
		why:     "Checks, warnings and files go without anyone's having to act, whatever names stand beside them.",
		must:    []string{"Remove the tide_mean check", "Removed the --buoys warning"},
		mustNot: []string{"Remove the node tideCache", "Remove legacy node draining"},
	},
	{
		name:    "flag or outdated",
		when:    func(c clause) bool { return c.hasFlag(c.thing) || c.has(c.thing, outdated) },
		means:   true,
		why:     "A flag is typed by users, and what is legacy or beta has had them.",
		must:    []string{"Delete --buoys", "dockd: drop the deprecated night shift"},
		mustNot: []string{"Delete tide.tmp"},
	},
	{
		name:    "enough for the cue",
		when:    func(c clause) bool { return c.proof == notInner || c.proof == named && c.has(c.thing, name) },
		means:   true,
		why:     "Nothing speaks against it, and the cue asks for no more than a name.",
		must:    []string{"Remove `moor`", "Stop shipping rafts"},
		mustNot: []string{"Remove moor", "Delete `moor`"},
	},
})

// followsDeprecation reports whether the sentence has said that its subject is deprecated.
func followsDeprecation(c clause) bool {
	for i := 1; i < c.cue.from; i++ {
		if c.words[i].lower == "deprecated" && c.words[i-1].is(auxiliary|adverb) {
			return c.voice == passive
		}
	}
	return false
}

func isRuntime(c clause) bool {
	if !c.has(c.thing, runtime) || !c.has(c.thing, version) {
		return false
	}
	head := c.head(c.thing)
	return !head.is(noun) || head.is(runtime) // "Node" is both
}

func isOffered(c clause) bool {
	head := c.head(c.thing)
	switch {
	case !head.is(offered):
		return false
	case !c.has(c.thing, needless), head.isAny("flag", "flags", "option", "options"):
		return true
	}
	return c.has(c.thing, name|outdated) && !c.hasWord(c.thing, "internal", "private")
}

func isNamedKey(c clause) bool {
	head := c.head(c.thing)
	switch {
	case c.proof == called, head.is(talk):
		return false
	case head.is(inner):
		return c.has(c.thing, name) && c.has(c.thing, outdated)
	}
	return head.is(either) && c.has(c.thing, name|outdated)
}
