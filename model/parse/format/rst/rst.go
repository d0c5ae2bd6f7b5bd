// Package rst reads reStructuredText, with Sphinx's roles and directives.
package rst

import (
	"slices"
	"strings"
	"unicode/utf8"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/roles"
	"changelens/model/parse/internal/syntax"
)

// Format is reStructuredText.
type Format struct{}

var signs = lazy.Pattern("(?m)^\\.\\. (?:[\\w-]+::|_.+:)|[\\s(]:[a-z:]+:`|\\s``[^`'\n]+``")

// Detect goes by the extension, or by directives, roles and literals.
func (Format) Detect(doc *format.Document) bool {
	if doc.MarkdownHeadings || doc.IsNamedMarkdown() {
		return false
	}
	return doc.HasExtension(".rst", ".rest") || signs().MatchString(doc.Head)
}

// Read writes the blocks as Markdown.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(ReadLines) }

var (
	directiveLine = lazy.Pattern(`^\.\. +([\w:-]+?) ?::(?: +(.*))?$`)
	tableBorder   = lazy.Pattern(`^(?:=+(?: +=+)+|\+-[-+]+\+)$`)
)

type reader struct {
	*outline.Outline
	roles.Reader
	// adornments are the styles of title, in the order of their first use, which gives their levels.
	adornments []string
	// targets are the addresses of named links.
	targets map[string]string
	// linked has the addresses that a link leads to.
	linked  map[string]bool
	tooDeep *syntax.LineError
}

// place is where a block goes: its margin in the outline, and how many blocks it lies in.
type place struct {
	margin int32
	depth  int
}

func (p place) deeper() place   { return place{p.margin, p.depth + 1} }
func (p place) indented() place { return place{p.margin + outline.Nested, p.depth} }

// ReadLines reads lines that are known to be reStructuredText.
func ReadLines(lines []syntax.Line) (*outline.Outline, error) {
	r := reader{Outline: outline.New(), targets: targetsIn(lines)}
	r.linked = addressesOf(r.targets)
	r.blocks(lines, place{})
	if r.tooDeep != nil {
		return nil, r.tooDeep
	}
	r.OwnTracker = r.CitesTickets
	return r.Outline, nil
}

// blocks adds the lines at the given place, whatever their own indentation.
func (r *reader) blocks(lines []syntax.Line, at place) {
	if at.depth > syntax.MaxNesting && len(lines) > 0 {
		r.tooDeep = syntax.NestingError(lines[0])
	}
	for len(lines) > 0 && r.tooDeep == nil {
		lines = lines[r.block(lines, at):]
	}
}

// block adds the block at lines[0], and counts its lines.
func (r *reader) block(lines []syntax.Line, at place) int {
	l := lines[0]
	if l.IsBlank() {
		return 1
	}
	if title, adornment, length := titleAt(lines); length > 0 && at.depth == 0 {
		r.addTitle(title, adornment)
		return length
	}
	switch marker := syntax.MarkerWidth(l.Text); {
	case syntax.IsAdornment(l.Text):
		return 1
	case anonymousAddress(l.Text) != "":
		r.keepUnlinked(l, at)
		return 1
	case l.Text == ".." || strings.HasPrefix(l.Text, ".. "):
		return r.explicitMarkup(lines, at)
	case ascii.OneOf(l.Text[0], "=+") && tableBorder().MatchString(l.Text):
		return r.table(lines, at.margin)
	case l.Text[0] == ':' && at.depth == 0 && isMetadata(l.Text):
		return r.field(lines)
	case marker > 0:
		return r.item(lines, marker, at.deeper())
	}
	return r.paragraph(lines, at.margin)
}

func (r *reader) addTitle(title syntax.Line, adornment string) {
	r.adornments = lists.With(r.adornments, adornment)
	level := slices.Index(r.adornments, adornment) + 1
	if len(r.Starts) > 0 {
		level++ // below the release that a directive or a role began
	}
	r.AddHeading(level, r.inline(title.Text), title.Number)
}

