package shell

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// toolbar has the arrows, the source, the screens, the screen's own fields and the search box.
type toolbar struct {
	*sheet.Sheet
	of     *Shell
	search *sheet.Entry
	clear  *sheet.Sheet
	// tail is the button after the search box. It is a sheet of its own so that Tab comes to it last.
	tail *sheet.Sheet
	// fields and free are the rooms that the toolbar's own drawing leaves for the entries.
	fields []sheet.Box
	free   sheet.Box
}

const (
	toolbarRow      = 42
	arrowWidth      = 26
	narrowestSearch = 140
)

func newToolbar(of *Shell) *toolbar {
	t := &toolbar{of: of, search: sheet.NewEntry("")}
	t.Sheet = sheet.New(t.draw)
	t.tail = sheet.New(t.drawTail)
	t.clear = t.search.WithGlyph("Clear the search", t.drawClear, func() {
		of.Go(of.route.WithText(""))
		t.search.Focus()
	})
	t.search.OnChanged = of.typed
	t.search.OnKey = func(key sheet.Key) bool {
		leaves := key.IsEnter() || key.Name == fyne.KeyDown
		if leaves {
			of.typing = false
			of.current.Results().Select(0)
			of.current.Focus(screen.List)
		}
		return leaves
	}
	return t
}

func (t *toolbar) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{t.Sheet}
	for _, field := range t.of.current.Toolbar().Fields {
		objects = append(objects, field.Objects()...)
	}
	return append(objects, t.search, t.clear, t.tail)
}

func (t *toolbar) place(width, floor float32) (bottom float32) {
	bottom = t.Fit(sheet.Box{W: width, H: floor})
	t.tail.Place(sheet.Box{X: t.free.Right(), Y: t.free.Y - 4, W: width - t.free.Right(), H: t.free.H + 8})
	own := t.of.current.Toolbar()
	for i, field := range own.Fields {
		field.Place(t.fields[i], floor)
	}
	placeholder := own.Placeholder
	if look.Current().Width(placeholder, look.Plain)+48 > t.free.W {
		placeholder = "Search"
	}
	if t.search.PlaceHolder != placeholder {
		t.search.SetPlaceHolder(placeholder)
	}
	t.search.Display(t.of.route.Text)
	t.search.Place(t.free)
	return bottom
}

func (t *toolbar) tailButton() sheet.Control {
	if tail := t.of.current.Toolbar().Tail; tail.Label != "" {
		run := tail.Do
		tail.Do = func() { t.of.commands.run(run) }
		return tail
	}
	return sheet.Control{Label: "?", Do: t.of.commands.help.Run, Width: sheet.ButtonHeight}
}

// cursor is where the next control goes. The toolbar wraps to more rows in a narrow window.
type cursor struct{ x, middle float32 }

func (c *cursor) wrapUnless(fits bool, left float32) {
	if !fits {
		c.x = left
		c.middle += toolbarRow - 6
	}
}

func (t *toolbar) draw(p *sheet.Pen) float32 {
	at := &cursor{middle: toolbarRow/2 + 2}
	at.x = t.drawArrows(p, at.middle)
	at.x = p.Control(at.x+sheet.ControlGap, at.middle, t.switcher(p)) + sheet.ControlGap
	t.drawTabs(p, at)
	at.x += sheet.Margin
	t.leaveRoomForEntries(p, at)
	p.Rule(at.middle + toolbarRow/2 + 1)
	return at.middle + toolbarRow/2 + 2
}

func (t *toolbar) switcher(p *sheet.Pen) sheet.Control {
	switcher := t.of.current.Toolbar().Switcher
	if switcher.Label == "" {
		switcher = sheet.Control{Label: cmp.Or(t.of.app.Project().Name(), "No source"), Do: t.of.commands.sources.Run}
	}
	switcher.Style = sheet.Dropdown
	switcher.Font = look.Strong
	// Its width is the same on every screen, so that the screens' buttons stay under the mouse.
	switcher.Width = max(130, min(260, p.Width*0.16))
	if strings.Count(switcher.Label, "/") > 1 { // a package's folder is known by its end
		switcher.Label = p.Theme.Tail(switcher.Label, look.Strong, switcher.Width-42)
	}
	return switcher
}

func (t *toolbar) drawTabs(p *sheet.Pen, at *cursor) {
	for i, it := range t.of.screens {
		label := it.Tab().Label
		tab := sheet.Control{Label: label, Width: p.Measure(label, look.Strong) + 22, Do: t.of.commands.screens[i].Run}
		if it == t.of.current {
			tab.Style = sheet.Chosen
		}
		at.wrapUnless(at.x+tab.Width+sheet.Margin <= p.Width, sheet.ControlGap)
		at.x = p.Control(at.x+sheet.ControlGap, at.middle, tab)
	}
}

// leaveRoomForEntries draws the labels of the screen's fields, and finds the rooms of those and of the search box.
func (t *toolbar) leaveRoomForEntries(p *sheet.Pen, at *cursor) {
	const labelRoom = 40
	right := p.Width - 2*sheet.Margin - p.WidthOf(t.tailButton()) + 4
	makeRoom := func(needed float32) { at.wrapUnless(at.x+needed <= right || at.x <= sheet.Margin, sheet.Margin) }
	room := func(width float32) sheet.Box {
		return sheet.Box{X: at.x, Y: at.middle - sheet.ButtonHeight/2, W: width, H: sheet.ButtonHeight}
	}
	fields := t.of.current.Toolbar().Fields
	var together float32
	for _, field := range fields {
		together += field.Width(p) + labelRoom
	}
	makeRoom(together)
	t.fields = t.fields[:0]
	for _, field := range fields {
		width := field.Width(p)
		makeRoom(width + labelRoom)
		at.x = p.Text(at.x, at.middle, field.Label(), look.Plain, p.Colours.Muted) + 8
		t.fields = append(t.fields, room(width))
		at.x += width + 8
	}
	makeRoom(narrowestSearch)
	t.free = room(right - at.x)
}

func (t *toolbar) drawArrows(p *sheet.Pen, middle float32) float32 {
	back := sheet.Control{Label: "Back", Style: sheet.Backward, Width: arrowWidth}
	if len(t.of.back) > 0 {
		back.Do = t.of.commands.back.Run
	}
	forward := sheet.Control{Label: "Forward", Style: sheet.Forward, Width: arrowWidth}
	if len(t.of.forward) > 0 {
		forward.Do = t.of.commands.forward.Run
	}
	return p.Control(p.Control(sheet.ControlGap, middle, back), middle, forward)
}

func (t *toolbar) drawTail(p *sheet.Pen) float32 {
	p.Before(p.Width-sheet.Margin, p.Height/2, t.tailButton())
	return 0
}

func (t *toolbar) drawClear(p *sheet.Pen, x, y float32, hot bool) {
	if t.of.route.Text == "" {
		return
	}
	if hot {
		p.Round(sheet.Box{X: x - 10, Y: y - 10, W: 20, H: 20}, 10, p.Colours.Hover)
	}
	p.Cross(x, y, p.Colours.Muted)
}
