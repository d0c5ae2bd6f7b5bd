package page

import (
	"slices"
	"strings"

	"changelens/model/markup"
	"changelens/ui/internal/typeset"
)

// partAuthors gives the names that end a paragraph a span of their own, for quieten to find.
func partAuthors(blocks []markup.Block, authors []string) {
	for i, block := range blocks {
		partAuthors(block.Children, authors)
		last := len(block.Spans) - 1
		if block.Kind != markup.Paragraph || last < 0 || block.Spans[last].URL != "" {
			continue
		}
		span := block.Spans[last]
		if cut := creditStart(span.Text, authors); 0 < cut && cut < len(span.Text) {
			block.Spans[last].Text = span.Text[:cut]
			span.Text = span.Text[cut:]
			blocks[i].Spans = append(blocks[i].Spans, span)
		}
	}
}

// creditStart gives where the authors' names begin that a text ends with.
func creditStart(text string, authors []string) int {
	for _, author := range slices.Backward(authors) {
		text = strings.TrimSuffix(strings.TrimRight(text, " "), "@"+author)
	}
	return len(text)
}

// quieten sets the authors' names, which follow a note's words, in a fainter ink.
func quieten(text *typeset.Document, authors []string) {
	isNoAuthor := func(word string) bool {
		name, isAccount := strings.CutPrefix(word, "@")
		return !isAccount || !slices.Contains(authors, name)
	}
	for i, run := range text.Runs {
		words := text.Text[run.Start:run.End]
		if strings.Contains(words, "@") && !slices.ContainsFunc(strings.Fields(words), isNoAuthor) {
			text.Runs[i].Tone = typeset.Faint
		}
	}
}
