package impact

import (
	"errors"
	"slices"
	"strings"

	"changelens/model/internal/walk"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

// ErrLineGone says that a place can no longer be read: its file has changed, or it was in a stream.
var ErrLineGone = errors.New("the line is no longer there")

// Line reads a place's line from its file, for display only. A long one is cut to the part around the finding's name.
// Marked is how the line spells that name, or empty.
func (s *Scan) Line(finding upgrade.Finding, place upgrade.Place) (line, marked string, err error) {
	at := slices.IndexFunc(s.Roots, func(root *Scanned) bool { return root.Name == place.Root })
	if at < 0 || s.Roots[at].tree == nil {
		return "", "", ErrLineGone
	}
	text, err := new(walk.Reader).File(s.Roots[at].tree, place.File)
	if err != nil {
		return "", "", cause(err)
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if number == place.Line {
			line, marked = excerpt(strings.TrimSpace(line), finding.Name)
			return line, marked, nil
		}
	}
	return "", "", ErrLineGone
}

func excerpt(line, name string) (text, marked string) {
	const margin = 80
	marked, _, _ = strings.Cut(name, " ")
	at := findWord(line, marked)
	if at < 0 {
		marked = strings.TrimLeft(marked, "-")
		at = strings.Index(line, marked)
	}
	if at < 0 {
		at, marked = 0, ""
	}
	start, end := max(0, at-margin), min(len(line), at+len(marked)+margin)
	text = strings.ToValidUTF8(line[start:end], "")
	if start > 0 {
		text = "…" + text
	}
	if end < len(line) {
		text += "…"
	}
	return markup.Printable(text), marked
}
