package ui

import (
	"changelens/model"
	"changelens/model/export"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// header stands above the list: the count, the ticks as chips, and what can be done with the results.
type header struct {
	pane
	// links is the number of PR links in counted, which is costly for the whole corpus.
	links   int
	counted *search.Result
}

const headerRow = 44

func newHeader(base pane) *header {
	h := &header{pane: base}
	h.Sheet = sheet.New(h.draw)
	return h
}

func (h *header) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	if h.view.Source == nil || h.view.Upgrading && h.view.Upgrade.Plan == nil {
		return 0
	}
	const middle = headerRow / 2
	noun := "change"
	if h.view.Upgrading && h.view.Upgrade.Part == upgrade.Dependencies {
		noun = "module"
	}
	x := p.Text(margin, middle, model.Plural(len(h.view.Notes), noun), look.Strong, p.Colours.Text) + 8
	buttons := h.buttons(p, p.Width-margin-x)
	right := p.Width - margin - p.RowWidth(buttons...) - 8
	if remark := h.remark(); x+p.Measure(remark, look.Plain) <= right && remark != "" {
		x = p.Text(x, middle, remark, look.Plain, p.Colours.Muted) + 8
	}

	var chips []sheet.Control
	for _, chip := range h.view.Chips() {
		chips = append(chips, sheet.Control{Label: chip.Label, Style: sheet.Removable, Do: h.changeTo(chip.Without)})
	}
	bottom := float32(headerRow)
	if width := p.RowWidth(chips...); x+width <= right {
		p.Before(x+width, middle, chips...)
	} else if len(chips) > 0 {
		bottom = p.Flow(box{X: margin, Y: headerRow - 2, W: p.Width - 2*margin}, chips...) + 8
	}
	p.Before(p.Width-margin, middle, buttons...)
	p.Rule(bottom)
	return bottom + 1
}

func (h *header) remark() string {
	if count := h.view.Selection.Count(); count > 1 {
		return model.Count(count) + " selected"
	}
	if h.view.Upgrading && h.countReviewed(h.view.Notes) > 0 {
		return model.Count(h.countReviewed(h.view.Notes)) + " reviewed"
	}
	return ""
}

// buttons gives as many as fit, with shorter labels if need be.
func (h *header) buttons(p *sheet.Pen, room float32) []sheet.Control {
	if len(h.view.Notes) == 0 {
		return nil
	}
	if h.counted != h.view.Result {
		h.counted, h.links = h.view.Result, len(export.PRLinks(h.view.Notes))
	}
	links, notes := h.links, h.view.Notes
	if h.view.Selection.Count() > 1 {
		notes = h.view.Selected()
		links = len(export.PRLinks(notes))
	}
	var buttons []sheet.Control
	if links > 0 {
		buttons = append(buttons, sheet.Control{Label: "Copy " + model.Plural(links, "PR link"), Do: func() { h.on.copyLinks(notes) }})
	}
	if !h.view.Upgrading {
		buttons = append(buttons, sheet.Control{Label: "Export…", Do: h.commands.export.run})
	}
	if links > 0 && p.RowWidth(buttons...) > room {
		buttons[0].Label = "Copy links"
	}
	for len(buttons) > 0 && p.RowWidth(buttons...) > room {
		buttons = buttons[:len(buttons)-1]
	}
	return buttons
}
