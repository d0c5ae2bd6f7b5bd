package wording

import (
	"regexp"
	"slices"
	"strings"
)

const upgradeSteps = "update|upgrade|migrate|switch|rebuild|regenerate|recreate|re-authenticate|reindex|recompile"

// alarmRules find the words that call for attention whatever they are said of. Each cue needs a word in stems.
var alarmRules = newTable([]rule[Signals]{
	{
		name: "tag of a break",
		cue: []string{
			"action|actions is|are? required", "action_required|action-required",
			"bc-break|semver-major", "manual intervention|action|migration is? required",
			"source-breaking|api-breaking|abi-breaking|source-incompatible|binary-incompatible",
			"not|isn't a|be|fully? backward|backwards compatible",
			"not|isn't a|be|fully? backward-compatible|backwards-compatible",
		},
		when:  func(c clause) bool { return !c.first().is(name) || c.startsClause(c.cue) || c.standsAlone() },
		means: Breaking,
		why:   "Authors write these only to warn.",
		must: []string{
			"ACTION_REQUIRED: set a draught", "Fix the gauge [BC-BREAK]", "It is NOT backward compatible!",
			"Typed charts are not a backwards compatible change.",
			"Manual intervention is required.", "The new gauge is source-breaking.",
		},
		mustNot: []string{"It is backward compatible.", "Handle the action_required state"},
	},
	{
		name: "demand on the reader",
		cue: []string{
			"must now", "now must", "do not upgrade to|if|until|unless",
			"users|operators|administrators|admins|you must " + upgradeSteps,
			"will need|have to " + upgradeSteps, "users|you need to " + upgradeSteps,
			"need|needs to be rebuilt|recompiled|regenerated|reindexed|migrated",
			"please update|migrate|adjust your", "make|be sure to update|migrate|adjust your",
		},
		when:  func(c clause) bool { return !c.first().isAny("need", "needs") || isAsserted(c) },
		means: Breaking,
		why:   "The reader has something to do that was not needed before.",
		must: []string{
			"Callers must now pass a tide.", "You will need to rebuild the logbook.",
			"You MUST upgrade your winches.", "Users will have to re-authenticate.",
			"Old charts need to be rebuilt.", "Please update your moorings.",
		},
		mustNot: []string{"The draught must be positive.", "Show the charts that need to be rebuilt"},
	},
	{
		name:  "before upgrading",
		cue:   []string{"before you? upgrading|upgrade", "prior to upgrading|upgrade", "after upgrading"},
		when:  instructsReader,
		means: Breaking,
		why:   "It tells the reader what to do first, unless it is a tool that upgrades things.",
		must: []string{
			"Empty the logbook before upgrading.",
			"Empty the logbook before you upgrade.",
			"Ensure that no tug sails before upgrading.",
			"The logbook must be empty before upgrade.",
			"You need to empty the logbook after upgrading.",
		},
		mustNot: []string{
			"The pilot now checks the tide before upgrading a berth.",
			"Fix a stall before upgrading a berth",
			"Check the tide before upgrade",
			"Tugs may seem slow after upgrading.",
		},
	},
	{
		name: "breaking change",
		cue: []string{
			"breaking api|behavior|behaviour|behavioral|format|config|configuration|cli? change|changes",
			"breaking-change", "potentially|technically|possibly breaking", "api|abi|bc break|breaks",
			"backward|backwards|forward|forwards incompatible|incompatibility",
			"backward-incompatible|backwards-incompatible", "incompatible api? change|changes",
			"break|breaks|breaking the? backward|backwards|api|abi|binary|source? compatibility",
			"this breaks existing|interoperability", "change may|might be incompatible",
			"no longer compatible with",
			"to restore|keep|preserve|retain|get the? old|previous|former behavior|behaviour",
			"incompatible with previous|earlier|prior|older version|versions|release|releases",
			"may|might|will|could|can break .. " +
				"existing|users|clients|code|scripts|setups|configurations|consumers|deployments|applications",
		},
		when:  func(c clause) bool { return !isAboutOtherBreak(c) },
		means: Breaking,
		why:   "The usual words, unless the break is one that is mended, listed elsewhere, or yet to come.",
		must: []string{
			"Typed charts. (Breaking change)",
			"Fix the gauge (breaking change)",
			"This may break existing scripts.",
			"The breaking change is in the gauge.",
			"This breaks existing charts.",
			"Old winches are no longer compatible with tugs.",
			"To restore the old behavior, pass --slow.",
			"The logbook is incompatible with earlier versions.",
			"Due to a breaking change in the winch, ropes are shorter.",
		},
		mustNot: []string{
			"Revert a breaking change to berths",
			"Fix BC break in the gauge",
			"See the guide for any breaking changes.",
			"See the guide for the breaking changes.",
			"There will be breaking changes in the future.",
			"Adapt to breaking changes in the winch",
			"Add a check for breaking changes",
			"Add support for the winch's breaking change to gears",
			"Tugs wait, to preserve the previous behavior.",
			"Pin the winch due to a breaking change in its gears",
			"So as not to break tugs (potentially breaking pilots), ask first",
		},
	},
	{
		name: "bare mark",
		cue: []string{"breaking|incompatible|important|attention", "api change",
			"behavior|behaviour|behavioral|behavioural change"},
		when:  isWarningMark,
		means: Breaking,
		why:   "One such word warns as a label, in brackets or in capitals, and is else plain English.",
		must: []string{
			"[breaking] Berths count from one", "IMPORTANT: depth is in metres", "A BREAKING gauge",
			"API CHANGE Tugs wait", "Behavior change: tugs wait", "Small behaviour change: tugs wait",
		},
		mustNot: []string{
			"Fix line breaking", "An IMPORTANT fix", "Important: tugs wait", "Breaking waves rock tugs",
			"API change: tugs", "Explain the behavior change",
		},
	},
	{
		name: "raised minimum",
		cue: []string{
			"minimum|minimal|min|msrv|baseline|engines|engines.node|minsdk|minsdkversion",
			"deployment target|targets", "lowest|oldest supported",
		},
		when:  func(c clause) bool { return isOfVersions(c) && isRaised(c) },
		means: Breaking,
		why:   "Those on an older language or platform cannot follow.",
		must: []string{
			"Bump MSRV",
			"MSRV 1.74",
			"Update engines.node to >=20",
			"Raise the baseline to Java 17",
			"Raise the minimum Go version",
			"Bump minSdkVersion to 21",
			"Raise the min Dart SDK version to 3.1",
			"Increase the deployment target to iOS 13",
			"The oldest supported Node version is now 18.",
			"The minimum supported winch version is now 1.24.",
		},
		mustNot: []string{
			"Lower the MSRV to 1.60",
			"Fix the MSRV of 1.60",
			"Explain what the MSRV is",
			"Set the minimum depth to 1.5",
			"Set a minimum for each Go routine",
			"Set the minimum chart version",
			"Set the minimum supported depth",
			"Print the minimum Go version, 1.24",
			"Test MSRV 1.60 in CI",
			"Change the deployment target to the pier",
		},
	},
	{
		name:  "required runtime",
		cue:   []string{"require|requires|required|requiring|requirement|needs", "must use", "now depend|depends on"},
		when:  requiresRuntime,
		means: Breaking,
		why:   "It raises a minimum in other words.",
		must: []string{
			"Now requires Node.js 20 or later", "Java 17 is now required.", "Required Go 1.23",
			"Tugs now depend on R 4.1",
			"Must use at least Java 11", "Bump the PHP requirement to 8.1", "A C++17 compiler is now required.",
		},
		mustNot: []string{
			"Requires a tide", "Fix tugs to require Go 1.23", "Skip charts that require Go 1.23",
			"Tugs continue to require Rust 1.17", "Tugs still require Go 1.23", "Add fog horns (requires Go 1.23)",
		},
	},
	{
		name: "notice of an end",
		cue: []string{
			"now emit|emits|raise|raises|issue|issues|trigger|triggers a? deprecationwarning|futurewarning",
			"now emit|emits|raise|raises|issue|issues|trigger|triggers|print|prints|log|logs a? " +
				"deprecation warning|warnings",
			"last|final release|version to|that|which|with? support|supports|supporting",
			"support .. will end",
		},
		means:   Deprecation,
		why:     "It deprecates without calling anything deprecated.",
		must:    []string{"Harbour.moor() now emits a DeprecationWarning.", "This is the last release to support rafts."},
		mustNot: []string{"The last release broke rafts."},
	},
	{
		name: "vulnerability",
		cue: []string{
			"security issue|issues|vulnerability|vulnerabilities|fix|fixes|bug|bugs|flaw|flaws|hole|problem|problems",
			"security advisory|advisories|release|releases|patch|patches|update|updates",
			"vulnerability|unsound|unsoundness", "vulnerable to|dependency|dependencies|version|versions",
			"soundness issue|issues|bug|bugs|hole|fix|fixes", "cve fix|fixes", "known|several|multiple cve|cves",
			"to|fix|fixes cve|cves",
		},
		when:  func(c clause) bool { return !isAboutVigilance(c) },
		means: Security,
		why:   "\"Security\" alone also names features. With these words it tells of a hole.",
		must: []string{
			"This release mends a security issue in the gate.", "Rope::split was unsound.",
			"Take a newer hull image, for its CVE fixes", "Add a patch for a vulnerability in the gate",
			"A newer hull closes several CVE",
		},
		mustNot: []string{
			"Add security groups to piers", "Add vulnerability scanning", "Document how to report a security issue",
		},
	},
	{
		name: "mended attack",
		cue: []string{
			"vulnerabilities|soundness|xss|redos|ssrf|denial-of-service", "denial of service",
			"timing|replay|downgrade|symlink|traversal attack|attacks", "timing side channel", "rce",
			"path|directory traversal", "heap|stack buffer overflow",
			"sql|script|command|header|code|shell|html|crlf injection", "remote|arbitrary code execution",
			"request smuggling", "open redirect", "prototype pollution", "privilege escalation",
			"authentication|authorization|csrf|token|sandbox bypass", "leaking credentials|secrets|passwords",
			"cross-site|cross site? scripting", "information disclosure", "zip slip", "catastrophic backtracking", "xxe",
		},
		when:  func(c clause) bool { return c.mends() },
		means: Security,
		why:   "The name of an attack tells of a hole where something is fixed or prevented.",
		must: []string{
			"Prevent path traversal in chart names", "Close an open redirect in the gate",
			"Fix cross-site scripting", "Fix a symlink attack on the logbook",
		},
		mustNot: []string{"Report CPU vulnerabilities as a gauge"},
	},
	{
		name:    "advisory",
		when:    func(c clause) bool { return hasAdvisoryID(c.text) },
		means:   Security,
		why:     "Only a vulnerability has such a number.",
		must:    []string{"See CVE-2099-1234", "See ghsa-cccc-cccc-cccc", "See RUSTSEC-2099-0001.", "(GO-2099-1234)"},
		mustNot: []string{"Ship CARGO-2099-1234 has docked", "See the CVE-list"},
	},
})

