// Package markup turns a note's Markdown into blocks, spans and plain text.
package markup

import "strings"

// BlockKind says how a block is laid out.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Heading
	CodeBlock
	Quote
	List
	Item
	Table
	Row
	Cell
	Rule
)

// Block is a piece of a document. It has spans (Paragraph, Heading, CodeBlock, Cell) or children.
type Block struct {
	Kind BlockKind
	// Level is a Heading's, from 1.
	Level uint8
	// Marker is an Item's bullet or number.
	Marker string
	// Language is what a CodeBlock's fence names, in lower case: "go", "diff".
	Language string
	Spans    []Span
	Children []Block
}

// Style is a set of text styles.
type Style uint8

// The styles of a span.
const (
	Bold Style = 1 << iota
	Italic
	Code
	Struck
)

// Span is text in one style.
type Span struct {
	Text  string
	Style Style
	// URL is the address as written; pass it through SafeURL before following it.
	URL string
}

// SafeURL reports whether an address may be opened or exported as a link.
func SafeURL(address string) bool {
	scheme, _, found := strings.Cut(address, ":")
	scheme = strings.ToLower(scheme)
	return found && (scheme == "http" || scheme == "https" || scheme == "mailto")
}

// Text gives the blocks' words with no markup, a line for each paragraph, item and table row.
func Text(blocks []Block) string {
	var out strings.Builder
	writeText(&out, blocks, '\n')
	return strings.TrimSpace(out.String())
}

func writeText(out *strings.Builder, blocks []Block, separator byte) {
	for _, block := range blocks {
		for _, span := range block.Spans {
			out.WriteString(span.Text)
		}
		if len(block.Spans) > 0 {
			out.WriteByte(separator)
		}
		if block.Kind == Row {
			writeText(out, block.Children, '\t')
			out.WriteByte('\n')
		} else {
			writeText(out, block.Children, separator)
		}
	}
}

// EachSpan visits every span of the blocks in reading order.
func EachSpan(blocks []Block, visit func(Span)) {
	for _, block := range blocks {
		for _, span := range block.Spans {
			visit(span)
		}
		EachSpan(block.Children, visit)
	}
}

// Printable removes control codes and the marks that reorder text, so that text stays text. Tabs and newlines stay.
func Printable(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r < ' ', 0x7f <= r && r <= 0x9f, 0x202a <= r && r <= 0x202e, 0x2066 <= r && r <= 0x2069:
			return -1
		}
		return r
	}, text)
}

var notPlain = func() (table [256]byte) {
	for b := range table {
		if b < ' ' && b != '\n' || b > '~' {
			table[b] = 1
		}
	}
	return table
}()

func isPlainASCII(text string) bool {
	var found byte
	for ; len(text) >= 4; text = text[4:] {
		found |= notPlain[text[0]] | notPlain[text[1]] | notPlain[text[2]] | notPlain[text[3]]
	}
	for i := range len(text) {
		found |= notPlain[text[i]]
	}
	return found == 0
}
