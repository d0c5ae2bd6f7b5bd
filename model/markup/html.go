package markup

import (
	"html"
	"strings"

	"github.com/yuin/goldmark/text"
)

// tagEffect is what a real HTML tag does to the text around it.
type tagEffect struct {
	style  Style
	before string
}

// tags are those that changelogs use as HTML. Any other, such as <nodeName> or <label>, is a word.
var tags = map[string]tagEffect{
	"b": {style: Bold}, "strong": {style: Bold}, "i": {style: Italic}, "em": {style: Italic},
	"code": {style: Code}, "tt": {style: Code}, "kbd": {style: Code}, "samp": {style: Code}, "pre": {Code, "\n"},
	"s": {style: Struck}, "del": {style: Struck}, "strike": {style: Struck},
	"br": {before: "\n"}, "hr": {before: "\n"},
	"p": {before: "\n"}, "div": {before: "\n"}, "blockquote": {before: "\n"},
	"li": {before: "\n"}, "tr": {before: "\n"}, "td": {before: " "}, "th": {Bold, " "}, "summary": {Bold, "\n"},
	"h1": {Bold, "\n"}, "h2": {Bold, "\n"}, "h3": {Bold, "\n"},
	"h4": {Bold, "\n"}, "h5": {Bold, "\n"}, "h6": {Bold, "\n"},
	"a": {}, "img": {}, "details": {}, "table": {}, "thead": {}, "tbody": {}, "ul": {}, "ol": {},
	"span": {}, "sub": {}, "sup": {}, "small": {}, "u": {}, "ins": {}, "center": {},
}

func (in *inliner) tag(place *text.Segments, look Span) {
	raw := string(place.Value(in.source))
	if strings.HasPrefix(raw, "<!--") {
		return
	}
	closing := strings.HasPrefix(raw, "</")
	name := strings.TrimLeft(raw, "</")
	name = name[:max(0, strings.IndexAny(name, " \t\n/>"))]
	effect, known := tags[name]
	switch {
	case !known || in.spokenOf(name, place.At(0).Start, place.At(place.Len()-1).Stop):
		in.add(strings.ReplaceAll(raw, "\n", " "), look)
	case closing:
		in.open &^= effect.style
		if name == "a" {
			in.href = ""
		}
		if name == "summary" {
			in.add("\n", look)
		}
	case name == "a":
		in.href = attribute(raw, "href")
	case name == "img":
		look.URL = attribute(raw, "src")
		if alt := attribute(raw, "alt"); alt != "" {
			in.add(alt, look)
		} else {
			in.add("image", look)
		}
	default:
		if last := len(in.pending) - 1; last >= 0 && (name == "br" || in.pending[last] != '\n') {
			in.add(effect.before, look)
		}
		in.open |= effect.style
	}
}

func attribute(tag, name string) string {
	_, value, found := strings.Cut(tag, " "+name+"=")
	if !found || value == "" {
		return ""
	}
	end := " >"
	if value[0] == '"' || value[0] == '\'' {
		end, value = value[:1], value[1:]
	}
	return html.UnescapeString(value[:max(0, strings.IndexAny(value, end))])
}
