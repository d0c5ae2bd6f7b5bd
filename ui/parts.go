package ui

import (
	"slices"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// partsPane lists a plan's parts, most urgent first.
type partsPane struct{ pane }

func newPartsPane(base pane) *partsPane {
	k := &partsPane{base}
	k.Sheet = sheet.New(k.draw)
	k.OnKey = k.typedKey
	return k
}

func (k *partsPane) section() section {
	caption := newCaption(func() string { return "THIS UPGRADE" }, func() sheet.Control { return sheet.Control{} })
	return section{caption, k.Sheet, func(float32) float32 {
		if !k.view.Upgrading {
			return 0
		}
		return float32(len(k.view.Parts())) * treeRowHeight
	}}
}

func (k *partsPane) typedKey(key sheet.Key) bool {
	if key.IsEnter() {
		k.commands.results.run()
		return true
	}
	parts := k.view.Parts()
	row, moved := k.Step(key, slices.Index(parts, k.view.Upgrade.Part), len(parts), treeRowHeight)
	if moved {
		k.Reveal(float32(row)*treeRowHeight, float32(row+1)*treeRowHeight)
		k.on.change(k.view.WithPart(parts[row]))
	}
	return moved
}

func partInk(colours *look.Palette, part upgrade.Part, count int) look.Colour {
	switch {
	case count == 0 || part == upgrade.AlreadyHave:
		return colours.Muted
	case part == upgrade.Lost:
		return colours.Amber
	case part == upgrade.ActionRequired:
		return colours.Red
	}
	return colours.Text
}

func (k *partsPane) draw(p *sheet.Pen) float32 {
	parts := k.view.Parts()
	for i, part := range parts {
		row := box{Y: float32(i) * treeRowHeight, W: p.Width, H: treeRowHeight}.Inset(8, 0)
		count, font := k.view.Upgrade.Counts[part], look.Plain
		if hot := p.Spot(row, sheet.RoleTab, part.Label(), k.changeTo(k.view.WithPart(part))); part == k.view.Upgrade.Part {
			p.Round(row, 4, p.Colours.Tint)
			p.Cursor(row)
			font = look.Strong
		} else if hot {
			p.Round(row, 4, p.Colours.Hover)
		}
		right := p.TextBefore(row.Right()-6, row.Middle(), model.Count(count), look.Small, p.Colours.Muted)
		p.TextUpTo(row.X+8, right-6, row.Middle(), part.Label(), font, partInk(p.Colours, part, count))
	}
	return float32(len(parts)) * treeRowHeight
}
