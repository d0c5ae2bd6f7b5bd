package model

import (
	"hash/maphash"
	"slices"
	"unicode"
	"unicode/utf8"

	"changelens/model/markup/ascii"
)

// Fingerprint identifies a note's words, case, punctuation and markup aside. It holds for one run only.
type Fingerprint struct {
	hash uint64
	// Letters counts the note's letters and digits.
	Letters int
}

var fingerprintSeed = maphash.MakeSeed()

// Fingerprint is equal for notes that have the same words.
func (n *Note) Fingerprint() Fingerprint {
	kept, titleLetters := appendLetters(make([]byte, 0, 1024), n.Title)
	kept, textLetters := appendLetters(kept, n.Text)
	return Fingerprint{hash: maphash.Bytes(fingerprintSeed, kept), Letters: titleLetters + textLetters}
}

// appendLetters appends the text's digits and its letters in lower case, and counts them.
func appendLetters(kept []byte, text string) ([]byte, int) {
	start := len(kept)
	letters := 0
	for i := 0; i < len(text); {
		switch b := text[i]; {
		case b >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(text[i:])
			if unicode.IsLetter(r) {
				kept = utf8.AppendRune(kept, unicode.ToLower(r))
				letters++
			}
			i += size
		case ascii.IsDigit(b):
			// The gaps between digits count, or 1.1.10 would equal 1.11.0.
			if len(kept) > start && ascii.IsDigit(kept[len(kept)-1]) && !ascii.IsDigit(text[i-1]) {
				kept = append(kept, '.')
			}
			kept = append(kept, b)
			letters++
			i++
		default:
			kept = slices.Grow(kept, len(text)-i)
			written, read := copyLetters(kept[len(kept):cap(kept)], text[i:])
			kept = kept[:len(kept)+written]
			letters += written
			i += read
		}
	}
	return kept, letters
}

// copyLetters copies ASCII letters in lower case, up to the first digit or other script.
func copyLetters(to []byte, text string) (written, read int) {
	for ; read < len(text); read++ {
		b := text[read]
		if b >= utf8.RuneSelf || b-'0' <= 9 {
			break
		}
		// Writing every byte and keeping only some is faster than a branch at the end of each word.
		to[written] = b | 0x20
		step := 0
		if (b|0x20)-'a' <= 'z'-'a' {
			step = 1
		}
		written += step
	}
	return written, read
}
