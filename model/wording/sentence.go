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
