package wording

import "strings"

// class is a set of roles that a word can play.
type class uint32

// Names and versions are told by their shape, the other classes by the lexicon.
const (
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
	// condition words tell when or how a program does something as it runs.
	condition
	preposition
	pronoun
	// author words stand for those who made the release.
	author
	verb
	// repair verbs begin notes that tell of a fault.
	repair
	// later words put something in a coming release.
	later

	// offered nouns are what users rely on.
	offered
	// inner nouns go without anyone's having to act, or are what a program removes as it runs.
	inner
	// either nouns are relied on if they have a name.
	either
	// talk nouns only mention something else.
	talk
	// outdated adjectives describe what users may still have, and needless ones what nobody misses.
	outdated
	needless
	// runtime words are languages and platforms, of which a project supports some versions.
	runtime
	// upkeep words are a project's tests, docs and tools.
	upkeep

	// finite words begin the verb of a clause.
	finite = auxiliary | future | advice
	noun   = offered | inner | either
)

var lexicon = newLexicon(map[class]string{
	auxiliary: `is are was were be been being has have had got gets get it's they're we've we're they've
		isn't aren't wasn't hasn't haven't becomes become became remains remain do does did doesn't don't`,
	future: `will they'll it'll we'll won't shall may might going
		planned scheduled slated targeted due expected plan plans intend intends`,
	advice: `should must can could would cannot can't need needs shouldn't`,
	negation: `not never no non isn't aren't wasn't hasn't haven't won't doesn't don't shouldn't
		without nothing none neither nor avoid avoids`,
	adverb: `now also completely entirely fully finally officially formally partially permanently all both already
		therefore thus hence subsequently eventually soon likely probably then still currently simply just since yet
		totally instead`,
	conjunction: `and but so or however therefore thus`,
	subordinator: `when whenever if unless until once after before while because since given
		where whether although though why how`,
	relative: `that which who whose`,
	condition: `when whenever if unless once after before while during upon
		automatically correctly properly immediately silently
		accidentally incorrectly wrongly erroneously mistakenly inadvertently`,
	preposition: `from in on at to for of with by as into via over under within between inside around about
		across against per`,
	pronoun: `it they it's they're they'll it'll this these those them both`,
	author:  `we we've we're we'll i pr release change commit version patch this`,
	verb: `add adds added use uses using set sets make makes made update updates updated move moves moved
		promote promotes promoted graduate graduates graduated replace replaces replaced
		introduce introduces introduced enable enables switch migrate please see change changes changed
		fix fixes fixed allow allows provide provides remove removes removed deprecate deprecates
		rename renames renamed drop drops dropped keep prefer consider require requires improve improves
		refactor refer return returns stop bump upgrade`,
	repair: `fix fixes fixed fixing bugfix resolve resolves resolved repair repaired prevent prevents prevented
		avoid avoids ensure ensures ensured rollback revert reverts reverted restore restores restored
		undeprecate undeprecated un-deprecate un-deprecated re-add re-added reintroduce reintroduced`,
	later: `future next soon later eventually upcoming subsequent release releases major`,

	offered: nouns(`flag option switch command subcommand setting config configuration directive variable env
		parameter param argument arg kwarg field property attribute label annotation keyword alias
		api endpoint method function func class type interface struct trait macro enum constant constructor signature
		export symbol variant overload callback decorator operator hook helper utility
		package submodule module library crate plugin addon extension provider driver backend integration implementation
		binary image script tool generator controller collector exporter component platform architecture
		feature gate support ability capability functionality compatibility
		metric mode version syntax format protocol cipher algorithm theme template profile`),
	either: nouns(`value key header prefix suffix rule event resource member name`),
	inner: nouns(`limitation limit restriction requirement constraint check logging code logic handling
		comment typo space line word text link note notice todo leak need assumption workaround hack cruft
		copy allocation cast statement loop branch predicate error bug deprecation ci finalizer listener
		pod node container volume object instance entry item file directory packet address data`),
	inner | talk: nouns(`warning usage use reference mention call doc documentation example test dependency
		log message`),
	outdated: `deprecated legacy obsolete unmaintained experimental alpha beta ga eol end-of-life`,
	needless: `unused unnecessary unneeded redundant duplicate duplicated dead stale useless extra extraneous
		spurious superfluous internal private leftover wrong incorrect invalid erroneous misleading empty
		trailing leading broken confusing stray bogus`,
	runtime: `go golang python pypy cpython node node.js nodejs deno bun typescript ruby jruby java jdk jre jvm
		flutter terraform helm symfony netstandard .netstandard minsdk
		rust rustc php perl .net dotnet kotlin scala swift erlang otp elixir lua dart c++ r julia
		android ios macos windows kernel glibc debian ubuntu centos rhel
		gcc clang cmake xcode gradle compiler toolchain docker containerd etcd kubernetes k8s
		postgresql postgres mysql mariadb redis openssl rails django laravel react angular
		explorer ie safari firefox chrome`,
	upkeep: `tests specs testsuite docs documentation docstring docstrings readme examples benchmarks benches fixtures
		ci travis travisci appveyor circleci codecov coveralls dependabot makefile gemfile
		devdependencies dev_dependencies dev-dependencies tooling vendored
		lint linter linting eslint prettier flake8 mypy tox rustfmt clippy pre-commit`,
})

