package inert

import (
	"bufio"
	_ "embed"
	"html"

	"changelens/model/markup"
)

//go:embed page.css
var pageStyle string

// Page writes an HTML page that loads nothing else. All text goes through Element, which escapes it.
type Page struct{ out *bufio.Writer }

// NewPage writes a page's head and its heading. The writer keeps the first error.
func NewPage(to *bufio.Writer, title string) Page {
	p := Page{to}
	p.Tags(`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
`)
	p.Element("<title>", title, "</title>\n<style>\n"+pageStyle+"</style>\n</head>\n<body>\n")
	p.Element("<h1>", title, "</h1>\n")
	return p
}

// End finishes the page.
func (p Page) End() { p.Tags("</body>\n</html>\n") }

// Tags writes our own HTML as it is.
func (p Page) Tags(tags string) { _, _ = p.out.WriteString(tags) }

// Element writes text between our own tags.
func (p Page) Element(open, text, closing string) {
	p.Tags(open + html.EscapeString(markup.Printable(text)) + closing)
}

// Link makes a link of what label writes, if the address is safe.
func (p Page) Link(address string, label func()) {
	if !markup.SafeURL(address) {
		label()
		return
	}
	p.Element(`<a rel="noreferrer" href="`, address, `">`)
	label()
	p.Tags("</a>")
}

var blockTags = map[markup.BlockKind]string{
	markup.Paragraph: "p", markup.Heading: "h4", markup.CodeBlock: "pre", markup.Quote: "blockquote",
	markup.List: "ul", markup.Item: "li", markup.Table: "table", markup.Row: "tr", markup.Cell: "td",
}

var styleTags = []struct {
	style markup.Style
	tag   string
}{{markup.Bold, "strong"}, {markup.Italic, "em"}, {markup.Struck, "s"}, {markup.Code, "code"}}

// Blocks writes the body of a note.
func (p Page) Blocks(blocks []markup.Block) {
	for _, block := range blocks {
		tag := blockTags[block.Kind]
		if block.Kind == markup.Rule {
			p.Tags("<hr>\n")
			continue
		}
		if block.Kind == markup.List && len(block.Children) > 0 && block.Children[0].Marker != "•" {
			tag = "ol"
		}
		p.Tags("<" + tag + ">")
		for _, span := range block.Spans {
			p.span(span)
		}
		p.Blocks(block.Children)
		p.Tags("</" + tag + ">\n")
	}
}

func (p Page) span(span markup.Span) {
	var open, closing string
	for _, style := range styleTags {
		if span.Style&style.style != 0 {
			open += "<" + style.tag + ">"
			closing = "</" + style.tag + ">" + closing
		}
	}
	p.Link(span.URL, func() { p.Element(open, span.Text, closing) })
}
