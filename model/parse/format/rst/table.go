package rst

import (
	"slices"
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// table adds a simple table or a grid, and counts its lines. One whose cells span columns is kept as it is drawn.
func (r *reader) table(lines []syntax.Line, margin int32) int {
	lines = lines[:tableLength(lines)]
	rows, ok := rowsOf(lines)
	if !ok {
		drawn := slices.Clone(lines)
		for i := range drawn {
			drawn[i].Text = withoutRoles(drawn[i].Text)
		}
		r.AddCode(margin, drawn)
		return len(lines)
	}
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = r.inline(cell)
		}
	}
	r.AddTable(margin, rows)
	return len(lines)
}

func isGrid(lines []syntax.Line) bool { return lines[0].Text[0] == '+' }

func tableLength(lines []syntax.Line) int {
	for end := 1; end < len(lines); end++ {
		closed := isGrid(lines) || end > 1 && tableBorder().MatchString(lines[end-1].Text)
		if closed && lines[end].IsBlank() || syntax.IsAdornment(lines[end].Text) {
			return end
		}
	}
	return len(lines)
}

func isBorder(text string) bool { return strings.Trim(text, "+-= ") == "" }

// rowsOf joins the lines of each row. It fails where a line does not keep to the columns of the top border.
func rowsOf(lines []syntax.Line) (rows []outline.Row, ok bool) {
	const mostColumns, mostRowLines = 32, 100
	starts := columnStarts(lines[0].Text)
	if len(starts) > mostColumns {
		return nil, false
	}
	rowLines := 0
	for _, l := range lines {
		if isBorder(l.Text) {
			rowLines = 0
			continue
		}
		cells, fits := cellsOf(strings.Repeat(" ", int(max(0, l.Indent-lines[0].Indent)))+l.Text, starts, isGrid(lines))
		if !fits || rowLines > mostRowLines {
			return nil, false
		}
		if goesOn := rowLines > 0 && (isGrid(lines) || cells[0] == ""); !goesOn {
			rows = append(rows, outline.Row{Cells: make([]string, len(cells)), Number: l.Number})
			rowLines = 0
		}
		row := rows[len(rows)-1].Cells
		for i, cell := range cells {
			row[i] = strings.TrimSpace(row[i] + " " + cell)
		}
		rowLines++
	}
	return rows, len(rows) > 1
}

// columnStarts gives the place of each run of "=" or "-".
func columnStarts(border string) []int {
	var starts []int
	for i := range len(border) {
		if ascii.OneOf(border[i], "=-") && (i == 0 || ascii.OneOf(border[i-1], " +")) {
			starts = append(starts, i)
		}
	}
	return starts
}

func cellsOf(text string, starts []int, grid bool) (cells []string, fits bool) {
	divider := ' '
	if grid {
		divider = '|'
		text = strings.TrimSuffix(text, "|")
	}
	letters := []rune(text)
	cells = make([]string, len(starts))
	for i, start := range slices.Backward(starts) {
		if start >= len(letters) {
			continue
		}
		if start > 0 && letters[start-1] != divider {
			return nil, false
		}
		cells[i] = strings.TrimSpace(string(letters[start:]))
		letters = letters[:max(0, start-1)]
	}
	return cells, true
}
