package syntax

import (
	"fmt"
	"strings"

	"changelens/model/internal/lazy"
)

// The limits on one file. The largest real changelogs known are a hundred times smaller.
const (
	maxLines     = 1_000_000
	maxLineBytes = 64 << 10
	MaxNesting   = 64
)

// LineError is a fault at one line of a file.
type LineError struct {
	Line  int
	Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// NestingError refuses a list that nests beyond MaxNesting.
func NestingError(at Line) *LineError {
	cause := fmt.Sprintf("lists nest deeper than the limit of %d levels", MaxNesting)
	return &LineError{Line: int(at.Number), Cause: cause}
}

// Split cuts tidy text into lines, each of which is blank or text.
func Split(text string) ([]Line, error) {
	count := strings.Count(text, "\n") + 1
	if count > maxLines+1 {
		return nil, &LineError{Line: maxLines + 1, Cause: "the file is longer than the limit of 1,000,000 lines"}
	}
	lines := make([]Line, 0, count)
	for raw := range strings.Lines(text) {
		if len(raw) > maxLineBytes+1 {
			cause := fmt.Sprintf("the line is longer than the limit of %d KB", maxLineBytes>>10)
			return nil, &LineError{Line: len(lines) + 1, Cause: cause}
		}
		lines = append(lines, LineOf(raw, int32(len(lines)+1)))
	}
	return lines, nil
}

// LineOf makes a line that is blank or text.
func LineOf(raw string, number int32) Line {
	l := Line{Number: number}
	end := len(raw)
	for end > 0 && (raw[end-1] == '\n' || raw[end-1] == ' ' || raw[end-1] == '\t') {
		end-- // strings.TrimRight would build its set again for each line
	}
	l.Indent, l.Text = cutIndent(raw[:end])
	if l.Text != "" {
		l.Class = Text
	}
	return l
}

func cutIndent(text string) (indent int32, rest string) {
	const tabStop = 4
	for i := range len(text) {
		switch text[i] {
		case ' ':
			indent++
		case '\t':
			indent += tabStop - indent%tabStop
		default:
			return indent, text[i:]
		}
	}
	return indent, ""
}

var colourCode = lazy.Pattern("\x1b\\[[0-9;]*m")

// Tidy undoes what editors, web pages and terminals do to text: line endings, no-break spaces, colour codes,
// page breaks, and the byte order mark that stays behind when a release is put in front of it.
func Tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	for _, pair := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"\ufeff", ""}, {"\f", ""}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
