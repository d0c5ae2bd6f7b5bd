package sheet

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/look"
)

func TestRetracedRowsLookLikeDrawnOnesWhereverTheyScroll(t *testing.T) {
	var tracings [20]Tracing
	mayRetrace, drawn := false, 0
	s := shown(t, 1, func(p *Pen) float32 {
		for i := range tracings {
			box := Box{Y: float32(i) * 60, W: p.Width, H: 60}
			if p.Shows(box) && (!mayRetrace || !p.Retrace(&tracings[i], box)) {
				drawn++
				p.Trace(&tracings[i], box, func() {
					p.Text(5, box.Y+15, "upper", look.Small, p.Colours.Text)
					p.Text(5, box.Y+45, "lower", look.Small, p.Colours.Text)
				})
			}
		}
		return 1200
	})
	s.Place(Box{W: 200, H: 400})
	for _, top := range []float32{35, 95, 130, 100, 50} {
		mayRetrace, drawn = true, 0
		s.ScrollTo(top)
		lines, picture := s.Lines(), s.pen.canvas.Capture()
		if drawn > 3 {
			t.Errorf("at %v, %d rows are drawn", top, drawn)
		}
		mayRetrace = false
		s.Redraw()
		if !reflect.DeepEqual(lines, s.Lines()) || !reflect.DeepEqual(picture, s.pen.canvas.Capture()) {
			t.Errorf("at %v the retraced rows differ", top)
		}
	}
}

func TestWhatWaitsForAPaintIsCalledAtItAndOnlyOnce(t *testing.T) {
	canvas := shown(t, 1, func(*Pen) float32 { return 0 }).pen.canvas
	group := NewGroup(fyne.NewSquareSize(50), func(_, _ float32) {})
	canvas.SetContent(group)
	calls := 0
	group.AtNextPaint(func() { calls++ })
	before := calls
	canvas.Capture()
	canvas.Capture()
	if before != 0 || calls != 1 {
		t.Errorf("it is called %d times before a paint, and %d in all", before, calls)
	}
}
