package report

import (
	"bufio"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/inert"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

// length is how much of an item Markdown gives.
type length uint8

const (
	whole length = iota
	// brief is the deciding words.
	brief
	// bare has no links and no remarks.
	bare
	// terse is only the start of that.
	terse
	omit
)

const (
	briefLetters = 400
	terseLetters = 160
)

// weight is how much an item is missed in a ticket.
type weight uint8

const (
	background weight = iota
	// urgent should be read before upgrading.
	urgent
	// vital can break or expose the user, or was starred. It is never left out.
	vital
)

func (it item) weight(part upgrade.Part) weight {
	switch kinds := it.note.Change.Kinds(); {
	case it.Starred:
		return vital
	case !part.IsUrgent():
		return background
	case kinds&model.KindsOf(model.ActionRequired, model.Removal, model.Security) != 0:
		return vital
	}
	return urgent
}

// cuts are made in this order, each from the end of the plan, until it fits.
var cuts = []struct {
	weight weight
	to     length
}{
	{background, brief}, {background, omit}, {urgent, brief}, {vital, brief},
	{urgent, bare}, {vital, bare}, {urgent, terse}, {urgent, omit}, {vital, terse},
}

const (
	shortenedNotice = " To fit an issue, some notes are cut to their deciding words or left out; no removal or required action is left out."
	// slack is room for the lines that count what is left out.
	slack = 1200
)

// fit shortens and omits items until the report's Markdown is within the limit.
func (r *report) fit(limit int) Fit {
	excess := r.size() - limit
	if excess <= 0 {
		return Fit{}
	}
	r.preface += shortenedNotice
	excess += len(shortenedNotice) + slack
	for _, c := range cuts {
		if c.weight == vital {
			excess = r.shortenFindings(excess)
		}
		excess = r.cut(c.weight, c.to, excess)
	}
	fit := Fit{Over: r.size() > limit}
	for _, s := range r.sections {
		for i := range s.items {
			it := &s.items[i]
			if fit.Over && it.length != whole && it.weight(s.part) != background {
				it.length = brief // it cannot fit, so more cutting would only lose words
			}
			if it.length == omit {
				fit.Omitted++
			} else if it.length != whole {
				fit.Shortened++
			}
		}
	}
	return fit
}

// cut gives the excess that remains.
func (r *report) cut(w weight, to length, excess int) int {
	for _, s := range slices.Backward(r.sections) {
		// Half of the fixes would read as all of them, so a background part goes whole.
		finish := excess > 0 && w == background && to == omit
		for i := len(s.items) - 1; i >= 0 && (excess > 0 || finish); i-- {
			shorter := s.items[i]
			if shorter.weight(s.part) != w {
				continue
			}
			shorter.length = to
			if saved := len(r.listItem(s.part, s.items[i])) - len(r.listItem(s.part, shorter)); saved > 0 {
				s.items[i], excess = shorter, excess-saved
			}
		}
	}
	return excess
}

func (r *report) shortenFindings(excess int) int {
	for _, group := range slices.Backward(r.findings) {
		for i := len(group.findings) - 1; i >= 0 && excess > 0; i-- {
			found := &group.findings[i]
			excess -= len(found.markdown())
			found.length = brief
			excess += len(found.markdown())
		}
	}
	return excess
}

// force meets the limit where fit could not.
func (r *report) force(limit int) {
	r.preface = planCaveat
	r.warnings = slices.Insert(r.warnings, 0, upgrade.Warning{
		Headline: "This ticket is not safe to follow: its removals and required actions do not all fit an issue.",
		Detail:   "Plan the upgrade in smaller steps, or use the saved Markdown file.",
	})
	excess := r.cut(urgent, omit, r.size()-limit+slack)
	r.cut(vital, omit, r.cut(vital, terse, excess))
}

type counter int

func (c *counter) Write(text []byte) (int, error) {
	*c += counter(len(text))
	return len(text), nil
}

func (r *report) size() int {
	var size counter
	out := writer{bufio.NewWriter(&size)}
	r.writeMarkdown(out)
	return int(size) + out.Buffered()
}

// shortened gives some of a note's words as Markdown, with an ellipsis where the note says more.
func shortened(note *model.Note, words string, to length) string {
	letters, most := []rune(words), briefLetters
	if to == terse {
		most = terseLetters
	}
	if to != whole && len(letters) > most {
		words = string(letters[:most])
		if space := strings.LastIndexByte(words, ' '); space > len(words)/2 {
			words = words[:space]
		}
	}
	if len(words) < len(note.Summary()) {
		words += " …"
	}
	// Linked, a #number keeps its repository; bare, it would name an issue of the ticket's own.
	blocks := []markup.Block{{Kind: markup.Paragraph, Spans: []markup.Span{{Text: strings.Join(strings.Fields(markup.Printable(words)), " ")}}}}
	markup.Linkify(blocks, func(number int) string { return model.ReferenceURL(note.File.Repository, number) })
	return inert.Blocks(blocks)
}
