package wording

import "strings"

// class is a set of roles that a word can play.
type class uint32

const (
	// name and version are told by a word's shape, the others by the lexicon.
	name class = 1 << iota
	version

	auxiliary
	future
	advice
	negation
	adverb
	conjunction
	subordinator
	relative
	condition
	preposition
	pronoun
	author
	verb
	repair
	later

	offered
	inner
	either
	outdated
	needless
	runtime
)

var lexicon = newLexicon(map[class]string{
	auxiliary: `is are was were be been being has have had got gets get it's they're we've we're they've isn't aren't wasn't hasn't haven't
		becomes become became remains remain do does did doesn't don't`,
	future:   `will they'll it'll we'll won't shall may might going planned scheduled slated targeted due expected plan plans intend intends`,
	advice:   `should must can could would cannot can't need needs shouldn't`,
	negation: `not never no non isn't aren't wasn't hasn't haven't won't doesn't don't shouldn't without nothing none neither nor avoid avoids`,
	adverb: `now also completely entirely fully finally officially formally partially permanently all both already therefore thus hence
		consequently subsequently eventually soon likely probably then still currently simply just effectively since yet totally hereby
		softly soft instead additionally`,
	conjunction:  `and but so or however therefore thus`,
	subordinator: `when whenever if unless until once after before while because since given where whether although though why how`,
	relative:     `that which who whose`,
	condition: `when whenever if unless once after before while during upon automatically correctly properly immediately silently
		accidentally incorrectly wrongly erroneously prematurely successfully gracefully periodically mistakenly inadvertently unexpectedly`,
	preposition: `from in on at to for of with by as into via over under within between inside around about across against per`,
	pronoun:     `it they it's they're they'll it'll this these those them both`,
	author:      `we we've we're we'll i pr release change commit version patch this`,
	verb: `add adds added use uses using set sets make makes made update updates updated move moves moved promote promotes promoted graduate
		graduates graduated replace replaces replaced introduce introduces introduced enable enables switch migrate please see change changes
		changed fix fixes fixed allow allows provide provides remove removes removed deprecate deprecates rename renames renamed drop drops
		dropped keep prefer consider require requires improve improves refactor refer return returns stop bump upgrade`,
	repair: `fix fixes fixed fixing bugfix resolve resolves resolved prevent prevents prevented avoid avoids ensure ensures ensured rollback revert reverts
		reverted restore restores restored undeprecate undeprecated un-deprecate un-deprecated re-add re-added reintroduce reintroduced`,
	later: `future next soon later eventually upcoming subsequent release releases major`,

	// What users rely on.
	offered: nouns(`flag option api metric gate feature-gate featuregate feature field command subcommand sub-command plugin plug-in
		support setting parameter param argument arg method function func class type package module annotation label variable env
		provider driver mode version binary image script alias property attribute collector backend ability capability functionality
		constant interface struct trait macro enum export config configuration directive keyword addon add-on syntax format protocol
		integration tool generator phase endpoint hook helper constructor signature compatibility component admission authenticator
		cipher algorithm extension cop selector symbol library crate platform architecture
		implementation shim utility adapter dialect switch shorthand preset theme middleware decorator mixin ui exporter receiver
		template subclass controller strategy profile codec variant overload accessor getter setter callback prop operator
		subresource entry-point entrypoint dashboard console daemon gui installer`),
	// What users rely on if it has a name.
	either: nouns(`value key header prefix suffix condition taint rule event resource handler route element token member name`),
	// What goes without anyone's having to act, or what a program removes as it runs.
	inner: nouns(`finalizer limitation limit restriction requirement warning warn log logging message check validation dependency dep
		dependence reference mention usage use call code comment test testing typo whitespace space newline line word text link doc
		documentation example note notice todo lock mutex race leak need assumption workaround hack duplicate duplication copy allocation
		import branch pod node container volume object resource entry item file directory folder connection packet request
		predicate error panic assertion delay sleep timeout overhead noise spam logic handling deprecation
		bound constraint badge ci lint linter cast clone loop step slash character quote listener
		margin padding outline border style instance secret lease disk ip address data redundancy bug regression ambiguity gem cruft`),
	outdated: `deprecated legacy obsolete unmaintained long-deprecated previously-deprecated experimental alpha beta ga ga'ed in-tree intree eol end-of-life`,
	needless: `unwanted unused unnecessary unneeded redundant duplicate duplicated dead stale useless extra extraneous spurious superfluous internal
		private leftover orphaned orphan wrong incorrect invalid erroneous excessive noisy misleading empty trailing leading expired unsafe
		broken confusing stray bogus accidental`,
	runtime: `go golang python node node.js nodejs ruby java jdk jre jvm rust rustc msrv php perl .net dotnet kotlin scala swift erlang otp elixir
		typescript deno bun android ios macos windows kernel glibc gcc clang cmake pypy cpython jruby lua dart c++ xcode gradle docker
		containerd etcd kubernetes k8s postgresql postgres mysql openssl rails django laravel react angular compiler toolchain
		explorer ie safari firefox chrome debian ubuntu centos rhel mariadb redis`,
})

// nouns adds each word's plural.
func nouns(list string) string {
	var out strings.Builder
	for noun := range strings.FieldsSeq(list) {
		plural := noun + "s"
		switch {
		case strings.HasSuffix(noun, "y") && !strings.HasSuffix(noun, "ey"):
			plural = noun[:len(noun)-1] + "ies"
		case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"), strings.HasSuffix(noun, "x"):
			plural = noun + "es"
		}
		out.WriteString(noun + " " + plural + " ")
	}
	return out.String()
}

func newLexicon(table map[class]string) map[string]class {
	classes := make(map[string]class, 1200)
	for role, list := range table {
		for text := range strings.FieldsSeq(list) {
			classes[text] |= role
		}
	}
	return classes
}

// backstageLabels begin notes on a project's own upkeep, as in "ci:" and "(docs)".
var backstageLabels = setOf("test tests testing ci doc docs documentation readme website contributing example examples bench benches lint")

var dependencyLabels = setOf("deps dep dependencies")

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for text := range strings.FieldsSeq(list) {
		set[text] = true
	}
	return set
}
