package search

import (
	"bytes"
	"context"
	"runtime"
	"unicode"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/internal/parallel"
)

// fold gives text in lower case with single spaces, the form in which it is searched.
func fold(text string) string { return string(bytes.TrimSuffix(appendFolded(nil, text), []byte(" "))) }

// foldedASCII has each visible ASCII character in lower case, and 0 for any other byte.
var foldedASCII = func() (table [256]byte) {
	for b := '!'; b <= '~'; b++ {
		table[b] = byte(unicode.ToLower(b))
	}
	return table
}()

func appendFolded(folded []byte, text string) []byte {
	start := len(folded)
	folded = append(folded, text...)
	if foldSimple(folded[start:]) {
		return folded
	}
	return appendFoldedRunes(folded[:start], text)
}

// foldSimple folds ASCII words with single spaces in place, and reports whether the text was no more than that.
// It has no branch that depends on where a word ends, which a processor cannot predict.
func foldSimple(text []byte) bool {
	var odd byte
	afterSpace := byte(1)
	for i, b := range text {
		lower := foldedASCII[b]
		var gap byte
		if lower == 0 {
			gap = 1
		}
		odd |= gap * (afterSpace | (b ^ ' '))
		text[i] = lower | gap*' '
		afterSpace = gap
	}
	return odd == 0
}

func appendFoldedRunes(folded []byte, text string) []byte {
	afterSpace := true
	for _, r := range text {
		switch {
		case ' ' < r && r <= '~':
			folded = append(folded, foldedASCII[r])
			afterSpace = false
		case !unicode.IsSpace(r):
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
			afterSpace = false
		case !afterSpace:
			folded = append(folded, ' ')
			afterSpace = true
		}
	}
	return folded
}

// textBlock is the folded text of the 64 notes that share a word of a noteSet.
type textBlock struct {
	text []byte
	// spans has each note's place in the text. A note that repeats the one before it has the same.
	spans [64]textSpan
}

type textSpan struct{ start, end int32 }

func newTextBlocks(notes []*model.Note) []textBlock {
	blocks := make([]textBlock, (len(notes)+63)/64)
	fill := func(i int) { blocks[i].fill(notes[i*64 : min(len(notes), i*64+64)]) }
	parallel.Each(context.Background(), len(blocks), runtime.GOMAXPROCS(0), fill, nil)
	return blocks
}

func (b *textBlock) fill(notes []*model.Note) {
	var repeats [64]bool
	size := 0
	for i, note := range notes {
		repeats[i] = i > 0 && note.Text == notes[i-1].Text && note.Title == notes[i-1].Title
		if !repeats[i] {
			size += len(note.Title) + 1 + len(note.Text)
		}
	}
	b.text = make([]byte, 0, size)
	for i, note := range notes {
		if repeats[i] {
			b.spans[i] = b.spans[i-1]
			continue
		}
		start := len(b.text)
		if note.Title != "" {
			b.text = append(appendFolded(b.text, note.Title), ' ')
		}
		b.text = appendFolded(b.text, note.Text)
		b.spans[i] = textSpan{int32(start), int32(len(b.text))}
	}
}

// find gives those of the candidates that hold the needle.
func (b *textBlock) find(needle []byte, candidates uint64) uint64 {
	last := textSpan{-1, -1}
	holds := false
	for i := range bitsOf(candidates) {
		if span := b.spans[i]; span != last {
			last = span
			holds = bytes.Contains(b.text[span.start:span.end], needle)
		}
		if !holds {
			candidates &^= 1 << i
		}
	}
	return candidates
}
