package export

import (
	_ "embed"
	"html"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

//go:embed page.css
var pageStyle string

// page builds HTML. All text goes through text or element, which escape it.
type page struct{ strings.Builder }

func (p *page) text(text string) { p.WriteString(html.EscapeString(markup.Printable(text))) }

func (p *page) element(open, text, closing string) {
	p.WriteString(open)
	p.text(text)
	p.WriteString(closing)
}

func (p *page) link(address string, label func()) {
	if !markup.SafeURL(address) {
		label()
		return
	}
	p.element(`<a rel="noreferrer" href="`, address, `">`)
	label()
	p.WriteString("</a>")
}

func (r report) writeHTML(to io.Writer) error {
	var p page
	p.WriteString(`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
`)
	p.element("<title>", r.title, "</title>\n<style>\n"+pageStyle+"</style>\n</head>\n<body>\n")
	p.element("<h1>", r.title, "</h1>\n")
	if r.isPlan {
		p.planHead(r)
	} else {
		p.element(`<p class="facts">`, model.Plural(len(r.sections[0].items), "change"), "</p>\n")
	}
	for _, s := range r.sections {
		if r.isPlan {
			p.element(`<h2 id="`+s.part.String()+`">`, s.heading(), "</h2>\n")
		}
		if r.isPlan && s.part == upgrade.Dependencies {
			p.bumps(s.items)
			continue
		}
		for _, it := range s.items {
			p.item(it)
		}
	}
	p.WriteString("</body>\n</html>\n")
	_, err := io.WriteString(to, p.String())
	return err
}

func (p *page) planHead(r report) {
	p.element(`<p class="facts">`, planCaveat, "</p>\n")
	for _, warning := range r.warnings {
		p.element(`<p class="warning"><strong>`, warning.Headline, "</strong> ")
		p.element("", warning.Detail, "</p>\n")
	}
	p.WriteString("<nav>")
	for _, s := range r.sections {
		p.element(`<a href="#`+s.part.String()+`">`, s.heading(), "</a> ")
	}
	p.WriteString("</nav>\n")
}

func (p *page) bumps(items []item) {
	p.WriteString("<table><tr><th>Module</th><th>You have</th><th>You get</th></tr>\n")
	for _, it := range items {
		p.WriteString("<tr>")
		for _, cell := range []string{it.note.Bump.Module, it.note.Bump.From, it.note.Bump.To} {
			p.element("<td>", cell, "</td>")
		}
		p.WriteString("</tr>\n")
	}
	p.WriteString("</table>\n")
}

func (p *page) item(it item) {
	note := it.note
	p.WriteString("<article>\n")
	if note.Title != "" {
		p.element("<h3>", note.Title, "</h3>\n")
	}
	p.blocks(note.Body())
	p.element(`<p class="facts"><b class="`+note.Kinds.First().String()+`">`, kindLabels(note), "</b> ")
	p.element("<span>", note.Release.Label(), "</span> ")
	for _, pr := range note.PRs {
		p.link(pr.URL, func() { p.element("<span>", pr.String(), "</span> ") })
	}
	for _, author := range note.Authors {
		p.element("<span>@", author, "</span> ")
	}
	for _, remark := range it.remarks() {
		p.element("<span>", remark, "</span> ")
	}
	if it.reviewed {
		p.WriteString("<b>✓ Reviewed</b>")
	}
	p.WriteString("</p>\n</article>\n")
}

var blockTags = map[markup.BlockKind]string{
	markup.Paragraph: "p", markup.Heading: "h4", markup.CodeBlock: "pre", markup.Quote: "blockquote",
	markup.List: "ul", markup.Item: "li", markup.Table: "table", markup.Row: "tr", markup.Cell: "td",
}

var styleTags = []struct {
	style markup.Style
	tag   string
}{{markup.Bold, "strong"}, {markup.Italic, "em"}, {markup.Struck, "s"}, {markup.Code, "code"}}

func (p *page) blocks(blocks []markup.Block) {
	for _, block := range blocks {
		tag := blockTags[block.Kind]
		if block.Kind == markup.Rule {
			p.WriteString("<hr>\n")
			continue
		}
		if block.Kind == markup.List && len(block.Children) > 0 && block.Children[0].Marker != "•" {
			tag = "ol"
		}
		p.WriteString("<" + tag + ">")
		for _, span := range block.Spans {
			open, closing := "", ""
			for _, style := range styleTags {
				if span.Style&style.style != 0 {
					open, closing = open+"<"+style.tag+">", "</"+style.tag+">"+closing
				}
			}
			p.link(span.URL, func() { p.element(open, span.Text, closing) })
		}
		p.blocks(block.Children)
		p.WriteString("</" + tag + ">\n")
	}
}
