package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// trail is the references, commits and authors that other generators put around a note's first paragraph:
// "(#12) (a1b2c3d)", "by @name in #12", "[GH-12]", or a leading "#12 a1b2c3d Thanks @name! -".
type trail []token

var (
	trailWords = setOf("by, in, via, closes, close, fixes, resolves, refs, ref, thanks, to, and, pr, issue, from, –, —, &")
	// openingWords may begin a trail.
	openingWords = setOf("by, thanks, closes, fixes, resolves")
	// danglingWords would end a sentence badly if the reference after them were lifted.
	danglingWords = setOf("see, in, by, of, to, from, for, with, on, and, or, issue, issues, pr, fix, fixes, fixed, " +
		"closes, resolves, revert, reverts, reverted, bug, is, at, after, since, the")
)

func (t token) inTrail() bool {
	switch t.kind {
	case wordToken:
		return trailWords[strings.ToLower(t.text)]
	case punctuationToken:
		return strings.ContainsAny(t.text, `()[],.;:!-*_\`)
	default:
		return !t.worded
	}
}

func (t trail) empty() bool {
	for _, each := range t {
		if each.kind >= referenceToken {
			return false
		}
	}
	return true
}

// cutTrail gives the Markdown without its trail.
func (l links) cutTrail(markdown string) (string, trail) {
	paragraph := firstParagraph(markdown)
	if !mayHoldReference(paragraph) && !strings.Contains(paragraph, "@") && !strings.Contains(paragraph, "/commit") {
		return markdown, nil
	}
	const usualTokens = 64
	tokens := make(trail, 0, usualTokens)
	for t := l.next(paragraph, 0); t.end > t.start; t = l.next(paragraph, t.end) {
		tokens = append(tokens, t)
	}
	lead := leadLength(tokens)
	start := lead + trailStart(tokens[lead:])
	if lead == len(tokens) || start == lead {
		return markdown, nil
	}
	text := paragraph[tokens[lead].start:tokens[start-1].end]
	if start < len(tokens) && strings.HasSuffix(paragraph, ".") {
		text = joinAcrossCut(text, ".")
	}
	return text + markdown[len(paragraph):], slices.Concat(tokens[:lead], tokens[start:])
}

func firstParagraph(markdown string) string {
	length := 0
	for l := range strings.Lines(markdown) {
		if text := strings.TrimSpace(l); length > 0 && (text == "" || markerOf(text) > 0 || fenceMarks(text) != "") {
			break
		}
		length += len(l)
	}
	return strings.TrimRight(markdown[:length], "\n")
}

// leadLength counts the tokens of a credit that stands before the text, with its dash or colon, or of a lone commit.
func leadLength(tokens trail) int {
	if len(tokens) > 1 && tokens[0].kind == commitToken && tokens[1].kind == wordToken && !tokens[1].inTrail() {
		return 1
	}
	for i, t := range tokens {
		if !t.inTrail() || t.kind == wordToken && !strings.EqualFold(t.text, "thanks") || t.text == "*" {
			break
		}
		if t.kind == punctuationToken && (t.text == "-" || t.text == ":") && !tokens[:i].empty() {
			return i + 1
		}
	}
	return 0
}

// trailStart finds the first token from which all the rest can be lifted, leaving a whole sentence.
func trailStart(tokens trail) int {
	first := len(tokens)
	for first > 0 && tokens[first-1].inTrail() {
		first--
	}
	for i := max(first, 1); i < len(tokens) && i < first+longestLabel; i++ {
		t, previous := tokens[i], tokens[i-1]
		opens := t.kind == referenceToken || t.kind == commitToken || t.kind == wordToken && openingWords[strings.ToLower(t.text)] ||
			t.kind == punctuationToken && strings.ContainsAny(t.text, "([-") || t.text == "–" || t.text == "—"
		dangles := t.kind != punctuationToken && (danglingWords[strings.ToLower(previous.text)] ||
			previous.kind == referenceToken || previous.text == "," || previous.text == ":")
		if opens && !dangles && t.start > previous.end && tokens[i:].balanced() && !tokens[i:].empty() {
			return i
		}
	}
	return len(tokens)
}

func (t trail) balanced() bool {
	depth, emphasis := 0, 0
	for _, each := range t {
		if each.kind != punctuationToken {
			continue
		}
		switch each.text {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		case "*", "_":
			emphasis++
		}
		if depth < 0 || emphasis > 0 {
			return false
		}
	}
	return depth == 0
}

// liftTrail moves the trail from the Markdown to the note. With both a PR and an author it is a credit.
func (l links) liftTrail(note *model.Note, markdown string) string {
	markdown, lifted := l.cutTrail(markdown)
	for _, t := range lifted[:min(len(lifted), maxOwnPRs)] {
		switch t.kind {
		case referenceToken:
			addPR(note, t.pr)
		case authorToken:
			note.Authors = withItem(note.Authors, strings.Clone(t.text))
		case commitToken:
			note.Links = withItem(note.Links, model.Link{Label: strings.Clone(t.text), URL: strings.Clone(t.url)})
		default:
		}
	}
	note.Credited = len(note.PRs) > 0 && len(note.Authors) > 0
	return markdown
}
