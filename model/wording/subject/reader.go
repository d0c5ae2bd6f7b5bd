package subject

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/wording"
)

// reader goes through one note.
type reader struct {
	subjects []Subject
	// fate is that of a name of which its own sentence says nothing.
	fate  Fate
	trust trust
	// code has the note's code spans. In a sentence each is a word that numbers it, as code may have spaces and dots.
	code []string
	// lead is what the last sentence says of a list that follows it.
	lead lead
	// label says which side of an example the last words announce.
	label    side
	examples []example
	// oldVersion is the one that labels old code, as written.
	oldVersion string
	// keepsOldNames says that the old names of a table still work.
	keepsOldNames bool
	// sparesSomeCode says that some uses of what changes are said to go on working.
	sparesSomeCode bool
	// staying are the names that are said to be still there.
	staying []Subject
	// topic is the names that an "it" or a "they" would stand for.
	topic []Subject
}

// lead is what a sentence such as "These options of Oven are removed:" says of each item below it.
type lead struct {
	fate   Fate
	sort   Sort
	owners []Subject
	// isAdvice says that the items are what to use instead, and isList that they are subjects.
	isAdvice, isList bool
	// isNarrowed says that the items lose only a way of being used, and isCallback that this is a callback.
	isNarrowed, isCallback bool
	// isOfTypes says that they are called types.
	isOfTypes bool
	aspect    Aspect
}

const standIn = "code_span_"

func (r *reader) read(heading []markup.Span, blocks []markup.Block) {
	title := r.masked(heading)
	top := lead{fate: r.fate, isList: true}
	if title != "" {
		r.readText(title, top)
		// Under a title with a subject, the first paragraph explains.
		isMereName := len(r.topic) > 0 && len(strings.Fields(title)) <= 1
		top.isList = !slices.ContainsFunc(r.subjects, Subject.isSure) || isMereName
		for i := range r.subjects {
			r.subjects[i].isLastResort = r.subjects[i].isLastResort || isMereName // it may only say where the change is
		}
		if r.lead.sort == Parameter { // or names the options of that subject
			top = r.lead
		}
	}
	r.readBlocks(blocks, top)
	r.readTitleAsKey(title)
	r.readDeclarations()
	r.reconsider()
	r.readExamples()
}

// reconsider holds each subject against what the rest of the prose says.
func (r *reader) reconsider() {
	for i := range r.subjects {
		s := &r.subjects[i]
		isStaying := slices.ContainsFunc(r.staying, s.isUnchanged)
		if s.Fate == Removed && s.MovedTo == nil {
			s.noteMove(r.staying) // a namesake elsewhere is not meant
		}
		switch {
		case s.Fate == Removed && s.isReplaced && r.keepsOldNames:
			s.Fate = Deprecated
		case s.isLastResort && r.tellsOfOther(*s), s.Fate == Removed && isStaying:
			s.Guess = true
		case s.Fate == Changed && r.sparesSomeCode && r.trust != harmless:
			s.Guess = true
		}
	}
}

// tellsOfOther reports whether the prose is about other subjects, or only about some part of this one.
func (r *reader) tellsOfOther(doubted Subject) bool {
	isTold := func(s Subject) bool { return !s.Guess && !s.isLastResort }
	isIt := func(s Subject) bool { return isTold(s) && s.Name() == doubted.Name() }
	isOther := func(s Subject) bool { return isTold(s) || s.isIndirect && s.Name() == doubted.Name() }
	return slices.ContainsFunc(r.subjects, isOther) && !slices.ContainsFunc(r.subjects, isIt)
}

func titleSpans(note *model.Note) []markup.Span {
	if note.TitleMarkdown == "" {
		return []markup.Span{{Text: note.Title}}
	}
	return spansOf(note.TitleMarkdown)
}

func spansOf(markdown string) []markup.Span {
	var spans []markup.Span
	markup.EachSpan(markup.Parse(markdown), func(span markup.Span) { spans = append(spans, span) })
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
		case afterCode && strings.HasPrefix(words, " ,"):
			text.WriteString(words[1:])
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
	if !found {
		return "", false
	}
	index, err := strconv.Atoi(digits)
	if err != nil || index < 0 || index >= len(r.code) {
		return "", false
	}
	return r.code[index], true
}

