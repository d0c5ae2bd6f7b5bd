// Package markdown reads Markdown by its lines, as its writers meant it and not as CommonMark would.
package markdown

import (
	"cmp"
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/roles"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format takes any text.
type Format struct{}

// Detect accepts all.
func (Format) Detect(*format.Document) bool { return true }

// Read classes the lines, and drops front matter, comments and link definitions.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(ReadLines) }

type scanner struct {
	*outline.Outline
	// unclosed remembers how far each sort of opener was searched in vain, so that no search is repeated.
	unclosed map[string]int
	// headingMargin is the indentation of the last release's heading, which the headings below it may share.
	headingMargin int32
	// releaseLevel is that of the last heading at the margin that opens with a version.
	releaseLevel uint8
	roles        roles.Reader
}

// ReadLines reads lines that are known to be Markdown.
func ReadLines(lines []syntax.Line) (*outline.Outline, error) {
	lines = withGluedHeadingsCut(lines)
	s := scanner{
		Outline:  &outline.Outline{Lines: lines, Definitions: map[string]string{}},
		unclosed: map[string]int{},
	}
	var depths []int32
	for i := s.skipFrontMatter(); i < len(lines); i++ {
		i = s.classify(i)
		switch l := lines[i]; l.Class {
		case syntax.Bullet:
			for len(depths) > 0 && depths[len(depths)-1] >= l.Indent {
				depths = depths[:len(depths)-1]
			}
			if depths = append(depths, l.Indent); len(depths) > syntax.MaxNesting {
				return nil, syntax.NestingError(l)
			}
		case syntax.Heading:
			depths = depths[:0]
		default:
		}
	}
	return s.Outline, nil
}

func (s *scanner) skipFrontMatter() int {
	if len(s.Lines) < 2 {
		return 0
	}
	fence := s.Lines[0].Text
	if fence != "---" && fence != "+++" {
		return 0
	}
	key, _, isField := strings.Cut(strings.Replace(s.Lines[1].Text, " =", ":", 1), ":")
	if !isField || strings.Contains(key, " ") {
		return 0
	}
	for end := 1; end < len(s.Lines); end++ {
		if s.Lines[end].Text == fence {
			s.erase(0, end)
			return end + 1
		}
	}
	return 0
}

func (s *scanner) erase(first, last int) {
	for i := first; i <= last; i++ {
		s.Lines[i].Erase()
	}
}

// classify classes the line at i, with those that belong to it, and returns the last of them.
func (s *scanner) classify(i int) int {
	l := &s.Lines[i]
	if l.IsBlank() {
		return i
	}
	if isTarget(l.Text) {
		l.Erase()
		return i
	}
	l.Text = s.withoutRoles(l.Text)
	if level, title := syntax.HeadingOf(l.Text); level > 0 && s.takesHeading(l.Indent, level, title) {
		l.MakeHeading(level, title)
		return i
	}
	if syntax.IsRule(l.Text) && l.Indent < 2 {
		l.Class = syntax.Rule
		return i
	}
	if l.Marker = syntax.MarkerWidth(l.Text); l.Marker > 0 {
		l.Class = syntax.Bullet
		return s.fence(i)
	}
	if last := s.fence(i); last > i {
		return last
	}
	if strings.HasPrefix(l.Text, "<!--") {
		return s.comment(i)
	}
	if label, address, ok := definitionOf(l.Text); ok {
		s.Definitions[label] = cmp.Or(s.Definitions[label], address)
		l.Erase()
		return i
	}
	if i+1 < len(s.Lines) {
		if level := underlineLevel(*l, s.Lines[i+1]); level > 0 {
			l.MakeHeading(level, l.Text)
			s.Lines[i+1].Erase()
		}
	}
	return i
}

// takesHeading tells a heading that has slipped in from one inside a note. Only a release's may be the first to slip.
func (s *scanner) takesHeading(indent int32, level uint8, title string) bool {
	if indent < 2 {
		s.headingMargin = 0
		if strings.Contains(vocab.First(strings.TrimPrefix(title, "Version ")), ".") {
			s.releaseLevel = level
		}
		return true
	}
	if indent == s.headingMargin && level > 1 {
		return true
	}
	if indent > 3 || s.releaseLevel != 0 && level != s.releaseLevel {
		return false
	}
	if heading, ok := headings.OfMarkdown(title); !ok || heading.RunsOn || heading.Version.Places() < 2 {
		return false
	}
	s.headingMargin = indent
	return true
}

// underlineLevel gives the level of a heading that next underlines, or zero.
func underlineLevel(title, next syntax.Line) uint8 {
	if next.Indent > 0 || len(next.Text) < 2 || !syntax.IsRepeated(next.Text) {
		return 0
	}
	if title.Indent > 3 || title.Indent > 0 && !strings.HasPrefix(next.Text, "===") {
		return 0
	}
	if len(title.Text) > syntax.LongestUnderlined || ascii.OneOf(title.Text[0], "|>") {
		return 0
	}
	fits := len(next.Text) >= len(title.Text)
	switch mark := next.Text[0]; {
	case mark == '=':
		return 1
	case mark == '-' && (fits || !strings.HasSuffix(title.Text, ".")):
		return 2
	case mark == '`' && fits && ascii.IsDigit(title.Text[0]) && isRelease(title.Text):
		return 2
	case ascii.OneOf(mark, "~^+*") && fits && len(next.Text) > 3:
		return 3
	}
	return 0
}

// isRelease keeps a version that is underlined with backticks from opening code.
func isRelease(title string) bool {
	heading, ok := headings.OfMarkdown(title)
	return ok && heading.IsNumbered() && (heading.Bare || heading.HasDate)
}

// definitionOf reads "[label]: address".
func definitionOf(text string) (label, address string, ok bool) {
	if text[0] != '[' || strings.HasPrefix(text, "[^") {
		return "", "", false
	}
	label, rest, _ := strings.Cut(text[1:], "]")
	rest, ok = strings.CutPrefix(rest, ":")
	address, title, _ := strings.Cut(strings.TrimSpace(rest), " ")
	title = strings.TrimSpace(title)
	wordsFollow := title != "" && !ascii.OneOf(title[0], `"'(`)
	if !ok || wordsFollow || !strings.ContainsAny(address, "/#.") {
		return "", "", false
	}
	return strings.ToLower(label), strings.Trim(address, "<>"), true
}
