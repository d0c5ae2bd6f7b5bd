package credits

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// trail is the references, commits and authors that other generators put around a note's first paragraph:
// "(#12) (a1b2c3d)", "by @name in #12", "[GH-12]", or a leading "#12 a1b2c3d Thanks @name! -".
type trail []token

var (
	trailWords = vocab.SetOf(`by, in, via, closes, close, fixes, resolves, refs, ref, thanks, to, and, pr, issue, from,
		–, —, &`)
	// openingWords may begin a trail.
	openingWords = vocab.SetOf("by, thanks, closes, fixes, resolves, –, —")
	// danglingWords would end a sentence badly if the reference after them were lifted.
	danglingWords = vocab.SetOf(`see, in, by, of, to, from, for, with, on, and, or, issue, issues, pr, fix, fixes,
		fixed, closes, resolves, revert, reverts, reverted, bug, is, at, after, since, the`)
	// closingNouns are those of them that end a sentence well before a bracket: "Small fixes (#12)".
	closingNouns = vocab.SetOf("fix, fixes, fixed, issue, issues, bug")
)

// LiftTrail moves the references, commits and authors around the first paragraph from the Markdown to the note.
// With both a PR and an author they are a credit.
func (r *Reader) LiftTrail(note *model.Note, markdown string) string {
	markdown, lifted := r.cutTrail(markdown)
	for _, t := range lifted[:min(len(lifted), lists.MaxPerNote)] {
		switch t.kind {
		case referenceToken:
			addPR(note, t.pr)
		case authorToken:
			addAuthor(note, t.text)
		case commitToken:
			note.Links = lists.With(note.Links, model.Link{Label: strings.Clone(t.text), URL: strings.Clone(t.url)})
		default:
		}
	}
	note.Credited = len(note.PRs) > 0 && len(note.Authors) > 0
	return markdown
}

// HasTrail reports whether LiftTrail would find anything.
func (r *Reader) HasTrail(markdown string) bool {
	_, found := r.cutTrail(markdown)
	return found.namesAnything()
}

// HasTrailingReference reports whether LiftTrail would find a PR.
func (r *Reader) HasTrailingReference(markdown string) bool {
	_, found := r.cutTrail(markdown)
	return slices.ContainsFunc(found, func(t token) bool { return t.kind == referenceToken })
}

func (t token) inTrail() bool {
	switch t.kind {
	case wordToken:
		return trailWords[strings.ToLower(t.text)]
	case punctuationToken:
		return t.isMark(`()[],.;:!-*_\`)
	default:
		return !t.worded
	}
}

func (t trail) namesAnything() bool {
	return slices.ContainsFunc(t, func(each token) bool { return each.kind >= referenceToken })
}

// cutTrail gives the Markdown without its trail. The trail holds until the next call.
func (r *Reader) cutTrail(markdown string) (string, trail) {
	paragraph := firstParagraph(markdown)
	if !MayHoldReference(paragraph) && !vocab.Holds(paragraph, "@", "/commit") {
		return markdown, nil
	}
	tokens := r.tokens[:0]
	for t := r.next(paragraph, 0); !t.isEnd(); t = r.next(paragraph, t.end) {
		tokens = append(tokens, t)
	}
	r.tokens = tokens
	lead := leadLength(tokens)
	start := lead + trailStart(tokens[lead:])
	if lead == len(tokens) || start == lead {
		return markdown, nil
	}
	text := paragraph[tokens[lead].start:tokens[start-1].end]
	if start < len(tokens) && strings.HasSuffix(paragraph, ".") {
		text = joinAcrossCut(text, ".")
	}
	return text + markdown[len(paragraph):], append(tokens[:lead], tokens[start:]...)
}

func firstParagraph(markdown string) string {
	length := 0
	for line := range strings.Lines(markdown) {
		text := strings.TrimSpace(line)
		if length > 0 && (text == "" || syntax.MarkerWidth(text) > 0 || syntax.FenceMarks(text) != "") {
			break
		}
		length += len(line)
	}
	return strings.TrimRight(markdown[:length], "\n")
}

// leadLength counts the tokens of a credit that stands before the text, with its dash or colon, or of a lone commit.
func leadLength(tokens trail) int {
	if len(tokens) > 1 && tokens[0].kind == commitToken && tokens[1].kind == wordToken && !tokens[1].inTrail() {
		return 1
	}
	for i, t := range tokens {
		isText := t.kind == wordToken && !strings.EqualFold(t.text, "thanks")
		if isText || !t.inTrail() || t.isMark("*") {
			break
		}
		if t.isMark("-:") && tokens[:i].namesAnything() {
			return i + 1
		}
	}
	return 0
}

// trailStart finds the first token from which all the rest can be lifted, leaving a whole sentence.
func trailStart(tokens trail) int {
	const mostTries = 80
	first := len(tokens)
	for first > 0 && tokens[first-1].inTrail() {
		first--
	}
	for i := max(first, 1); i < min(len(tokens), first+mostTries); i++ {
		if tokens.opensAt(i) && tokens[i:].balanced() && tokens[i:].namesAnything() {
			return i
		}
	}
	return len(tokens)
}

// opensAt keeps a last word such as "fixes" in its sentence, where a bracket parts it from the reference.
func (t trail) opensAt(i int) bool {
	endsSentence := t[i-1].kind == wordToken && closingNouns[t[i].text]
	if endsSentence && i+1 < len(t) && t[i+1].isMark("(") {
		return false
	}
	return t[i].opensTrail(t[i-1])
}

func (t token) opensTrail(previous token) bool {
	switch {
	case t.start == previous.end, t.kind == authorToken:
		return false
	case t.kind == punctuationToken:
		return t.isMark("([-")
	case t.kind == wordToken && !openingWords[strings.ToLower(t.text)]:
		return false
	}
	return !previous.dangles()
}

// dangles reports whether a sentence that ended with this token would be left unfinished.
func (t token) dangles() bool {
	return danglingWords[strings.ToLower(t.text)] || t.kind == referenceToken || t.isMark(",:")
}

// balanced reports whether the trail closes its brackets, and is outside any emphasis.
func (t trail) balanced() bool {
	depth := 0
	for _, each := range t {
		switch {
		case each.isMark("(["):
			depth++
		case each.isMark(")]"):
			depth--
		}
		if depth < 0 || each.isMark("*_") {
			return false
		}
	}
	return depth == 0
}
