package code

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// Search is some queries, made ready for any number of trees. It is never modified.
type Search struct {
	packages []*dependency
	// byRoot gives the packages whose imports begin with a name. Those that are unconfirmed may begin with any.
	byRoot      map[string][]*dependency
	unconfirmed []*dependency
	// byTool gives the packages that a command or a configuration file may be named after.
	byTool map[string][]*dependency

	// byName has what source code may name, byKey the same in one spelling, and patterns those with a * in them.
	byName, byKey map[string][]*sought
	patterns      []*sought
	flags         map[string][]*sought
	features      []*sought
	loadings      []*sought

	// byWord has a word that a file must have for each name.
	// mayBeWord tells sooner of most words that they are not there.
	byWord    map[string][]*dependency
	mayBeWord [256]uint64
}

// sought is a subject, or a thing that stands for it in code, such as the function that has lost a parameter.
type sought struct {
	subject.Subject
	of    *dependency
	index int
	// owners are the Path without the name and the package. isRooted says that the note wrote the package.
	owners   []string
	isRooted bool
	// lacking is a key, if only the calls without it are sought.
	lacking string
	// isForPosition says that the calls stand for a parameter, in the languages that have no keyword arguments.
	isForPosition bool
	// isOnlyFixed says that it counts only where every call gives every argument.
	isOnlyFixed bool
	// family is set for a name that only one language's custom gives.
	family trace.Family
}

// NewSearch prepares a search.
func NewSearch(queries []Query) *Search {
	s := &Search{
		byRoot: map[string][]*dependency{}, byTool: map[string][]*dependency{}, byWord: map[string][]*dependency{},
		byName: map[string][]*sought{}, byKey: map[string][]*sought{}, flags: map[string][]*sought{},
	}
	for i, query := range queries {
		if len(query.Subjects) == 0 {
			continue
		}
		d := newDependency(i, query)
		s.addPackage(d)
		for index, found := range query.Subjects {
			s.addSubject(sought{Subject: found, of: d, index: index})
		}
	}
	return s
}

func (s *Search) addPackage(d *dependency) {
	s.packages = append(s.packages, d)
	for _, tool := range d.tools {
		s.byTool[tool] = append(s.byTool[tool], d)
	}
	if d.Unconfirmed {
		s.unconfirmed = append(s.unconfirmed, d)
		return
	}
	for _, prefix := range d.prefixes {
		if len(prefix) > 0 {
			s.byRoot[prefix[0]] = append(s.byRoot[prefix[0]], d)
		}
	}
}

func (s *Search) addSubject(wanted sought) {
	function := wanted
	function.Path = wanted.Owners()
	function.Sort = subject.Function
	function.Value = ""
	switch wanted.Sort {
	case subject.Flag:
		s.flags[wanted.Name()] = append(s.flags[wanted.Name()], &wanted)
		s.byKey[keyOf(wanted.Name())] = append(s.byKey[keyOf(wanted.Name())], &wanted)
	case subject.Loading:
		s.addLoading(wanted)
	case subject.Feature:
		s.features = append(s.features, &wanted)
		if isDistinctive(wanted.Name()) { // outside Rust, "features" are mostly functions and the like
			s.addName(wanted)
		}
	case subject.Omission:
		function.lacking = wanted.Name()
		s.addName(function)
	case subject.Parameter:
		function.isForPosition = true
		s.addName(function)
		s.addName(wanted)
	default:
		s.addName(wanted)
		s.addConstructor(wanted)
		s.addOptionFunction(wanted)
		// Go and Rust have no keywords, so what a function loses is a parameter.
		if wanted.Fate == subject.Removed && wanted.Sort != subject.Function && !spelling.IsCapitalized(wanted.Name()) {
			function.isForPosition = true
			function.isOnlyFixed = true
			s.addName(function)
		}
		// A manifest says whose feature it asks for, so the note need not call it one.
		if len(wanted.Path) == 1 && wanted.Fate != subject.Changed && wanted.Sort != subject.Function {
			s.features = append(s.features, &wanted)
		}
	}
}

// addConstructor seeks Go's NewOven and Rust's Oven::new for an Oven whose making has changed.
func (s *Search) addConstructor(wanted sought) {
	if !wanted.IsType() || wanted.Aspect != subject.Signature && wanted.Fate != subject.Removed {
		return
	}
	path := wanted.Path
	wanted.Sort = subject.Function
	wanted.Path = append(slices.Clone(wanted.Owners()), "New"+wanted.Name())
	wanted.family = trace.Go
	if wanted.MovedTo == nil {
		s.addName(wanted)
	}
	if wanted.Fate == subject.Changed && wanted.of.isUsedFrom(Rust) {
		wanted.Path = append(slices.Clone(path), "new")
		wanted.family = trace.Rust
		s.addName(wanted)
	}
}

