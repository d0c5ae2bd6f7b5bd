package parse

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// item is the lines of a bullet with all under it.
type item = []syntax.Line

// addItem makes a note of a bullet, or of each of its sub-bullets if it only introduces them.
func (r *reader) addItem(s section, title string, lines item) {
	if boilerplate.IsContents(lines...) {
		return
	}
	if head, children := blocks.SplitItem(lines); len(children) > 0 && r.addChildren(s, title, head, children) {
		return
	}
	d := draft{title: title, line: lines[0].Number, shape: model.Item, number: ordinalOf(lines[0])}
	for rest := blocks.ItemMarkdown(lines); ; {
		d.markdown, rest = cutRunOn(rest)
		r.addNote(s, d)
		if rest == "" {
			return
		}
	}
}

// cutRunOn parts the notes of old Kubernetes files, which run on after a credit with no line break.
func cutRunOn(markdown string) (first, rest string) {
	at := strings.Index(markdown, "))* ")
	if end := at + len("))"); at >= 0 && credits.EndsWithCredit(markdown[:end]) {
		return markdown[:end], markdown[end+len("* "):]
	}
	return markdown, ""
}

func ordinalOf(bullet syntax.Line) uint16 {
	if !bullet.IsNumbered() {
		return 0
	}
	number, _ := strconv.ParseUint(ascii.LeadingDigits(bullet.Text), 10, 16)
	return uint16(number)
}

// addChildren adds an item's sub-items if they are notes of their own, and reports whether they are.
func (r *reader) addChildren(s section, title string, head item, children []item) bool {
	introduction := blocks.ItemMarkdown(head)
	switch {
	case credits.EndsWithCredit(introduction) && r.areMostlyCredited(children): // siblings, indented by mistake
		r.addItem(s, title, head)
	case r.introduces(introduction, children):
		r.addPiece(model.Piece{Shape: model.Item, Markdown: introduction, Level: s.depth, Number: ordinalOf(head[0])})
		label := r.titles.Read(introduction)
		if !namesKind(label) {
			title = strings.TrimSpace(title + " " + introduction)
		}
		s = r.enterItem(s, introduction)
	default:
		return false
	}
	for _, child := range children {
		r.addItem(s, title, child)
	}
	return true
}

func isShort(label *headings.Meaning) bool { return vocab.Count(label.Text) <= labels.MaxAreaWords }

func namesKind(label *headings.Meaning) bool { return label.Kinds != 0 && isShort(label) }

// isDrawer accepts "Linter bug fixes" and "Mime-type changes:", which say nothing by themselves.
func isDrawer(text string) bool {
	const mostWords = 5
	if !vocab.EndsWith(strings.TrimSuffix(text, ":"), " changes", " fixes", " improvements") {
		return false
	}
	return vocab.Count(text) <= mostWords && !credits.MayHoldReference(text)
}

// enterItem gives the section of the sub-items that a bullet introduces.
func (r *reader) enterItem(outer section, introduction string) section {
	s := r.enter(outer, syntax.Line{Text: introduction, Level: syntax.LabelLevel})
	s.depth++
	if !namesKind(s.own) {
		s.kinds = outer.kinds
		s.name = outer.name
		s.own = rootSection.own
	}
	return s
}

func (r *reader) areMostlyCredited(items []item) bool {
	credited := 0
	for _, each := range items {
		if r.links.HasCredit(blocks.ItemMarkdown(each)) {
			credited++
		}
	}
	return 2*credited > len(items)
}

// introduces reports whether a bullet only introduces its sub-items.
func (r *reader) introduces(introduction string, children []item) bool {
	if len(introduction) > syntax.LongestIntroduction || r.links.HasCredit(introduction) {
		return false
	}
	tally := r.tallyOf(children)
	if tally.closesWhole {
		return false
	}
	label := r.titles.Read(introduction)
	switch {
	case namesKind(label), tally.creditedEarly:
		return true
	case isDrawer(label.Text) && len(children) > 1 && !r.outline.WholeEntries:
		return true
	case !isShort(label) || credits.MayHoldReference(introduction):
		return false
	case tally.sourced > 1, label.SIG != "" && strings.HasPrefix(introduction, "**"):
		return true
	}
	isComponent := label.Area != "" && !strings.ContainsAny(label.Text, " /.") && urgentKinds(label.Text, "") == 0
	return isComponent && !r.outline.WholeEntries && areSentences(children)
}

// tally is what the sub-items of one bullet have in the way of credits.
type tally struct {
	// sourced counts those with a credit, a reference, a commit or an author.
	sourced int
	// creditedEarly says that one before the last has a credit.
	creditedEarly bool
	// closesWhole says that a credit ends the last, and so is the whole bullet's, since no other has any.
	closesWhole bool
}

func (r *reader) tallyOf(children []item) tally {
	var t tally
	for i, child := range children {
		markdown := blocks.ItemMarkdown(child)
		isLast := i == len(children)-1
		if r.links.HasCredit(markdown) {
			t.creditedEarly = t.creditedEarly || !isLast
			t.closesWhole = isLast && t.sourced == 0 && credits.EndsWithCredit(markdown)
			t.sourced++
		} else if r.links.HasTrail(markdown) {
			t.sourced++
		}
	}
	return t
}

// areSentences reports whether each item stands by itself, as those under a component's name do.
func areSentences(items []item) bool {
	return !slices.ContainsFunc(items, func(lines item) bool {
		first, last := lines[0].Body(), lines[len(lines)-1].Text
		return first == "" || !ascii.IsUpper(first[0]) || !vocab.EndsWith(last, ".", ")")
	})
}
