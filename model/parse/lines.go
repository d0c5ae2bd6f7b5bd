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

func nestingError(at line) *LineError {
	return &LineError{int(at.number), fmt.Sprintf("lists nest deeper than the limit of %d levels", maxNesting)}
}
