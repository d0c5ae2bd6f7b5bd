package claim

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
)

// word is a token of a sentence, cut as the user's files are, so that its name can be sought there.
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
	for start, token := range spelling.Tokens(text) {
		// --old/--new and --watch/-w
		for strings.HasPrefix(token, "--") && strings.Contains(token, "/") {
			first, rest, _ := strings.Cut(token, "/")
			p.words = append(p.words, word{first, start})
			start += len(first) + 1
			token = rest
		}
		if token != "" {
			p.words = append(p.words, word{token, start})
		}
	}
	return p
}

// word gives a word's text, or "" outside the passage.
func (p passage) word(i int) string {
	if i < 0 || i >= len(p.words) {
		return ""
	}
	return p.words[i].text
}

func (p passage) lower(i int) string { return strings.ToLower(p.word(i)) }

// indexOf gives the word at which a name starts.
func (p passage) indexOf(found name) int {
	return slices.IndexFunc(p.words, func(w word) bool { return w.start == found.start })
}

func (p passage) hasWord(passes func(string) bool) bool {
	return slices.ContainsFunc(p.words, func(w word) bool { return passes(w.text) })
}

// gap gives what stands between a word and the next.
func (p passage) gap(i int) string {
	switch {
	case i < 0:
		return p.text[:p.words[0].start]
	case i >= len(p.words):
		return ""
	case i == len(p.words)-1:
		return p.text[p.words[i].end():]
	}
	return p.text[p.words[i].end():p.words[i+1].start]
}

// isCode reports whether a word is set as code, or in quotes.
func (p passage) isCode(i int) bool {
	text := p.words[i].text
	markdown := markdownOf(p.note)
	if strings.Contains(markdown, "`"+text) || strings.Contains(markdown, text+"`") {
		return true
	}
	return strings.ContainsAny(p.gap(i-1), `"'‘“`) && strings.ContainsAny(p.gap(i), `"'’”`)
}

// markdownOf prefers the final release's copy of a note, where editors have marked code that a pre-release left plain.
func markdownOf(note *model.Note) string {
	if final := shown(note); len(final.Markdown) > len(note.Markdown) && final.Text == note.Text {
		note = final
	}
	return clipped(note.Markdown)
}

// shown gives the note of the first final release that repeats a pre-release's.
func shown(note *model.Note) *model.Note {
	if !note.Release.Version.IsPrerelease() {
		return note
	}
	for _, other := range slices.Backward(note.Change.Notes) {
		if !other.Release.Version.IsPrerelease() && other.Release.SharesLine(note.Release) {
			return other
		}
	}
	return note
}

var (
	listWords = spelling.SetOf("and or the feature command line cli config configuration startup")
	sortNouns = spelling.SetOf("flag flags gate gates featuregate featuregates feature-gate feature-gates feature-flag")
)

// noun gives the word for what a name is: the one after it or after the list that it is in, failing that the one before.
func (p passage) noun(i int) (noun string, at int) {
	const longestList = 40
	for _, step := range []int{1, -1} {
		for distance := 1; distance < longestList; distance++ {
			at := i + step*distance
			lower := p.lower(at)
			if sortNouns[lower] {
				return lower, at
			}
			if !listWords[lower] && spelling.IsPlain(p.word(at)) {
				break
			}
		}
	}
	return "", 0
}
