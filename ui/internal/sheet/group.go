package sheet

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/look"
)

// Group holds sheets and entries, which a function places. Tab visits them in their order.
type Group struct {
	widget.BaseWidget
	arrange func(width, height float32)
	objects []fyne.CanvasObject
	least   fyne.Size
	// witness is a clear pixel. It is shown while anything waits for the group to be painted.
	witness *canvas.Raster
	waiting []func()
	painted time.Time
}

// NewGroup makes a group. Arrange is called when its size or the theme changes.
func NewGroup(least fyne.Size, arrange func(width, height float32), objects ...fyne.CanvasObject) *Group {
	g := &Group{arrange: arrange, objects: objects, least: least}
	g.witness = canvas.NewRaster(g.painting)
	g.witness.Resize(fyne.NewSquareSize(1))
	g.ExtendBaseWidget(g)
	return g
}

// Hold replaces what the group holds.
func (g *Group) Hold(objects ...fyne.CanvasObject) { g.objects = objects }

// Objects gives what the group holds.
func (g *Group) Objects() []fyne.CanvasObject { return g.objects }

// HasLost reports whether an object with the keys can no longer use them.
func (g *Group) HasLost(focused fyne.CanvasObject) bool {
	isGone := func() bool { return !focused.Visible() || !slices.Contains(g.objects, focused) }
	switch object := focused.(type) {
	case *Sheet:
		return isGone() || object.Disabled()
	case *Entry:
		return isGone()
	}
	return false
}

// Arrange places and draws all that the group holds.
func (g *Group) Arrange() {
	size := g.Size()
	zoom := look.Current().Zoom
	if size.Width > 0 && size.Height > 0 {
		g.arrange(size.Width/zoom, size.Height/zoom)
	}
}

// AtNextPaint has the window painted, and a function called during that, once all that the group holds is drawn.
func (g *Group) AtNextPaint(do func()) {
	g.waiting = append(g.waiting, do)
	canvasOf(g).Refresh(g.witness)
}

func (g *Group) painting(int, int) image.Image {
	waiting := g.waiting
	g.waiting = nil
	for _, do := range waiting {
		do()
	}
	return image.NewRGBA(image.Rect(0, 0, 1, 1))
}

// MinSize is asked for before each repaint.
func (g *Group) MinSize() fyne.Size {
	g.painted = time.Now()
	return g.least
}

// LastPainted gives when the group's window was.
func (g *Group) LastPainted() time.Time { return g.painted }

// CreateRenderer implements fyne.Widget.
func (g *Group) CreateRenderer() fyne.WidgetRenderer { return &groupRenderer{group: g} }

type groupRenderer struct {
	group    *Group
	arranged fyne.Size
}

func (r *groupRenderer) MinSize() fyne.Size { return r.group.least }
func (r *groupRenderer) Refresh()           { r.group.Arrange() }
func (*groupRenderer) Destroy()             {}

func (r *groupRenderer) Objects() []fyne.CanvasObject {
	if len(r.group.waiting) > 0 {
		return append(slices.Clip(r.group.objects), r.group.witness)
	}
	return r.group.objects
}

func (r *groupRenderer) Layout(size fyne.Size) {
	if size != r.arranged {
		r.arranged = size
		r.group.Arrange()
	}
}
