package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// The names of the subjects of the sort Loading, which are ways to import a package.
const (
	DefaultExport = "default export"
	Require       = "require()"
	DeepImports   = "deep imports"
	// ImportPath is any path to the package but the one that it has MovedTo.
	ImportPath = "import path"
)

var (
	commonJS  = spelling.SetOf("commonjs cjs")
	esModules = spelling.SetOf("esm es es6 ecmascript")
	pathWords = spelling.SetOf("path paths module package import imports")
)

// loadings gives the ways to import the package that a sentence ends.
func (s *sentence) loadings() []Subject {
	if s.trust == harmless {
		return nil
	}
	var found []Subject
	add := func(name string, fate Fate) {
		if fate != Changed {
			found = append(found, Subject{Path: []string{name}, Sort: Loading, Fate: fate})
		}
	}
	for i, word := range s.words {
		next := s.word(i + 1).Lower
		isOfImports := strings.HasPrefix(next, "import") || strings.HasPrefix(next, "export")
		switch {
		case word.Lower == "default" && isOfImports && !s.namesModule():
			add(DefaultExport, s.fateOfWords(i))
		case (word.Lower == "deep" || word.Lower == "subpath") && (isOfImports || strings.HasPrefix(next, "requir")):
			add(DeepImports, s.fateOfWords(i))
		case word.Lower == "named" && isOfImports && s.isTurnedTo(i):
			add(DefaultExport, Removed)
		case word.Lower == "to" && isMajor(next) && s.tellsOfImports():
			found = append(found, importPath([]string{next}))
		case commonJS[word.Lower]:
			add(Require, s.fateOfWords(i))
		case s.isOnlyESM(i):
			add(Require, Removed)
		}
	}
	return append(found, s.newPaths()...)
}

func isMajor(word string) bool {
	number, isMarked := strings.CutPrefix(word, "v")
	return isMarked && number != "" && strings.Trim(number, "0123456789") == ""
}

func (s *sentence) tellsOfImports() bool {
	return s.any(0, len(s.words), func(word string) bool { return word == "imports" || word == "import" })
}

func (s *sentence) namesModule() bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return g.names[0].Sort == Module })
}

func (g group) isModule() bool { return g.sort == Module || g.names[0].Sort == Module }

// fateOfWords gives the fate of a thing that is told in prose, from word i on.
func (s *sentence) fateOfWords(i int) Fate {
	const reach = 4
	told := Changed
	for _, statement := range s.statements {
		if spelling.HasWord(statement.About, s.words[i].Text) {
			told = max(told, fateOfStatement(statement))
		}
	}
	isEnding := func(word string) bool {
		return endingVerbs[word] || negations[word] || replacements[word]
	}
	isGone := s.isGone(&group{from: i, to: i + 1}) || s.isGone(&group{from: i, to: i + 2})
	switch {
	case i < reach && s.says(denials) && s.says(existenceWords): // "deep imports, long deprecated, no longer exist"
		return Removed
	case told != Changed:
		return told
	case s.says(deprecations), s.says(outdated) && !s.says(denials) && !s.says(endingVerbs):
		return Deprecated
	case isGone, s.any(i-reach, i, isEnding):
		return Removed
	case s.words[i].Lower == "default" && s.isContrasted(&group{from: i}):
		return Removed
	}
	return Changed
}

// isOnlyESM finds "ESM-only", "pure ESM", and in a stated break "is now an ES module".
func (s *sentence) isOnlyESM(i int) bool {
	word, before, after := s.words[i].Lower, s.word(i-1).Lower, s.word(i+1).Lower
	if !esModules[word] || word != "esm" && !strings.HasPrefix(after, "module") {
		return word == "esm-only"
	}
	isOnly := before == "pure" || before == "only" || after == "only" || s.word(i+2).Lower == "only"
	return isOnly || s.isTurnedTo(i) && !s.says(commonJS)
}

// isTurnedTo reports whether a note that says it breaks tells of a change to word i: "switch to …", "is now a …".
func (s *sentence) isTurnedTo(i int) bool {
	if articles[s.word(i-1).Lower] {
		i--
	}
	before := s.word(i - 1).Lower
	isTurned := before == "now" || before == "only" || before == "uses" || pairWords[before] && s.has(0, i, movingVerbs)
	return isTurned && s.trust != inferred && !s.says(outdated) && !s.says(wideningWords)
}

// newPaths gives the addresses that a sentence offers for the package. Whose they are is for the search to tell.
func (s *sentence) newPaths() []Subject {
	if !s.says(pathWords) || s.says(outdated) {
		return nil
	}
	var found []Subject
	for i, g := range s.groups {
		isOfOther := slices.ContainsFunc(s.groups[:i], func(g group) bool { return !g.isModule() })
		if link := s.linkWord(&g); !isOfOther && (link == "to" || link == "now" || link == "is" || arrows[link]) {
			found = append(found, pathsTo(g.names)...)
		}
	}
	return found
}

func importPath(next []string) Subject {
	return Subject{Path: []string{ImportPath}, Sort: Loading, Fate: Removed, MovedTo: next}
}

func pathsTo(names []Subject) []Subject {
	var found []Subject
	for _, name := range names {
		if name.Sort == Module && len(name.Path) > 1 {
			found = append(found, importPath(name.Path))
		}
	}
	return found
}

// shownLoadings compares what old and new code import.
func shownLoadings(old, next []Subject) []Subject {
	isIn := func(names []Subject) func(Subject) bool {
		return func(name Subject) bool { return slices.ContainsFunc(names, name.isSame) }
	}
	var found []Subject
	for _, module := range old {
		isOfIt := func(name Subject) bool { return name.Sort == Function && slices.Equal(name.Owners(), module.Path) }
		if module.isDefault && !isIn(next)(module) && slices.ContainsFunc(next, isOfIt) {
			path := slices.Concat(module.Path, []string{DefaultExport})
			found = append(found, Subject{Path: path, Sort: Loading, Fate: Removed})
		}
	}
	if len(old) == 0 {
		return nil
	}
	return append(found, pathsTo(slices.DeleteFunc(slices.Clone(next), isIn(old)))...)
}
