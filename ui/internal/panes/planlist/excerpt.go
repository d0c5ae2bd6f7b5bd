package planlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"changelens/model/markup"
	"changelens/model/usage"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	linePitch   = 20
	linePadding = 6
)

// excerpt is places that stand close together in one file, with the lines around them.
type excerpt struct {
	places []place
	excerptText
}

// excerptText is empty until it has been read.
type excerptText struct {
	lines []usage.Line
	// trouble says why the lines are missing, or may not be the places'.
	trouble string
}

func (e *excerpt) isGuess() bool { return e.places[0].isGuess }

func (e *excerpt) span() usage.Span {
	return usage.Span{First: max(1, e.places[0].line-margin), Last: e.places[len(e.places)-1].line + margin}
}

// reaches reports whether the next place fits in.
func (e *excerpt) reaches(next place) bool {
	first := e.places[0]
	span := e.span()
	sameFile := next.file == first.file && next.path == first.path
	isClose := next.line > first.line && next.line <= span.Last+margin
	return sameFile && isClose && next.line+margin-span.First < longestExcerpt
}

// read waits for the disk.
func (e *excerpt) read() excerptText {
	lines, err := e.places[0].read(e.span())
	if err != nil {
		return excerptText{trouble: "It cannot be read now: " + err.Error() + "."}
	}
	text := excerptText{lines: lines}
	for _, at := range e.places {
		marked, _ := at.read(usage.Span{First: at.line, Last: at.line, Name: at.name})
		row := at.line - e.span().First
		if len(marked) == 0 || row >= len(lines) || at.hasLeft(marked[0]) {
			text.trouble = "The file has changed since it was searched."
			continue
		}
		lines[row] = marked[0]
	}
	return text
}

func (l *Pane) drawExcerpt(p *sheet.Pen, area sheet.Box, e *excerpt) float32 {
	first := e.places[0]
	p.RuleAbove(area)
	middle := area.Y + 16
	name := sheet.Control{Style: sheet.Link, Do: func() {
		whole := cmp.Or(first.path, first.file) + ":" + strconv.Itoa(first.line)
		l.host.Copy(whole, whole)
	}}
	open := sheet.Control{Label: "Open in editor", Style: sheet.Link, Do: func() { l.open(first) }}
	name.Label = p.Theme.Tail(markup.Printable(first.label()), look.Plain, area.W-p.WidthOf(open)-sheet.Margin)
	p.Control(area.X, middle, name)
	if first.path != "" {
		p.Before(area.Right(), middle, open)
	}
	area.Y += 32
	if e.trouble != "" {
		area.Y = p.Say(area, e.trouble, look.Small, p.Colours.Amber) + 4
	}
	count := len(e.lines)
	if e.lines == nil && e.trouble == "" { // the room is kept, so that nothing jumps when they come
		count = e.span().Last - e.span().First + 1
	}
	if count == 0 {
		return area.Y
	}
	area.H = float32(count)*linePitch + 2*linePadding
	p.Frame(area, 6, p.Colours.Page, p.Colours.Line)
	for i, line := range e.lines {
		row := sheet.Box{X: area.X + 2, Y: area.Y + linePadding + float32(i)*linePitch, W: area.W - 4, H: linePitch}
		l.drawLine(p, row, e, line)
	}
	return area.Bottom()
}

func (l *Pane) drawLine(p *sheet.Pen, row sheet.Box, e *excerpt, line usage.Line) {
	ink := p.Colours.Muted
	if at := slices.IndexFunc(e.places, func(at place) bool { return at.line == line.Number }); at >= 0 {
		ink = p.Colours.Text
		own := e.places[at]
		p.RowGround(row, false, p.Spot(row, sheet.RoleLink, "Open "+own.label(), func() { l.open(own) }))
	}
	middle := row.Middle()
	x := row.X + 8 + p.Measure(strconv.Itoa(e.span().Last), look.Code)
	p.TextBefore(x, middle, strconv.Itoa(line.Number), look.Code, ink)
	x += 14 + p.Measure(strings.Repeat(" ", e.indentOf(line)), look.Code)

	name := line.Text[line.Start:line.End]
	text := p.Theme.Excerpt(line.Text, line.Start, line.End, look.Code, row.Right()-8-x)
	start := line.Start
	if !strings.HasPrefix(text, line.Text[:line.End]) { // it has been shifted to show the name
		start = strings.Index(text, name)
	}
	if name != "" && start >= 0 {
		for _, box := range p.Theme.Line(text, look.Code).Boxes(start, start+len(name)) {
			p.Round(sheet.Box{X: x + box.X - 1, Y: middle - 9, W: box.W + 2, H: 19}, 3, p.Colours.Mark)
		}
	}
	p.Text(x, middle, text, look.Code, ink)
}

// indentOf leaves out the indent that all the lines have.
func (e *excerpt) indentOf(line usage.Line) int {
	const deepest = 12
	shared := line.Indent
	for _, other := range e.lines {
		if other.Text != "" {
			shared = min(shared, other.Indent)
		}
	}
	return min(deepest, line.Indent-shared)
}
