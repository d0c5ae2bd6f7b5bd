package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Runtime is a language of which a project supports some versions.
type Runtime string

// The runtimes whose floors are read.
const (
	Go     Runtime = "Go"
	Node   Runtime = "Node"
	Python Runtime = "Python"
	Rust   Runtime = "Rust"
	PHP    Runtime = "PHP"
	Ruby   Runtime = "Ruby"
)

var runtimeNames = map[string]Runtime{
	"go": Go, "golang": Go,
	"node": Node, "node.js": Node, "nodejs": Node, "engines.node": Node,
	"python": Python, "cpython": Python, "py": Python,
	"rust": Rust, "rustc": Rust, "msrv": Rust,
	"php":  PHP,
	"ruby": Ruby,
}

// Floor is the version of a runtime from which all are still supported.
type Floor struct {
	Runtime Runtime
	// Lowest is numbers with dots between them. For "Drop Python 3.7" it is 3.8.
	Lowest string
}

// Floors gives the floors that a note raises, one for each runtime. See Statements for markdown.
// Alone says that there is one, and that the note says nothing else: who meets its floors need not read it.
func Floors(text, markdown string) (floors []Floor, alone bool) {
	alone = true
	for source := range Sentences(text) {
		s := cut(source.Text, markdown, nil)
		raised := s.floors()
		floors = append(floors, raised...)
		alone = alone && s.onlyTellsOfFloors(len(raised) > 0)
	}
	return highestOfEach(floors), alone && len(floors) > 0
}

func highestOfEach(floors []Floor) []Floor {
	slices.SortFunc(floors, func(a, b Floor) int {
		return cmp.Or(cmp.Compare(a.Runtime, b.Runtime), slices.Compare(numbersOf(b.Lowest), numbersOf(a.Lowest)))
	})
	return slices.CompactFunc(floors, func(a, b Floor) bool { return a.Runtime == b.Runtime })
}

// direction is what a sentence does with the versions that it names.
type direction uint8

const (
	// mentioning leaves the floor alone: "add support for Python 3.13".
	mentioning direction = iota
	dropping
	requiring
)

var directions = func() map[string]direction {
	lists := map[direction]string{
		dropping: `drop drops dropped dropping remove removes removed removing removal
			longer discontinue discontinued end ends ended stop stops stopped unsupported`,
		requiring: `require requires required requiring requirement needs minimum minimal msrv baseline
			least only engines engines.node`,
		mentioning: `add adds added adding deprecate deprecates deprecated test tests tested testing`,
	}
	words := map[string]direction{}
	for way, list := range lists {
		for text := range strings.FieldsSeq(list) {
			words[text] = way
		}
	}
	return words
}()

// floors reads a sentence that the rules call breaking.
func (s sentence) floors() []Floor {
	if s.classifiedSignals()&Breaking == 0 {
		return nil
	}
	var floors []Floor
	var current Runtime
	for i, w := range s.words {
		named, number := runtimeAndVersion(w.lower)
		switch {
		case named != "":
			current = named
		case w.is(runtime):
			current = ""
		}
		if current == "" || number == "" {
			continue
		}
		if lowest := s.lowestAt(i, number); lowest != "" {
			floors = append(floors, Floor{current, lowest})
		}
	}
	return floors
}

// runtimeAndVersion reads "python", "3.8" and both in one, as in "python3.8" and "node>=18".
func runtimeAndVersion(text string) (Runtime, string) {
	at := strings.IndexAny(text, "0123456789<>=^~≥")
	if at < 0 {
		return runtimeNames[text], ""
	}
	prefix := strings.TrimRight(text[:at], "-@")
	named := runtimeNames[prefix]
	if named == "" && prefix != "" && prefix != "v" || !isVersion(text[at:]) {
		return "", ""
	}
	return named, text[at:]
}

// lowestAt gives the lowest version that is left by the one at word i, or "".
func (s sentence) lowestAt(i int, written string) string {
	numbers := numbersOf(written)
	before := span{i - 3, i}
	isBound := strings.HasPrefix(written, "<") && !strings.HasPrefix(written, "<=") ||
		s.hasWord(before, "<", "below", "before", "prior", "than")
	switch s.directionAt(i) {
	case mentioning:
		return ""
	case dropping:
		if !isBound {
			numbers = successor(numbers)
		}
	case requiring:
	}
	parts := make([]string, len(numbers))
	for place, number := range numbers {
		parts[place] = strconv.Itoa(number)
	}
	return strings.Join(parts, ".")
}

// directionAt goes by the nearest verb before word i in its clause, failing that by the first after it.
func (s sentence) directionAt(i int) direction {
	for j := i; j >= 0; j-- {
		if s.isOwnSubject(j, i) {
			break
		}
		if way, found := directions[s.words[j].lower]; found {
			return way
		}
	}
	for _, w := range s.words[i:] {
		if way, found := directions[w.lower]; found {
			return way
		}
	}
	return mentioning
}

// isOwnSubject reports whether the words after j, up to i, begin a clause: "…, 3.9 is now required".
func (s sentence) isOwnSubject(j, i int) bool {
	return j < i && s.words[j].stop != 0 && s.hasWord(span{i + 1, i + 4}, "is")
}

// successor gives the release after one that is dropped. A patch number goes with its line.
func successor(numbers []int) []int {
	numbers = numbers[:min(len(numbers), 2)]
	numbers[len(numbers)-1]++
	return numbers
}

// numbersOf reads ">=3.8.x" as 3 and 8.
func numbersOf(written string) []int {
	var numbers []int
	for part := range strings.SplitSeq(strings.Trim(written, "<>=^~≥v+"), ".") {
		digits := part[:len(part)-len(strings.TrimLeft(part, "0123456789"))]
		number, err := strconv.Atoi(digits)
		if err != nil {
			break
		}
		numbers = append(numbers, number)
	}
	if numbers == nil {
		return []int{0}
	}
	return numbers
}

// floorWords are all that a note needs to raise a floor, and to say why.
var floorWords = strings.Fields(`a an the its their our we this it of for to from in on with as at by and or so
	is are was has have been be will now no not also all any official officially which that since because due
	support supports supported supporting compatibility version versions release releases series runtime language
	raise raises raised raising bump bumps bumped bumping increase increases increased update updates updated upgrade
	set sets change changed changes breaking new later newer higher greater above up + || < <= > >= ≥
	older earlier lower less below before prior than old eol end-of-life life reached past obsolete legacy
	library package crate module project engine engines build building use run compiler toolchain thanks`)

// onlyTellsOfFloors reports whether a sentence has no word beyond those, and versions only if it raises a floor.
func (s sentence) onlyTellsOfFloors(raises bool) bool {
	for i := s.afterPlainLabel(); i < len(s.words); i++ {
		w := s.words[i]
		named, number := runtimeAndVersion(w.lower)
		_, isVerb := directions[w.lower]
		switch {
		case number != "" || isVerb:
			if !raises {
				return false
			}
		case raises && s.isRequirer(i):
		case named == "" && !isReference(w.lower) && !slices.Contains(floorWords, w.lower):
			return false
		}
	}
	return true
}

// isRequirer reports whether word i is the project's name in "Kiln now requires Go 1.23".
func (s sentence) isRequirer(i int) bool {
	verb := i + 1
	if s.hasWord(span{verb, verb + 1}, "now") {
		verb++
	}
	return s.hasWord(span{verb, verb + 1}, "requires", "needs")
}

// afterPlainLabel passes over a label of one word, such as "chore(deps)!:".
func (s sentence) afterPlainLabel() int {
	if s.endsLabel(0, 0) {
		return 1
	}
	return 0
}
