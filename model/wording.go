package model

import (
	"hash/maphash"
	"slices"
	"unicode"
	"unicode/utf8"
)

// wording identifies a note's words, case, punctuation and markup aside. It holds for one run only.
type wording struct {
	hash    uint64
	letters int
}

var hashSeed = maphash.MakeSeed()

func wordingOf(note *Note) wording {
	kept, titleLetters := appendLetters(make([]byte, 0, 1024), note.Title)
	kept, textLetters := appendLetters(kept, note.Text)
	return wording{maphash.Bytes(hashSeed, kept), titleLetters + textLetters}
}

// appendLetters appends the text's digits and its letters in lower case, and counts them.
func appendLetters(kept []byte, text string) ([]byte, int) {
	start, letters := len(kept), 0
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(text[i:])
			if unicode.IsLetter(r) {
				kept, letters = utf8.AppendRune(kept, unicode.ToLower(r)), letters+1
			}
			i += size - 1
		case b-'0' <= 9:
			// The gaps between digits count, or 1.1.10 would equal 1.11.0.
			if len(kept) > start && isDigit(kept[len(kept)-1]) && !isDigit(text[i-1]) {
				kept = append(kept, '.')
			}
			kept, letters = append(kept, b), letters+1
		default:
			kept = slices.Grow(kept, len(text)-i)
			written, read := copyLetters(kept[len(kept):cap(kept)], text[i:])
			kept, letters, i = kept[:len(kept)+written], letters+written, i+read-1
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
