package subject

import (
	"strings"

	"changelens/model/internal/spelling"
)

// nouns say what sort of thing a name is.
var nouns = sortsOf(map[Sort]string{
	Function: `function fn func method class struct enum trait type interface decorator macro constructor exception
		error warning component hook helper constant const variant alias symbol export fixture matcher mixin
		signature overload superclass`,
	Option:    "option setting key prop config configuration kwarg input rule directive flag field opt",
	Parameter: "parameter param argument arg",
	Module:    "module submodule subpackage package namespace mod entrypoint point",
	Feature:   "feature extra",
	Text:      "event",
	Name: `attribute property variable member api object accessor getter setter plugin command distribution
		middleware`,
})

func sortsOf(lists map[Sort]string) map[string]Sort {
	sorts := map[string]Sort{"properties": Name}
	for sort, list := range lists {
		for noun := range strings.FieldsSeq(list) {
			sorts[noun] = sort
			sorts[noun+"s"] = sort
			sorts[noun+"es"] = sort
		}
	}
	return sorts
}

func isNoun(word string) bool {
	_, found := nouns[word]
	return found
}

func isPlural(noun string) bool {
	return strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") && noun != "alias"
}

// describes reports whether a word may stand beside a name and only say what it is.
func describes(word string) bool { return articles[word] || adjectives[word] || isNoun(word) }

// isProse reports whether a word before "option" or "method" is unlikely to be its name.
func isProse(word string) bool {
	isGrammar := conjunctions[word] || prepositions[word] || conditions[word]
	isInflected := strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing")
	isOther := describes(word) || word == "return" || word == "that" || word == "change" || word == "changes"
	return isGrammar || isVerb(word) || isInflected || isOther
}

func isVerb(word string) bool {
	isHelper := auxiliaries[word] || modals[word]
	return isHelper || endingVerbs[word] || changeWords[word] || adviceVerbs[word] || takingVerbs[word]
}

