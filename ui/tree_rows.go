package ui

import (
	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const (
	treeRowHeight = 24
	treeIndent    = 14
	longestBar    = 42
)

// boxX gives the middle of the row's tick box.
func (r treeRow) boxX() float32 { return 32 + float32(r.depth)*treeIndent }

// newCaption heads a section of the sidebar. The link is shown if it has an action.
func newCaption(title func() string, link func() sheet.Control) *sheet.Sheet {
	return sheet.New(func(p *sheet.Pen) float32 {
		const middle = captionHeight - 12
		right := p.Width - margin
		if c := link(); c.Do != nil {
			c.Style, c.Font = sheet.Link, look.Small
			right = p.Before(right, middle-1, c)
		}
		p.TextUpTo(margin, right, middle, title(), look.Caption, p.Colours.Muted)
		return 0
	})
}

func (t *treePane) section() section {
	link := func() sheet.Control {
		if len(t.ticks().In(t.facet)) == 0 {
			return sheet.Control{}
		}
		return sheet.Control{Label: "Clear", Do: func() { t.tick(t.ticks().Clear(t.facet)) }}
	}
	return section{newCaption(t.title, link), t.Sheet, func(float32) float32 {
		if t.view.Upgrading && (t.facet != search.ByTopic || t.view.Upgrade.Plan == nil) {
			return 0
		}
		return float32(t.unfiltered) * treeRowHeight
	}}
}

func (t *treePane) title() string {
	switch roots := t.view.Index.Tree(t.facet); {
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

func (t *treePane) draw(p *sheet.Pen) float32 {
	most := 1
	for _, root := range t.view.Index.Tree(t.facet) {
		most = max(most, t.view.Result.Count(root))
	}
	countWidth := p.Measure(model.Count(most), look.Small)
	cursor := max(0, t.rowOf(t.cursor))
	first, end := p.Rows(len(t.rows), treeRowHeight)
	for i := first; i < end; i++ {
		row, area := t.rows[i], box{Y: float32(i) * treeRowHeight, W: p.Width, H: treeRowHeight}
		if p.Area(area, sheet.RoleTreeItem, row.Title) {
			p.Round(area.Inset(4, 0), 4, p.Colours.Hover)
		}
		count, right := t.view.Result.Count(row.Node), p.Width-margin-2
		p.TextBefore(right, area.Middle(), model.Count(count), look.Small, p.Colours.Muted)
		right -= countWidth + 8
		x := t.drawLabel(p, row, area.Middle(), right, count) + 8
		if t.facet == search.ByVersion {
			drawAside(p, row.Node, box{X: x, Y: area.Y, W: right - x, H: area.H}, float32(count)/float32(most))
		}
		if i == cursor {
			p.Cursor(area.Inset(4, 0))
		}
	}
	return float32(len(t.rows)) * treeRowHeight
}

func (t *treePane) drawLabel(p *sheet.Pen, row treeRow, middle, right float32, count int) float32 {
	x := row.boxX()
	if len(row.Children) > 0 {
		p.Chevron(x-17, middle, t.open[row.ID], p.Colours.Muted)
	}
	p.Checkbox(x, middle, t.ticks().Covers(row.Node), t.ticks().Touches(row.Node))
	if x += 14; t.facet == search.ByKind && row.depth > 0 {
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
func drawAside(p *sheet.Pen, node *search.Node, room box, share float32) {
	font := typeset.Font{Size: 11}
	if node.Release != nil {
		if remark := releaseRemark(node.Release); remark != "" {
			if p.Measure(remark, font) <= room.W+4 {
				p.TextBefore(room.Right(), room.Middle(), remark, font, p.Colours.Muted)
			}
			return
		}
	}
	if length := max(4, longestBar*min(1, share)); share > 0 && length <= room.W {
		p.Round(box{X: room.Right() - length, Y: room.Middle() - 3, W: length, H: 6}, 3, p.Colours.Bar)
	}
}
