package list

import (
	"strings"

	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const (
	inset = sheet.Margin + 2
	// boxRoom is taken by the box of a row that can be reviewed. Roomy rows all leave it.
	boxRoom = 24
	// mostExcerpts holds a measured list, and a few pages of any other.
	mostExcerpts = 2 * mostMeasured
)

// excerpt is as much of a row's words as fit.
type excerpt struct {
	font  typeset.Font
	lines []excerptLine
	// rightToLeft is the direction of the whole text, which its lines keep.
	rightToLeft bool
}

type excerptLine struct {
	text string
	// marks are the hits' places along the line.
	marks []sheet.Box
}

func (l *Pane) excerptOf(row int) excerpt {
	e, known := l.layout.excerpts[row]
	if known {
		return e
	}
	if len(l.layout.excerpts) > mostExcerpts {
		clear(l.layout.excerpts)
	}
	words := l.content.Text(row)
	theme := l.layout.theme
	width := l.layout.width - 2*inset
	text, hit := wayWithHit(words.Ways, l.content.Marked)
	e.font = look.Body
	e.rightToLeft = typeset.ReadsLeftwards(text)
	if words.Code {
		e.font = look.Code
	}
	if l.content.Roomy {
		width -= boxRoom
		if cut := theme.Wrap(text, e.font, width); cut < len(text) {
			e.lines = append(e.lines, l.marked(text[:cut], e))
			text = text[cut:]
			hit = search.Hit{Start: max(0, hit.Start-cut), End: max(0, hit.End-cut)}
		}
	}
	e.lines = append(e.lines, l.marked(theme.Excerpt(text, hit.Start, hit.End, e.font, width), e))
	l.layout.excerpts[row] = e
	return e
}

func wayWithHit(ways []string, marked search.Query) (string, search.Hit) {
	for _, way := range ways {
		if hits := marked.Hits(way); len(hits) > 0 {
			return way, hits[0]
		}
	}
	return ways[0], search.Hit{}
}

func (l *Pane) marked(text string, of excerpt) excerptLine {
	line := excerptLine{text: typeset.Directed(strings.TrimRight(text, " "), of.rightToLeft)}
	if hits := l.content.Marked.Hits(line.text); len(hits) > 0 {
		set := l.layout.theme.Line(line.text, of.font)
		for _, hit := range hits {
			line.marks = append(line.marks, set.Boxes(hit.Start, hit.End)...)
		}
	}
	return line
}
