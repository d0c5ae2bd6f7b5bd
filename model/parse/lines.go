package parse

import (
	"fmt"
	"strings"
)

// class is what a line is, as far as the outline of a changelog goes.
type class uint8

const (
	blankLine class = iota
	textLine
	bulletLine
	headingLine
	// codeLine is a fence or a line between fences.
	codeLine
	ruleLine
)

// line is a line of the file. Changelogs are cut into notes by lines and not by a CommonMark
// parser, because real ones indent their lists in ways that such a parser misreads.
type line struct {
	// text has no indentation; a heading's has no marks.
	text   string
	number int32
	indent int32
	class  class
	// level is a heading's.
	level uint8
	// marker is the width of a bullet with the spaces after it.
	marker uint8
}

func (l line) body() string { return l.text[l.marker:] }

func (l line) ordered() bool { return l.class == bulletLine && isDigit(l.text[0]) }

// scanner classes a file's lines, and drops front matter, comments and link definitions.
type scanner struct {
	lines       []line
	definitions map[string]string
	// unclosed remembers how far each sort of opener was searched in vain, so that no search is repeated.
	unclosed map[string]int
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
				return nil, &LineError{int(l.number), fmt.Sprintf("lists nest deeper than the limit of %d levels", maxNesting)}
			}
		case headingLine:
			depths = depths[:0]
		}
	}
	return &document{lines: lines, definitions: s.definitions}, nil
}

func splitLines(text string) ([]line, error) {
	count := strings.Count(text, "\n") + 1
	if count > maxLines+1 {
		return nil, &LineError{maxLines + 1, "the file is longer than the limit of 1,000,000 lines"}
	}
	lines := make([]line, 0, count)
	for raw := range strings.Lines(text) {
		l := line{number: int32(len(lines) + 1)}
		if len(raw) > maxLineBytes+1 {
			return nil, &LineError{int(l.number), fmt.Sprintf("the line is longer than the limit of %d KB", maxLineBytes>>10)}
		}
		l.indent, l.text = cutIndent(strings.TrimRight(raw, " \t\n"))
		if l.text != "" {
			l.class = textLine
		}
		lines = append(lines, l)
	}
	return lines, nil
}

func cutIndent(text string) (int32, string) {
	var indent int32
	for {
		switch {
		case strings.HasPrefix(text, " "):
			indent, text = indent+1, text[1:]
		case strings.HasPrefix(text, "\t"):
			indent, text = indent+4-indent%4, text[1:]
		default:
			return indent, text
		}
	}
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
	if level, text := headingOf(l.text); level > 0 && l.indent < 2 {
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

func (s *scanner) comment(first int) int {
	for last := first; last < len(s.lines) && s.unclosed["<!--"] == 0; last++ {
		if _, after, closed := strings.Cut(s.lines[last].text, "-->"); closed {
			number, indent := s.lines[last].number, s.lines[first].indent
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
