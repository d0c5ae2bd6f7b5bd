package model

import "unicode"

// wording identifies a note's words, case, punctuation and markup aside.
type wording struct {
	hash    uint64
	letters int
}

// The parameters of FNV-1a, which is inlined here because it runs over every byte of every note.
const (
	hashBasis = 14695981039346656037
	hashPrime = 1099511628211
)

func wordingOf(note *Note) wording {
	words := wording{hash: hashBasis}
	words.add(note.Title)
	words.add(note.Text)
	return words
}

func (w *wording) add(text string) {
	hash, letters := w.hash, w.letters
	afterDigit, gap := false, false
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z':
			afterDigit = false
		case '0' <= r && r <= '9':
			// The gaps between digits count, or 1.1.10 would equal 1.11.0.
			if afterDigit && gap {
				hash *= hashPrime
			}
			afterDigit, gap = true, false
		case 'A' <= r && r <= 'Z', r > unicode.MaxASCII && unicode.IsLetter(r):
			r, afterDigit = unicode.ToLower(r), false
		default:
			gap = true
			continue
		}
		hash = (hash ^ uint64(r)) * hashPrime
		letters++
	}
	w.hash, w.letters = hash, letters
}
