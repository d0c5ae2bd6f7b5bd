package markup

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	strike "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

// inliner collects the spans of one paragraph.
type inliner struct {
	source []byte
	seen   seenTags
	spans  []Span
	// open is the style that HTML tags have switched on, and href the address of an open <a>.
	open Style
	href string
	// pending is the text of the last span, which may still grow.
	pending []byte
}

func (c converter) spans(parent ast.Node, style Style) []Span {
	in := inliner{source: c.source, seen: c.seen}
	in.children(parent, Span{Style: style})
	in.flush()
	return trimSpans(in.spans)
}

func (in *inliner) children(parent ast.Node, look Span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := look
		switch node := node.(type) {
		case *ast.Text:
			in.text(node, look)
		case *ast.String:
			in.add(string(node.Value), look)
		case *ast.AutoLink:
			inner.URL = string(node.URL(in.source))
			if node.AutoLinkType == ast.AutoLinkEmail {
				inner.URL = "mailto:" + inner.URL
			}
			if SafeURL(inner.URL) {
				in.add(string(node.Label(in.source)), inner)
			} else { // a placeholder such as <host:port>
				in.add("<"+string(node.Label(in.source))+">", look)
			}
		case *ast.RawHTML:
			in.tag(node.Segments, look)
		case *ast.CodeSpan:
			inner.Style |= Code
		case *ast.Emphasis:
			inner.Style |= [...]Style{1: Italic, 2: Bold}[node.Level]
		case *strike.Strikethrough:
			inner.Style |= Struck
		case *ast.Link:
			inner.URL = decode(string(node.Destination))
		case *ast.Image:
			if inner.URL == "" {
				inner.URL = decode(string(node.Destination))
			}
			if !node.HasChildren() {
				in.add("image", inner)
			}
		}
		in.children(node, inner)
	}
}

func (in *inliner) text(node *ast.Text, look Span) {
	text := string(node.Value(in.source))
	if node.IsRaw() {
		in.add(strings.ReplaceAll(text, "\n", " "), look)
		return
	}
	in.add(decode(text), look)
	if node.HardLineBreak() {
		in.add("\n", look)
	} else if node.SoftLineBreak() {
		in.add(" ", look)
	}
}

func (in *inliner) add(text string, look Span) {
	if text = Printable(text); text == "" {
		return
	}
	look.Style |= in.open
	if look.URL == "" {
		look.URL = in.href
	}
	if last := len(in.spans) - 1; last < 0 || in.spans[last].Style != look.Style || in.spans[last].URL != look.URL {
		in.flush()
		in.spans = append(in.spans, look)
	}
	in.pending = append(in.pending, text...)
}

func (in *inliner) flush() {
	if len(in.pending) > 0 {
		last := &in.spans[len(in.spans)-1]
		last.Text = string(in.pending)
		in.pending = in.pending[:0]
	}
}

// trimSpans drops the space that tags leave at the ends of a paragraph.
func trimSpans(spans []Span) []Span {
	for len(spans) > 0 {
		first, last := &spans[0], &spans[len(spans)-1]
		first.Text = strings.TrimLeft(first.Text, " \t\n")
		last.Text = strings.TrimRight(last.Text, " \t\n")
		switch {
		case first.Text == "":
			spans = spans[1:]
		case last.Text == "":
			spans = spans[:len(spans)-1]
		default:
			return spans
		}
	}
	return nil
}

const longestEntity = 32

// decode resolves backslash escapes and entities in one pass, so that neither acts on the other's result.
func decode(text string) string {
	if !strings.ContainsAny(text, `\&`) {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && util.IsPunct(text[i+1]) {
			i++
		} else if text[i] == '&' {
			entity := text[i : i+strings.IndexByte(text[i:min(len(text), i+longestEntity)], ';')+1]
			if char := html.UnescapeString(entity); char != entity && !strings.ContainsAny(entity[1:], "&\\ =") {
				out.WriteString(char)
				i += len(entity) - 1
				continue
			}
		}
		out.WriteByte(text[i])
	}
	return out.String()
}
