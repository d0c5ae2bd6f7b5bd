package report

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// need says which lines of a comment are kept when not all fit; lower ones first.
type need uint8

const (
	needTopRows need = iota
	needBreaking
	needSecurity
	needRows
	needRemarks
	needWholeText
	needDeprecations
	needRest
)

// line is a row or an item. If there is a long form, it takes the place of the short one where there is room.
type line struct {
	need        need
	short, long string
	shown       string
}

// section is written only if one of its lines is.
type section struct {
	head, foot string
	lines      []*line
	isOpen     bool
}

func (s *section) add(need need, short, long string) {
	s.lines = append(s.lines, &line{need: need, short: short, long: long})
}

// fit chooses the lines that go into a number of bytes. Sections take turns, so that one long changelog does not crowd out the others.
func fit(sections []*section, room int) {
	const countOfOmitted = len("\n_And 1,000,000 more._\n")
	type turn struct {
		*line
		in      *section
		as      need
		number  int
		isWhole bool
	}
	var turns []turn
	for _, s := range sections {
		numbers := map[need]int{}
		for _, l := range s.lines {
			numbers[l.need]++
			turns = append(turns, turn{l, s, l.need, numbers[l.need], false})
			if l.long != "" {
				turns = append(turns, turn{l, s, max(l.need, needWholeText), numbers[l.need], true})
			}
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Or(cmp.Compare(a.as, b.as), cmp.Compare(a.number, b.number)) })
	for _, t := range turns {
		text := t.short
		if t.isWhole {
			text = t.long
		}
		cost := len(text) - len(t.shown)
		if !t.in.isOpen {
			cost += len(t.in.head) + len(t.in.foot) + countOfOmitted
		}
		if cost <= room {
			room, t.shown, t.in.isOpen = room-cost, text, true
		} else if !t.isWhole {
			return
		}
	}
}

func (s *section) writeTo(out *strings.Builder) {
	if !s.isOpen {
		return
	}
	out.WriteString(s.head)
	omitted := 0
	for _, l := range s.lines {
		out.WriteString(l.shown)
		if l.shown == "" {
			omitted++
		}
	}
	if omitted > 0 {
		out.WriteString("\n_And " + model.Count(omitted) + " more._\n")
	}
	out.WriteString(s.foot)
}

// losses is a sentence on what did not fit, or "".
func losses(sections []*section) string {
	omitted, breaking, shortened := 0, 0, 0
	for _, s := range sections {
		for _, l := range s.lines {
			switch {
			case l.shown == "" && l.need <= needSecurity:
				breaking++
			case l.shown == "":
				omitted++
			case l.long != "" && l.shown != l.long:
				shortened++
			}
		}
	}
	if omitted+breaking+shortened == 0 {
		return ""
	}
	text := "To fit a comment, this leaves out " + model.Plural(omitted+breaking, "line")
	if breaking > 0 {
		text += ", " + model.Count(breaking) + " of them on breaking changes or security"
	}
	if shortened > 0 {
		text += "; it has only the deciding words of " + model.Plural(shortened, "note")
	}
	return text + ". The HTML report has all."
}
