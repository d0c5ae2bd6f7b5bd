// Package tree is the pane of one of the three trees.
package tree

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/sheet"
)

// Callbacks are what a tree reports.
type Callbacks struct {
	Tick func(search.Ticks)
	// Folded says that the tree wants another height.
	Folded func()
	// Menu is given the tree's own items for a node.
	Menu func(at fyne.Position, node *search.Node, items []*fyne.MenuItem)
}

// Pane is a tree: which nodes are open, and what the keys and clicks do.
type Pane struct {
	*sheet.Sheet
	on     Callbacks
	facet  search.Facet
	index  *search.Index
	result *search.Result
	ticks  search.Ticks
	// open is kept by ID, so that it outlasts a reload.
	open   map[search.NodeID]bool
	rows   []treeRow
	cursor search.NodeID
	// unfiltered is the number of rows if none were hidden for having no results.
	unfiltered int
	// seen are the ticks that have been brought into view.
	seen search.Ticks
}

type treeRow struct {
	*search.Node
	depth int
}

// New makes a tree that shows nothing yet.
func New(facet search.Facet, on Callbacks) *Pane {
	t := &Pane{on: on, facet: facet, open: map[search.NodeID]bool{}}
	t.Sheet = sheet.New(t.draw)
	t.OnKey = t.typedKey
	t.OnPress = t.pressed
	t.OnMenu = t.showMenu
	return t
}

// Reset opens the branches that a first look at a project needs.
func (t *Pane) Reset(index *search.Index) {
	const fewTopics = 6 // more would take the room of the versions
	t.open = map[search.NodeID]bool{}
	t.cursor = ""
	t.seen = nil
	t.Rewind()
	roots := index.Tree(t.facet)
	isOut := func(root *search.Node) bool { return root.Release == nil || !root.Release.Pending }
	newest := slices.IndexFunc(roots, isOut)
	for i, root := range roots {
		switch {
		case t.facet == search.ByKind:
			t.open[root.ID] = !root.Kinds.Has(model.Dependency)
		case t.facet == search.ByTopic:
			t.open[root.ID] = len(roots) == 1 && len(root.Children) <= fewTopics
		case i == newest:
			t.openNewest(root)
		}
	}
}

// openNewest opens the way from a branch of the version tree to its newest release.
func (t *Pane) openNewest(node *search.Node) {
	for ; len(node.Children) > 0; node = node.Children[0] {
		t.open[node.ID] = true
	}
}

// Show gives the tree its counts and ticks, and opens the way to a node that has been ticked from elsewhere.
// With no result the tree is hidden.
func (t *Pane) Show(index *search.Index, result *search.Result, all search.Ticks) {
	t.index = index
	t.result = result
	t.ticks = all
	if result == nil {
		t.rows = nil
		t.unfiltered = 0
		return
	}
	ticks := all.In(t.facet)
	fresh := slices.IndexFunc(ticks, func(id search.NodeID) bool { return !slices.Contains(t.seen, id) })
	t.seen = ticks
	if fresh < 0 || t.listsChild(ticks[fresh]) {
		t.flatten()
		return
	}
	t.GoTo(t.index.Node(ticks[fresh]))
}

// GoTo opens the way to a node that is not hidden, and brings it into view.
func (t *Pane) GoTo(node *search.Node) {
	for above := node.Parent; above != nil; above = above.Parent {
		t.open[above.ID] = true
	}
	t.flatten()
	row := t.rowOf(node.ID)
	if t.ViewHeight() == 0 { // it has not been placed yet, so how little it could scroll is not known
		const rowsAbove = 2
		t.StartAt(float32(row-rowsAbove) * rowHeight)
	}
	t.moveTo(row)
}

func (t *Pane) flatten() {
	t.rows = t.rows[:0]
	t.unfiltered = 0
	var add func(nodes []*search.Node, depth int)
	add = func(nodes []*search.Node, depth int) {
		for _, node := range nodes {
			t.unfiltered++
			if !t.hides(node) {
				t.rows = append(t.rows, treeRow{node, depth})
			}
			if t.open[node.ID] {
				add(node.Children, depth+1)
			}
		}
	}
	add(t.index.Tree(t.facet), 0)
}

// hides holds for a kind, a SIG or an area that would give nothing, unless it has a tick that must be seen.
func (t *Pane) hides(node *search.Node) bool {
	if t.facet == search.ByVersion || t.result.Count(node) > 0 {
		return false
	}
	return !slices.Contains(t.ticks, node.ID) && !t.ticks.Touches(node)
}

