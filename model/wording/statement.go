package wording

import (
	"cmp"
	"slices"
)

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
	// About is the words that name what meets the fate, without what replaces it.
	// For "It will be removed" they come from the sentence before.
	// Each line of a list that the sentence introduces gets a statement of its own.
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

// Statements gives what a note says is removed, renamed or deprecated, in order.
// Its Markdown, which may be empty, tells which words of the plain text are code.
func Statements(text, markdown string) []Statement {
	if !stems.in(text) {
		return nil
	}
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	r := statementReader{text: text, markdown: markdown}
	for source := range Sentences(text) {
		r.read(source, cut(source.Text, markdown, buffer[:]))
	}
	return r.statements
}

// statementReader reads each sentence of a note in the light of those before it.
type statementReader struct {
	text       string
	markdown   string
	statements []Statement
	// previous is the sentence before, and previousAt is where its statements begin.
	previous   Sentence
	previousAt int
	// lead is what was said of the list that is being read.
	lead []Statement
}

func (r *statementReader) read(source Sentence, s sentence) {
	own := s.statements(source)
	for i := range own {
		own[i].About = r.resolved(own[i].About)
	}
	if endsLine(r.previous, r.text) && !slices.ContainsFunc(own, isNews) {
		own = append(own, r.inherited(source, s)...)
	}
	if len(own) == 0 {
		r.offer(s.replacement(0))
	}
	if endsLine(source, r.text) && promisesList(source.Text) {
		r.lead = nil
		if listRules.matches(s) {
			r.lead = own
		}
	}
	r.previous = source
	r.previousAt = len(r.statements)
	r.statements = append(r.statements, own...)
}

func isNews(statement Statement) bool { return !statement.Earlier }

// inherited gives a line of a list the statements of the sentence that leads it. Any other line ends the list.
func (r *statementReader) inherited(source Sentence, s sentence) []Statement {
	item := s.listItem()
	if s.word(0).is(verb|subordinator) || s.has(item, finite) {
		r.lead = nil
	}
	var inherited []Statement
	for _, statement := range r.lead {
		statement.About = s.textOf(item)
		statement.Replacement = s.replacement(item.to)
		statement.Sentence = source
		inherited = append(inherited, statement)
	}
	return inherited
}

// listItem gives the words that a line of a list names, without any remark.
func (s sentence) listItem() span {
	for i := 1; i < len(s.words); i++ {
		if s.words[i].opens || s.words[i-1].stop == ';' {
			return s.withoutReplacement(span{0, i})
		}
	}
	return s.withoutReplacement(s.all())
}

// offer reads "Use --new instead." as part of the sentence before it.
func (r *statementReader) offer(replacement string) {
	for i := r.previousAt; i < len(r.statements); i++ {
		r.statements[i].Replacement = cmp.Or(r.statements[i].Replacement, replacement)
	}
}

// resolved gives the subject of the sentence before in place of one that only points back at it.
func (r *statementReader) resolved(about string) string {
	if !cut(about, r.markdown, nil).pointsBack() {
		return about
	}
	previous := cut(r.previous.Text, r.markdown, nil)
	subject := previous.mainSubject(len(previous.words))
	if !previous.has(subject, name) {
		return about
	}
	return previous.textOf(subject)
}

// pointsBack reports whether the words are only such as "it" or "the old flag".
func (s sentence) pointsBack() bool {
	switch {
	case len(s.words) == 0:
		return true // "It's been removed" has only verbs
	case len(s.words) > longestReference, s.has(s.all(), name), s.hasWord(s.all(), "following"):
		return false
	}
	return s.word(0).is(pronoun) || s.word(0).lower == "the" && s.has(s.all(), offered)
}
