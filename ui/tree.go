package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// treePane is one of the three trees: which nodes are open, and what the keys and clicks do.
type treePane struct {
	pane
	facet search.Facet
	// open is kept by ID, so that it outlasts a reload.
	open   map[search.NodeID]bool
	rows   []treeRow
	cursor search.NodeID
	// unfiltered is the number of rows if none were hidden for having no results.
	unfiltered int
	// seen are the ticks that have been brought into view.
	seen   search.Ticks
	folded func()
}

type treeRow struct {
	*search.Node
	depth int
}

func newTreePane(base pane, facet search.Facet) *treePane {
	t := &treePane{pane: base, facet: facet, open: map[search.NodeID]bool{}}
	t.Sheet = sheet.New(t.draw)
	t.OnKey, t.OnPress, t.OnMenu = t.typedKey, t.pressed, t.showMenu
	return t
}

// reset opens the branches that a first look at a project needs.
func (t *treePane) reset(index *search.Index) {
	const few = 5
	t.open, t.cursor, t.seen = map[search.NodeID]bool{}, "", nil
	t.Rewind()
	roots := index.Tree(t.facet)
	for i, root := range roots {
		switch t.facet {
		case search.ByVersion:
			t.open[root.ID] = i == 0 && len(roots) <= few
		case search.ByKind:
			t.open[root.ID] = root.Kinds.Has(model.Security) || root.Kinds.Has(model.Bug)
		default:
			t.open[root.ID] = len(roots) == 1
		}
	}
}

func (t *treePane) ticks() search.Ticks { return t.view.Filter().Ticks }

// rowsChanged also opens the way to a node that has been ticked from elsewhere.
func (t *treePane) rowsChanged() {
	ticks := t.ticks().In(t.facet)
	fresh := slices.IndexFunc(ticks, func(id search.NodeID) bool { return !slices.Contains(t.seen, id) })
	if t.seen = ticks; fresh < 0 || t.view.Index.Node(ticks[fresh]).Parent != nil && t.rowOf(t.cursor) >= 0 && t.rowOf(ticks[fresh]) >= 0 {
		t.flatten()
		return
	}
	for above := t.view.Index.Node(ticks[fresh]).Parent; above != nil; above = above.Parent {
		t.open[above.ID] = true
	}
	t.flatten()
	t.moveTo(t.rowOf(ticks[fresh]))
}

func (t *treePane) flatten() {
	t.rows, t.unfiltered = t.rows[:0], 0
	var add func(nodes []*search.Node, depth int)
	add = func(nodes []*search.Node, depth int) {
		for _, node := range nodes {
			t.unfiltered++
			// There may be hundreds of areas; those that would give nothing only hide the others.
			if t.facet == search.ByTopic && depth > 0 && t.view.Result.Count(node) == 0 && !slices.Contains(t.ticks(), node.ID) {
				continue
			}
			if t.rows = append(t.rows, treeRow{node, depth}); t.open[node.ID] {
				add(node.Children, depth+1)
			}
		}
	}
	add(t.view.Index.Tree(t.facet), 0)
}

func (t *treePane) rowOf(id search.NodeID) int {
	return slices.IndexFunc(t.rows, func(row treeRow) bool { return row.ID == id })
}

func (t *treePane) moveTo(row int) {
	t.cursor = t.rows[row].ID
	t.Reveal(float32(row)*treeRowHeight, float32(row+1)*treeRowHeight)
}

func (t *treePane) fold(node *search.Node, open bool) {
	t.open[node.ID], t.cursor = open, node.ID
	t.flatten()
	t.folded()
	// Its children come into view, now that the tree has its new height.
	if row := t.rowOf(node.ID); open {
		t.Reveal(float32(row)*treeRowHeight, float32(row+1+len(node.Children))*treeRowHeight)
		t.Redraw()
	}
}

func (t *treePane) tick(ticks search.Ticks) { t.on.change(t.view.WithTicks(ticks)) }

// only selects a node alone, or nothing if it is alone already.
func (t *treePane) only(node *search.Node) {
	if slices.Equal(t.ticks().In(t.facet), search.Ticks{node.ID}) {
		t.tick(t.ticks().Clear(t.facet))
	} else {
		t.tick(t.ticks().Only(node))
	}
}

func (t *treePane) typedKey(key sheet.Key) bool {
	if len(t.rows) == 0 {
		return false
	}
	at := max(0, t.rowOf(t.cursor))
	node := t.rows[at].Node
	isOpen := t.open[node.ID] && len(node.Children) > 0
	next, moved := t.Step(key, at, len(t.rows), treeRowHeight)
	switch {
	case moved:
	case key.Name == fyne.KeySpace:
		t.cursor = node.ID
		t.tick(t.ticks().Toggle(node))
		return true
	case key.IsEnter():
		t.only(node)
		return true
	case key.Name == fyne.KeyRight && isOpen:
		next = min(at+1, len(t.rows)-1)
	case key.Name == fyne.KeyRight || key.Name == fyne.KeyLeft && (isOpen || node.Parent == nil):
		t.fold(node, key.Name == fyne.KeyRight)
		return true
	case key.Name == fyne.KeyLeft:
		next = t.rowOf(node.Parent.ID)
	default:
		return false
	}
	t.moveTo(next)
	t.Redraw()
	return true
}

func (t *treePane) rowAt(y float32) (treeRow, bool) {
	if at := int(y / treeRowHeight); at < len(t.rows) {
		t.cursor = t.rows[at].ID
		return t.rows[at], true
	}
	return treeRow{}, false
}

func (t *treePane) pressed(press sheet.Press) {
	row, ok := t.rowAt(press.Y)
	switch {
	case !ok:
	case press.X < row.boxX()-10:
		t.fold(row.Node, !t.open[row.ID])
	case press.X < row.boxX()+12 || press.Add || press.Extend:
		t.tick(t.ticks().Toggle(row.Node))
	case press.Double:
		t.tick(t.ticks().Only(row.Node))
		t.fold(row.Node, !t.open[row.ID])
	default:
		t.only(row.Node)
	}
}

func (t *treePane) showMenu(press sheet.Press) {
	if press.ByKey {
		press.X, press.Y = 60, (float32(max(0, t.rowOf(t.cursor)))+0.9)*treeRowHeight
	}
	row, ok := t.rowAt(press.Y)
	if !ok {
		return
	}
	t.Redraw()
	items := []*fyne.MenuItem{fyne.NewMenuItem("Only "+row.Title, func() { t.tick(t.ticks().Only(row.Node)) })}
	if patches := view.Patches(row.Node); len(patches) > 0 {
		items = append(items, fyne.NewMenuItem("Only its patch releases", func() { t.tick(t.ticks().Only(patches...)) }))
	}
	if release := newestUnder(row.Node); release != nil {
		items = append(items, fyne.NewMenuItemSeparator(),
			fyne.NewMenuItem("Upgrade from here", t.changeTo(t.view.PlanFrom(release.Label()))),
			fyne.NewMenuItem("Upgrade to here", t.changeTo(t.view.WithPlan(t.view.From, release.Label()))))
	}
	t.on.popUp(t.OnCanvas(press.X, press.Y), items...)
}

// newestUnder gives the release that a node of the version tree stands for.
func newestUnder(node *search.Node) *model.Release {
	for len(node.Children) > 0 {
		node = node.Children[0]
	}
	return node.Release
}
