package subject

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model/markup"
	"changelens/model/wording"
)

// reader goes through one note.
type reader struct {
	subjects []Subject
	// fate is that of a name of which its own sentence says nothing.
	fate Fate
	// code has the note's code spans. In a sentence each is a word that numbers it, as code may have spaces and dots.
	code []string
	// lead is what the last sentence says of a list that follows it.
	lead lead
	// label says which side of an example the last words announce.
	label    side
	examples []example
}

// lead is what a sentence such as "These options of Oven are removed:" says of each item below it.
type lead struct {
	fate   Fate
	sort   Sort
	owners []Subject
	// isAdvice says that the items are what to use instead, and isList that they are subjects.
	isAdvice, isList bool
}

const standIn = "code_span_"

func (r *reader) read(title string, blocks []markup.Block) {
	top := lead{fate: r.fate, isList: true}
	if title != "" {
		r.readText(r.masked(titleSpans(title)), top)
		// Under a title with a subject, the first paragraph explains.
		top.isList = len(r.subjects) == 0
	}
	r.readBlocks(blocks, top)
	r.readExamples()
}

func titleSpans(title string) []markup.Span {
	var spans []markup.Span
	for i, text := range strings.Split(title, "`") {
		spans = append(spans, markup.Span{Text: text})
		if i%2 == 1 {
			spans[i].Style = markup.Code
		}
	}
	return spans
}

// readBlocks reads the first paragraph as an item of a list with this lead.
func (r *reader) readBlocks(blocks []markup.Block, above lead) {
	for _, block := range blocks {
		if len(r.subjects) > most {
			return
		}
		switch block.Kind {
		case markup.CodeBlock:
			r.addExample(markup.Text([]markup.Block{block}))
		case markup.Table:
			r.readTable(block.Children)
		case markup.List:
			r.readList(block.Children)
		case markup.Heading:
			r.readText(r.masked(block.Spans), lead{fate: r.fate, isList: true})
		case markup.Paragraph:
			r.readText(r.masked(block.Spans), above)
			above = lead{fate: r.fate}
		default:
			r.readBlocks(block.Children, above)
		}
	}
}

func (r *reader) readList(items []markup.Block) {
	above := r.lead
	if len(r.subjects) == 0 && !above.isAdvice && !above.isList {
		above = lead{fate: r.fate, isList: true}
	}
	for _, item := range items {
		r.readBlocks(item.Children, above)
	}
}

// masked gives a paragraph's text with a word standing in for each code span.
func (r *reader) masked(spans []markup.Span) string {
	var text strings.Builder
	afterCode := false
	for _, span := range spans {
		words := strings.ReplaceAll(span.Text, "\n", " ")
		switch {
		case span.Style&markup.Code != 0:
			if before := text.String(); !strings.HasSuffix(before, "(") {
				text.WriteByte(' ')
			}
			text.WriteString(standIn + strconv.Itoa(len(r.code)))
			r.code = append(r.code, words)
		case afterCode && words != "" && !strings.ContainsAny(words[:1], ".,;:)!? "):
			text.WriteString(" " + strings.TrimPrefix(words, "()"))
		default:
			text.WriteString(words)
		}
		afterCode = span.Style&markup.Code != 0
	}
	return text.String()
}

// unmasked gives the code that a word stands in for.
func (r *reader) unmasked(word string) (string, bool) {
	digits, found := strings.CutPrefix(word, standIn)
	index, err := strconv.Atoi(digits)
	if !found || err != nil || index < 0 || index >= len(r.code) {
		return "", false
	}
	return r.code[index], true
}

func (r *reader) readText(text string, above lead) {
	if above.isAdvice {
		return
	}
	if found := r.inError(text); found != nil {
		r.subjects = append(r.subjects, found...)
		return
	}
	statements := wording.Statements(text, "")
	for source := range wording.Sentences(text) {
		s := r.cut(source.Text)
		s.above = above
		for _, statement := range statements {
			if statement.Sentence.Start == source.Start && !statement.Earlier {
				s.statements = append(s.statements, statement)
			}
		}
		s.assignRoles()
		r.subjects = append(r.subjects, s.subjects()...)
		r.lead = s.lead()
		r.label = sideOf(s.words)
		// The sentence that names the subject need not be the first.
		above = lead{fate: r.fate, isList: above.isList && len(r.subjects) == 0 && len(s.groups) == 0}
	}
}

// readTable takes the subjects from a table of old and new names.
func (r *reader) readTable(rows []markup.Block) {
	if len(rows) == 0 {
		return
	}
	column := oldColumn(rows[0].Children)
	for _, row := range rows[1:] {
		if column >= len(row.Children) {
			continue
		}
		first := len(r.subjects)
		r.readText(r.masked(row.Children[column].Spans), lead{fate: max(r.fate, r.lead.fate), isList: true})
		for i, cell := range row.Children {
			if i != column {
				r.noteMoves(r.subjects[first:], cell.Spans)
			}
		}
	}
}

func oldColumn(header []markup.Block) int {
	sides := make([]side, len(header))
	for i, cell := range header {
		sides[i] = sideOf(wording.Words(markup.Text([]markup.Block{cell}), ""))
	}
	if at := slices.Index(sides, before); at >= 0 {
		return at
	}
	if len(sides) > 0 && sides[0] == after {
		return 1
	}
	return 0
}

func (r *reader) noteMoves(subjects []Subject, spans []markup.Span) {
	for _, span := range spans {
		if span.Style&markup.Code == 0 {
			continue
		}
		for i := range subjects {
			subjects[i].noteMove(parse(span.Text))
		}
	}
}

// noteMove looks among what is recommended for the subject's own name in another place.
func (s *Subject) noteMove(recommended []Subject) {
	for _, other := range recommended {
		if other.Name() == s.Name() && len(other.Path) > 1 && !slices.Equal(other.Path, s.Path) {
			s.MovedTo = other.Path
		}
	}
}
