package typeset

import (
	"slices"

	"changelens/model/markup"
)

const (
	narrowestCell = 56
	cellGap       = 12
	cellPadding   = 4
)

func (s *setter) table(rows []markup.Block, in column) {
	size := s.size - 1
	widths := s.cellWidths(rows, in.width, size)
	for _, row := range rows {
		s.rule(in)
		s.y += cellPadding
		top := s.y
		bottom := s.y
		left := in.left
		for i, cell := range row.Children {
			if i > 0 {
				s.text.WriteByte('\t')
			}
			if widths == nil { // too many columns: the cells stand under each other
				s.flow(cell.Spans, in, size, false)
			} else {
				s.y = top
				s.flow(cell.Spans, column{left, widths[i]}, size, false)
				left += widths[i] + cellGap
			}
			bottom = max(bottom, s.y)
		}
		s.text.WriteByte('\n')
		s.y = bottom + cellPadding
	}
	s.rule(in)
}

// cellWidths gives nil if the columns cannot stand side by side.
func (s *setter) cellWidths(rows []markup.Block, width, size float32) []float32 {
	var wanted []float32
	for _, row := range rows {
		for i, cell := range row.Children {
			if i == len(wanted) {
				wanted = append(wanted, 0)
			}
			natural := float32(1)
			for _, span := range cell.Spans {
				natural += s.ruler.Width(span.Text, fontOf(span.Style, size)) + 2*codeMargin
			}
			wanted[i] = max(wanted[i], natural)
		}
	}
	widths := Share(wanted, width-cellGap*float32(len(wanted)-1))
	for i, given := range widths {
		if given < min(wanted[i], narrowestCell) {
			return nil
		}
	}
	return widths
}

// Share divides room among claims: the modest get what they ask, and the others equal parts of the rest.
func Share(wanted []float32, room float32) []float32 {
	limit := room
	for i, claim := range slices.Sorted(slices.Values(wanted)) {
		if limit = room / float32(len(wanted)-i); claim > limit {
			break
		}
		room -= claim
	}
	given := make([]float32, len(wanted))
	for i, claim := range wanted {
		given[i] = min(claim, limit)
	}
	return given
}
