package asciidoc

import (
	"cmp"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
)

var (
	attributeUse = lazy.Pattern(`\\?\{[\w-]+\}`)
	span         = lazy.Pattern(strings.Join([]string{
		"``.+?``|`[^`]+`", // code
		`\+\+\+.+?\+\+\+|\B\+[^+\s](?:[^+]*[^+\s])?\+\B`, // text that is passed through
		`\b(?:https?:|link:|xref:|mailto:|pass:|kbd:|btn:|icon:|image:|footnote:)[^\s\[]*\[[^\]]*\]`,
		`<<[^<>]+>>`, // a cross-reference
		`\*\*[^*]+\*\*|\B\*[^*\s](?:[^*]*[^*\s])?\*\B`, // bold
		`\b_[^_\s](?:[^_]*[^_\s])?_\b`,                 // italics
	}, "|"))
)

// substituted fills in attributes, as long as the text does not grow out of step with the file.
func (r *reader) substituted(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	room := credits.LongestLink + 8*len(text)
	return attributeUse().ReplaceAllStringFunc(text, func(use string) string {
		if use[0] == '\\' {
			return use[1:]
		}
		value, defined := r.attributes[use[1:len(use)-1]]
		if room -= len(value); !defined || room < 0 {
			return use
		}
		return value
	})
}

func (r *reader) inline(text string) string {
	text = r.substituted(strings.TrimSuffix(text, " +"))
	var out strings.Builder
	copied := 0
	for _, at := range span().FindAllStringIndex(text, -1) {
		out.WriteString(syntax.Escaped(text[copied:at[0]]))
		out.WriteString(markdownOfSpan(text[at[0]:at[1]]))
		copied = at[1]
	}
	return out.String() + syntax.Escaped(text[copied:])
}

func markdownOfSpan(text string) string {
	inner := strings.Trim(text, text[:1])
	switch text[0] {
	case '`':
		if len(inner) > 2 && inner[0] == '+' && inner[len(inner)-1] == '+' {
			inner = strings.Trim(inner, "+")
		}
		return syntax.CodeSpan(inner)
	case '+':
		return syntax.Escaped(inner)
	case '_':
		return "*" + syntax.Escaped(inner) + "*"
	case '*':
		if strings.HasPrefix(inner, "@") {
			return inner
		}
		return "**" + syntax.Escaped(inner) + "**"
	case '<':
		inner = strings.TrimSuffix(inner, ">>")
		return syntax.Escaped(strings.TrimSpace(inner[strings.IndexByte(inner, ',')+1:]))
	}
	return markdownOfMacro(text)
}

// markdownOfMacro reads "name:target[label]".
func markdownOfMacro(text string) string {
	target, label, _ := strings.Cut(text[:len(text)-1], "[")
	label = strings.Trim(strings.TrimSuffix(label, "^"), `"`)
	switch macro, name, _ := strings.Cut(target, ":"); macro {
	case "icon", "image":
		return ""
	case "footnote":
		return " (" + syntax.Escaped(label) + ")"
	case "link", "xref":
		target = name
	}
	label = cmp.Or(label, target)
	if !markup.SafeURL(target) {
		return syntax.Escaped(label)
	}
	return "[" + syntax.EscapedWith(label, "*[") + "](" + strings.ReplaceAll(target, `\`, "") + ")"
}