func (r *reader) readText(text string, above lead) {
	if above.isAdvice {
		return
	}
	text = strings.TrimSpace(strings.TrimLeftFunc(text, isDecoration))
	if found := slices.Concat(r.inError(text), inDifference(text)); found != nil {
		r.subjects = append(r.subjects, found...)
		return
	}
	statements := wording.Statements(text, "")
	isAnnounced := false
	isDemanding := strings.Contains(text, " must ") || strings.Contains(text, " required")
	for source := range wording.Sentences(text) {
		if len(r.subjects) > most {
			return
		}
		s := r.cut(source.Text, above)
		s.isDemanding = isDemanding
		for ; len(statements) > 0 && statements[0].Sentence.Start == source.Start; statements = statements[1:] {
			if !statements[0].Earlier {
				s.statements = append(s.statements, statements[0])
			}
		}
		s.assignRoles()
		r.keepsOldNames = r.keepsOldNames || s.keepsOldNames()
		r.sparesSomeCode = r.sparesSomeCode || s.sparesSomeCode()
		r.subjects = append(r.subjects, slices.Concat(s.subjects(), s.loadings(), s.parts())...)
		r.subjects = append(r.subjects, s.endsOf(r.topic)...)
		r.topic = s.topic()
		r.noteInlineExample(s)
		r.staying = append(r.staying, s.staying()...)
		// What follows "The following are removed." only explains.
		isAnnounced = isAnnounced || s.leadsList()
		if source.Start == 0 || !r.lead.isList || len(s.groups) > 0 && !isAnnounced || s.leadsList() {
			r.lead = s.lead()
		}
		r.noteLabel(s.words)
		// The sentence that names the subject need not be the first.
		next := lead{fate: r.fate, isList: above.isList && len(r.subjects) == 0 && len(s.groups) == 0}
		for _, from := range []lead{above, r.lead} {
			if from.sort == Parameter && from.owners != nil {
				next.sort = from.sort
				next.owners = from.owners
			}
		}
		above = next
	}
}

// isDecoration accepts the parts of a warning sign or the like.
func isDecoration(c rune) bool {
	return unicode.In(c, unicode.So, unicode.Variation_Selector, unicode.White_Space)
}

// readTable takes the subjects from a table of old and new names.
func (r *reader) readTable(rows []markup.Block) {
	const withHeader = 2
	if len(rows) < withHeader {
		return
	}
	column := oldColumn(rows[0].Children, rows[1].Children)
	above := lead{fate: max(r.fate, r.lead.fate), isList: true, owners: r.lead.owners}
	if r.keepsOldNames {
		above.fate = Deprecated
	}
	for _, row := range rows[1:] {
		if column >= len(row.Children) {
			continue
		}
		first := len(r.subjects)
		r.readText(r.masked(row.Children[column].Spans), above)
		var others []Subject
		markup.EachSpan(slices.Delete(slices.Clone(row.Children), column, column+1), func(span markup.Span) {
			if span.Style&markup.Code != 0 {
				others = append(others, parse(span.Text)...)
			}
		})
		changed := slices.DeleteFunc(r.subjects[first:], func(s Subject) bool { return s.standsIn(others) })
		for i := range changed {
			changed[i].noteMove(others)
			if changed[i].Fate == Changed && changed[i].Aspect == Behaviour && others != nil {
				changed[i].Aspect = Spelling
			}
		}
		r.subjects = r.subjects[:first+len(changed)]
	}
}

// standsIn reports whether a name is the same in the new column, and called alike.
func (s Subject) standsIn(others []Subject) bool {
	return slices.ContainsFunc(others, func(other Subject) bool {
		return s.isNamesake(other) && other.Value == s.Value && (other.Arguments == 0 || s.Arguments != 0)
	})
}

// oldColumn goes by the header, and failing that takes the first column with code.
func oldColumn(header, firstRow []markup.Block) int {
	isCode := func(span markup.Span) bool { return span.Style&markup.Code != 0 }
	withCode := -1
	for i, cell := range header {
		side := sideOf(wording.Words(markup.Text([]markup.Block{cell}), ""))
		if side == before {
			return i
		}
		if withCode < 0 && side != after && i < len(firstRow) && slices.ContainsFunc(firstRow[i].Spans, isCode) {
			withCode = i
		}
	}
	return max(0, withCode)
}

// noteMove looks among what is recommended for the subject's own name in another place.
func (s *Subject) noteMove(recommended []Subject) {
	for _, other := range recommended {
		if other.Name() == s.Name() && len(other.Path) > 1 && !s.isNamesake(other) {
			s.MovedTo = other.Path
		}
	}
}
