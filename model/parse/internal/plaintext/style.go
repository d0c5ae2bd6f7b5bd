package plaintext

import (
	"strings"

	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Style is how a file with no markup sets its entries apart.
type Style uint8

// The styles.
const (
	// AnyStyle asks for it to be judged from the text.
	AnyStyle Style = iota
	// Bulleted entries may have prose between them.
	Bulleted
	// Paragraphs are entries, and own the lists that they introduce.
	Paragraphs
	// lineEach has no wrapped lines but indented ones.
	lineEach
)

// styleOf judges by the bullets, and by whether lines end where the next word would not have fitted.
func styleOf(lines []syntax.Line) Style {
	var bullets, paragraphs, wrapped, broken int
	for i := 1; i < len(lines); i++ {
		l, above := lines[i], lines[i-1]
		switch {
		case !l.IsText():
		case syntax.StartsEntry(l.Text):
			bullets++
		case !above.IsText():
			paragraphs++
		case above.Indent > l.Indent && l.Indent > 0: // the end of a hanging indentation
			broken++
		case above.Indent != l.Indent || syntax.StartsEntry(above.Text):
		case isBrokenByHand(above, l):
			broken++
		case !strings.HasSuffix(above.Text, "."):
			wrapped++
		}
	}
	switch {
	case broken > wrapped && 2*broken > bullets:
		return lineEach
	case paragraphs > 2*bullets:
		return Paragraphs
	}
	return Bulleted
}

func isBrokenByHand(l, next syntax.Line) bool {
	const narrowestWrap, widestWrap = 64, 100
	width := int(l.Indent) + len(l.Text)
	word := vocab.First(next.Text)
	return width+1+len(word) <= narrowestWrap || width > widestWrap || strings.HasSuffix(word, ":")
}

// isFilled reports whether a paragraph at the margin is prose: each line as full as it could be, and a full stop last.
func isFilled(lines []syntax.Line) bool {
	const narrowest, widest, mostLines = 60, 80, 30
	for i, l := range lines[:min(len(lines), mostLines)] {
		if word := vocab.First(l.Text); strings.HasSuffix(word, ":") || i > 0 && word != strings.ToLower(word) {
			break
		}
		stops := strings.HasSuffix(l.Text, ".")
		if !syntax.PrecedesText(lines, i) {
			return i > 0 && stops
		}
		if full := narrowest <= len(l.Text) && len(l.Text) <= widest; !full || stops || l.Indent > 0 {
			break
		}
	}
	return false
}
