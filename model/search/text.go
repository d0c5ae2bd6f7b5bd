package search

import (
	"bytes"
	"runtime"
	"sync"
	"unicode"
	"unicode/utf8"

	"changelens/model"
)

// fold gives text in lower case with single spaces, the form in which it is searched.
func fold(text string) string { return string(bytes.TrimSuffix(appendFolded(nil, text), []byte(" "))) }

func appendFolded(folded []byte, text string) []byte {
	afterSpace := true
	for _, r := range text {
		switch {
		case ' ' < r && r < utf8.RuneSelf:
			if 'A' <= r && r <= 'Z' {
				r += 'a' - 'A'
			}
			folded, afterSpace = append(folded, byte(r)), false
		case !unicode.IsSpace(r):
			folded, afterSpace = utf8.AppendRune(folded, unicode.ToLower(r)), false
		case !afterSpace:
			folded, afterSpace = append(folded, ' '), true
		}
	}
	return folded
}

const (
	gramBits  = 10
	gramCount = 1 << gramBits
)

// textBlock is the folded text of the 64 notes that share a word of a noteSet.
type textBlock struct {
	text []byte
	ends [64]int32
	// grams has, for each hash of three bytes, the notes that hold such bytes.
	// It rules out most notes without a look at their text.
	grams [gramCount]uint64
}

func gramOf(a, b, c byte) uint32 {
	return (uint32(a)<<16 | uint32(b)<<8 | uint32(c)) * 2654435761 >> (32 - gramBits)
}

func newTextBlocks(notes []*model.Note) []textBlock {
	blocks := make([]textBlock, (len(notes)+63)/64)
	workers := runtime.GOMAXPROCS(0)
	var building sync.WaitGroup
	for worker := range workers {
		building.Go(func() {
			for i := worker; i < len(blocks); i += workers {
				blocks[i].fill(notes[i*64 : min(len(notes), i*64+64)])
			}
		})
	}
	building.Wait()
	return blocks
}

func (b *textBlock) fill(notes []*model.Note) {
	size := 0
	for _, note := range notes {
		size += len(note.Title) + 1 + len(note.Text)
	}
	b.text = make([]byte, 0, size)
	for i, note := range notes {
		start := len(b.text)
		if note.Title != "" {
			b.text = append(appendFolded(b.text, note.Title), ' ')
		}
		b.text = appendFolded(b.text, note.Text)
		b.ends[i] = int32(len(b.text))
		for at := start + 2; at < len(b.text); at++ {
			b.grams[gramOf(b.text[at-2], b.text[at-1], b.text[at])] |= 1 << i
		}
	}
}

// find gives those of the candidates that hold the needle.
func (b *textBlock) find(needle []byte, candidates uint64) uint64 {
	for at := 2; at < len(needle) && candidates != 0; at++ {
		candidates &= b.grams[gramOf(needle[at-2], needle[at-1], needle[at])]
	}
	for i := range bitsOf(candidates) {
		var start int32
		if i > 0 {
			start = b.ends[i-1]
		}
		if !bytes.Contains(b.text[start:b.ends[i]], needle) {
			candidates &^= 1 << i
		}
	}
	return candidates
}
