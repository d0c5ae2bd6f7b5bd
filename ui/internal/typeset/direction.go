package typeset

import (
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"

	"changelens/model/markup"
)

const (
	leftToRightIsolate = '\u2066'
	endOfIsolate       = '\u2069'
)

func classOf(letter rune) classes.Class {
	properties, _ := classes.LookupRune(letter)
	return properties.Class()
}

func isRightToLeft(letter rune) bool {
	const firstHebrew = 0x590
	return letter >= firstHebrew && (classOf(letter) == classes.R || classOf(letter) == classes.AL)
}

// HasRightToLeft reports whether any of a text is in a script such as Hebrew or Arabic.
func HasRightToLeft(text string) bool { return strings.ContainsFunc(text, isRightToLeft) }

// blockReadsLeftwards gives the direction of a block's first paragraph.
func blockReadsLeftwards(block markup.Block) bool {
	for len(block.Children) > 0 {
		block = block.Children[0]
	}
	for _, span := range block.Spans {
		if span.Style&markup.Code != 0 {
			continue
		}
		for _, letter := range span.Text {
			if isRightToLeft(letter) || classOf(letter) == classes.L {
				return isRightToLeft(letter)
			}
		}
	}
	return false
}

// level is how deep a letter lies in changes of direction, as in Unicode's bidirectional algorithm.
type level int8

func (l level) isRightToLeft() bool { return l%2 == 1 }

type span struct{ start, end int }

// literal finds flags, paths and calls, which a row shows without their backticks.
// Their signs would otherwise go to their other end.
var literal = regexp.MustCompile(`(?:^|[\s(“"'])(` + flagOrPath + `)|(` + call + `)`)

const (
	flagOrPath = `(?:--?|[.~]*/|[.$@_])[A-Za-z](?:[!-~]*[\w/])?`
	call       = `[A-Za-z_][\w.:]*\(\)`
)

// levelsOf gives the level of each byte of a paragraph, and the paragraph's own.
// Code reads from the left, and has no effect on the text around it.
func levelsOf(text string, code []span, direction bidi.Direction) (levels []level, base level) {
	opens := map[int]int{}
	closes := map[int]int{}
	for _, found := range literal.FindAllStringSubmatchIndex(text, -1) {
		opens[max(found[2], found[4])]++ // the group that did not match is at -1
		closes[found[1]]++
	}
	for _, s := range code {
		opens[s.start]++
		closes[s.end]++
	}
	var letters []rune
	places := make([]int, len(text))
	for at := 0; at < len(text); {
		for range closes[at] {
			letters = append(letters, endOfIsolate)
		}
		for range opens[at] {
			letters = append(letters, leftToRightIsolate)
		}
		letter, size := utf8.DecodeRuneInString(text[at:])
		if classOf(letter) == classes.B { // it would end the paragraph
			letter = ' '
		}
		for range size {
			places[at] = len(letters)
			at++
		}
		letters = append(letters, letter)
	}
	// A space at the end always has the paragraph's level.
	resolved := resolve(append(letters, ' '), direction)
	levels = make([]level, len(text))
	for at, place := range places {
		levels[at] = resolved[place]
	}
	return levels, resolved[len(letters)]
}

// resolve reads each letter's level from a field that go-text does not export.
// Its runs will not do, nor will x/text's: they join neighbours of one direction,
// such as a number that belongs to a Hebrew phrase and the English word after it.
func resolve(letters []rune, direction bidi.Direction) []level {
	field := reflect.ValueOf(new(bidi.Paragraph).Segment(letters, direction)).FieldByName("levels")
	levels := make([]level, len(letters))
	for i := range min(len(levels), field.Len()) {
		levels[i] = level(field.Index(i).Int())
	}
	return levels
}
