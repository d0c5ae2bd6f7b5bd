package list

import (
	"sort"

	"changelens/ui/internal/look"
)

const (
	shortRow    = 54
	linePitch   = 19
	tallRow     = shortRow + linePitch
	groupHeight = 28
	// mostMeasured is the number of rows up to which each gets only the height that it needs.
	mostMeasured = 300
)

// layout is where the rows lie, for one width and theme.
type layout struct {
	width  float32
	theme  *look.Theme
	count  int
	groups []Group
	// height is that of every row, unless ends has the sum of the heights up to each.
	height   float32
	ends     []float32
	excerpts map[int]excerpt
}

func (l *Pane) lay(width float32) {
	theme := look.Current()
	if l.layout.width == width && l.layout.theme == theme {
		return
	}
	l.layout = layout{
		width:    width,
		theme:    theme,
		count:    l.content.Count,
		groups:   l.content.Groups,
		height:   shortRow,
		excerpts: map[int]excerpt{},
	}
	if !l.content.Roomy {
		return
	}
	l.layout.height = tallRow
	if l.content.Count > mostMeasured {
		return
	}
	var end float32
	for row := range l.content.Count {
		end += shortRow + float32(len(l.excerptOf(row).lines)-1)*linePitch
		l.layout.ends = append(l.layout.ends, end)
	}
}

func (y *layout) usualHeight() float32 { return max(shortRow, y.height) }

// above gives the height of the rows before one, headings aside.
func (y *layout) above(row int) float32 {
	if y.ends == nil || row == 0 {
		return float32(row) * y.height
	}
	return y.ends[row-1]
}

func (y *layout) extentOf(row int) (top, bottom float32) {
	groupsAbove := sort.Search(len(y.groups), func(i int) bool { return y.groups[i].First > row })
	headings := float32(groupsAbove) * groupHeight
	return headings + y.above(row), headings + y.above(row+1)
}

func (y *layout) topOfGroup(group int) float32 {
	return float32(group)*groupHeight + y.above(y.groups[group].First)
}

func (y *layout) total() float32 { return float32(len(y.groups))*groupHeight + y.above(y.count) }

// rowFrom gives the first row that ends below a height.
func (y *layout) rowFrom(height float32) int {
	return sort.Search(y.count, func(row int) bool {
		_, bottom := y.extentOf(row)
		return bottom > height
	})
}

// rowAt gives the row at a height, or -1.
func (y *layout) rowAt(height float32) int {
	if row := y.rowFrom(height); row < y.count {
		if top, _ := y.extentOf(row); top <= height {
			return row
		}
	}
	return -1
}
