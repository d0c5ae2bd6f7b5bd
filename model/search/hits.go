package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Hit is a range of bytes in a text.
type Hit struct{ Start, End int }

// Hits finds where the query's words and phrases stand in a text, in order and without overlaps.
func (q Query) Hits(text string) []Hit {
	needles := q.needles()
	if len(needles) == 0 {
		return nil
	}
	folded, origins := foldWithOrigins(text)
	var hits []Hit
	for _, needle := range needles {
		for at := 0; ; at += len(needle) {
			next := strings.Index(folded[at:], needle)
			if next < 0 {
				break
			}
			at += next
			last := origins[at+len(needle)-1]
			_, size := utf8.DecodeRuneInString(text[last:])
			hits = append(hits, Hit{origins[at], last + size})
		}
	}
	return withoutOverlaps(hits)
}

// needles gives all the texts that the query looks for.
func (q Query) needles() []string {
	var needles []string
	for _, either := range q.clauses {
		for _, t := range either {
			if !t.negated && t.isText() {
				needles = append(needles, t.needles()...)
			}
		}
	}
	return needles
}

func withoutOverlaps(hits []Hit) []Hit {
	slices.SortFunc(hits, func(a, b Hit) int { return cmp.Compare(a.Start, b.Start) })
	merged := hits[:0]
	for _, hit := range hits {
		if last := len(merged) - 1; last >= 0 && hit.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, hit.End)
		} else {
			merged = append(merged, hit)
		}
	}
	return merged
}

// foldWithOrigins folds as fold does, and gives for each byte where its letter stands in the text.
func foldWithOrigins(text string) (string, []int) {
	folded := make([]byte, 0, len(text))
	origins := make([]int, 0, len(text))
	for at, r := range text {
		if unicode.IsSpace(r) {
			if len(folded) == 0 || folded[len(folded)-1] == ' ' {
				continue
			}
			r = ' '
		}
		folded = utf8.AppendRune(folded, unicode.ToLower(r))
		for len(origins) < len(folded) {
			origins = append(origins, at)
		}
	}
	return string(folded), origins
}
