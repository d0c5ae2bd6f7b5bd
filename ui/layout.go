package ui

import (
	"fyne.io/fyne/v2"

	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
	"changelens/ui/internal/view"
)

type panes struct {
	toolbar   *toolbar
	banner    *banner
	parts     *partsPane
	watchList *watchPane
	trees     [len(view.Facets)]*treePane
	sections  []section
	header    *header
	list      *listPane
	detail    *detailPane
	status    *statusBar
	dividers  [2]*sheet.Sheet
	// results is the room of the header, the list and the detail.
	results box
}

const (
	statusHeight  = 26
	captionHeight = 30
	dividerReach  = 6
	narrowestPane = 200
)

func (w *window) build() {
	base := pane{scene: &w.scene, on: w}
	w.toolbar, w.banner, w.status = newToolbar(base), newBanner(base), newStatusBar(base)
	w.parts, w.watchList = newPartsPane(base), newWatchPane(base)
	w.header, w.list, w.detail = newHeader(base), newListPane(base), newDetailPane(base)
	w.sections = []section{w.parts.section(), w.watchList.section()}
	for i, facet := range view.Facets {
		w.trees[i] = newTreePane(base, facet)
		w.trees[i].folded = w.draw
		w.sections = append(w.sections, w.trees[i].section())
	}
	w.dividers[0] = w.newDivider(func(by float32) { w.appearance.Sidebar = w.results.X + by })
	w.dividers[1] = w.newDivider(func(by float32) { w.appearance.ListShare = (w.listWidth() + by) / w.results.W })

	objects := append(w.toolbar.objects(), w.banner.Sheet)
	for _, s := range w.sections {
		objects = append(objects, s.caption, s.body)
	}
	objects = append(objects, w.header.Sheet, w.list.Sheet, w.detail.Sheet, w.status.Sheet, w.dividers[0], w.dividers[1],
		w.toolbar.from.choices, w.toolbar.to.choices)
	w.content = sheet.NewGroup(fyne.NewSize(640, 400), w.arrange, objects...)
}

func (w *window) newDivider(move func(by float32)) *sheet.Sheet {
	divider := sheet.New(func(p *sheet.Pen) float32 {
		line, colour := box{W: 1, H: p.Height}, p.Colours.Line
		if p.Area(box{W: p.Width, H: p.Height}, sheet.RoleSplitter, "Divider") {
			line.W, colour = 2, p.Colours.Accent
		}
		p.Fill(line, colour)
		return 0
	})
	divider.OnPress = func(sheet.Press) {}
	divider.OnDrag = func(x, _ float32) {
		move(x)
		w.appearance = w.appearance.Sane()
		w.draw()
		w.saveSoon()
	}
	return divider
}

func (w *window) arrange(width, height float32) {
	top := w.toolbar.place(width, height)
	top = w.banner.Fit(box{Y: top, W: width, H: height * 0.4})
	bottom := height - statusHeight
	w.status.Place(box{Y: bottom, W: width, H: statusHeight})

	sidebar := min(w.appearance.Sidebar, max(width*0.28, width-3*narrowestPane))
	w.placeSidebar(box{Y: top, W: sidebar, H: bottom - top})
	w.results = box{X: sidebar, Y: top, W: width - sidebar, H: bottom - top}
	w.drawResults()
	for i, x := range []float32{sidebar, sidebar + w.listWidth()} {
		w.dividers[i].Place(box{X: x, Y: top, W: dividerReach, H: bottom - top})
	}
}

func (w *window) listWidth() float32 {
	least := min(narrowestPane, w.results.W/2)
	return float32(int(max(least, min(w.results.W-least, w.results.W*w.appearance.ListShare))))
}

// drawResults places and draws the panes that follow the selection.
func (w *window) drawResults() {
	room, width := w.results, w.listWidth()
	top := w.header.Fit(box{X: room.X, Y: room.Y, W: width, H: room.H / 2})
	w.list.Place(box{X: room.X, Y: top, W: width, H: room.Bottom() - top})
	w.detail.place(box{X: room.X + width, Y: room.Y, W: room.W - width, H: room.H})
}

// section is a part of the sidebar, which scrolls by itself under its caption.
type section struct {
	caption, body *sheet.Sheet
	// wanted gives the height that would show all of the body; none hides the section.
	wanted func(width float32) float32
}

func (w *window) placeSidebar(room box) {
	var shown []section
	var wanted []float32
	for _, s := range w.sections {
		if height := s.wanted(room.W); height > 0 {
			shown, wanted = append(shown, s), append(wanted, height)
		} else if s.body.Visible() {
			s.caption.Hide()
			s.body.Hide()
		}
	}
	y := room.Y
	for i, s := range shown {
		s.caption.Place(box{Y: y, W: room.W, H: captionHeight})
		y += captionHeight
		height := max(0, room.Bottom()-y)
		if later := float32(len(shown) - 1 - i); later > 0 {
			// Whole rows keep a cut row from running into the next caption.
			if height = typeset.Share(wanted[i:], max(0, height-later*captionHeight))[0]; height < wanted[i] && height > treeRowHeight {
				height = float32(int(height/treeRowHeight)) * treeRowHeight
			}
		}
		s.body.Place(box{Y: y, W: room.W, H: height})
		y += height
	}
}
