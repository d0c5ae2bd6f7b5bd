package markup

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// commonMark has no HTML blocks, so Markdown inside <details> is read and a leading <name> stays a word.
// It has no underlined headings either: in a note, a line of dashes is a rule.
var commonMark = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(append(parser.DefaultInlineParsers(),
		util.Prioritized(extension.NewStrikethroughParser(), 500))...),
	parser.WithParagraphTransformers(
		util.Prioritized(closingDefinitions{}, 100),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200),
	),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

// closingDefinitions reads link definitions only below a note's text, so that "[cli]: faster" stays a sentence.
type closingDefinitions struct{}

func (closingDefinitions) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	if paragraph.Parent().Kind() == ast.KindDocument && paragraph.PreviousSibling() != nil {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, context)
	}
}

// Parse reads Markdown. Text with so much markup that parsing would take long is kept as it is written.
func Parse(markdown string) []Block {
	if isOnlyWords(markdown) || tangled(markdown) {
		return []Block{{Kind: Paragraph, Spans: []Span{{Text: Printable(markdown)}}}}
	}
	return parseFully(markdown)
}

// isOnlyWords accepts a line with no markup, as many notes are.
func isOnlyWords(markdown string) bool {
	return startsParagraph(markdown) && !hasMark(markdown) && !strings.HasSuffix(markdown, " ")
}

func parseFully(markdown string) []Block {
	source := []byte(markdown)
	return converter{source, seenTags{}}.blocks(commonMark.Parse(text.NewReader(source)))
}

type converter struct {
	source []byte
	seen   seenTags
}

func (c converter) blocks(parent ast.Node) []Block {
	var blocks []Block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			if spans := c.spans(node, 0); len(spans) > 0 {
				blocks = append(blocks, Block{Kind: Paragraph, Spans: spans})
			}
		case *ast.Heading:
			blocks = append(blocks, Block{Kind: Heading, Level: uint8(node.Level), Spans: c.spans(node, Bold)})
		case *ast.FencedCodeBlock:
			blocks = append(blocks, c.fenced(node))
		case *ast.CodeBlock:
			blocks = append(blocks, code(node.Lines().Value(c.source)))
		case *ast.Blockquote:
			blocks = append(blocks, Block{Kind: Quote, Children: c.blocks(node)})
		case *ast.List:
			blocks = append(blocks, c.list(node))
		case *ast.ListItem:
			blocks = append(blocks, Block{Kind: Item, Marker: "•", Children: c.blocks(node)})
		case *ast.ThematicBreak:
			blocks = append(blocks, Block{Kind: Rule})
		case *table.Table:
			blocks = append(blocks, Block{Kind: Table, Children: c.blocks(node)})
		case *table.TableHeader, *table.TableRow:
			blocks = append(blocks, Block{Kind: Row, Children: c.blocks(node)})
		case *table.TableCell:
			var style Style
			if parent.Kind() == table.KindTableHeader {
				style = Bold
			}
			blocks = append(blocks, Block{Kind: Cell, Spans: c.spans(node, style)})
		}
	}
	return blocks
}

func (c converter) list(list *ast.List) Block {
	items := c.blocks(list)
	if list.IsOrdered() {
		for i := range items {
			items[i].Marker = strconv.Itoa(list.Start+i) + "."
		}
	}
	return Block{Kind: List, Children: items}
}

// fenced keeps the words of an opening line that holds more than a language's name.
func (c converter) fenced(node *ast.FencedCodeBlock) Block {
	body := node.Lines().Value(c.source)
	if node.Info != nil {
		if info := string(node.Info.Value(c.source)); strings.Contains(info, " ") && !strings.Contains(info, `="`) {
			body = append([]byte(info+"\n"), body...)
		}
	}
	block := code(body)
	block.Language = strings.ToLower(string(node.Language(c.source)))
	return block
}

func code(body []byte) Block {
	return Block{Kind: CodeBlock, Spans: []Span{{Text: Printable(strings.TrimRight(string(body), "\n ")), Style: Code}}}
}
