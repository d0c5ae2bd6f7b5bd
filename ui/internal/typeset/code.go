package typeset

import (
	"strings"

	"changelens/model/markup"
)

var editGrounds = map[Tone]ShapeKind{Added: AddedLine, Removed: RemovedLine}

func (s *setter) code(block markup.Block, in column) {
	const margin = 12
	top := s.y
	start := s.text.Len()
	firstRun := len(s.Runs)
	s.y += padding
	s.flow(block.Spans, column{in.left + margin, in.width - 2*margin}, s.size, true)
	s.y += padding
	s.Shapes = append(s.Shapes, Shape{Box{in.left, top, in.width, s.y - top}, Panel})
	if isDiff(block.Language, s.text.String()[start:]) {
		s.markEdits(s.Runs[firstRun:], start, in)
	}
	s.text.WriteByte('\n')
}

// isDiff also knows one whose fence names no language: it adds and removes, and its other lines are indented.
func isDiff(language, code string) bool {
	if language != "" {
		return strings.Contains(language, "diff") || language == "patch"
	}
	seen := map[Tone]bool{}
	for line := range strings.Lines(code) {
		if !strings.ContainsAny(line[:1], "+-@ \n") {
			return false
		}
		seen[editOf(line)] = true
	}
	return seen[Added] && seen[Removed]
}

func editOf(line string) Tone {
	switch {
	case strings.HasPrefix(line, "+++ "), strings.HasPrefix(line, "--- "): // these name the files
		return Ordinary
	case strings.HasPrefix(line, "+"):
		return Added
	case strings.HasPrefix(line, "-"):
		return Removed
	}
	return Ordinary
}

// markEdits colours the runs of a diff, which begins at an offset of the text. A line that wraps keeps its colour.
func (s *setter) markEdits(runs []Run, offset int, in column) {
	for line := range strings.Lines(s.text.String()[offset:]) {
		offset += len(line)
		edit := editOf(line)
		for ; len(runs) > 0 && runs[0].Start < offset; runs = runs[1:] {
			run := &runs[0]
			run.Tone = edit
			if edit != Ordinary {
				s.Shapes = append(s.Shapes, Shape{Box{in.left, run.Y, in.width, run.H}, editGrounds[edit]})
			}
		}
	}
}