// denialRules silence a cue of alarmRules.
var denialRules = newTable([]rule[yes]{{
	name: "no alarm",
	when: isDenied,
	why:  "Notes often say that there is nothing to fear.",
	must: []string{"There are no breaking changes.", "Charts no longer require Python 3.9."},
	mustNot: []string{
		"No tugs wait; breaking change",
		"No tugs wait (breaking change)",
		"The gate no longer has a security hole.",
		"Avoid a security hole",
	},
}})

func isDenied(c clause) bool {
	const reach = 4
	for i := c.cue.from - 1; i >= c.cue.from-reach; i-- {
		w, next := c.word(i), c.word(i+1)
		switch {
		case w.stop != 0, next.opens:
			return false
		case next.lower == "longer":
			return c.first().lower != "security" // it was there until now
		case w.is(negation) && !w.is(repair):
			return !c.first().isAny("before", "prior")
		}
	}
	return false
}

// isAsserted reports whether the cue stands in a main clause that tells of no fix.
func isAsserted(c clause) bool { return !c.has(c.earlier(), relative|subordinator|repair) }

func instructsReader(c clause) bool {
	if c.first().lower == "after" {
		return c.hasWord(c.all(), "must", "need") && c.hasWord(c.all(), "you", "users") && !c.has(c.all(), negation)
	}
	if c.has(c.all(), advice) || c.hasWord(c.all(), "you", "your", "ensure") {
		return true
	}
	isOfTool := c.last().lower == "upgrade" || c.hasWord(c.all(), "now")
	return !isOfTool && !c.tellsOfRepair()
}