// explicitMarkup adds a directive, or skips a comment, a target or a footnote.
func (r *reader) explicitMarkup(lines []syntax.Line, at place) int {
	l := lines[0]
	end := syntax.IndentedEnd(lines, 1, l.Indent)
	if match := directiveLine().FindStringSubmatch(l.Text); match != nil {
		r.directive(match[1], match[2], lines[:end], at.deeper())
	} else if l.Text != ".." && !strings.HasPrefix(l.Text, ".. [") {
		// Only its own lines: writers put labels and tools' marks above indented lists.
		return min(end, paragraphEnd(lines))
	}
	return end
}

func (r *reader) paragraph(lines []syntax.Line, margin int32) int {
	l, end := lines[0], paragraphEnd(lines)
	text, literal := cutLiteralMark(syntax.Unwrapped(l.Text, lines[1:end]))
	r.AddParagraph(margin, syntax.WithoutBlockMark(r.inline(text)), l.Number)
	if !literal {
		return end
	}
	code := syntax.IndentedEnd(lines, end, l.Indent)
	r.AddCode(margin, lines[end:code])
	return code
}

func (r *reader) item(lines []syntax.Line, marker uint8, at place) int {
	l, own := lines[0], paragraphEnd(lines)
	end := syntax.IndentedEnd(lines, own, l.Indent)
	text, literal := cutLiteralMark(syntax.Unwrapped(l.Text[marker:], lines[1:own]))
	if heading, ok := releaseRole(text); ok {
		r.AddRelease(heading, l.Number)
		return own
	}
	r.AddBullet(at.margin, syntax.WithoutBlockMark(r.inline(text)), l.Number)
	if literal {
		code := syntax.IndentedEnd(lines[:end], own, l.Indent+int32(marker))
		r.AddCode(at.indented().margin, lines[own:code])
		own = code
	}
	r.blocks(lines[own:end], at.indented())
	return end
}

// paragraphEnd counts the lines before a gap, a bullet, a directive or a title.
func paragraphEnd(lines []syntax.Line) int {
	for end := 1; end < len(lines); end++ {
		l := lines[end]
		if l.IsBlank() || strings.HasPrefix(l.Text, ".. ") || startsItem(l, lines[0]) {
			return end
		}
		if _, _, length := titleAt(lines[end:]); length > 0 {
			return end
		}
	}
	return len(lines)
}

// startsItem takes a number for an item's only beside another item, since a sentence may wrap before one.
func startsItem(l, first syntax.Line) bool {
	if syntax.MarkerWidth(l.Text) == 0 {
		return false
	}
	return !ascii.IsDigit(l.Text[0]) || l.Indent <= first.Indent && syntax.MarkerWidth(first.Text) > 0
}

// cutLiteralMark reads the "::" that announces code.
func cutLiteralMark(text string) (string, bool) {
	text, literal := strings.CutSuffix(text, "::")
	if literal && text != "" && !strings.HasSuffix(text, " ") {
		text += ":"
	}
	return strings.TrimSpace(text), literal
}

// titleAt reads an underlined title, which may have a line above it too. Its length is zero if there is none.
func titleAt(lines []syntax.Line) (title syntax.Line, adornment string, length int) {
	if len(lines) < 2 || !lines[0].IsTextAtMargin() || lines[1].IsBlank() {
		return title, "", 0
	}
	first, second := lines[0], lines[1]
	if syntax.IsAdornment(first.Text) {
		if len(lines) > 2 && syntax.IsAdornment(lines[2].Text) && lines[2].Text[0] == first.Text[0] {
			return second, first.Text[:2], 3
		}
		return title, "", 0
	}
	if second.Indent > 0 || !syntax.IsAdornment(second.Text) {
		return title, "", 0
	}
	fits := len(second.Text) >= utf8.RuneCountInString(first.Text)
	if !fits && (len(second.Text) < 4 || syntax.MarkerWidth(first.Text) > 0) {
		return title, "", 0
	}
	return first, second.Text[:1], 2
}
