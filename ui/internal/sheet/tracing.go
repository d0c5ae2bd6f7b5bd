package sheet

// Tracing keeps the shapes and words that were drawn in a box, so that they need not be worked out again.
type Tracing struct {
	box   Box
	scale float32
	marks []mark
	shown []shownText
}

// Trace draws, and keeps the outcome if the box is wholly in view. The function must add no spots and no overlays.
func (p *Pen) Trace(t *Tracing, box Box, draw func()) {
	marks := len(p.marks)
	shown := len(p.shown)
	draw()
	t.box = Box{}
	if p.showsAllOf(box) {
		t.box = box
		t.scale = p.scale
		t.marks = append(t.marks[:0], p.marks[marks:]...)
		t.shown = append(t.shown[:0], p.shown[shown:]...)
	}
}

// Retrace draws what has been kept of a box, and reports whether it could.
func (p *Pen) Retrace(t *Tracing, box Box) bool {
	if t.box != box || t.scale != p.scale || !p.showsAllOf(box) {
		return false
	}
	p.marks = append(p.marks, t.marks...)
	p.shown = append(p.shown, t.shown...)
	return true
}

func (p *Pen) showsAllOf(box Box) bool { return p.Top <= box.Y && box.Bottom() <= p.Top+p.Height }
