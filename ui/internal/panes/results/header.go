package results

import (
	"slices"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Header is what stands above the list. With no Count there is none.
type Header struct {
	// Count is such as "12 changes".
	Count string
	Chips []sheet.Control
	// Buttons follow the one that copies the links, as far as they fit.
	Buttons []sheet.Control
	// Links offers the rows' PR links.
	Links bool
	// Below draws under the count, and gives its bottom.
	Below func(*sheet.Pen, sheet.Box) float32
}

const (
	headerRow = 44
	unknown   = -1
)

type header struct {
	*sheet.Sheet
	of *Pane
	// links and reviewed are counts over all rows, which are costly for a whole corpus.
	links, reviewed int
	// standsForAll says that it has been drawn for these rows, and not for a selection of several.
	standsForAll bool
}

func newHeader(of *Pane) *header {
	h := &header{of: of}
	h.Sheet = sheet.New(h.draw)
	return h
}

func (h *header) forget() {
	h.links = unknown
	h.reviewed = unknown
	h.standsForAll = false
}

// isCurrent reports whether a change of the selection leaves it as it was drawn.
func (h *header) isCurrent() bool { return h.standsForAll && !h.of.SelectsSeveral() }

func (h *header) draw(p *sheet.Pen) float32 {
	const middle = headerRow / 2
	h.standsForAll = !h.of.SelectsSeveral()
	p.Clear(p.Colours.Page)
	content := h.of.rows.Header
	edge := p.Width - sheet.Margin
	if content.Count == "" {
		return 0
	}
	x := p.TextUpTo(sheet.Margin, edge, middle, content.Count, look.Strong, p.Colours.Text) + 8
	buttons, spilled := h.buttons(p, edge-x)
	right := edge - p.RowWidth(buttons...) - 8
	if remark := h.remark(); x+p.Measure(remark, look.Plain) <= right && remark != "" {
		x = p.Text(x, middle, remark, look.Plain, p.Colours.Muted) + 8
	}
	if width := p.RowWidth(content.Chips...); x+width <= right {
		p.Before(x+width, middle, content.Chips...)
	} else {
		spilled = slices.Concat(content.Chips, spilled)
	}
	p.Before(edge, middle, buttons...)
	area := sheet.Box{X: sheet.Margin, Y: headerRow, W: p.Width - 2*sheet.Margin}
	if len(spilled) > 0 {
		area.Y = p.Flow(area.Inset(0, -2), spilled...) + 8
	}
	if content.Below != nil {
		area.Y = content.Below(p, area)
	}
	p.Rule(area.Y)
	return area.Y + 1
}

func (h *header) remark() string {
	if count := h.of.list.Selection().Count(); count > 1 {
		return model.Count(count) + " selected"
	}
	rows := h.of.rows
	if rows.Marks == nil {
		return ""
	}
	if h.reviewed == unknown {
		h.reviewed = 0
		for row := range rows.Count {
			if rows.Marks.IsReviewed(row) {
				h.reviewed++
			}
		}
	}
	if h.reviewed == 0 {
		return ""
	}
	return model.Count(h.reviewed) + " reviewed"
}

// buttons gives as many as fit, with a shorter label if need be. A box that does not fit is spilled to a row
// of its own, because it may be hiding rows; the other buttons are in the menus too.
func (h *header) buttons(p *sheet.Pen, room float32) (fitting, spilled []sheet.Control) {
	fitting = slices.Clone(h.of.rows.Header.Buttons)
	if links, notes := h.linked(); links > 0 {
		copyLinks := func() { screen.CopyLinks(h.of.host, notes()) }
		label := "Copy " + model.Plural(links, "PR link")
		fitting = slices.Insert(fitting, 0, sheet.Control{Label: label, Do: copyLinks})
		if p.RowWidth(fitting...) > room {
			fitting[0].Label = "Copy links"
		}
	}
	for len(fitting) > 0 && p.RowWidth(fitting...) > room {
		last := fitting[len(fitting)-1]
		if last.Style == sheet.Check || last.Style == sheet.Checked {
			spilled = append(spilled, last)
		}
		fitting = fitting[:len(fitting)-1]
	}
	return fitting, spilled
}

// linked counts the PR links of the selection, if that is several rows, or else of all.
func (h *header) linked() (count int, notes func() []*model.Note) {
	switch {
	case !h.of.rows.Header.Links:
		return 0, nil
	case h.of.list.Selection().Count() > 1:
		return countLinks(h.of.Selected()), h.of.Selected
	case h.links == unknown:
		h.links = countLinks(h.of.All())
	}
	return h.links, h.of.All
}
