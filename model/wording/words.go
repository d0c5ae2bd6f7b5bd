package wording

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
