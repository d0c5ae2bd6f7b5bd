package usage

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/markup"
)

// Place is a line of one of the user's files.
type Place struct {
	// Root is the scanned path. File is below it, with forward slashes.
	Root, File string
	Line       int
	// MayUse says that it is only a guess that the line means the dependency's thing. Such a place fails no gate.
	MayUse bool
	// Quote is empty unless Options.Quote asked for it.
	Quote
}

// Quote is a line without its indent, or the part of a long one around a name. It is safe to print.
type Quote struct {
	Text string
	// The name is Text[Start:End].
	Start, End int
}

// Path gives the file to open, if the root is a folder on the disk.
func (p Place) Path() string { return filepath.Join(p.Root, filepath.FromSlash(p.File)) }

// Compare orders places by file and line, and a sure one before a guess.
func (p Place) Compare(other Place) int {
	if order := p.CompareLines(other); order != 0 || p.MayUse == other.MayUse {
		return order
	}
	if p.MayUse {
		return 1
	}
	return -1
}

// CompareLines orders places by file and line alone.
func (p Place) CompareLines(other Place) int {
	return cmp.Or(cmp.Compare(p.Root, other.Root), cmp.Compare(p.File, other.File), cmp.Compare(p.Line, other.Line))
}

// InOrder sorts places and keeps one a line, which is sure if any there is.
func InOrder(places []Place) []Place {
	slices.SortStableFunc(places, Place.Compare)
	return slices.CompactFunc(places, func(a, b Place) bool { return a.CompareLines(b) == 0 })
}

// AnySure reports whether some place is more than a guess.
func AnySure(places []Place) bool {
	return slices.ContainsFunc(places, func(place Place) bool { return !place.MayUse })
}

// ErrLineGone says that a place can no longer be read: its file has changed, or it was in a stream.
var ErrLineGone = errors.New("the line is no longer there")

// quoteName looks for a name as files write it: an API without its kind, a flag without its dashes, a member alone.
func quoteName(line, name string) Quote {
	name, _, _ = strings.Cut(name, " ")
	if at := spelling.FindWord(line, name); at >= 0 {
		return quote(line, at, at+len(name))
	}
	for _, part := range []string{strings.TrimLeft(name, "-"), spelling.LastPart(name)} {
		if at := strings.Index(line, part); at >= 0 {
			return quote(line, at, at+len(part))
		}
	}
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	return quote(line, indent, indent)
}

// quoteAt takes a whole file, and the offsets of a name in it.
func quoteAt(text string, start, end int) Quote {
	const farthest = 400
	from := max(0, start-farthest)
	from += strings.LastIndexByte(text[from:start], '\n') + 1
	rest, _, _ := strings.Cut(text[start:min(len(text), end+farthest)], "\n")
	return quote(text[from:start+len(rest)], start-from, min(end, start+len(rest))-from)
}

func quote(line string, start, end int) Quote {
	const margin = 80
	before := strings.TrimLeft(line[:start], " \t")
	if len(before) > margin {
		before = "…" + before[len(before)-margin:]
	}
	after := strings.TrimRight(line[end:], " \t\r\n")
	if len(after) > margin {
		after = after[:margin] + "…"
	}
	before = printable(before)
	name := printable(line[start:end])
	return Quote{Text: before + name + printable(after), Start: len(before), End: len(before) + len(name)}
}

func printable(text string) string { return markup.Printable(strings.ToValidUTF8(text, "")) }
