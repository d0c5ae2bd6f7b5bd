package parse

import (
	"slices"
	"strings"

	"changelens/model/markup"
)

// asciiDocFormat has "== 1.2.0", labels such as "Bug Fixes::", and attributes in its links.
var asciiDocFormat = format{
	detect: func(s sample) bool {
		return (s.extension == ".adoc" || s.extension == ".asciidoc" || s.extension == ".asc") && !s.markdownHeadings ||
			s.extension != ".rdoc" && !s.isMarkdown() && strings.HasPrefix(s.head, "= ") && strings.Contains(s.head, "\n== ")
	},
	read: readAdoc,
}

var (
	adocAttribute = pattern(`^:(!?[\w-]+!?):(?: +(.*))?$`)
	adocUnseen    = pattern(`^(?://.*|\[[^\]]*\]\]?|(?:ifn?def|ifeval|endif|include|toc|image)::.*\]|={4,}|\*{4,}|_{4,}|--|'''|<<<)$`)
	adocBullet    = pattern(`^(\*{1,5}|-|\.{1,5}|\d+\.)\s+`)
	adocUse       = pattern(`\\?\{[\w-]+\}`)
	// adocSpan matches code, passed text, a macro, a cross-reference and bold text.
	adocSpan = pattern("``.+?``|`[^`]+`|\\+\\+\\+.+?\\+\\+\\+|\\B\\+[^+\\s](?:[^+]*[^+\\s])?\\+\\B|" +
		`\b(?:https?:|link:|xref:|mailto:|pass:|kbd:|btn:|icon:|image:|footnote:)[^\s\[]*\[[^\]]*\]|<<[^<>]+>>|\*\*[^*]+\*\*|\B\*[^*\s](?:[^*]*[^*\s])?\*\B|\b_[^_\s](?:[^_]*[^_\s])?_\b`)
)

type adocReader struct {
	*document
	attributes map[string]string
	// bullets are the marks of the open lists, outermost first.
	bullets []string
	// attached is set by a "+", which keeps the next block in the list's item.
	attached bool
}

func readAdoc(lines []line) (*document, error) {
	r := adocReader{document: newDocument(), attributes: map[string]string{"nbsp": " ", "empty": "", "plus": "+", "sp": " "}}
	for len(lines) > 0 {
		lines = lines[r.block(lines):]
	}
	return r.document, nil
}

// block adds the block at lines[0], and counts its lines.
func (r *adocReader) block(lines []line) int {
	l := lines[0]
	if l.class == blankLine {
		return 1
	}
	if length := r.delimited(lines); length > 0 {
		return length
	}
	title := strings.TrimLeft(l.text, "=")
	switch attribute := adocAttribute().FindStringSubmatch(l.text); {
	case attribute != nil:
		if value := r.substituted(attribute[2]); len(value) <= longestLink {
			r.attributes[attribute[1]] = value
		}
	case adocUnseen().MatchString(l.text):
	case l.text == "+":
		r.attached = true
	case title != l.text && strings.HasPrefix(title, " ") && l.indent == 0:
		r.heading(len(l.text)-len(title), strings.Trim(title, " ="), l.number)
	case strings.HasSuffix(l.text, "::") && !adocBullet().MatchString(l.text):
		r.heading(textLabelLevel, strings.TrimRight(l.text, ":"), l.number)
	case len(l.text) > 1 && l.text[0] == '.' && isLetter(l.text[1]) && kindsOfHeading(l.text) != 0:
		r.heading(textLabelLevel, l.text[1:], l.number)
	case isUnderlined(lines):
		r.heading(1+strings.IndexByte("=-~^+", lines[1].text[0]), l.text, l.number)
		return 2
	default:
		return r.paragraph(lines)
	}
	return 1
}

// isUnderlined knows the older kind of title, whose line is as long as its text.
func isUnderlined(lines []line) bool {
	return len(lines) > 1 && isAdornment(lines[1].text) && strings.IndexByte("=-~^+", lines[1].text[0]) >= 0 &&
		max(len(lines[0].text)-len(lines[1].text), len(lines[1].text)-len(lines[0].text)) < 2 && lines[0].text[0] != '.'
}

func (r *adocReader) heading(level int, text string, number int32) {
	r.bullets = nil
	r.addHeading(level, r.inline(text), number)
}