func isAboutOtherBreak(c clause) bool {
	if c.first().lower == "to" {
		return !c.startsClause(c.cue) && !c.hasWord(c.earlier(), "you") // it is the release that keeps it
	}
	if c.standsAlone() {
		return false
	}
	before := c.word(c.cue.from - 1)
	isKnown := before.lower == "any" || before.lower == "the" && c.cue.from > c.afterLabel()+1
	isToCome := c.hasWord(c.earlier(), "will") && c.hasWord(c.all(), "future")
	return c.has(c.earlier(), repair) || isKnown || isToCome || copesWithBreak(c)
}

// coping are the verbs of a note that deals with a break, and makes none.
var coping = strings.Fields(`adapt adapts adapted adjust adjusted handle handles handled accommodate work worked
	workaround prepare prepared pin pinned restrict restricted constrain downgrade downgraded
	document documented detect detects`)

func copesWithBreak(c clause) bool {
	before := span{c.cue.from - 2, c.cue.from}
	isSpared := c.first().lower == "potentially" && c.hasWord(c.earlier(), "not") && c.hasWord(c.earlier(), "break")
	isDealtWith := c.word(c.afterLabel()).isAny(coping...) && !c.has(c.earlier(), auxiliary)
	isCateredFor := c.hasWord(before, "for", "against") || c.hasWord(span{0, c.afterLabel() + 2}, "support")
	isAddition := c.word(c.afterLabel()).isAny("add", "adds", "added", "update", "updates", "updated")
	return isSpared || isDealtWith || isAddition && isCateredFor
}

