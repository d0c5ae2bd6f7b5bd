package sheet

import "fyne.io/fyne/v2"

const (
	thumbLane     = 10
	shortestThumb = 28
	// wheelFactor makes a notch of the wheel about a row of the list.
	wheelFactor = 2.2
	lineStep    = 40
)

// Scrolled implements fyne.Scrollable, which also has Fyne clip the sheet.
func (s *Sheet) Scrolled(event *fyne.ScrollEvent) {
	s.ScrollTo(s.offset - event.Scrolled.DY*wheelFactor)
}

// ScrollTo puts a height of the content at the top.
func (s *Sheet) ScrollTo(y float32) {
	y = float32(int(max(0, min(y, s.extent-s.pen.Height))))
	if y != s.offset {
		s.offset = y
		s.hot = none
		s.Redraw()
	}
}

// Top gives the height of the content that is at the top.
func (s *Sheet) Top() float32 { return s.offset }

// ViewHeight gives how much of the content is in sight.
func (s *Sheet) ViewHeight() float32 { return s.pen.Height }

// Rewind goes back to the top at the next drawing.
func (s *Sheet) Rewind() {
	s.offset = 0
	s.stop = none
}

// StartAt puts a height of the content at the top at the next drawing, or as near as the content's end allows.
func (s *Sheet) StartAt(y float32) { s.offset = max(0, y) }

// Reveal scrolls, at the next drawing, as little as will show the content between two heights.
func (s *Sheet) Reveal(top, bottom float32) {
	if s.pen.Height > 0 {
		s.offset = max(0, min(top, max(s.offset, bottom-s.pen.Height)))
	}
}

// ScrollByKey is an OnKey for a sheet that is only read.
func (s *Sheet) ScrollByKey(key Key) bool {
	steps := map[fyne.KeyName]float32{
		fyne.KeyUp: -lineStep, fyne.KeyDown: lineStep,
		fyne.KeyPageUp: lineStep - s.pen.Height, fyne.KeyPageDown: s.pen.Height - lineStep,
		fyne.KeyHome: -s.extent, fyne.KeyEnd: s.extent,
	}
	step, known := steps[key.Name]
	s.ScrollTo(s.offset + step)
	return known
}

// Step gives the row that a key leads to in a sheet of equal rows, and whether it is such a key.
func (s *Sheet) Step(key Key, row, count int, rowHeight float32) (int, bool) {
	page := max(1, int(s.pen.Height/rowHeight))
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1,
		fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -count, fyne.KeyEnd: count,
	}
	step, known := steps[key.Name]
	return max(0, min(count-1, row+step)), known && count > 0
}

func (s *Sheet) scrolls() bool { return s.extent > s.pen.Height+0.5 }

// thumb is in the coordinates of the view, not of the content.
func (s *Sheet) thumb() Box {
	height := s.pen.Height
	length := max(shortestThumb, height*height/s.extent)
	top := (height - length) * s.offset / (s.extent - height)
	return Box{X: s.pen.Width - thumbLane, Y: top, W: thumbLane, H: length}
}

func (s *Sheet) drawThumb() {
	if !s.scrolls() {
		return
	}
	thumb := s.thumb()
	width := float32(4)
	if s.overThumb || s.grip != nil {
		width = 7
	}
	bar := Box{X: thumb.Right() - width - 1, Y: s.offset + thumb.Y + 2, W: width, H: thumb.H - 4}
	s.pen.Glaze(bar, width/2, s.pen.Colours.Edge)
}

// takeThumb begins a drag of the thumb. A press beside it brings its middle there.
func (s *Sheet) takeThumb(y float32) {
	thumb := s.thumb()
	grip := y - thumb.Y
	if grip < 0 || grip > thumb.H {
		grip = thumb.H / 2
	}
	s.grip = &grip
	s.dragThumb(y)
}

func (s *Sheet) dragThumb(y float32) {
	s.ScrollTo((y - *s.grip) / max(1, s.pen.Height-s.thumb().H) * (s.extent - s.pen.Height))
}
