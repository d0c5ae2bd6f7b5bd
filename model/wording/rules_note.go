package wording

import "strings"

// replacementRules find the words after which a sentence names what to use instead.
var replacementRules = newTable([]rule[yes]{
	{
		name: "in favour of",
		cue: []string{
			"in favor|favour of", "replaced|superseded by|with", "replace it|them with", "prefer|try", "->|→|=>",
			"switch|migrate|move|moving|upgrade|update to",
		},
		why:     "What follows stays, and must not be taken for what goes.",
		must:    []string{"Removed --buoys in favor of --beacons", "Deprecate --buoys -> --beacons"},
		mustNot: []string{"Removed --buoys and --beacons"},
	},
	{
		name: "use instead",
		cue:  []string{"use|using"},
		when: advisesUse,
		why:  "\"Use\" offers something where it begins a clause. It is also a noun, and \"using\" may only describe.",
		must: []string{
			"Removed --buoys; use --beacons",
			"Removed --buoys (use --beacons)",
			"Removed --buoys so please use --beacons",
			"--buoys is removed and you should use --beacons",
			"Removed --buoys for tugs to use --beacons instead",
		},
		mustNot: []string{"Removed --buoys, use of which was rare", "Removed --buoys for tugs using --beacons"},
	},
})

func advisesUse(c clause) bool {
	if c.next().lower == "of" {
		return false
	}
	before := c.word(c.cue.from - 1)
	beginsClause := c.cue.from == 0 || before.stop != 0 || c.first().opens
	isAdvice := before.is(advice|conjunction) || before.lower == "please"
	return beginsClause || isAdvice || c.hasWord(span{c.cue.to, len(c.words)}, "instead")
}

// listRules find the sentences whose statements hold for each line below them.
var listRules = newTable([]rule[yes]{{
	name: "list of what goes",
	when: announcesList,
	why:  "The names are in the list, unless it tells what is spared or what to use instead.",
	must: []string{"These metrics are removed:\ntide_low", "The following metrics are removed\ntide_low"},
	mustNot: []string{
		"Two metrics are removed.\ntide_low",
		"Flags other than the following are deprecated:\n--buoys",
		"--buoys is removed, use one of these:\n--beacons",
	},
}})

func announcesList(c clause) bool {
	const reach = 6
	if c.hasWord(c.all(), "except") {
		return false
	}
	ending := span{max(0, len(c.words)-reach), len(c.words)}
	offersList := c.hasWord(ending, "these", "following") && c.withoutReplacement(ending) != ending
	return !offersList && !strings.Contains(c.text, "other than")
}

func promisesList(text string) bool {
	return strings.HasSuffix(text, ":") || strings.Contains(text, "following")
}

// labelRules give the signals that a sentence cannot send because of how it begins.
var labelRules = newTable([]rule[Signals]{
	{
		name: "upkeep",
		cue: []string{
			"test|tests|testing|ci|lint|bench|benches|example|examples",
			"doc|docs|documentation|readme|website|contributing",
		},
		when:    func(c clause) bool { return c.endsLabel(0, 0) },
		means:   Breaking | Removal | Deprecation,
		why:     "What goes from a project's tests or guides is no loss to its users.",
		must:    []string{"docs: remove the --buoys flag", "(ci) Drop Node 14"},
		mustNot: []string{"ci: mitigate CVE-2099-12345", "Test harness: remove --buoys", "Tests, and --buoys is removed"},
	},
})

// breakRules find the removals that break even those who use nothing by that name.
// They are asked about the words for what is removed.
var breakRules = newTable([]rule[yes]{{
	name: "dropped runtime",
	when: func(c clause) bool {
		isAboutRuntime := c.isSupport(c.all()) || c.word(0).is(runtime) || c.word(0).lower == "eol"
		return isAboutRuntime && c.namesRuntimeVersion(span{0, longestReference})
	},
	why:     "The end of support for a version raises the minimum.",
	must:    []string{"Drop support for Python 3.8", "Ruby 2.6 is no longer supported.", "Drop EOL Python 3.7"},
	mustNot: []string{"Drop support for charts of 1970", "Remove the Go 1.20 option", "Deprecate Python 3.8"},
}})

// context is what else a sentence needs to be understood.
type context uint8

const (
	noContext context = iota
	// opening is the note's first sentence.
	opening
	// previous is the sentence before, and sameLine is that only if it stands on the same line.
	previous
	sameLine
)

// contextRules tell what an excerpt needs beside a sentence that calls for attention.
var contextRules = newTable([]rule[context]{
	{
		name:    "pointer to an advisory",
		when:    func(c clause) bool { return hasAdvisoryID(c.text) && !c.mends() },
		means:   opening,
		why:     "The number does not say what was wrong.",
		must:    []string{"Keys stay out of the log. Tugs wait. See GHSA-2222-cccc-9999."},
		mustNot: []string{"Keys stay out of the log. Tugs wait. Fix GHSA-2222-cccc-9999."},
	},
	{
		name:    "pronoun",
		when:    func(c clause) bool { return c.word(0).is(pronoun) },
		means:   previous,
		why:     "It points back.",
		must:    []string{"Tugs wait.\nCharts are typed.\nThis is not backward compatible."},
		mustNot: []string{"Tugs wait.\nCharts are typed.\nBerths are not backward compatible."},
	},
	{
		name:    "no name",
		when:    namesNothing,
		means:   sameLine,
		why:     "A sentence with no name in its subject goes on from the one before.",
		must:    []string{"Charts are typed. The old form is deprecated."},
		mustNot: []string{"Charts are typed. --buoys is deprecated.", "Charts are typed. Deprecate the old form."},
	},
})

func namesNothing(c clause) bool {
	subject := c.mainSubject(len(c.words))
	return !c.has(subject, name) && !c.word(subject.from).is(verb) && !promisesList(c.text)
}
