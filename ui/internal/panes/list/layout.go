package list

import (
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	inset = sheet.Margin + 2
	// boxRoom is taken by the box of a row that can be reviewed. Roomy rows all leave it.
	boxRoom     = 24
	rowPadding  = 6
	factsHeight = 19
	usualHeight = 80
	// mostKept is some pages of rows.
	mostKept = 400
)

// layout has the rows that have been set, for one width and theme.
type layout struct {
	width float32
	theme *look.Theme
	rows  map[int]*row
}

// row is a row with the headings that stand above it. Its height includes theirs.
type row struct {
	above  []heading
	words  excerpt
	height float32
	// facts and tracing are as it was last drawn.
	facts   Facts
	tracing sheet.Tracing
}

func (l *Pane) fit(width float32) {
	if theme := look.Current(); l.width != width || l.theme != theme {
		l.layout = layout{width: width, theme: theme}
		l.forgetRows()
	}
}

func (l *Pane) forgetRows() {
	l.rows = map[int]*row{}
	l.stack.Reset(l.content.Count + 1)
}

// margin is the room before a row's words.
func (l *Pane) margin() float32 {
	if l.content.Roomy {
		return inset + boxRoom
	}
	return inset
}

func (l *Pane) rowOf(i int) *row {
	r, known := l.rows[i]
	if known {
		return r
	}
	if len(l.rows) > mostKept {
		clear(l.rows)
	}
	r = &row{}
	r.above = l.content.headingsAbove(i)
	r.height = heightOf(r.above)
	if i < l.content.Count {
		r.words = l.excerptOf(l.content.Text(i))
		r.height += r.words.Height + 2*rowPadding + 1
		if l.content.Roomy || !l.content.Facts(i, l.theme.Palette()).isEmpty() {
			r.height += factsHeight
		}
	}
	l.rows[i] = r
	return r
}

// rowAt gives the row at a height, or -1.
func (l *Pane) rowAt(y float32) int {
	i := l.stack.At(y)
	if i < 0 || i == l.content.Count || y < l.stack.Top(i)+heightOf(l.rowOf(i).above) {
		return -1
	}
	return i
}
