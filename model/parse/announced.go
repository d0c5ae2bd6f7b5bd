package parse

import (
	"slices"
	"strings"

	"changelens/model/markup"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// listOfProse counts the lines of a list that belongs to the prose above it, since its items say nothing by themselves.
func listOfProse(prose, below []syntax.Line) int {
	prose = syntax.TrimGaps(prose)
	if len(prose) == 0 || !strings.HasSuffix(prose[len(prose)-1].Text, ":") {
		return 0
	}
	count := 0
	for count < len(below) && (below[count].IsBlank() || below[count].IsBullet()) {
		count++
	}
	list, rest := below[:count], below[count:]
	if count == 0 || len(rest) > 0 && (rest[0].Indent > 0 || !list[count-1].IsBlank()) {
		return 0 // an item goes on
	}
	switch {
	case allItems(list, isSource):
		return count
	case resumesSentence(rest) && !slices.ContainsFunc(list, hasReference):
		return count + blocks.ParagraphLength(rest)
	case allItems(list, isBareName) && warns(prose):
		return count
	}
	return 0
}

func allItems(list []syntax.Line, is func(text string) bool) bool {
	return !slices.ContainsFunc(list, func(l syntax.Line) bool { return !l.IsBlank() && !is(l.Body()) })
}

// isSource accepts an address, or a CVE's number.
func isSource(text string) bool {
	return boilerplate.IsAddress(text) || text != "" && text == labels.FirstCVE(text)
}

func isBareName(text string) bool {
	const mostWords = 2
	return vocab.Count(text) <= mostWords && !credits.MayHoldReference(text)
}

func hasReference(l syntax.Line) bool { return credits.MayHoldReference(l.Text) }

// resumesSentence finds the end of "If you use: … then you are affected".
func resumesSentence(rest []syntax.Line) bool {
	if len(rest) == 0 || !rest[0].IsText() {
		return false
	}
	first := vocab.First(rest[0].Text)
	return ascii.All(first, ascii.IsLower) && vocab.Count(rest[0].Text) > labels.MaxHeadingWords
}

// warns reports whether the last paragraph is one such as "These methods were removed:".
func warns(prose []syntax.Line) bool {
	lead := syntax.Unwrapped("", prose[syntax.ParagraphStart(prose, len(prose)-1):])
	return urgentKinds(markup.Plain(lead), lead) != 0
}
