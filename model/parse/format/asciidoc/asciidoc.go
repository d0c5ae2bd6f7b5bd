// Package asciidoc reads "== 1.2.0", labels such as "Bug Fixes::", and attributes in links.
package asciidoc

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Format is AsciiDoc.
type Format struct{}

// Detect goes by the extension, or by a title with sections.
func (Format) Detect(doc *format.Document) bool {
	if doc.HasExtension(".adoc", ".asciidoc", ".asc") {
		return !doc.MarkdownHeadings
	}
	hasTitles := strings.HasPrefix(doc.Head, "= ") && strings.Contains(doc.Head, "\n== ")
	return hasTitles && doc.Extension != ".rdoc" && !doc.IsMarkdown()
}

// Read writes the blocks as Markdown.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var (
	attributeLine = lazy.Pattern(`^:(!?[\w-]+!?):(?: +(.*))?$`)
	unseenLine    = lazy.Pattern(`^(?://.*|\[[^\]]*\]\]?|(?:ifn?def|ifeval|endif|include|toc|image)::.*\]|` +
		`={4,}|\*{4,}|_{4,}|--|'''|<<<)$`)
	bullet = lazy.Pattern(`^(\*{1,5}|-|\.{1,5}|\d+\.)\s+`)
)

// underlines are in the order of their levels.
const underlines = "=-~^+"

type reader struct {
	*outline.Outline
	attributes map[string]string
	// bullets are the marks of the open lists, outermost first.
	bullets []string
	// attached is set by a "+", which keeps the next block in the list's item.
	attached bool
}

func read(lines []syntax.Line) (*outline.Outline, error) {
	r := reader{Outline: outline.New(), attributes: map[string]string{"nbsp": " ", "empty": "", "plus": "+", "sp": " "}}
	for len(lines) > 0 {
		lines = lines[r.block(lines):]
	}
	return r.Outline, nil
}

// block adds the block at lines[0], and counts its lines.
func (r *reader) block(lines []syntax.Line) int {
	l := lines[0]
	if l.IsBlank() {
		return 1
	}
	if length := r.delimited(lines); length > 0 {
		return length
	}
	level, title := syntax.EqualsHeadingOf(l)
	switch attribute := attributeLine().FindStringSubmatch(l.Text); {
	case attribute != nil:
		if value := r.substituted(attribute[2]); len(value) <= credits.LongestLink {
			r.attributes[attribute[1]] = value
		}
	case unseenLine().MatchString(l.Text):
	case l.Text == "+":
		r.attached = true
	case level > 0:
		r.heading(level, title, l.Number)
	case strings.HasSuffix(l.Text, "::") && !bullet().MatchString(l.Text):
		r.heading(syntax.TextLabelLevel, strings.TrimRight(l.Text, ":"), l.Number)
	case isBlockTitle(l.Text) && labels.NamesKind(l.Text):
		r.heading(syntax.TextLabelLevel, l.Text[1:], l.Number)
	case isUnderlined(lines):
		r.heading(1+strings.IndexByte(underlines, lines[1].Text[0]), l.Text, l.Number)
		return 2
	default:
		return r.paragraph(lines)
	}
	return 1
}

func isBlockTitle(text string) bool {
	return len(text) > 1 && text[0] == '.' && ascii.IsLetter(text[1])
}

// isUnderlined knows the older kind of title, whose line is as long as its text.
func isUnderlined(lines []syntax.Line) bool {
	if len(lines) < 2 || lines[0].Text[0] == '.' {
		return false
	}
	under := lines[1].Text
	excess := len(under) - len(lines[0].Text)
	return syntax.IsAdornment(under) && ascii.OneOf(under[0], underlines) && max(excess, -excess) < 2
}

func (r *reader) heading(level int, text string, number int32) {
	r.bullets = nil
	r.AddHeading(level, r.inline(text), number)
}

// margin gives the place of a block that is no bullet, and ends the lists that it is not attached to.
func (r *reader) margin() int32 {
	if !r.attached {
		r.bullets = nil
	}
	r.attached = false
	return outline.Nested * int32(len(r.bullets))
}

// delimited adds code or a table, or skips a comment. It counts their lines; an opener that is not closed has one.
func (r *reader) delimited(lines []syntax.Line) int {
	const longestBlock = 1000
	closer := closerOf(lines[0].Text)
	if closer == "" {
		return 0
	}
	inReach := lines[1:min(len(lines), longestBlock)]
	end := 1 + slices.IndexFunc(inReach, func(l syntax.Line) bool { return l.Text == closer })
	if end > 0 && closer[0] != '/' {
		r.AddCode(r.margin(), lines[1:end])
	}
	return end + 1
}

// closerOf gives "" for a line that opens no block.
func closerOf(opener string) string {
	switch {
	case strings.HasPrefix(opener, "```"):
		return "```"
	case strings.HasPrefix(opener, "|==="):
		return opener
	case len(opener) >= 4 && ascii.OneOf(opener[0], "-./+") && syntax.IsRepeated(opener):
		return opener
	}
	return ""
}

func (r *reader) paragraph(lines []syntax.Line) int {
	first, end := lines[0], 1
	for end < len(lines) && !endsParagraph(lines[end].Text) {
		end++
	}
	match := bullet().FindStringSubmatch(first.Text)
	if match == nil {
		text := strings.Replace(syntax.Unwrapped(first.Text, lines[1:end]), ":: ", ": ", 1)
		if isBlockTitle(text) {
			text = text[1:]
		}
		r.AddParagraph(r.margin(), syntax.WithoutBlockMark(r.inline(text)), first.Number)
		return end
	}
	mark := strings.TrimLeft(match[1], "0123456789")
	r.bullets = lists.With(r.bullets, mark)
	depth := slices.Index(r.bullets, mark)
	r.bullets = r.bullets[:depth+1]
	r.attached = false
	text := syntax.Unwrapped(first.Text[len(match[0]):], lines[1:end])
	r.AddBullet(outline.Nested*int32(depth), syntax.WithoutBlockMark(r.inline(text)), first.Number)
	return end
}

func endsParagraph(text string) bool {
	switch {
	case text == "", text == "+", syntax.IsAdornment(text):
		return true
	case strings.HasSuffix(text, "::"), strings.HasPrefix(text, "== "):
		return true
	}
	return bullet().MatchString(text) || unseenLine().MatchString(text)
}
