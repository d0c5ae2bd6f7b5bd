package wording

import (
	"iter"
	"slices"
	"strings"
)

// Sentence is one sentence, or one line of a list.
type Sentence struct {
	// Text has no space around it, and keeps its closing mark.
	Text string
	// Start is where Text lies in the note's text.
	Start int
}

// End is where the sentence stops in the note's text.
func (s Sentence) End() int { return s.Start + len(s.Text) }

// Sentences cuts plain text at each line break and after each sentence.
func Sentences(text string) iter.Seq[Sentence] {
	return func(yield func(Sentence) bool) {
		for start := 0; start < len(text); {
			end := sentenceEnd(text, start)
			rest := strings.TrimLeft(text[start:end], " \t\r\n")
			sentence := Sentence{Text: strings.TrimRight(rest, " \t\r\n"), Start: end - len(rest)}
			if sentence.Text != "" && !yield(sentence) {
				return
			}
			start = end
		}
	}
}

var abbreviations = strings.Fields("e.g i.e eg ie vs cf a.k.a aka incl approx resp esp ex min ..")

var mayEndSentence = [256]bool{'\n': true, '.': true, '!': true, '?': true}

func sentenceEnd(text string, start int) int {
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case !mayEndSentence[c]:
		case c == '\n':
			return i + 1
		case i+1 < len(text) && text[i+1] == ' ':
			if !isAbbreviation(text[start:i], text[i+1:]) {
				return i + 1
			}
		}
	}
	return len(text)
}

func isAbbreviation(before, after string) bool {
	last := before[strings.LastIndexAny(before, " (")+1:]
	if last == "etc" {
		return len(after) < 2 || !isUpper(after[1])
	}
	isLast := func(short string) bool { return strings.EqualFold(short, last) }
	return last == "" || slices.ContainsFunc(abbreviations, isLast)
}

// endsLine reports whether a line break follows a sentence of text.
func endsLine(s Sentence, text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text[s.End():], " \t\r"), "\n")
}

// Word is a run of text between spaces, without the punctuation around it.
type Word struct {
	// Text is as written, and Lower in lower case. Neither is empty.
	Text  string
	Lower string
	// Start is where Text lies in the text that was cut.
	Start int
	// Stop is the punctuation that follows: one of , ; : ) ] or 0. A dash counts as a semicolon.
	Stop byte
	// Opens says that a bracket stands before the word.
	Opens bool
	// Name says that the word is quoted, begins a span of code, or is spelled as code is.
	Name bool
	// Version says that it is one such as 1.22, v2 or >=18.
	Version bool
}

// End is where the word stops in the text that was cut.
func (w Word) End() int { return w.Start + len(w.Text) }

// Words cuts one sentence, or a part of one, as the rules see it. See Statements for markdown.
func Words(text, markdown string) []Word {
	s := splitAtMost(len(text), text, nil)
	s.classify(markdown)
	words := make([]Word, len(s.words))
	for i, w := range s.words {
		words[i] = Word{
			Text:    text[w.start:w.end],
			Lower:   w.lower,
			Start:   w.start,
			Stop:    w.stop,
			Opens:   w.opens,
			Name:    w.is(name),
			Version: w.is(version),
		}
	}
	return words
}
