package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// toolbar has the source, the screens, the version pickers and the search box.
type toolbar struct {
	pane
	from, to *picker
	search   *sheet.Entry
	clear    *sheet.Sheet
	// tail is the button after the search box. It is a sheet of its own so that Tab comes to it last.
	tail *sheet.Sheet
	// free is the room that the toolbar's own drawing leaves for the entries.
	free box
}

const (
	toolbarRow      = 42
	narrowestSearch = 140
)

func newToolbar(base pane) *toolbar {
	t := &toolbar{pane: base, search: sheet.NewEntry("")}
	t.Sheet, t.tail = sheet.New(t.draw), sheet.New(t.drawTail)
	t.from, t.to = newPicker(base, "your version", t.pickedFrom), newPicker(base, "target", t.pickedTo)
	t.from.onEnter, t.to.onEnter = t.to.entry.Focus, func() { t.commands.versions.run() }
	t.clear = t.search.WithGlyph("Clear the search", t.drawClear, func() {
		t.search.SetText("")
		t.search.Focus()
	})
	t.search.OnChanged = func(text string) { t.on.change(t.view.WithText(text)) }
	t.search.OnKey = func(key sheet.Key) bool {
		leaves := key.IsEnter() || key.Name == fyne.KeyDown
		if leaves && len(t.view.Notes) > 0 {
			t.on.choose(t.view.Selection.Only(0))
		}
		if leaves {
			t.commands.results.run()
		}
		return leaves
	}
	return t
}

func (t *toolbar) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{t.Sheet, t.from.entry, t.from.Sheet, t.to.entry, t.to.Sheet, t.search, t.clear, t.tail}
}

func (t *toolbar) pickedFrom(version string) { t.on.change(t.view.PlanFrom(version)) }
func (t *toolbar) pickedTo(version string)   { t.on.change(t.view.WithPlan(t.view.From, version)) }

func (t *toolbar) place(width, height float32) (bottom float32) {
	bottom = t.Fit(box{W: width, H: height})
	tail := box{X: t.free.Right(), Y: t.free.Y - 4, W: width - t.free.Right(), H: t.free.H + 8}
	t.tail.Place(tail)
	t.from.place(t.view.From, height)
	t.to.place(t.view.To, height)

	placeholder := "Search: words, #PR, @author, kind:bug"
	if t.free.W < 300 {
		placeholder = "Search"
	} else if t.view.Upgrading {
		placeholder = "Search this upgrade"
	}
	if t.search.PlaceHolder != placeholder {
		t.search.SetPlaceHolder(placeholder)
	}
	t.search.Display(t.view.Filter().Text)
	t.search.Place(t.free)
	return bottom
}

func (t *toolbar) tailButton() sheet.Control {
	if t.view.Upgrading {
		return sheet.Control{Label: "Export…", Do: t.commands.export.run}
	}
	return sheet.Control{Label: "?", Do: t.commands.help.run, Width: sheet.ButtonHeight}
}

func (t *toolbar) draw(p *sheet.Pen) float32 {
	middle := float32(toolbarRow/2 + 2)
	name := cmp.Or(t.view.Source.Name(), "No source")
	widest := min(216, p.Width*0.17)
	if !t.view.Upgrading {
		widest = min(max(216, p.Measure(name, look.Strong)+42), p.Width*0.25)
	}
	x := p.Control(margin, middle, sheet.Control{Label: name, Style: sheet.Dropdown, Font: look.Strong, Width: widest, Do: t.commands.sources.run})
	browse := sheet.Control{Label: "Browse", Style: sheet.Chosen, Width: 72, Do: t.commands.browse.run}
	upgrade := sheet.Control{Label: "Upgrade", Width: 80, Do: t.commands.upgrade.run}
	if t.view.Upgrading {
		browse.Style, upgrade.Style = upgrade.Style, browse.Style
	}
	x = p.Control(x+margin, middle, browse)
	x = p.Control(x+sheet.ControlGap, middle, upgrade) + margin

	right := p.Width - 2*margin - p.WidthOf(t.tailButton()) + 4
	makeRoom := func(needed float32) {
		if x+needed > right && x > margin {
			x, middle = margin, middle+toolbarRow-6
		}
	}
	if t.view.Upgrading {
		for i, picker := range []*picker{t.from, t.to} {
			width := picker.width(p)
			makeRoom(width + 40)
			x = p.Text(x, middle, []string{"From", "to"}[i], look.Plain, p.Colours.Muted) + 8
			picker.at = box{X: x, Y: middle - sheet.ButtonHeight/2, W: width, H: sheet.ButtonHeight}
			x += width + 8
		}
	}
	makeRoom(narrowestSearch)
	t.free = box{X: x, Y: middle - sheet.ButtonHeight/2, W: right - x, H: sheet.ButtonHeight}
	p.Rule(middle + toolbarRow/2 + 1)
	return middle + toolbarRow/2 + 2
}

func (t *toolbar) drawTail(p *sheet.Pen) float32 {
	p.Before(p.Width-margin, p.Height/2, t.tailButton())
	return 0
}

func (t *toolbar) drawClear(p *sheet.Pen, x, y float32, hot bool) {
	if t.view.Filter().Text == "" {
		return
	}
	if hot {
		p.Round(box{X: x - 10, Y: y - 10, W: 20, H: 20}, 10, p.Colours.Hover)
	}
	p.Cross(x, y, p.Colours.Muted)
}
