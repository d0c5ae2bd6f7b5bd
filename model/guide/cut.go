package guide

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"changelens/model/markup"
	"changelens/model/wording"
)

// piece is the part of a topic that makes one note.
type piece struct {
	markdown string
	// start is where it lies in the topic's Markdown.
	start int
	// lead is the tone of the sentence that introduces the list of which it is an item.
	lead   wording.Tones
	isItem bool
}

// blockParser finds a text's paragraphs, lists and code, and leaves their words alone.
var blockParser = parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))

// cutter gathers pieces. Each runs up to the start of the next.
type cutter struct {
	markdown string
	source   []byte
	pieces   []piece
}

// cut parts a topic's text at the items of its lists of changes. Code stays with the words before it.
func cut(markdown string) []piece {
	c := cutter{markdown: markdown, source: []byte(markdown)}
	document := blockParser.Parse(text.NewReader(c.source))
	// After opening prose, bold sentences are only the parts of its one change.
	isBoldList := document.HasChildren() && c.opensWithBoldSentence(document.FirstChild())
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		switch {
		case block.Kind() == ast.KindList && c.listsChanges(block):
			lead := wording.TonesOf(lastSentence(c.textBefore(block)), "")
			for item := block.FirstChild(); item != nil; item = item.NextSibling() {
				c.pieces = append(c.pieces, piece{start: c.startOf(item), lead: lead, isItem: true})
			}
		case len(c.pieces) == 0, c.endsItem(block), isBoldList && c.opensWithBoldSentence(block):
			c.pieces = append(c.pieces, piece{start: c.startOf(block)})
		}
	}
	return c.filled()
}

func (c *cutter) filled() []piece {
	end := len(c.markdown)
	for i := range slices.Backward(c.pieces) {
		p := &c.pieces[i]
		p.start = min(p.start, end)
		p.markdown = strings.TrimRight(c.markdown[p.start:end], " \n")
		if p.isItem {
			p.markdown = withoutBullet(p.markdown)
		}
		end = p.start
	}
	return c.pieces
}

// startOf gives the start of a block's first line.
func (c *cutter) startOf(block ast.Node) int {
	at := min(max(0, block.Pos()), len(c.markdown))
	return strings.LastIndexByte(c.markdown[:at], '\n') + 1
}

// textBefore gives the paragraph just above a block, or "".
func (c *cutter) textBefore(block ast.Node) string {
	previous := block.PreviousSibling()
	if previous == nil || previous.Kind() != ast.KindParagraph {
		return ""
	}
	return markup.Plain(c.markdown[c.startOf(previous):max(c.startOf(previous), c.startOf(block))])
}

// endsItem reports whether a block after a list's item is about something else.
func (c *cutter) endsItem(block ast.Node) bool {
	if !c.pieces[len(c.pieces)-1].isItem || block.Kind() != ast.KindParagraph {
		return false
	}
	start := c.startOf(block)
	firstLine, _, _ := strings.Cut(c.markdown[start:], "\n")
	isPromised := strings.HasSuffix(strings.TrimRight(c.markdown[:start], " \n"), ":")
	isLabel := isCaption(strings.Trim(firstLine, "*_ "))
	return !isPromised && !isLabel && !strings.HasPrefix(firstLine, "|")
}

// opensWithBoldSentence finds "**The vent is gone.** Use the damper", which stands for a heading.
func (c *cutter) opensWithBoldSentence(block ast.Node) bool {
	rest, isBold := strings.CutPrefix(c.markdown[c.startOf(block):], "**")
	if !isBold || block.Kind() != ast.KindParagraph {
		return false
	}
	bold, _, _ := strings.Cut(rest, "**")
	return strings.HasSuffix(bold, ".") && len(strings.Fields(bold)) >= fewestWords
}

// fewestWords is the length from which an item can tell of a change by itself.
const fewestWords = 4

// listsChanges reports whether a list's items stand by themselves, and are not the names that its lead is about.
func (c *cutter) listsChanges(list ast.Node) bool {
	lead := c.textBefore(list)
	if strings.HasSuffix(lead, ":") && tellsChange(lastSentence(lead)) {
		return false
	}
	sentences := 0
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		if first := item.FirstChild(); first != nil {
			words := strings.Fields(string(first.Lines().Value(c.source)))
			sentences += min(1, len(words)/fewestWords)
		}
	}
	return 2*sentences > list.ChildCount() && (list.ChildCount() > 1 || lead == "" || strings.HasSuffix(lead, ":"))
}

// tellsChange reports whether a list's lead is the news itself: "The kiln is split into two parts:".
func tellsChange(lead string) bool {
	return len(wording.Statements(lead, "")) > 0 || strings.Contains(lead, " split into ")
}

func lastSentence(text string) string {
	var last string
	for sentence := range wording.Sentences(text) {
		last = sentence.Text
	}
	return last
}

// withoutBullet makes an item a document of its own.
func withoutBullet(item string) string {
	rest := strings.TrimLeft(item, " ")
	rest = strings.TrimLeft(rest, "0123456789")
	rest = strings.TrimLeft(rest[min(1, len(rest)):], " ")
	margin := len(item) - len(rest)
	lines := strings.Split(rest, "\n")
	for i, line := range lines[1:] {
		indent := len(line) - len(strings.TrimLeft(line, " "))
		lines[i+1] = line[min(indent, margin):]
	}
	return strings.Join(lines, "\n")
}