func (t *Pane) rowOf(id search.NodeID) int {
	return slices.IndexFunc(t.rows, func(row treeRow) bool { return row.ID == id })
}

// listsChild reports whether a node below the roots has a row already, in a tree that has a cursor.
func (t *Pane) listsChild(id search.NodeID) bool {
	return t.index.Node(id).Parent != nil && t.rowOf(t.cursor) >= 0 && t.rowOf(id) >= 0
}

func isPatch(version model.Version) bool {
	return !version.IsPrerelease() && !version.IsDate() && version.Number(2) != 0
}

func (t *Pane) moveTo(row int) {
	t.cursor = t.rows[row].ID
	t.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
}

func (t *Pane) fold(node *search.Node, open bool) {
	t.open[node.ID] = open
	if open && len(node.Children) == 1 { // a lone branch is not worth a click of its own
		t.open[node.Children[0].ID] = true
	}
	t.cursor = node.ID
	t.flatten()
	t.on.Folded()
	// Its children come into view, now that the tree has its new height.
	if row := t.rowOf(node.ID); open {
		t.Reveal(float32(row)*rowHeight, float32(row+1+len(node.Children))*rowHeight)
		t.Redraw()
	}
}

// only selects a node alone, or nothing if it is alone already.
func (t *Pane) only(node *search.Node) {
	if slices.Equal(t.ticks.In(t.facet), search.Ticks{node.ID}) {
		t.on.Tick(t.ticks.Clear(t.facet))
	} else {
		t.on.Tick(t.ticks.Only(node))
	}
}

func (t *Pane) typedKey(key sheet.Key) bool {
	if len(t.rows) == 0 {
		return false
	}
	at := max(0, t.rowOf(t.cursor))
	node := t.rows[at].Node
	isOpen := t.open[node.ID] && len(node.Children) > 0
	next, moved := t.Step(key, at, len(t.rows), rowHeight)
	switch {
	case moved:
	case key.Name == fyne.KeySpace:
		t.cursor = node.ID
		t.on.Tick(t.ticks.Toggle(node))
		return true
	case key.IsEnter():
		t.only(node)
		return true
	case key.Name == fyne.KeyRight && isOpen:
		next = min(at+1, len(t.rows)-1)
	case key.Name == fyne.KeyRight:
		t.fold(node, true)
		return true
	case key.Name == fyne.KeyLeft && (isOpen || node.Parent == nil):
		t.fold(node, false)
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

func (t *Pane) rowAt(y float32) (treeRow, bool) {
	if at := int(y / rowHeight); at < len(t.rows) {
		t.cursor = t.rows[at].ID
		return t.rows[at], true
	}
	return treeRow{}, false
}

func (t *Pane) pressed(press sheet.Press) {
	row, ok := t.rowAt(press.Y)
	switch {
	case !ok:
	case press.X < row.boxX()-10:
		t.fold(row.Node, !t.open[row.ID])
	case press.X < row.boxX()+12 || press.Add || press.Extend:
		t.on.Tick(t.ticks.Toggle(row.Node))
	case press.Double:
		t.on.Tick(t.ticks.Only(row.Node))
		t.fold(row.Node, !t.open[row.ID])
	default:
		t.only(row.Node)
	}
}

func (t *Pane) showMenu(press sheet.Press) {
	if press.ByKey {
		press.X = 60
		press.Y = (float32(max(0, t.rowOf(t.cursor))) + 0.9) * rowHeight
	}
	row, ok := t.rowAt(press.Y)
	if !ok {
		return
	}
	t.Redraw()
	items := []*fyne.MenuItem{fyne.NewMenuItem("Only "+row.Title, func() { t.on.Tick(t.ticks.Only(row.Node)) })}
	if patches := patchesOf(row.Node); len(patches) > 0 {
		onlyPatches := func() { t.on.Tick(t.ticks.Only(patches...)) }
		items = append(items, fyne.NewMenuItem("Only its patch releases", onlyPatches))
	}
	t.on.Menu(t.OnCanvas(press.X, press.Y), row.Node, items)
}

// patchesOf gives the nodes of a line's final releases after its first.
func patchesOf(line *search.Node) []*search.Node {
	return slices.DeleteFunc(slices.Clone(line.Children), func(node *search.Node) bool {
		return node.Release == nil || !isPatch(node.Release.Version)
	})
}
