package model

import (
	"strings"
	"unicode"
)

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

// likeness gives the share of words that two notes have in common, from 0 to 1.
func likeness(a, b *Note) float64 {
	ours, theirs := wordSet(a), wordSet(b)
	shared := 0
	for word := range ours {
		if theirs[word] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(ours)+len(theirs)))
}

func wordSet(note *Note) map[string]bool {
	set := map[string]bool{}
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(note.Title+" "+note.Text), isGap) {
		set[word] = true
	}
	return set
}
