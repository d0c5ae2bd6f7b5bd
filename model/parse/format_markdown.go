package parse

import "strings"

// scanner classes a file's lines, and drops front matter, comments and link definitions.
type scanner struct {
	lines       []line
	definitions map[string]string
	// unclosed remembers how far each sort of opener was searched in vain, so that no search is repeated.
	unclosed map[string]int
	// headingMargin is the indentation of the last release's heading, which the headings below it may share.
	headingMargin int32
	// releaseLevel is that of the last heading at the margin that opens with a version.
	releaseLevel uint8
	doubts       []doubt
}

var markdownFormat = format{read: readMarkdown}

func readMarkdown(lines []line) (*document, error) {
	s := scanner{lines: lines, definitions: map[string]string{}, unclosed: map[string]int{}}
	var depths []int32
	for i := s.skipFrontMatter(); i < len(lines); i++ {
		i = s.classify(i)
		switch l := lines[i]; l.class {
		case bulletLine:
			for len(depths) > 0 && depths[len(depths)-1] >= l.indent {
				depths = depths[:len(depths)-1]
			}
			if depths = append(depths, l.indent); len(depths) > maxNesting {
				return nil, nestingError(l)
			}
		case headingLine:
			depths = depths[:0]
		}
	}
	return &document{lines: lines, definitions: s.definitions, doubts: s.doubts}, nil
}

func (s *scanner) skipFrontMatter() int {
	if len(s.lines) < 2 || s.lines[0].text != "---" && s.lines[0].text != "+++" {
		return 0
	}
	if key, _, found := strings.Cut(strings.Replace(s.lines[1].text, " =", ":", 1), ":"); !found || strings.Contains(key, " ") {
		return 0
	}
	for end := 1; end < len(s.lines); end++ {
		if s.lines[end].text == s.lines[0].text {
			s.erase(0, end)
			return end + 1
		}
	}
	return 0
}

func (s *scanner) erase(first, last int) {
	for i := first; i <= last; i++ {
		s.lines[i] = line{number: s.lines[i].number}
	}
}

// classify classes the line at i, with those that belong to it, and returns the last of them.
func (s *scanner) classify(i int) int {
	l := &s.lines[i]
	if l.class == blankLine {
		return i
	}
	l.text = withMarkdownLinks(l.text)
	if level, text := headingOf(l.text); level > 0 && s.takesHeading(l.indent, level, text) {
		l.class, l.level, l.text = headingLine, level, text
		return i
	}
	if isRule(l.text) && l.indent < 2 {
		l.class = ruleLine
		return i
	}
	if l.marker = markerOf(l.text); l.marker > 0 {
		l.class = bulletLine
		return s.fence(i)
	}
	if last := s.fence(i); last > i {
		return last
	}
	if strings.HasPrefix(l.text, "<!--") {
		return s.comment(i)
	}
	if label, address, ok := definitionOf(l.text); ok {
		if _, defined := s.definitions[label]; !defined {
			s.definitions[label] = address
		}
		s.erase(i, i)
		return i
	}
	if i+1 < len(s.lines) {
		if level := underlineLevel(*l, s.lines[i+1]); level > 0 {
			l.class, l.level = headingLine, level
			s.erase(i+1, i+1)
		}
	}
	return i
}

// takesHeading tells a heading that has slipped in from one inside a note. Only a release's may be the first to slip.
func (s *scanner) takesHeading(indent int32, level uint8, title string) bool {
	if indent < 2 {
		s.headingMargin = 0
		if first, _, _ := strings.Cut(strings.TrimPrefix(title, "Version "), " "); strings.Contains(first, ".") {
			s.releaseLevel = level
		}
		return true
	}
	if indent == s.headingMargin && level > 1 {
		return true
	}
	heading, ok := releaseHeadingOf(title)
	if indent > 3 || !ok || heading.runsOn || heading.version.Places() < 2 || s.releaseLevel != 0 && level != s.releaseLevel {
		return false
	}
	s.headingMargin = indent
	return true
}

func (s *scanner) comment(first int) int {
	for last := first; last < len(s.lines) && s.unclosed["<!--"] == 0; last++ {
		if _, after, closed := strings.Cut(s.lines[last].text, "-->"); closed {
			number, indent := s.lines[last].number, s.lines[first].indent
			s.doubtHidden(s.lines[first:last])
			s.erase(first, last)
			if after = strings.TrimSpace(after); after != "" {
				s.lines[last] = line{text: after, number: number, indent: indent, class: textLine}
			}
			return last
		}
	}
	s.unclosed["<!--"] = len(s.lines)
	return first
}

// doubtHidden notices a release inside a comment, as when one is left open until the next.
func (s *scanner) doubtHidden(comment []line) {
	for _, l := range comment {
		_, title := headingOf(l.text)
		if heading, ok := releaseHeadingOf(title); ok && heading.version.Places() > 1 && !heading.pending && (s.releaseLevel > 0 || !heading.date.IsZero()) {
			s.doubts = append(s.doubts, doubt{l.number, "this release is inside a comment, and was not read", heading.version})
		}
	}
}