var (
	// choices are nouns for a string that an option takes. They are also common names of options.
	choices       = spelling.SetOf("preset mode format strategy backend algorithm encoding action level dialect theme")
	singularNouns = spelling.SetOf(`function method option parameter param argument kwarg attribute property prop
		field module submodule package setting decorator class struct type interface input feature`)
	typeNouns     = spelling.SetOf("type types struct structs enum enums trait traits interface interfaces class classes")
	propertyNouns = spelling.SetOf("property properties field fields")
	articles      = spelling.SetOf("the a an its their all s these those this both each every any some")
	adjectives    = spelling.SetOf(`old legacy unused private public internal undocumented experimental static global
		top-level keyword optional positional entry environment env instance builtin built-in implicit explicit
		previously long long-deprecated corresponding associated first second last cli command-line cargo crate boolean
		following related third default utility convenience obsolete deprecated new no-op opt-in
		embedded bundled vendored`)
	conjunctions = spelling.SetOf("and or nor / & + and/or")
	auxiliaries  = spelling.SetOf("is are was were has have been be will now also longer")
	prepositions = spelling.SetOf(`of from in on for to with by via into inside within at using as than like without
		through under between against during about except`)
	pronouns       = spelling.SetOf("it they there we you what this")
	backReferences = spelling.SetOf("it they")
	commitKinds    = spelling.SetOf("feat fix refactor chore perf docs build test")
	// products are written like names, and are none.
	products = spelling.SetOf(`JavaScript TypeScript CommonJS GitHub GitLab PyPy PyPI CPython macOS iOS OpenSSL
		FreeBSD WebAssembly PostgreSQL MySQL ESLint Python Node Go Rust Ruby Windows Linux Support`)

	// endingVerbs take a name away.
	endingVerbs = spelling.SetOf(`remove removed removes removing drop dropped drops delete deleted rename renamed
		renames move moved moves deprecate deprecates gone split unexport unexported dropping renaming
		kill rid extract flatten eliminate eliminated retire retired privatize internalize hide relocate
		purge purged withdraw ditch ditched scrap scrapped sunset`)
	deprecations = spelling.SetOf("deprecate deprecates deprecating")
	outdated     = spelling.SetOf("deprecated")
	movingVerbs  = spelling.SetOf(`rename renamed renames renaming move moved moves replace replaced replaces change
		changed changes split merge merged superseded switch switched migrate update updated convert converted
		combine combined consolidate consolidated fold folded unify unified correct`)
	swaps        = spelling.SetOf("swap swapped swaps")
	relocations  = spelling.SetOf("move moved moves")
	replacements = spelling.SetOf("replace replaced replaces replacing superseded")
	mergers      = spelling.SetOf("merge merged combine combined consolidate consolidated fold folded unify unified")
	arrows       = spelling.SetOf("-> → => --> ⇒ ➡ ➜ becomes became become")
	pairWords    = spelling.SetOf("to into with by as -> → => --> ⇒ ➡ ➜ becomes became become")

	// changeWords make a later sentence more than an explanation.
	changeWords = spelling.SetOf(`now longer anymore changed replace replaced replaces must rename renamed
		moved remove removed dropped deprecated`)
	keepingWords = spelling.SetOf("retained kept remain remains still continue continues stay stays")
	aliases      = spelling.SetOf("alias aliases synonym synonyms")
	// providingVerbs bring such aliases.
	providingVerbs = spelling.SetOf("added included provided")
	presentWords   = spelling.SetOf("is are now")
	erasures       = spelling.SetOf("removed dropped deleted")
	workingVerbs   = spelling.SetOf("compile compiles work works")
	namingWords    = spelling.SetOf("be known called named")
	contrasts      = spelling.SetOf("instead place rather")
	stayingWords   = spelling.SetOf("unchanged unaffected remains remain")
	reassurances   = spelling.SetOf("still unchanged unaffected remains remain")

	// adviceVerbs recommend at the start of a clause, or after one of the adviceHelpers.
	adviceVerbs = spelling.SetOf(`use call prefer try pass set import see switch migrate install run add added adds
		introduce introduced introduces consider specify access configure enable provide supply`)
	adviceHelpers = spelling.SetOf("please should must can to now just then always simply instead may directly")
	adviceWords   = spelling.SetOf(`favor favour requiring recommend recommended alternative alternatively
		example e.g successor`)

	// directVerbs have the subject itself for their object, as endingVerbs and movingVerbs do.
	directVerbs = spelling.SetOf("make makes made mark marks marked require requires calling using setting importing")
	callbacks   = spelling.SetOf("callback callbacks")
	successions = spelling.SetOf("replaces supersedes replacing")
	homeWords   = spelling.SetOf("in inside under from at lives live located exported imported found")
	alongWords  = spelling.SetOf("along well together")
	// asides are the places that a name may be taken from and still exist.
	asides = spelling.SetOf("prelude docs documentation examples readme tests")
	// traits are what a name before them only tells of: "the a() fallback".
	traits = spelling.SetOf(`fallback polyfill check checks behavior behaviour logic dependency bound bounds requirement
		restriction limit validation docs documentation test tests example examples usage call calls
		message messages impl impls form syntax override references`)
	// exampleWords lead from a kind of thing to the names of some: "helpers such as a".
	exampleWords = spelling.SetOf("like including namely e.g i.e includes")
	usingVerbs   = spelling.SetOf("use used using call called calling import imported importing")

	owningWords  = spelling.SetOf("of from in on for inside within under")
	passingWords = spelling.SetOf("passing passed giving given providing provided")
	takingVerbs  = spelling.SetOf(`accept accepts take takes support supports export exports expose exposes allow
		allows provide provides recognize recognizes`)
	denials = spelling.SetOf("longer not doesn't don't anymore")
	// wholeWords stand for the whole of the name after their preposition: "support for a".
	wholeWords = spelling.SetOf(`support use usage uses calls call removal deprecation name
		callers instances occurrences occurrence references usages users spelling imports importing rid api interface`)
	// sideWords do so too, unless they are what is removed: "the signature of a".
	sideWords      = spelling.SetOf("signature signatures type types value default behavior behaviour semantics order")
	conditions     = spelling.SetOf("when if unless whenever where while")
	restrictions   = spelling.SetOf("when where that internally")
	readerWords    = spelling.SetOf("you you're your users")
	failures       = spelling.SetOf("throw throws raise raises panic panics fail fails invalid")
	certainties    = spelling.SetOf("always unconditionally")
	listWords      = spelling.SetOf("following these")
	signatureWords = spelling.SetOf("signature signatures overload overloads form")
	formWords      = spelling.SetOf("form forms syntax style styles signature signatures")
	requirements   = spelling.SetOf("require requires required mandatory")
	defaultWords   = spelling.SetOf("default defaults")
)
