package sheet

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/letters"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Line is a line of text that is in view.
type Line struct {
	Text string
	// Middle is its centre, from the sheet's corner.
	Middle fyne.Position
	// Width is in the same units.
	Width float32
}

// Lines gives the text that the sheet shows, in the order it was drawn.
func (s *Sheet) Lines() []Line { return s.pen.shown }

// Measure gives a text's width.
func (p *Pen) Measure(text string, font typeset.Font) float32 { return p.Theme.Width(text, font) }

// Text draws one line, centred on a height, and gives where it ends.
func (p *Pen) Text(x, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	const halfCapital = 0.36
	end := x + p.Measure(text, font)
	if text == "" || !p.Shows(Box{Y: middle - font.Size, H: 2 * font.Size}) {
		return end
	}
	p.shown = append(p.shown, Line{text, p.position((x+end)/2, middle), (end - x) * p.Theme.Zoom})
	for text != "" {
		piece, face := p.leadingWords(text, font)
		width, baseline := p.Measure(piece, font), p.position(x, middle).AddXY(0, p.Theme.Units(font.Size*halfCapital))
		size, style := p.Theme.Face(font)
		if face != nil {
			p.stamp(baseline, width, stampKey{piece, face, size, p.scale, colour})
		} else {
			t := p.texts.take()
			t.Text, t.Color = piece, colour
			t.TextSize, t.TextStyle = size, style
			t.Move(baseline.SubtractXY(0, p.Theme.Ascent(font)))
			p.objects = append(p.objects, t)
		}
		x, text = x+width, text[len(piece):]
	}
	return end
}

// leadingWords gives the first words that one face draws, or that none does.
func (p *Pen) leadingWords(text string, font typeset.Font) (words string, face *letters.Face) {
	if face = p.Theme.Letters(text, font); face != nil {
		return text, face
	}
	length := 0
	for word := range strings.SplitAfterSeq(text, " ") {
		if length == 0 {
			face = p.Theme.Letters(word, font)
		} else if p.Theme.Letters(word, font) != face {
			break
		}
		length += len(word)
	}
	return text[:length], face
}

// TextUpTo draws as much of a line as ends before right.
func (p *Pen) TextUpTo(x, right, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	if right-x < font.Size {
		return x
	}
	return p.Text(x, middle, p.Theme.Cut(text, font, right-x), font, colour)
}

// TextBefore draws a line that ends at right, and gives where it begins.
func (p *Pen) TextBefore(right, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	x := right - p.Measure(text, font)
	p.Text(x, middle, text, font, colour)
	return x
}