// margin gives the place of a block that is no bullet, and ends the lists that it is not attached to.
func (r *adocReader) margin() int32 {
	if !r.attached {
		r.bullets = nil
	}
	r.attached = false
	return 2 * int32(len(r.bullets))
}

// delimited adds code or a table, or skips a comment. It counts their lines; an opener that is not closed has one.
func (r *adocReader) delimited(lines []line) int {
	opener := lines[0].text
	if strings.HasPrefix(opener, "```") {
		opener = "```"
	} else if !strings.HasPrefix(opener, "|===") && (len(opener) < 4 || strings.IndexByte("-./+", opener[0]) < 0 || strings.Trim(opener, opener[:1]) != "") {
		return 0
	}
	const longestBlock = 1000
	end := 1 + slices.IndexFunc(lines[1:min(len(lines), longestBlock)], func(l line) bool { return l.text == opener })
	if end > 0 && opener[0] != '/' {
		r.addCode(r.margin(), lines[1:end])
	}
	return end + 1
}

func (r *adocReader) paragraph(lines []line) int {
	l, end := lines[0], 1
	for ; end < len(lines); end++ {
		if next := lines[end].text; next == "" || next == "+" || isAdornment(next) || strings.HasSuffix(next, "::") || strings.HasPrefix(next, "== ") ||
			adocBullet().MatchString(next) || adocUnseen().MatchString(next) {
			break
		}
	}
	bullet := adocBullet().FindStringSubmatch(l.text)
	if bullet == nil {
		text := strings.Replace(unwrapped(l.text, lines[1:end]), ":: ", ": ", 1)
		if len(text) > 1 && text[0] == '.' && isLetter(text[1]) { // a block's title
			text = text[1:]
		}
		r.addParagraph(r.margin(), withoutBlockMark(r.inline(text)), l.number)
		return end
	}
	mark := strings.TrimLeft(bullet[1], "0123456789")
	r.bullets, r.attached = withItem(r.bullets, mark), false
	r.bullets = r.bullets[:slices.Index(r.bullets, mark)+1]
	r.addBullet(2*int32(len(r.bullets)-1), withoutBlockMark(r.inline(unwrapped(l.text[len(bullet[0]):], lines[1:end]))), l.number)
	return end
}

// substituted fills in attributes, as long as the text does not grow out of step with the file.
func (r *adocReader) substituted(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	room := longestLink + 8*len(text)
	return adocUse().ReplaceAllStringFunc(text, func(use string) string {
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

func (r *adocReader) inline(text string) string {
	text = r.substituted(strings.TrimSuffix(text, " +"))
	var out strings.Builder
	copied := 0
	for _, at := range adocSpan().FindAllStringIndex(text, -1) {
		out.WriteString(escaped(text[copied:at[0]], "*"))
		out.WriteString(asciiDocSpan(text[at[0]:at[1]]))
		copied = at[1]
	}
	return out.String() + escaped(text[copied:], "*")
}

func asciiDocSpan(text string) string {
	inner := strings.Trim(text, text[:1])
	switch text[0] {
	case '`':
		if len(inner) > 2 && inner[0] == '+' && inner[len(inner)-1] == '+' {
			inner = strings.Trim(inner, "+")
		}
		return codeSpan(inner)
	case '+':
		return escaped(inner, "*")
	case '_':
		return "*" + escaped(inner, "*") + "*"
	case '*':
		if strings.HasPrefix(inner, "@") {
			return inner
		}
		return "**" + escaped(inner, "*") + "**"
	case '<':
		inner = strings.TrimSuffix(inner, ">>")
		return escaped(strings.TrimSpace(inner[strings.IndexByte(inner, ',')+1:]), "*")
	}
	target, label, _ := strings.Cut(text[:len(text)-1], "[")
	label = strings.Trim(strings.TrimSuffix(label, "^"), `"`)
	switch macro, name, _ := strings.Cut(target, ":"); macro {
	case "icon", "image":
		return ""
	case "footnote":
		return " (" + escaped(label, "*") + ")"
	case "link", "xref":
		target = name
	}
	if label == "" {
		label = target
	}
	if !markup.SafeURL(target) {
		return escaped(label, "*")
	}
	return "[" + escaped(label, "*[") + "](" + strings.ReplaceAll(target, `\`, "") + ")"
}
