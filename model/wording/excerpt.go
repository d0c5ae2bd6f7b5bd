package wording

import (
	"slices"
	"strings"
)

// Excerpt gives, on one line, the sentences of a note that call for attention and what they need to be understood.
// An ellipsis stands for what is left out between them. It is empty if there are none.
// Of a note that is known to demand action it also keeps the opening and what the reader is told to do.
func Excerpt(text, markdown string, demandsAction bool) string {
	marks := Marks(text, markdown)
	if len(marks) == 0 {
		return ""
	}
	e := excerpt{text: text, sentences: slices.Collect(Sentences(text))}
	e.kept = make([]bool, len(e.sentences))
	e.kept[0] = demandsAction
	for i, source := range e.sentences {
		s := cut(source.Text, markdown, nil)
		switch {
		case len(marks) > 0 && marks[0].Sentence == source:
			marks = marks[1:]
			e.keepWithContext(i, s)
		case e.inList, demandsAction && s.tellsReader():
			e.kept[i] = true
		case e.continuesLine(i) && e.kept[i-1] && s.offersReplacement():
			e.kept[i] = true
		}
	}
	return e.String()
}

// excerpt is a note's sentences, and which of them are shown.
type excerpt struct {
	text      string
	sentences []Sentence
	kept      []bool
	// inList says that a kept sentence has introduced a list, which is kept too.
	inList bool
}

// continuesLine reports whether sentence i follows another on its line.
func (e *excerpt) continuesLine(i int) bool { return i > 0 && !endsLine(e.sentences[i-1], e.text) }

func (e *excerpt) keepWithContext(i int, s sentence) {
	e.kept[i] = true
	switch needs := contextRules.meaning(clause{sentence: s}, noContext); {
	case needs == opening:
		e.kept[0] = true
	case needs == previous, needs == sameLine && e.continuesLine(i):
		e.kept[max(0, i-1)] = true
	}
	if endsLine(e.sentences[i], e.text) && promisesList(s.text) {
		e.inList = true
	}
}

func (e *excerpt) String() string {
	var out strings.Builder
	if !e.kept[0] {
		out.WriteString(e.heading())
	}
	last := nowhere
	for i, source := range e.sentences {
		if !e.kept[i] {
			continue
		}
		if last != nowhere {
			out.WriteString(e.separator(last, i))
		}
		out.WriteString(source.Text)
		last = i
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// separator gives what stands between two sentences that are shown.
func (e *excerpt) separator(first, second int) string {
	text := e.sentences[first].Text
	switch {
	case second > first+1:
		return " … "
	case strings.ContainsAny(text[len(text)-1:], ".:;,!?"):
		return " "
	}
	return "; "
}

// longestHeading is the most bytes of a note's first line that are shown before its sub-bullets.
const longestHeading = 48

// heading gives what the note is about when its first sentence is left out: a short first line, or a label.
func (e *excerpt) heading() string {
	first := e.sentences[0]
	if endsLine(first, e.text) && len(first.Text) <= longestHeading {
		return strings.TrimRight(first.Text, ":.") + ": "
	}
	s := split(first.Text, nil)
	if start := s.afterLabel(); start > 0 {
		return first.Text[:s.words[start-1].end+1] + " "
	}
	return ""
}

func (s sentence) offersReplacement() bool {
	if s.replacement(0) == "" {
		return false
	}
	return s.startsReplacement(0) || s.tellsReader() || s.hasWord(s.all(), "instead")
}

func (s sentence) tellsReader() bool {
	return s.hasWord(s.all(), "must", "should", "please", "need", "your")
}
