package tree

import (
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
	longestBar = 42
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
	most := 1
	for _, root := range t.index.Tree(t.facet) {
		most = max(most, t.result.Count(root))
	}
	countWidth := p.Measure(model.Count(most), look.Small)
	cursor := max(0, t.rowOf(t.cursor))
	first, end := p.Rows(len(t.rows), rowHeight)
	for i := first; i < end; i++ {
		row := t.rows[i]
		area := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}
		if row.addSpots(p, area) {
			p.Round(area.Inset(4, 0), 4, p.Colours.Hover)
		}
		count := t.result.Count(row.Node)
		right := p.Width - sheet.Margin - 2
		p.TextBefore(right, area.Middle(), model.Count(count), look.Small, p.Colours.Muted)
		right -= countWidth + 8
		x := t.drawLabel(p, row, area.Middle(), right, count) + 8
		if t.facet == search.ByVersion {
			drawAside(p, row.Node, sheet.Box{X: x, Y: area.Y, W: right - x, H: area.H}, float32(count)/float32(most))
		}
		if i == cursor {
			p.Cursor(area.Inset(4, 0))
		}
	}
	return float32(len(t.rows)) * rowHeight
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
	return newest != nil && newest.Ended(time.Now())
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

// drawAside shows a release's date, or else a bar for the node's share of the results, if there is room.
func drawAside(p *sheet.Pen, node *search.Node, room sheet.Box, share float32) {
	font := look.Tiny
	if isEndedLine(node) {
		const ended = "end of life"
		if width := p.Measure(ended, font) + 8; width <= room.W {
			p.Text(room.X, room.Middle(), ended, font, p.Colours.Muted)
			room.X = room.X + width
			room.W = room.W - width
		}
	}
	if node.Release != nil {
		if remark := screen.ReleaseRemark(node.Release); remark != "" {
			if p.Measure(remark, font) <= room.W+4 {
				p.TextBefore(room.Right(), room.Middle(), remark, font, p.Colours.Muted)
			}
			return
		}
	}
	if length := max(4, longestBar*min(1, share)); share > 0 && length <= room.W {
		p.Round(sheet.Box{X: room.Right() - length, Y: room.Middle() - 3, W: length, H: 6}, 3, p.Colours.Bar)
	}
}
