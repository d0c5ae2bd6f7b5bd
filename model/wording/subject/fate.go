package subject

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// deniesUnnamed reports whether a group "no longer accepts" something that has no name.
func (s *sentence) deniesUnnamed(g *group) bool {
	return s.has(g.to, len(s.words), denials) && s.has(g.to, len(s.words), takingVerbs)
}

// fateOf gives what is said of a group, or with nil of whatever the sentence is about.
func (s *sentence) fateOf(g *group) Fate {
	if g != nil && g.isInList {
		return s.fateOf(nil)
	}
	fate, found := Changed, false
	for _, statement := range s.statements {
		if g == nil || s.isAbout(statement, g) {
			fate = max(fate, fateOfStatement(statement))
			found = true
		}
	}
	switch {
	case g != nil && g.isEnded:
		return Removed
	case found:
		return fate
	case g != nil && s.deniesUnnamed(g):
		return Changed
	case g == nil:
		return s.fateOfList()
	case s.endingVerb(g) == "deprecated", deprecations[s.endingVerb(g)]:
		return Deprecated
	case s.word(s.link(g)-1).Lower == "instead" && s.trust != harmless:
		return cmp.Or(s.above.fate, Removed)
	case s.endingVerb(g) != "", s.isDenied(g), s.isReplacedBy(g):
		return Removed
	case len(s.statements) > 0 && g.from > s.groups[0].from:
		return fateOfStatement(s.statements[0])
	case s.says(changeWords), s.link(g) >= g.gapFrom: // it has a verb of its own
		return Changed
	case auxiliaries[s.word(g.to).Lower] && g.recommended == nil:
		return Changed
	}
	return s.above.fate
}

func (s *sentence) fateOfList() Fate {
	switch {
	case s.says(deprecations):
		return Deprecated
	case s.says(endingVerbs):
		return Removed
	case s.says(outdated):
		return Deprecated
	case s.says(changeWords):
		return Changed
	}
	return s.above.fate
}

// endingVerb gives the verb of "remove a" or of "a has been removed", or "".
func (s *sentence) endingVerb(g *group) string {
	before := s.governor(g)
	if wholeWords[s.word(before-1).Lower] { // "remove support for a"
		before -= 2
	}
	if verb := s.word(before).Lower; endingVerbs[verb] {
		return verb
	}
	for _, word := range s.words[g.to:] {
		isLink := auxiliaries[word.Lower] || owningWords[word.Lower] || conjunctions[word.Lower]
		switch {
		case endingVerbs[word.Lower] && !strings.HasSuffix(word.Lower, "s"), word.Lower == "deprecated":
			return word.Lower
		case !isLink && !word.Name && !describes(word.Lower):
			return ""
		}
	}
	return ""
}

func (s *sentence) hasNewHome() bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return s.isNewHome(&g) })
}

// isReplacedBy reports whether an arrow or a word such as "replace" leads from a group to another name.
func (s *sentence) isReplacedBy(g *group) bool {
	isSwapped := arrows[s.word(g.to).Lower] || s.says(replacements) || s.hasNewHome()
	isRenamed := s.above.fate == Removed && s.word(g.to).Lower == "is" && s.word(g.to+1).Lower == "now"
	if isRenamed || s.word(g.to).Opens && s.word(g.to).Lower == "now" {
		return g.recommended != nil
	}
	return g.recommended != nil && isSwapped || successions[s.linkWord(g)]
}

func (s *sentence) isAbout(statement wording.Statement, g *group) bool {
	return slices.ContainsFunc(s.words[g.from:g.to], func(word wording.Word) bool {
		return !conjunctions[word.Lower] && spelling.HasWord(statement.About, word.Text)
	})
}

func fateOfStatement(statement wording.Statement) Fate {
	if statement.Fate == wording.Removed || statement.Fate == wording.Renamed {
		return Removed
	}
	return Deprecated
}

// keepsOldNames finds "the old names are kept, as deprecated aliases".
func (s *sentence) keepsOldNames() bool {
	return s.says(keepingWords) && s.any(0, len(s.words), func(word string) bool { return word == "deprecated" })
}