// standsAlone reports whether the cue is a label, or fills its brackets.
func (c clause) standsAlone() bool {
	opens := c.first().opens || c.startsClause(c.cue)
	closes := c.last().stop != 0 || c.cue.to == len(c.words)
	return opens && closes
}

func isWarningMark(c clause) bool {
	written := c.textOf(c.cue)
	if c.first().lower == "api" {
		return c.startsClause(c.cue) && written == "API CHANGE"
	}
	if c.first().isAny("important", "attention") {
		return c.last().stop == ':' && written == strings.ToUpper(written)
	}
	isQualifiedLabel := c.cue.length() == 2 && c.cue.from == 1 && c.last().stop == ':' // "Minor behavior change:"
	return c.standsAlone() || isQualifiedLabel || written == "BREAKING"
}

func isOfVersions(c clause) bool {
	near := span{c.cue.from - 2, c.cue.to + 5}
	if c.first().isAny("msrv", "engines.node", "minsdk", "minsdkversion") {
		return true
	}
	if c.first().lower == "deployment" {
		return c.has(c.following(), version)
	}
	if c.has(near, runtime) {
		return c.has(near, version) || c.hasWord(near, "version", "versions", "supported", "required", "requirement")
	}
	return c.hasWord(near, "version") && c.hasWord(near, "supported")
}

var (
	raising = strings.Fields(`raise raises raised raising bump bumps bumped bumping increase increases increased
		increasing update updates updated upgrade upgraded set sets change changed changes move moved
		now new is require requires required`)
	lowering = strings.Fields(`lower lowers lowered reduce reduces reduced decrease decreased relax relaxed downgrade`)
)

func isRaised(c clause) bool {
	all := c.all()
	switch {
	case c.hasWord(all, lowering...), c.has(c.earlier(), repair), c.word(0).isAny("test", "check", "verify"):
		return false
	case c.has(all, version):
		return c.first().lower == "msrv" || c.hasWord(all, raising...)
	}
	return c.hasWord(all, raising...) && !c.hasWord(all, "is")
}

func requiresRuntime(c clause) bool {
	justBefore := span{c.cue.from - 2, c.cue.from}
	switch {
	case c.tellsOfRepair(), c.has(justBefore, relative|subordinator):
		return false
	case c.hasWord(justBefore, "still", "continue", "continues"):
		return false
	case c.first().opens && c.word(c.afterLabel()).isAny("add", "added", "adds", "new"):
		return false // only what is new needs it
	case c.first().lower == "required" && c.has(justBefore, auxiliary):
		return c.namesRuntimeVersion(span{c.cue.from - 8, c.cue.from})
	case c.first().lower == "requirement" && c.word(c.cue.from-1).is(runtime):
		return c.has(c.following(), version) && isRaised(c)
	}
	return c.namesRuntimeVersion(span{c.cue.to, c.cue.to + 5})
}

// isAboutVigilance finds notes on looking for holes and on reporting them, which tell of none.
func isAboutVigilance(c clause) bool {
	isMeans := c.last().stop == 0 && c.next().isAny("scan", "scans", "scanning", "scanner", "badge", "policy",
		"reporting", "field", "database", "check", "checks")
	return isMeans || c.hasWord(c.earlier(), "how") && c.hasWord(c.earlier(), "report")
}

var mending = strings.Fields(`address addresses addressed mitigate mitigates mitigated patch patches patched
	close closes protect protects protection prevention bypass potential possible`)

func (s sentence) mends() bool { return s.has(s.all(), repair) || s.hasWord(s.all(), mending...) }

var (
	advisoryPrefixes = []string{"CVE-", "cve-", "GHSA-", "ghsa-", "RUSTSEC-", "GO-", "PYSEC-"}
	// advisoryNumber is a year and a number, or GitHub's three groups.
	advisoryNumber = regexp.MustCompile(`^(\d{4}-\d|\w{4}-\w{4}-\w{4})`)
)

func hasAdvisoryID(text string) bool {
	return slices.ContainsFunc(advisoryPrefixes, func(prefix string) bool {
		for before, rest, found := strings.Cut(text, prefix); found; before, rest, found = strings.Cut(rest, prefix) {
			startsWord := before == "" || !isLetter(before[len(before)-1])
			if startsWord && advisoryNumber.MatchString(rest) {
				return true
			}
		}
		return false
	})
}
