package sheet

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/letters"
	"changelens/ui/internal/look"
)

// A stamp is a picture of some text. One that the last drawing had too keeps its texture.
type stamp struct {
	canvas.Raster
	key stampKey
}

type stampKey struct {
	text string
	face *letters.Face
	// size is in Fyne's units, and scale is the screen's pixels in one of them.
	size, scale float32
	colour      look.Colour
}

type stamps struct {
	used  []*stamp
	last  map[stampKey][]*stamp
	spare []*stamp
}

func (s *stamps) begin() {
	for _, unused := range s.last {
		s.spare = append(s.spare, unused...)
	}
	s.last = make(map[stampKey][]*stamp, len(s.used))
	for _, used := range s.used {
		s.last[used.key] = append(s.last[used.key], used)
	}
	s.used = s.used[:0]
}

// The room around a stamp's baseline, in sizes of its font. The margin is for letters that lean out.
const stampAbove, stampBelow, stampMargin = 1.1, 0.35, 0.2

func ceiling(units float32) float32 { return float32(math.Ceil(float64(units))) }

func (p *Pen) stamp(baseline fyne.Position, width float32, key stampKey) {
	size := key.size
	origin := fyne.NewPos(ceiling(size*stampMargin), ceiling(size*stampAbove))
	var s *stamp
	if same := p.stamps.last[key]; len(same) > 0 {
		s, p.stamps.last[key] = same[0], same[1:]
	} else {
		if last := len(p.stamps.spare) - 1; last >= 0 {
			s, p.stamps.spare = p.stamps.spare[last], p.stamps.spare[:last]
		} else {
			s = &stamp{}
		}
		s.key, s.ScaleMode = key, canvas.ImageScalePixels
		s.Generator = func(w, h int) image.Image { return key.picture(origin, w, h) }
		s.Resize(fyne.NewSize(ceiling(width*p.Theme.Zoom)+2*origin.X, origin.Y+ceiling(size*stampBelow)))
		p.canvas.Refresh(&s.Raster)
	}
	s.Move(baseline.Subtract(origin))
	p.stamps.used, p.objects = append(p.stamps.used, s), append(p.objects, &s.Raster)
}

func (k stampKey) picture(origin fyne.Position, width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	k.face.Draw(picture, image.Pt(int(origin.X*k.scale+0.5), int(origin.Y*k.scale+0.5)), k.text, k.size*k.scale, k.colour)
	return picture
}