// nouns adds each word's plural.
func nouns(list string) string {
	var out strings.Builder
	for singular := range strings.FieldsSeq(list) {
		out.WriteString(singular + " " + plural(singular) + " ")
	}
	return out.String()
}

func plural(singular string) string {
	for _, ending := range []string{"s", "ch", "sh", "x"} {
		if strings.HasSuffix(singular, ending) {
			return singular + "es"
		}
	}
	if stem, found := strings.CutSuffix(singular, "y"); found && !strings.HasSuffix(stem, "e") {
		return stem + "ies"
	}
	return singular + "s"
}

func newLexicon(lists map[class]string) map[string]class {
	classes := map[string]class{}
	for role, list := range lists {
		for text := range strings.FieldsSeq(list) {
			classes[text] |= role
		}
	}
	return classes
}

// longestSearched bounds the Markdown in which a word's backticks are looked for.
const longestSearched = 2000

// classify gives each word its classes. Words in quotes, or between backticks in markdown, are names.
func (s sentence) classify(markdown string) {
	if len(markdown) > longestSearched {
		markdown = ""
	}
	for i := range s.words {
		w := &s.words[i]
		quoted := w.quoted || strings.HasPrefix(w.lower, "“") || strings.HasPrefix(w.lower, "‘")
		if !quoted {
			w.class = lexicon[w.lower]
		}
		if w.class == 0 {
			w.class = classByShape(s.text[w.start:w.end], quoted, markdown)
		}
	}
	s.classifyMessages(markdown)
}

// classifyMessages makes names of the words of a long span of code, such as a warning that a note only quotes.
func (s sentence) classifyMessages(markdown string) {
	const fewestSpaces = 4
	if strings.Contains(markdown, "``") {
		return // its backticks do not pair off one by one
	}
	for {
		_, code, found := strings.Cut(markdown, "`")
		if !found {
			return
		}
		code, markdown, _ = strings.Cut(code, "`")
		if strings.Count(code, " ") < fewestSpaces {
			continue
		}
		start := strings.Index(s.text, code)
		for i := range s.words {
			if w := &s.words[i]; start >= 0 && start <= w.start && w.end <= start+len(code) {
				w.class = name | w.class&negation
			}
		}
	}
}

func classByShape(text string, quoted bool, markdown string) class {
	switch {
	case isVersion(text):
		return version
	case isReference(text):
		return 0
	case quoted, looksLikeCode(text), beginsCode(markdown, text):
		return name
	}
	_, last, _ := strings.Cut(text, "-") // "feature-gate" is a gate
	return lexicon[last] & (offered | inner)
}

// isVersion takes 1.22, v2, 3.x, 1.4.0-rc.1 and >=18, but not an API version such as v1beta1.
func isVersion(text string) bool {
	text = strings.TrimPrefix(strings.TrimLeft(text, "<>=^~≥"), "v")
	if text == "" || !isDigit(text[0]) {
		return false
	}
	rest := strings.TrimLeft(text, "0123456789")
	return rest == "" || rest[0] == '.' || rest == "+"
}

// isReference takes an address, a PR's number and a person's handle.
func isReference(text string) bool {
	switch text[0] {
	case '#':
		return true
	case '@':
		return !strings.Contains(text, "/") // "@scope/name" is a package
	}
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

func looksLikeCode(text string) bool {
	switch text {
	case "e.g", "i.e", "and/or", "->":
		return false
	}
	isFlag := text[0] == '-'
	isAPIVersion := len(text) > 1 && text[0] == 'v' && isDigit(text[1])
	return isFlag || isAPIVersion || isCompound(text) || strings.Count(text, "-") > 1
}

// isCompound takes tide_level, Harbour.moor, tideLevel and TTYDevice, but not a plural such as URLs.
func isCompound(text string) bool {
	for i := 1; i < len(text); i++ {
		before, c := text[i-1], text[i]
		if hasRole(c, joining) || isLower(before) && isUpper(c) {
			return true
		}
		followsCapitals := i > 2 && isUpper(before)
		if followsCapitals && isLower(c) && c != 's' {
			return true
		}
	}
	return false
}

// beginsCode reports whether a span of code in markdown begins with the word.
func beginsCode(markdown, text string) bool {
	for {
		_, code, found := strings.Cut(markdown, "`")
		if !found {
			return false
		}
		if rest, found := strings.CutPrefix(code, text); found && !startsWithLetter(rest) {
			return true
		}
		_, markdown, _ = strings.Cut(code, "`")
	}
}

func startsWithLetter(text string) bool { return text != "" && isLetter(text[0]) }
