package maven

import (
	"cmp"
	"strings"

	"changelens/model/ecosystem/internal/numbering"
	"changelens/model/internal/lazy"
)

// itemKind says what a part of a version is. Where two versions have different kinds, the higher kind is the newer.
type itemKind uint8

const (
	// ended stands for what a shorter version lacks.
	ended itemKind = iota
	word
	// dash begins a new list of items, as does any change between digits and letters.
	dash
	number
)

type item struct {
	kind itemKind
	text string
}

// qualifiers rank the words that Maven knows. Any other comes after them all.
var qualifiers = map[string]int{
	"alpha": -5, "beta": -4, "milestone": -3, "rc": -2, "cr": -2, "snapshot": -1,
	"": 0, "ga": 0, "final": 0, "release": 0, "sp": 1,
}

const otherQualifier = 2

// initials are short for a qualifier when a number follows at once.
var initials = map[string]string{"a": "alpha", "b": "beta", "m": "milestone"}

// Order is Maven's own.
func (Ecosystem) Order(a, b string) int {
	return numbering.ComparePadded(itemsOf(a), itemsOf(b), compareItems)
}

func compareItems(a, b item) int {
	switch {
	case a.kind == ended:
		a.kind = b.kind
	case b.kind == ended:
		b.kind = a.kind
	}
	switch {
	case a.kind != b.kind:
		return cmp.Compare(a.kind, b.kind)
	case a.kind == number:
		return numbering.CompareNumbers(a.text, b.text)
	case rankOf(a.text) == otherQualifier && rankOf(b.text) == otherQualifier:
		return cmp.Compare(a.text, b.text)
	}
	return cmp.Compare(rankOf(a.text), rankOf(b.text))
}

func rankOf(qualifier string) int {
	if rank, isKnown := qualifiers[qualifier]; isKnown {
		return rank
	}
	return otherQualifier
}

var token = lazy.Pattern(`\d+|[.-]|[^\d.-]+`)

func itemsOf(version string) []item {
	var items []item
	tokens := append(token().FindAllString(strings.ToLower(version), -1), "")
	last := "."
	for i, text := range tokens[:len(tokens)-1] {
		next := tokens[i+1]
		followsPart := last != "." && last != "-"
		switch {
		case text == ".":
		case text == "-":
			items = withDash(items)
		case numbering.IsNumber(text):
			if followsPart {
				items = withDash(items)
			}
			items = append(items, item{number, text})
		default:
			// A word after a dot begins a list too, if it is the last part or has a number of its own.
			endsList := last == "." && i > 0 && (next == "" || numbering.IsNumber(next))
			if followsPart || endsList {
				items = withDash(items)
			}
			items = append(items, wordItem(text, next))
		}
		last = text
	}
	items = withoutNulls(items)
	for len(items) > 0 && items[len(items)-1].kind == dash {
		items = withoutNulls(items[:len(items)-1])
	}
	return items
}

func wordItem(text, next string) item {
	if numbering.IsNumber(next) {
		text = cmp.Or(initials[text], text)
	}
	return item{word, text}
}

func withDash(items []item) []item { return append(withoutNulls(items), item{kind: dash}) }

// withoutNulls drops the zeros, and the words such as Final, that end a list.
func withoutNulls(items []item) []item {
	for len(items) > 0 {
		last := items[len(items)-1]
		if last.kind == dash || compareItems(last, item{}) != 0 {
			break
		}
		items = items[:len(items)-1]
	}
	return items
}
