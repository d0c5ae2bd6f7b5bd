package sheet

import (
	"math/rand/v2"
	"testing"
)

// pile is a stack of invented heights in a view that is never drawn.
type pile struct {
	*Stack
	pen      Pen
	measured int
}

const pileView = 500

func heightInPile(item int) float32 { return float32(10 + item*37%190) }

func newPile(count int) *pile {
	p := &pile{pen: Pen{Height: pileView}}
	p.Stack = NewStack(&Sheet{}, 60, func(item int) float32 {
		p.measured++
		return heightInPile(item)
	})
	p.Reset(count)
	return p
}

func (p *pile) scrollTo(y float32) (first, end int) {
	p.sheet.offset = max(0, min(y, p.Height()-pileView))
	return p.InView(&p.pen)
}

func TestAStackMeasuresOnlyWhatIsInSight(t *testing.T) {
	p := newPile(100_000)
	p.scrollTo(0)
	p.scrollTo(p.Height() / 2)
	if _, end := p.scrollTo(p.Height()); end != p.count || p.pen.Top != p.Height()-pileView {
		t.Errorf("the end shows items up to %d, from %v of %v", end, p.pen.Top, p.Height())
	}
	if first, _ := p.scrollTo(0); first != 0 || p.pen.Top != 0 {
		t.Errorf("the start shows item %d at %v", first, p.pen.Top)
	}
	if p.measured > 50 {
		t.Errorf("four views took %d measurements", p.measured)
	}
}

func TestAStackScrollsEvenlyAndRevealsAnyItem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	p := newPile(3000)
	for range 500 {
		item := 20 + random.IntN(p.count-40)
		p.Reveal(item, item, 30)
		first, end := p.InView(&p.pen)
		place := p.Top(item) - p.pen.Top
		if item < first || item >= end || place < 30 || place+heightInPile(item) > pileView {
			t.Fatalf("item %d is at %v, among %d to %d", item, place, first, end)
		}
		step := float32(random.IntN(800) - 400)
		p.scrollTo(p.pen.Top + step)
		if now := p.Top(item) - p.pen.Top; now != place-step {
			t.Fatalf("a step of %v moved item %d from %v to %v", step, item, place, now)
		}
		top := p.At(p.pen.Top)
		p.Reset(p.count)
		if first, _ = p.InView(&p.pen); first != top {
			t.Fatalf("measuring anew brought item %d to the top, in place of %d", first, top)
		}
	}
}
