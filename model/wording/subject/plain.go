package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// This file finds the names that are not written as code. A wrong one costs little, as code must have it too.

// isScope finds the label of a commit: "fix(oven):".
func isScope(word wording.Word) bool {
	kind, _, found := strings.Cut(word.Lower, "(")
	return found && commitKinds[kind]
}

func (s *sentence) isQuoted(i int) bool {
	word := s.words[i]
	return word.Start > 0 && word.End() < len(s.text) &&
		strings.ContainsRune(`'"`, rune(s.text[word.Start-1])) && s.text[word.End()] == s.text[word.Start-1]
}

// looksLikeCode tells a name from a word of prose: by a call, a path, a hump or an underscore.
func looksLikeCode(word string) bool {
	switch {
	case products[word], strings.Contains(word, "(s"), strings.HasPrefix(word, "#"):
		return false
	case strings.HasPrefix(word, "--"), strings.HasPrefix(word, "@") && spelling.IsLower(word):
		return true
	case strings.Contains(word, "::"), strings.ContainsAny(word, "_("):
		return true
	case strings.Contains(word, "/"):
		return false
	case strings.Contains(word, "."):
		return len(word) > len("e.g.") && !strings.HasSuffix(word, ".js")
	}
	return spelling.IsCamel(word) || spelling.IsPascal(word)
}

// plainNames gives what an ordinary word names, which only counts in a note that may break.
func (s *sentence) plainNames(i int) []Subject {
	switch word := s.words[i]; {
	case s.trust == harmless, word.Version, isProse(strings.TrimSuffix(word.Lower, "'s")), products[word.Text]:
		return nil
	case s.isDemanded(i):
		return []Subject{{Path: []string{word.Text}, Sort: Parameter}}
	case s.isCalledAThing(i), s.isBareName(i):
		names := parse(strings.ReplaceAll(strings.TrimSuffix(word.Text, "'s"), "/", ","))
		for at := range names {
			names[at].isPlain = true
		}
		return names
	}
	return nil
}

// isCalledAThing finds the plain word of "the soak option" and "method Vent", and of "Remove Vent".
func (s *sentence) isCalledAThing(i int) bool {
	// Who writes some names as code writes all so.
	if s.hasCode {
		return false
	}
	word, before := s.words[i], s.word(i-1)
	isAcronym := !spelling.IsLower(word.Text[1:])
	if isAcronym || strings.Contains(word.Text, "/") {
		return false
	}
	if spelling.IsCapitalized(word.Text) && i == 0 && auxiliaries[s.word(1).Lower] && !pronouns[word.Lower] {
		return true
	}
	isIntroduced := isNoun(before.Lower) || endingVerbs[before.Lower]
	if spelling.IsCapitalized(word.Text) && before.Stop == 0 && isIntroduced {
		return true
	}
	noun := s.word(i + 1)
	isCompound := noun.Stop == 0 && i+2 < len(s.words) && !isProse(s.word(i+2).Lower)
	beginsSentence := i == 0 && spelling.IsCapitalized(word.Text)
	return word.Stop == 0 && singularNouns[noun.Lower] && !isCompound && !beginsSentence
}

// isDemanded finds the plain word of "require an explicit soak in fire()".
func (s *sentence) isDemanded(i int) bool {
	next := s.word(i + 1).Lower
	isBeforeCall := (owningWords[next] || next == "to") && i+2 < len(s.words)
	isPlain := strings.ToLower(s.words[i].Text) == s.words[i].Text
	return isPlain && isBeforeCall && s.word(i-1).Lower == "explicit" && s.has(0, i, requirements)
}

// isBareName finds a plain word that stands where only a name can.
func (s *sentence) isBareName(i int) bool {
	word, next := s.words[i], s.word(i+1)
	switch {
	case pronouns[word.Lower], wholeWords[word.Lower], sideWords[word.Lower], traits[word.Lower]:
		return false
	case s.isInListOfNames(i), arrows[next.Lower] && s.startsClause(i):
		return true
	case !spelling.IsLower(word.Text):
		return false
	case i > 0:
		return !s.hasCode && s.isBareObject(i)
	case len(s.words) == 1, next.Opens && word.Stop == 0: // all that an item names
		return s.above.isList && s.above.fate != Changed
	}
	return word.Stop == 0 && s.isGone(&group{to: 1})
}

// isBareObject finds the words of "rename soak to hold", "drop soak" and "remove the soak and hold methods".
func (s *sentence) isBareObject(i int) bool {
	first, last := i, i
	for s.word(first-1).Stop == ',' || first > 2 && conjunctions[s.word(first-1).Lower] {
		first--
		if conjunctions[s.word(first).Lower] {
			first--
		}
	}
	for s.word(last).Stop == ',' || conjunctions[s.word(last+1).Lower] && last+2 < len(s.words) {
		last++
		if conjunctions[s.word(last).Lower] {
			last++
		}
	}
	verb := s.link(&group{from: first})
	if verb < 0 || !s.endsAt(verb, &group{from: first, to: last + 1}) {
		return false
	}
	next := s.word(last + 1).Lower
	if isList := first < last || strings.Contains(s.words[i].Text, "/"); isList {
		return isNoun(next)
	}
	isRenamed := next == "to" && renamings[s.words[verb].Lower]
	return isRenamed || next == "" && verb == i-1 || isNoun(next) && !strings.HasSuffix(next, "s")
}

// isInListOfNames finds the words of "options (soak, hold)".
func (s *sentence) isInListOfNames(i int) bool {
	first, last := i, i
	for !s.word(first).Opens && s.word(first-1).Stop == ',' {
		first--
	}
	for s.word(last).Stop == ',' && !s.closesRemark(last) {
		last++
	}
	return first < last && s.word(first).Opens && s.closesRemark(last) && isNoun(s.word(first-1).Lower)
}

// providers are the nouns for a part of a package that is mostly a module of its own.
var providers = spelling.SetOf("support integration backend driver adapter plugin provider transport exporter")

// parts gives the module kiln for "the Kiln integration is removed" and "drop support for Kiln".
func (s *sentence) parts() []Subject {
	var found []Subject
	for _, statement := range s.statements {
		words := strings.Fields(statement.About)
		isOfPart := slices.ContainsFunc(words, func(word string) bool { return providers[strings.ToLower(word)] })
		words = slices.DeleteFunc(words, func(word string) bool {
			word = strings.ToLower(word)
			return providers[word] || isProse(word) || word == "built"
		})
		isPlain := len(words) == 1 && !strings.ContainsAny(words[0], "./-_[(") && !spelling.IsLower(words[0])
		if isOfPart && isPlain && !products[words[0]] && !slices.ContainsFunc(s.words, isVersion) {
			path := []string{strings.ToLower(words[0])}
			found = append(found, Subject{Path: path, Sort: Module, Fate: fateOfStatement(statement)})
		}
	}
	return found
}

func isVersion(word wording.Word) bool { return word.Version }
