package tree

import (
	"slices"
	"time"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	rowHeight  = columns.RowHeight
	treeIndent = 14
)

// boxX gives the middle of the row's tick box.
func (r treeRow) boxX() float32 { return 32 + float32(r.depth)*treeIndent }

// Section gives the tree for a sidebar.
func (t *Pane) Section() columns.Section {
	link := func() sheet.Control {
		if len(t.ticks.In(t.facet)) == 0 {
			return sheet.Control{}
		}
		return sheet.Control{Label: "Clear", Do: func() { t.on.Tick(t.ticks.Clear(t.facet)) }}
	}
	wanted := func(float32) float32 { return float32(t.unfiltered) * rowHeight }
	return columns.Section{Caption: columns.NewCaption(t.title, link), Body: t.Sheet, Wanted: wanted}
}

func (t *Pane) title() string {
	switch roots := t.index.Tree(t.facet); {
	case t.facet == search.ByVersion:
		return "VERSIONS"
	case t.facet == search.ByKind:
		return "KINDS"
	case len(roots) == 1 && roots[0].Label == "Areas":
		return "AREAS"
	case len(roots) == 1:
		return "SIGS"
	}
	return "SIGS AND AREAS"
}

func (t *Pane) draw(p *sheet.Pen) float32 {
	if t.result == nil { // it is drawn once more as it loses the keys
		return 0
	}
	if len(t.rows) == 0 {
		p.TextUpTo(sheet.Margin, p.Width, rowHeight/2, "None in these results", look.Small, p.Colours.Muted)
	}
	cursor := max(0, t.rowOf(t.cursor))
	first, end := p.Rows(len(t.rows), rowHeight)
	for i := first; i < end; i++ {
		area := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}
		t.drawRow(p, t.rows[i], area)
		if i == cursor {
			p.Cursor(area.Inset(4, 0))
		}
	}
	return float32(len(t.rows)) * rowHeight
}

func (t *Pane) drawRow(p *sheet.Pen, row treeRow, area sheet.Box) {
	hot := row.addSpots(p, area)
	if slices.Contains(t.ticks, row.ID) {
		p.Round(area.Inset(4, 0), 4, p.Colours.Tint)
	} else if hot {
		p.Round(area.Inset(4, 0), 4, p.Colours.Hover)
	}
	count := t.result.Count(row.Node)
	middle := area.Middle()
	right := p.TextBefore(p.Width-sheet.Margin-2, middle, model.Count(count), look.Small, p.Colours.Muted) - 6
	x := t.drawLabel(p, row, middle, right, count) + 6
	if t.facet != search.ByVersion {
		return
	}
	for _, aside := range asidesOf(row.Node) {
		if x+p.Measure(aside, look.Tiny) <= right {
			p.Text(x, middle+1, aside, look.Tiny, p.Colours.Muted)
			return
		}
	}
}

// addSpots labels the row's three places for a press, and reports whether the mouse is on any.
func (r treeRow) addSpots(p *sheet.Pen, area sheet.Box) bool {
	box := sheet.Box{X: r.boxX() - 10, Y: area.Y, W: 22, H: area.H}
	chevron := sheet.Box{Y: area.Y, W: box.X, H: area.H}
	onLabel := p.Area(area, sheet.RoleTreeItem, r.Title)
	onBox := p.Area(box, sheet.RoleCheckbox, r.Title)
	onChevron := len(r.Children) > 0 && p.Area(chevron, sheet.RoleButton, "Fold or unfold "+r.Title)
	return onLabel || onBox || onChevron
}

func isEndedLine(node *search.Node) bool {
	if node.Release != nil || len(node.Children) == 0 {
		return false
	}
	newest := node.Children[0].Release
	isLine := newest != nil && node.Label == newest.Version.Line()
	return isLine && newest.Ended(time.Now())
}

func (t *Pane) drawLabel(p *sheet.Pen, row treeRow, middle, right float32, count int) float32 {
	x := row.boxX()
	if len(row.Children) > 0 {
		p.Chevron(x-17, middle, t.open[row.ID], p.Colours.Muted)
	}
	p.Checkbox(x, middle, t.ticks.Covers(row.Node), t.ticks.Touches(row.Node))
	x += 14
	if t.facet == search.ByKind && row.depth > 0 {
		p.Dot(x+2, middle, p.Colours.Kind(row.Kinds.First()))
		x += 12
	}
	ink := p.Colours.Text
	if count == 0 {
		ink = p.Colours.Muted
	}
	return p.TextUpTo(x, right, middle, row.Label, look.Plain, ink)
}

// asidesOf gives the ways to say when a version came out, longest first.
func asidesOf(node *search.Node) []string {
	const month, year = "Jan 2006", "2006"
	if release := node.Release; release != nil {
		if remark := screen.ReleaseRemark(release); remark != release.Day() {
			return []string{remark}
		}
	}
	from := node.Earliest.Format(year)
	to := node.Latest.Format(year)
	var dates []string
	switch {
	case node.Latest.IsZero() || node.Label == to:
	case node.Earliest.Format(month) == node.Latest.Format(month):
		dates = []string{node.Latest.Format(month), to}
	case from == to:
		dates = []string{to}
	default:
		dates = []string{from + " to " + to, from + "–" + to[len(to)-2:]}
	}
	if !isEndedLine(node) {
		return dates
	}
	if len(dates) == 0 {
		return []string{"end of life"}
	}
	return []string{dates[0] + ", end of life", dates[len(dates)-1] + ", ended", "end of life"}
}
