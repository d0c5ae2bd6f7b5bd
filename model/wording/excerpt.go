package wording

import (
	"slices"
	"strings"
)

// Excerpt gives, on one line, the sentences of a note that call for attention and what they need to be understood.
// An ellipsis stands for what is left out between them. It is empty if there are none. Of a note that is known to demand
// action it also keeps the opening and what the reader is told to do.
func Excerpt(text, markdown string, demandsAction bool) string {
	marks := Marks(text, markdown)
	if len(marks) == 0 {
		return ""
	}
	sentences := slices.Collect(Sentences(text))
	kept := make([]bool, len(sentences))
	for i, sentence := range sentences {
		if len(marks) > 0 && marks[0].Sentence == sentence {
			keep(kept, sentences, i, text, markdown)
			marks = marks[1:]
		} else if i > 0 && kept[i-1] || demandsAction {
			s := cut(sentence.Text, markdown, nil)
			kept[i] = kept[i] || s.offersReplacement() && !endsLine(sentences[max(0, i-1)], text) || demandsAction && (i == 0 || s.tellsReader())
		}
	}
	var out strings.Builder
	if !kept[0] {
		out.WriteString(heading(sentences[0], text))
	}
	last := -1
	for i, sentence := range sentences {
		switch {
		case !kept[i]:
			continue
		case last < 0:
		case last < i-1:
			out.WriteString(" … ")
		case endsLine(sentences[last], text) && !strings.ContainsAny(text[sentences[last].End()-1:][:1], ".:;,!?"):
			out.WriteString("; ")
		default:
			out.WriteByte(' ')
		}
		out.WriteString(sentence.Text)
		last = i
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// keep takes sentence i, the one before if it leans on that, and the list that it introduces.
func keep(kept []bool, sentences []Sentence, i int, text, markdown string) {
	kept[i] = true
	s := cut(sentences[i].Text, markdown, nil)
	switch {
	case i > 0 && hasAdvisoryID(s.text) && !s.mends():
		kept[0] = true // the sentence only points at the advisory
	case i > 0 && !endsLine(sentences[i-1], text) && s.leansBack():
		kept[i-1] = true
	case s.isBareMark() && i+1 < len(sentences):
		kept[i+1] = true
	case i > 0 && (s.isBareMark() || s.word(0).is(pronoun)):
		kept[i-1] = true
	}
	if !introducesList(sentences[i], text) || i+1 < len(kept) && kept[i+1] && kept[len(kept)-1] {
		return
	}
	for j := i + 1; j < len(sentences); j++ {
		kept[j] = true
	}
}

func (s sentence) offersReplacement() bool {
	return s.replacement(0) != "" && (s.startsReplacement(0) || s.tellsReader() || s.hasWord(span{0, len(s.words)}, "instead"))
}

func (s sentence) tellsReader() bool {
	all := span{0, len(s.words)}
	return s.hasWord(all, "must") || s.hasWord(all, "should") || s.hasWord(all, "please") || s.hasWord(all, "need") || s.hasWord(all, "your")
}

// isBareMark reports whether the sentence is only a mark such as "(Breaking change)".
func (s sentence) isBareMark() bool {
	return len(s.words) <= longestLabel && !s.has(span{0, len(s.words)}, name|verb|offered)
}

// leansBack reports whether the sentence says too little without the one before, as "It is not backward compatible" does.
func (s sentence) leansBack() bool {
	subject := s.mainSubject(len(s.words))
	first := s.word(subject.from)
	if s.isBareMark() || first.is(pronoun) {
		return true
	}
	return !s.has(subject, name) && !first.is(verb) && !strings.Contains(s.text, "following") && !strings.HasSuffix(s.text, ":")
}

func endsLine(sentence Sentence, text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text[sentence.End():], " \t\r"), "\n")
}

// longestHeading is the most bytes of a note's first line that are shown before its sub-bullets.
const longestHeading = 48

// heading gives what the note is about when its first sentence is left out: a short first line, or a label such as "kiln:".
func heading(first Sentence, text string) string {
	if endsLine(first, text) && len(first.Text) <= longestHeading {
		return strings.TrimRight(first.Text, ":.") + ": "
	}
	s := cut(first.Text, "", nil)
	if start := s.afterLabel(); start > 0 {
		return first.Text[:s.words[start-1].end+1] + " "
	}
	return ""
}