// addOptionFunction seeks Go's WithSoak for an option Soak that is gone.
func (s *Search) addOptionFunction(wanted sought) {
	isGone := wanted.Sort == subject.Option && wanted.Fate != subject.Changed
	if !isGone || len(wanted.Path) > 1 || !spelling.IsCapitalized(wanted.Name()) || !wanted.of.isUsedFrom(Go) {
		return
	}
	wanted.Sort = subject.Function
	wanted.Path = []string{"With" + wanted.Name()}
	wanted.family = trace.Go
	s.addName(wanted)
}

func (s *Search) addName(wanted sought) {
	if len(wanted.Path) == 0 {
		return
	}
	path, isRooted := wanted.of.withoutOwnName(wanted.Path)
	if len(path) == 0 && len(wanted.Path) == 1 && (wanted.Sort == subject.Function || wanted.Sort == subject.Macro) {
		path, isRooted = wanted.Path, false // a function with its package's name
	}
	if len(path) == 0 {
		return // the package itself is on every line that uses it
	}
	s.addAt(wanted, path, isRooted)
	if isRooted && spelling.IsCapitalized(wanted.Path[0]) { // Kiln may be the package, or the class that it is named for
		s.addAt(wanted, wanted.Path, false)
	}
}

// addAt takes the subject's path inside its package.
func (s *Search) addAt(wanted sought, path []string, isRooted bool) {
	wanted.owners = path[:len(path)-1]
	wanted.isRooted = isRooted
	name := wanted.Name()
	if strings.Contains(name, "*") {
		s.patterns = append(s.patterns, &wanted)
		return
	}
	s.byName[name] = append(s.byName[name], &wanted)
	s.byKey[keyOf(name)] = append(s.byKey[keyOf(name)], &wanted)
	word := longestWord(name)
	earlier := s.byWord[word]
	isListed := len(earlier) > 0 && earlier[len(earlier)-1] == wanted.of // a package's subjects come together
	if word != "" && !isListed {
		s.byWord[word] = append(s.byWord[word], wanted.of)
		s.mayBeWord[word[0]] |= lengthBit(word)
	}
}

// keyOf gives one spelling for soak-minutes, soak_minutes and soakMinutes.
func keyOf(name string) string { return spelling.Squash(name) }

var inWord = func() (table [256]bool) {
	for c := range table {
		isLetter := 'a' <= c|0x20 && c|0x20 <= 'z'
		table[c] = isLetter || c == '_' || '0' <= c && c <= '9'
	}
	return table
}()

func longestWord(name string) string {
	longest := ""
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r > 0xff || !inWord[r] }) {
		if len(word) > len(longest) {
			longest = word
		}
	}
	return longest
}

func lengthBit(word string) uint64 { return 1 << (len(word) % 64) }

// wordsIn gives the subjects' words that a text has. It is all that most files cost.
func (s *Search) wordsIn(text string) map[string]bool {
	var found map[string]bool
	for at := 0; at < len(text); at++ {
		start := at
		for at < len(text) && inWord[text[at]] {
			at++
		}
		word := text[start:at]
		if word == "" || s.mayBeWord[word[0]]&lengthBit(word) == 0 || s.byWord[word] == nil {
			continue
		}
		if found == nil {
			found = map[string]bool{}
		}
		found[word] = true
	}
	return found
}

// named gives what is sought under a name. With anySpelling, dashes and case do not count.
func (s *Search) named(name string, anySpelling bool) []*sought {
	found := s.byName[name]
	if anySpelling {
		found = s.byKey[keyOf(name)]
	}
	for _, pattern := range s.patterns {
		before, after, _ := strings.Cut(pattern.Name(), "*")
		rest, hasStart := strings.CutPrefix(name, before)
		if hasStart && len(rest) > len(after) && strings.HasSuffix(rest, after) {
			found = append(slices.Clip(found), pattern)
		}
	}
	return found
}

// wants reports whether a path leads into one of the packages.
func (s *Search) wants(path []trace.Step) bool {
	holds := func(d *dependency) bool {
		_, isInside := d.inside(path)
		return isInside
	}
	return slices.ContainsFunc(s.byRoot[path[0].Name], holds) || slices.ContainsFunc(s.unconfirmed, holds)
}

// isWhole is false where only some calls are sought.
func (s *sought) isWhole() bool {
	return s.lacking == "" && !s.isForPosition && !s.WithCallback && s.Arguments == 0
}

func (s *sought) at(start, end int, how certainty) Use {
	return Use{Query: s.of.query, Subject: s.index, Start: start, End: end, Guess: how == guess || s.Guess}
}
