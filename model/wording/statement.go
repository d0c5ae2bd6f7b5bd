package wording

import "strings"

// Fate is what a sentence says becomes of something.
type Fate uint8

// The fates.
const (
	Removed Fate = iota + 1
	Renamed
	Deprecated
	ToBeRemoved
	ToBeDeprecated
)

// Statement is a sentence's claim that something is, or will be, removed, renamed or deprecated.
type Statement struct {
	Fate Fate
	// About is the words that name what meets the fate, without what replaces it. For "It will be removed" they come from the
	// sentence before. Each line of a list that the sentence introduces gets a statement of its own.
	About string
	// Version is the one that the sentence gives for the fate, with no "v", or empty.
	Version string
	// Replacement is the words that say what to use instead, or empty.
	Replacement string
	// Earlier says that the sentence only recalls the fate, as in "the flag, deprecated since 1.19, …".
	Earlier bool
	// Sentence is where it is said.
	Sentence Sentence
}

// Statements gives what a note says is removed, renamed or deprecated, in order. Its Markdown, which may be empty, tells
// which words of the plain text are code.
func Statements(text, markdown string) []Statement {
	if !cues.in(text) {
		return nil
	}
	var all []Statement
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	var before Sentence
	var leading []Statement
	for sentence := range Sentences(text) {
		var own []Statement
		if cues.in(sentence.Text) {
			own = cut(sentence.Text, markdown, buffer[:]).statements(sentence)
		}
		for i := range own {
			own[i].About = resolved(own[i].About, before, markdown)
		}
		startsLine := strings.Contains(text[before.End():sentence.Start], "\n")
		if len(leading) > 0 && startsLine && !saysFateNow(own) {
			item := cut(sentence.Text, markdown, buffer[:])
			if item.isListItem() {
				own = append(own, item.inherit(leading, sentence)...)
			} else {
				leading = nil
			}
		}
		if len(own) == 0 && len(all) > 0 && all[len(all)-1].Sentence == before {
			offerReplacement(all, before, sentence, markdown)
		}
		all = append(all, own...)
		if introducesList(sentence, text) {
			leading = own
			if listsExceptions(sentence.Text) {
				leading = nil
			}
		}
		before = sentence
	}
	return all
}

func saysFateNow(statements []Statement) bool {
	for _, statement := range statements {
		if !statement.Earlier {
			return true
		}
	}
	return false
}

func introducesList(sentence Sentence, text string) bool {
	return endsLine(sentence, text) && (strings.HasSuffix(sentence.Text, ":") || strings.Contains(sentence.Text, "following"))
}

var exceptionPhrases = newPhrasebook([]phraseRow[struct{}]{{patterns: []string{
	"other than", "except|excepting|excluding|besides", "apart from", "with the? exception|exceptions", "only the following",
	"use|using|favor|favour of? one? of? the following|these", "replaced by|with the following|these",
}}})

// listsExceptions reports whether the list after a sentence names what is spared, or what to use instead.
func listsExceptions(sentence string) bool { return exceptionPhrases.in(split(sentence, nil)) }

// isListItem reports whether a line only names things, and is no sentence of its own.
func (s sentence) isListItem() bool {
	head := span{0, s.itemEnd()}
	return len(s.words) > 0 && !s.words[0].is(verb|subordinator) && !s.has(head, auxiliary|future|advice)
}

func (s sentence) itemEnd() int {
	for i := 1; i < len(s.words); i++ {
		if s.words[i].opens || s.startsReplacement(i) || s.words[i-1].stop == ';' {
			return i
		}
	}
	return len(s.words)
}

func (s sentence) inherit(leading []Statement, sentence Sentence) []Statement {
	var inherited []Statement
	for _, statement := range leading {
		end := s.itemEnd()
		statement.About, statement.Sentence = s.textOf(span{0, end}), sentence
		statement.Replacement = s.replacement(end)
		inherited = append(inherited, statement)
	}
	return inherited
}

// offerReplacement reads "Use --new instead." as part of the sentence before it.
func offerReplacement(all []Statement, before, sentence Sentence, markdown string) {
	replacement := cut(sentence.Text, markdown, nil).replacement(0)
	for i := len(all) - 1; i >= 0 && all[i].Sentence == before; i-- {
		if all[i].Replacement == "" {
			all[i].Replacement = replacement
		}
	}
}

// longestReference is the most words in a subject such as "the old feature gate".
const longestReference = 4

// resolved gives the subject of the sentence before in place of one that only points back at it.
func resolved(about string, before Sentence, markdown string) string {
	if before.Text == "" || !pointsBack(about, markdown) {
		return about
	}
	earlier := cut(before.Text, markdown, nil)
	subject := earlier.mainSubject(len(earlier.words))
	if !earlier.has(subject, name) {
		return about
	}
	return earlier.textOf(subject)
}

func pointsBack(about, markdown string) bool {
	s := cut(about, markdown, nil)
	all := span{0, len(s.words)}
	return len(s.words) <= longestReference && !s.has(all, name) && !strings.Contains(about, "following") &&
		(s.word(0).is(pronoun) || s.word(0).lower == "the" && s.has(all, offered))
}
