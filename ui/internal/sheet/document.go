package sheet

import (
	"cmp"
	"strings"

	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Wash is a coloured range of a document's text.
type Wash struct {
	Start, End int
	Colour     look.Colour
}

// Lit gives the washes that light a search's hits.
func (p *Pen) Lit(hits []search.Hit) []Wash {
	var washes []Wash
	for _, hit := range hits {
		washes = append(washes, Wash{hit.Start, hit.End, p.Colours.Mark})
	}
	return washes
}

// Passage is a document with what is needed to draw it.
type Passage struct {
	*typeset.Document
	Ink look.Colour
	// Ground is what it stands on, if that is not the page.
	Ground look.Colour
	Washes []Wash
	// Follow is called for a click on a link. Without it links are plain text.
	Follow func(address string)
	// MouseOnly keeps Tab from stopping at the links.
	MouseOnly bool
}

// Passage draws a document from a corner, and gives its bottom.
func (p *Pen) Passage(x, y float32, passage Passage) float32 {
	for _, shape := range passage.Shapes {
		p.shape(shape.Moved(x, y), shape.Kind)
	}
	p.textGrounds(x, y, passage)
	for i := range passage.Runs {
		p.passageRun(passage.Runs[i].Moved(x, y), &passage, i)
	}
	return y + passage.Height
}

func (p *Pen) shape(box Box, kind typeset.ShapeKind) {
	switch kind {
	case typeset.Panel:
		p.Round(box, 6, p.Colours.Code)
	case typeset.Stroke:
		p.Fill(box, p.Colours.Line)
	case typeset.AddedLine:
		p.Fill(box, p.Colours.Gain)
	case typeset.RemovedLine:
		p.Fill(box, p.Colours.Alarm)
	}
}

// textGrounds draws what lies behind the text that is in view: the grounds of inline code, and the washes.
func (p *Pen) textGrounds(x, y float32, passage Passage) {
	code := p.Colours.Code
	if passage.Ground != (look.Colour{}) {
		code = p.Colours.CodeOn(passage.Ground)
	}
	start := len(passage.Text)
	end := 0
	for _, run := range passage.Runs {
		box := run.Moved(x, y)
		if !p.Shows(box) {
			continue
		}
		start = min(start, run.Start)
		end = run.End
		if run.Code {
			p.Round(box.Inset(-3, 2), 4, code)
		}
	}
	for _, wash := range passage.Washes {
		if wash.End <= start || wash.Start >= end {
			continue
		}
		for _, box := range passage.Boxes(max(start, wash.Start), min(end, wash.End)) {
			p.Fill(box.Moved(x, y), wash.Colour)
		}
	}
}

// passageRun draws one run. A link gets its spot even out of view, so that Tab can come to it.
func (p *Pen) passageRun(box Box, passage *Passage, i int) {
	run := &passage.Runs[i]
	text := passage.Text[run.Start:run.End]
	ink := passage.Ink
	switch run.Tone {
	case typeset.Faint:
		ink = p.Colours.Muted
	case typeset.Added:
		ink = p.Colours.Green
	case typeset.Removed:
		ink = p.Colours.Red
	}
	hot := false
	follow := passage.Follow
	isLink := follow != nil && markup.SafeURL(run.URL)
	if isLink {
		ink = p.Colours.Accent
		beginsLink := i == 0 || passage.Runs[i-1].URL != run.URL
		isStop := beginsLink && !passage.MouseOnly
		hot = p.add(spot{Box: box, role: RoleLink, label: text, do: func() { follow(run.URL) }, isStop: isStop})
	}
	if !p.Shows(box) {
		return
	}
	p.showing(box, text)
	p.run(box, text, *run, ink)
	underline := Box{X: box.X, Y: box.Middle() + run.Font.Size*0.55, W: box.W, H: 1}
	switch {
	case run.Struck:
		underline.Y = box.Middle() + 1
		p.Fill(underline, ink)
	case hot:
		p.Fill(underline, ink)
	case isLink && !isReference(text):
		p.Fill(underline, p.Colours.Bar)
	}
}

// isReference reports whether a link is a number, an account or a commit. Those are known for links with no underline.
func isReference(label string) bool {
	const shortHash = 7
	isHash := len(label) >= shortHash && strings.Trim(label, "0123456789abcdef") == ""
	return isHash || strings.IndexAny(label, "#!@") == 0
}

// Paragraph draws wrapped spans in the area's width, and gives their bottom.
func (p *Pen) Paragraph(area Box, size float32, ink look.Colour, spans ...markup.Span) float32 {
	return p.Passage(area.X, area.Y, Passage{Document: p.Wrap(area.W, size, spans...), Ink: ink})
}

// Wrap lays spans out as one paragraph.
func (p *Pen) Wrap(width, size float32, spans ...markup.Span) *typeset.Document {
	return p.Theme.Lay([]markup.Block{{Spans: spans}}, size, width)
}

// Caption draws a small heading in capitals, and gives its bottom.
func (p *Pen) Caption(area Box, text string) float32 {
	p.TextUpTo(area.X, area.Right(), area.Y+8, strings.ToUpper(text), look.Caption, p.Colours.Muted)
	return area.Y + 20
}

// Say draws wrapped plain text in the area's width, and gives its bottom.
func (p *Pen) Say(area Box, text string, font typeset.Font, ink look.Colour) float32 {
	span := markup.Span{Text: markup.Printable(text)}
	if font.Bold {
		span.Style = markup.Bold
	}
	return p.Paragraph(area, font.Size, ink, span)
}

// Linked gives plain text as spans, in which each web address is a link.
func Linked(text string) []markup.Span {
	blocks := []markup.Block{{Spans: []markup.Span{{Text: markup.Printable(text)}}}}
	markup.Linkify(blocks, func(int) string { return "" })
	return blocks[0].Spans
}

// SayLinked is Say for a sentence that may send its reader to an address.
func (p *Pen) SayLinked(area Box, text string, follow func(address string)) float32 {
	document := p.Wrap(area.W, look.Plain.Size, Linked(text)...)
	return p.Passage(area.X, area.Y, Passage{Document: document, Ink: p.Colours.Text, Follow: follow})
}

// Sentences draws each text that is not empty as a paragraph, under a caption if there are any, and gives their bottom.
func (p *Pen) Sentences(area Box, follow func(address string), caption string, texts ...string) float32 {
	if cmp.Or(texts...) == "" {
		return area.Y
	}
	area.Y = p.Caption(area, caption)
	for _, text := range texts {
		if text != "" {
			area.Y = p.SayLinked(area, text, follow) + 6
		}
	}
	return area.Y + 12
}
