package impact

import (
	"strings"

	"changelens/model"
)

// word is a token of a sentence.
type word struct {
	text  string
	start int
}

func (w word) end() int { return w.start + len(w.text) }

// passage is a sentence of a note, or a part of one, cut into words.
type passage struct {
	note  *model.Note
	text  string
	words []word
}

func passageOf(note *model.Note, text string) passage {
	return passageIn(make([]word, 0, len(text)/5), note, text)
}

// passageIn writes over the words of a passage that is done with.
func passageIn(room []word, note *model.Note, text string) passage {
	p := passage{note: note, text: text, words: room[:0]}
	for start, token := range tokens(text) {
		// --old/--new and --watch/-w
		for strings.HasPrefix(token, "--") && strings.Contains(token, "/") {
			first, rest, _ := strings.Cut(token, "/")
			p.words = append(p.words, word{first, start})
			token, start = rest, start+len(first)+1
		}
		if token != "" {
			p.words = append(p.words, word{token, start})
		}
	}
	return p
}

// lower gives a word in lower case, or "" outside the passage.
func (p passage) lower(i int) string {
	if i < 0 || i >= len(p.words) {
		return ""
	}
	return strings.ToLower(p.words[i].text)
}

// gap gives what stands between a word and the next.
func (p passage) gap(i int) string {
	switch {
	case i < 0:
		return p.text[:p.words[0].start]
	case i+1 >= len(p.words):
		return p.text[p.words[i].end():]
	}
	return p.text[p.words[i].end():p.words[i+1].start]
}

func (p passage) isCode(i int) bool {
	text, markdown := p.words[i].text, markdownOf(p.note)
	return strings.Contains(markdown, "`"+text) || strings.Contains(markdown, text+"`") ||
		strings.ContainsAny(p.gap(i-1), `"'‘“`) && strings.ContainsAny(p.gap(i), `"'’”`)
}

// markdownOf prefers the final release's copy of a note, where editors have marked code that a pre-release left plain.
func markdownOf(note *model.Note) string {
	if note.Release.Version.IsPrerelease() {
		if final := shown(note); len(final.Markdown) > len(note.Markdown) && final.Text == note.Text {
			note = final
		}
	}
	return clipped(note.Markdown)
}

// noun gives the word for what a name is: the one after it, or after the list that it is in, failing that the one before.
func (p passage) noun(i int, nouns wordSet) (noun string, at int) {
	const longestList = 40
	for _, step := range []int{1, -1} {
		for at := i + step; at >= 0 && at < len(p.words) && max(at-i, i-at) < longestList; at += step {
			lower := p.lower(at)
			if nouns[lower] {
				return lower, at
			}
			if !listWords[lower] && isPlain(p.words[at].text) {
				break
			}
		}
	}
	return "", 0
}
