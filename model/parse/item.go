package parse

import (
	"math"
	"slices"
	"strings"
)

const longestIntroduction = 200

// addItem makes a note of a bullet, or of each of its sub-bullets if it only introduces them.
func (r *reader) addItem(s section, title string, lines []line) {
	if isContentsItem(lines) {
		return
	}
	head, children := splitItem(lines)
	if len(children) > 0 {
		introduction := itemMarkdown(head)
		if endsWithCredit(introduction) && r.mostlyCredited(children) { // siblings, indented by mistake
			for _, item := range append([][]line{head}, children...) {
				r.addItem(s, title, item)
			}
			return
		}
		if inner, ok := r.introduces(s, introduction, children); ok {
			if inner.meaning.kinds == 0 || inner.text != headingText(introduction) {
				title = strings.TrimSpace(title + " " + introduction)
			}
			for _, child := range children {
				r.addItem(inner, title, child)
			}
			return
		}
	}
	// Old Kubernetes files have notes that run on after a credit with no line break.
	markdown := itemMarkdown(lines)
	for {
		end := strings.Index(markdown, "))* ") + len("))")
		if end < len("))") || !endsWithCredit(markdown[:end]) {
			break
		}
		r.addNote(s, draft{title: title, markdown: markdown[:end], line: lines[0].number})
		markdown = markdown[end+len("* "):]
	}
	r.addNote(s, draft{title: title, markdown: markdown, line: lines[0].number})
}

func (r *reader) mostlyCredited(items [][]line) bool {
	credited := 0
	for _, item := range items {
		credited += min(1, len(r.links.credits(itemMarkdown(item))))
	}
	return 2*credited > len(items)
}

// splitItem gives an item's own lines and its sub-items, or no sub-items if other text follows them.
func splitItem(lines []line) (head []line, children [][]line) {
	first := 1
	for first < len(lines) && lines[first].class != bulletLine {
		first++
	}
	list := listShape{base: -1}
	for rest := lines[first:]; len(rest) > 0; {
		if rest[0].class != bulletLine {
			return lines, nil
		}
		list.start(rest)
		length := list.itemLength(rest)
		children, rest = append(children, trimBlank(rest[:length])), rest[length:]
	}
	return trimBlank(lines[:first]), children
}

// introduces reports whether the sub-items are notes of their own, and gives the section that they are in.
func (r *reader) introduces(s section, introduction string, children [][]line) (section, bool) {
	if len(introduction) > longestIntroduction || len(r.links.credits(introduction)) > 0 {
		return s, false
	}
	credited, referenced, onlyLast := 0, 0, true
	for i, child := range children {
		markdown := itemMarkdown(child)
		if len(r.links.credits(markdown)) > 0 {
			credited++
			onlyLast = onlyLast && i == len(children)-1
		} else if _, trail := r.links.cutTrail(markdown); !trail.empty() {
			referenced++
		}
	}
	if credited > 0 && onlyLast && referenced == 0 && endsWithCredit(itemMarkdown(children[len(children)-1])) {
		return s, false // the credit is the whole item's
	}
	label := r.meaningOf(introduction)
	namesKind := label.kinds != 0 && len(strings.Fields(label.text)) <= maxAreaWords
	isLabel := len(strings.Fields(label.text)) <= maxAreaWords && !mayHoldReference(introduction)
	switch {
	case namesKind, isLabel && label.sig != "" && strings.HasPrefix(introduction, "**"):
	case credited > 0 && !onlyLast, isLabel && credited+referenced > 1:
	case isLabel && label.area != "" && !strings.ContainsAny(label.text, " /.") && !r.doc.wholeEntries && urgentKinds(label.text, "") == 0 && areSentences(children):
	default:
		return s, false
	}
	inner := r.enter(s, line{text: introduction, level: labelLevel})
	if !namesKind {
		inner.kinds, inner.text = s.kinds, s.text
		inner.meaning.kinds = 0
	}
	return inner, true
}

// areSentences reports whether each item stands by itself, as those under a component's name do.
func areSentences(items [][]line) bool {
	return !slices.ContainsFunc(items, func(item []line) bool {
		first, last := item[0].body(), item[len(item)-1].text
		return first == "" || first[0] < 'A' || first[0] > 'Z' || !strings.HasSuffix(last, ".") && !strings.HasSuffix(last, ")")
	})
}

// itemMarkdown gives an item's text as a document of its own: no bullet, and no indentation.
func itemMarkdown(lines []line) string {
	if len(lines) == 1 {
		return lines[0].body()
	}
	content := lines[0].indent + int32(lines[0].marker)
	margin, code := int32(math.MaxInt32), false
	for i, l := range lines[1:] {
		if l.class != blankLine && l.indent > 0 && l.indent < margin {
			margin, code = l.indent, l.class == textLine && lines[i].class == blankLine && l.indent >= content+4
		}
	}
	if code {
		margin = content
	}
	return joinLines(lines[0].body(), lines[1:], margin)
}

func proseMarkdown(lines []line) string {
	if lines[0].class == textLine && lines[0].indent >= 4 {
		return joinLines(lines[0].text, lines[1:], lines[0].indent)
	}
	return joinLines(lines[0].text, lines[1:], 0)
}

func joinLines(first string, rest []line, margin int32) string {
	if len(rest) == 0 {
		return first
	}
	var out strings.Builder
	out.WriteString(first)
	for _, l := range rest {
		out.WriteByte('\n')
		for range l.indent - margin {
			out.WriteByte(' ')
		}
		switch {
		case l.class == headingLine:
			out.WriteString("\n### " + l.text)
		case l.class == bulletLine && l.text[0] >= 0x80:
			out.WriteString("- " + l.body())
		default:
			out.WriteString(l.text)
		}
	}
	return out.String()
}
