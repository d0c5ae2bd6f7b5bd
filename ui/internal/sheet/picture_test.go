package sheet

import (
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// refreshes notes the pictures that a sheet asks to have painted anew.
type refreshes struct {
	fyne.Canvas
	count int
}

func (r *refreshes) Refresh(object fyne.CanvasObject) {
	if _, isBand := object.(*canvas.Raster); isBand {
		r.count++
	}
}

func TestOnlyTheBandsThatChangedArePaintedAgain(t *testing.T) {
	chosen := 0
	s := shown(t, 1, func(p *Pen) float32 {
		first, end := p.Rows(1000, 32)
		for i := first; i < end; i++ {
			p.Checkbox(10, float32(i)*32+16, i == chosen, false)
			p.Text(30, float32(i)*32+16, strconv.Itoa(i), look.Small, p.Colours.Text)
		}
		return 32_000
	})
	s.Place(Box{W: 1023, H: 700})
	s.ScrollTo(1)
	seen := &refreshes{Canvas: s.pen.canvas}
	s.pen.canvas = seen
	s.Redraw()
	if seen.count != 0 || len(s.picture.objects) < 6 {
		t.Errorf("with no change %d of %d objects are painted", seen.count, len(s.picture.objects))
	}
	chosen = 1
	s.Redraw()
	if seen.count != 1 {
		t.Errorf("a tick paints %d bands", seen.count)
	}
	seen.count = 0
	s.ScrollTo(33)
	if seen.count > 2 {
		t.Errorf("scrolling by a row paints %d bands", seen.count)
	}
}

func TestShapesArePaintedWhereTheyAreDrawnAcrossBands(t *testing.T) {
	red, blue := look.Colour{R: 0xff, A: 0xff}, look.Colour{B: 0xff, A: 0xff}
	s := shown(t, 1, func(p *Pen) float32 {
		p.Clear(p.Colours.Page)
		p.Frame(Box{X: 10, Y: 10, W: 100, H: 380}, 8, red, blue)
		return 0
	})
	s.Place(Box{W: 400, H: 400})
	picture := s.pen.canvas.Capture()
	want := map[image.Point]look.Colour{{10, 10}: s.pen.Colours.Page, {60, 10}: blue, {60, 389}: blue, {60, 390}: s.pen.Colours.Page}
	for y := 20; y < 380; y++ {
		for x, colour := range map[int]look.Colour{9: s.pen.Colours.Page, 10: blue, 11: red, 108: red, 109: blue, 110: s.pen.Colours.Page} {
			want[image.Pt(x, y)] = colour
		}
	}
	for at, colour := range want {
		if got := color.NRGBAModel.Convert(picture.At(at.X, at.Y)); got != colour {
			t.Fatalf("the pixel at %v is %v, want %v", at, got, colour)
		}
	}
}

func TestKeptBandsLookLikeFreshOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	widths := make([]float32, 60)
	for _, hasGround := range []bool{true, false} {
		s := shown(t, 1, func(p *Pen) float32 {
			if hasGround {
				p.Clear(p.Colours.Page)
			}
			for i, width := range widths {
				p.Round(Box{X: 5, Y: float32(i) * 20, W: width, H: 15}, 4, p.Colours.Accent)
			}
			return 1200
		})
		for step := range 24 {
			widths[random.IntN(len(widths))] = 0
			widths[random.IntN(len(widths))] = float32(random.IntN(380))
			s.Place(Box{W: 400 - float32(step/12*50), H: 400})
			s.ScrollTo(s.Top() + float32(random.IntN(120)-50))
			kept := s.pen.canvas.Capture()
			s.picture.dropBands(func(*band) bool { return true })
			s.Redraw()
			if !reflect.DeepEqual(kept, s.pen.canvas.Capture()) {
				t.Fatalf("step %d, with a ground %v, differs from a fresh picture", step, hasGround)
			}
		}
	}
}
