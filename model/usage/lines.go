package usage

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/internal/walk"
)

// Line is one of the lines around a place, as its file has it now.
type Line struct {
	Number int
	// Indent counts columns, with four for a tab.
	Indent int
	Quote
}

// Span asks for the lines from First to Last, as far as a file has them, with a subject's Name marked where it stands.
type Span struct {
	First, Last int
	Name        string
}

// ReadLines reads lines of a file on the disk.
func ReadLines(path string, span Span) ([]Line, error) {
	return linesIn(os.DirFS(filepath.Dir(path)), filepath.Base(path), span)
}

// ReadLines reads lines of a place's file, which need not be on the disk.
func (s *Scan) ReadLines(of Place, span Span) ([]Line, error) {
	at := slices.IndexFunc(s.Roots, func(root *Scanned) bool { return root.Name == of.Root })
	if at < 0 || s.Roots[at].tree == nil {
		return nil, ErrLineGone
	}
	return linesIn(s.Roots[at].tree, of.File, span)
}

func linesIn(tree fs.FS, file string, span Span) ([]Line, error) {
	text, err := new(walk.Reader).File(tree, file)
	if err != nil {
		return nil, cause(err)
	}
	var lines []Line
	number := 0
	for line := range strings.Lines(text) {
		number++
		if number > span.Last {
			break
		}
		if number >= span.First {
			quoted := quoteName(strings.TrimSpace(line), span.Name)
			lines = append(lines, Line{Number: number, Indent: indentOf(line), Quote: quoted})
		}
	}
	return lines, nil
}

func indentOf(line string) int {
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(indent) + 3*strings.Count(indent, "\t")
}
