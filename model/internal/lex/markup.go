package lex

import (
	"regexp"
	"strings"
)

// A tag is given as the call that it stands for: <Oven cone={6}> is Oven({cone: (6)}).

var closingTag = regexp.MustCompile(`</([\w.:-]*)`)

// element reads JSX, if some begins here.
func (l *lexer) element(start int) bool {
	if !l.dialect.JSX || !l.expectsValue() || len(l.open) >= deepest || !l.isTag(start) {
		return false
	}
	l.add(Mark, start, start)
	l.tokens[len(l.tokens)-1].Text = "("
	depth := len(l.open)
	l.keepOpen()
	at := start
	for open := 0; at < l.limit; {
		switch rest := l.rest(at); {
		case strings.HasPrefix(rest, "</"):
			at = l.past(at, ">")
			open--
		case rest[0] == '<':
			at = l.tag(at)
			if !strings.HasSuffix(l.source[:at], "/>") {
				open++
			}
		case rest[0] == '{':
			at = l.hole(at + 1)
			l.supply(",")
		default:
			at++
		}
		if open <= 0 {
			break
		}
	}
	l.closeTo(depth)
	l.last = at
	l.seek(at)
	return true
}

// isTag tells a tag from the parameters of a generic function: <T>(value: T).
func (l *lexer) isTag(start int) bool {
	name := l.tagWord(start + 1)
	after := l.rest(start + 1 + len(name))
	if strings.HasPrefix(after, ">") {
		return l.isClosed(name)
	}
	isGeneric := strings.HasPrefix(after, ",") || strings.HasPrefix(after, " extends ")
	return name != "" && isLetter(name[0]) && !isGeneric
}

func (l *lexer) isClosed(name string) bool {
	if l.closingTags == nil {
		l.closingTags = map[string]bool{}
		for _, found := range closingTag.FindAllStringSubmatch(l.source, -1) {
			l.closingTags[found[1]] = true
		}
	}
	return l.closingTags[name]
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// tagWord gives the name of a tag or an attribute that begins at an offset, or "".
func (l *lexer) tagWord(start int) string {
	end := start
	for ; end < l.limit; end++ {
		c := l.source[end]
		if !isLetter(c) && strings.IndexByte("0123456789_$.:@#-", c) < 0 {
			break
		}
	}
	return l.source[min(start, end):end]
}

// tag reads an opening tag, and gives the offset after it.
func (l *lexer) tag(start int) int {
	name := l.tagWord(start + 1)
	at := start + 1 + len(name)
	l.component(name, start+1)
	if strings.HasPrefix(l.rest(at), "<") { // the type of <Select<Cone> />
		at = l.past(at, ">")
	}
	depth := l.supplyOpen("(")
	l.supplyOpen("{")
	for at < l.limit && l.source[at] != '>' {
		switch word := l.tagWord(at); {
		case word != "":
			at = l.attribute(word, at)
		case l.source[at] == '{':
			at = l.hole(at + 1)
			l.supply(",")
		case strings.HasPrefix(l.rest(at), "//"):
			at = l.past(at, "\n")
		case strings.HasPrefix(l.rest(at), "/*"):
			at = l.past(at, "*/")
		default:
			at++
		}
	}
	l.closeTo(depth)
	l.supply(",")
	return min(at+1, l.limit)
}

// component gives the names of a tag. HTML's own, such as div, stand for no variable.
func (l *lexer) component(name string, start int) {
	isPlain := name == strings.ToLower(name) && !strings.ContainsAny(name, ".-")
	if isPlain {
		l.supply("<>")
		return
	}
	for part := range strings.SplitSeq(name, ".") {
		if l.source[start-1] == '.' {
			l.supply(".")
		}
		l.add(Name, start, start+len(part))
		start += len(part) + 1
	}
}

var directives = []string{"v-bind:", "v-on:", "v-model:", "v-slot:", "bind:", "on:", ":", "@", "#"}

func (l *lexer) attribute(name string, start int) int {
	end := start + len(name)
	holdsCode := l.dialect.Page && (strings.HasPrefix(name, "v-") || name[0] == ':' || name[0] == '@')
	for _, directive := range directives {
		if strings.HasPrefix(name, directive) {
			start += len(directive)
			break
		}
	}
	l.add(Name, start, end)
	l.supply(":")
	switch value := l.rest(end); {
	case strings.HasPrefix(value, "={"):
		end = l.hole(end + 2)
	case strings.HasPrefix(value, `="`), strings.HasPrefix(value, "='"):
		from := end + 2
		end = l.past(from, value[1:2])
		if holdsCode {
			l.stretch(from, max(from, end-1))
		} else {
			l.add(String, from, max(from, end-1))
		}
	default:
		l.supply("true")
	}
	l.supply(",")
	return end
}

// page reads a component's file: markup, with scripts and braces of code in it.
func (l *lexer) page() {
	at := len(l.source) - len(strings.TrimPrefix(l.source, "\uFEFF"))
	if strings.HasPrefix(l.rest(at), "---") { // Astro's script
		at = l.script(at+len("---"), "\n---")
	}
	for at < l.limit {
		switch rest := l.rest(at); {
		case strings.HasPrefix(rest, "<!--"):
			at = l.past(at, "-->")
		case strings.HasPrefix(rest, "<style"):
			at = l.past(at, "</style")
		case strings.HasPrefix(rest, "<script"):
			at = l.script(l.pastTag(at), "</script")
		case len(rest) > 1 && rest[0] == '<' && isLetter(rest[1]):
			at = l.tag(at)
		case strings.HasPrefix(rest, "{/"): // the end of one of Svelte's blocks
			at = l.past(at, "}")
		case rest[0] == '{':
			at = l.hole(at + 1)
			l.supply(",")
		default:
			at++
		}
	}
}

// pastTag gives the offset after a tag, whose attributes may hold a ">".
func (l *lexer) pastTag(at int) int {
	for at < l.limit && l.source[at] != '>' {
		if l.source[at] == '"' {
			at = l.past(at+1, `"`)
		} else {
			at++
		}
	}
	return min(at+1, l.limit)
}

func (l *lexer) script(start int, closer string) int {
	end := l.past(start, closer)
	l.limit = max(start, len(strings.TrimSuffix(l.source[:end], closer)))
	l.seek(start)
	l.code(0)
	l.closeTo(0)
	l.supply(";")
	l.limit = len(l.source)
	return end
}
