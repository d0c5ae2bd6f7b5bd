package credits

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/vocab"
)

// credit is "([#123](url), [@name](url)) [SIG A and B]", linked or not.
type credit struct {
	start, end int
	prs        []model.PR
	authors    []string
	sigs       string
}

// HasCredit reports whether the Markdown holds a credit, which names both a PR and an author.
func (r *Reader) HasCredit(markdown string) bool {
	return len(r.appendCredits(make([]credit, 0, 1), markdown)) > 0
}

// LiftCredits moves the credits from the Markdown to the note, and reports whether there were any.
func (r *Reader) LiftCredits(note *model.Note, markdown string) (string, bool) {
	found := r.appendCredits(make([]credit, 0, 1), markdown) // the usual one credit lies on the stack
	if len(found) == 0 {
		return markdown, false
	}
	note.Credited = true
	var sigs []string
	kept := make([]string, 0, 2)
	copied := 0
	for _, c := range found {
		for _, pr := range c.prs {
			addPR(note, pr)
		}
		for _, author := range c.authors {
			addAuthor(note, author)
		}
		if c.sigs != "" {
			sigs = r.sigsOf(c.sigs)
		}
		kept = append(kept, strings.TrimRight(markdown[copied:c.start], " \t"))
		copied = c.end
	}
	if sigs != nil {
		note.SIGs = sigs
	}
	return strings.TrimSpace(joinAcrossCut(strings.Join(kept, ""), markdown[copied:])), true
}

func (r *Reader) sigsOf(list string) []string {
	if r.sigLists == nil {
		r.sigLists = map[string][]string{}
	}
	if r.sigLists[list] == nil {
		r.sigLists[list] = labels.SIGsOfList(list)
	}
	return r.sigLists[list]
}

// joinAcrossCut joins what stood around a lifted credit, without doubling a full stop.
func joinAcrossCut(before, after string) string {
	if vocab.EndsWith(before, ".", "!", "?") {
		after = strings.TrimPrefix(after, ".")
	}
	return before + after
}

// appendCredits finds a note's own credits. Any that is written unlike the last is a quotation.
func (r *Reader) appendCredits(found []credit, markdown string) []credit {
	for at := 0; ; {
		next := strings.IndexByte(markdown[at:], '(')
		if next < 0 {
			break
		}
		at += next
		if c, ok := r.creditAt(markdown, at); ok {
			found = append(found, c)
			at = c.end
		} else {
			at++
		}
	}
	if len(found) < 2 {
		return found
	}
	last := found[len(found)-1]
	return slices.DeleteFunc(found, func(c credit) bool { return !c.isLike(last, markdown) })
}

// isLike reports whether two credits have one form and one repository.
func (c credit) isLike(other credit, markdown string) bool {
	pr, otherPR := c.prs[0], other.prs[0]
	sameOpening := markdown[c.start+1] == markdown[other.start+1]
	samePath := strings.Contains(pr.URL, "/pull/") == strings.Contains(otherPR.URL, "/pull/")
	return sameOpening && samePath && pr.Repository() == otherPR.Repository()
}

// creditAt reads the credit whose parenthesis is text[open].
func (r *Reader) creditAt(text string, open int) (credit, bool) {
	if !opensWithNumber(text[open+1:]) {
		return credit{}, false
	}
	c := credit{start: open, end: open + 1}
	afterComma := false
	for {
		t := r.next(text, c.end)
		switch {
		case t.isMark(")"):
			c.end = t.end
			return c.finished(text)
		case t.isEnd():
			return c.finished(text)
		case len(c.authors) > 0 && !afterComma && strings.Contains(text[c.end:t.start], "\n"): // left unclosed
			return c.finished(text)
		case t.kind == referenceToken && (!t.worded || len(c.prs) == 0):
			c.prs = append(c.prs, t.pr)
		case t.kind == authorToken:
			c.authors = append(c.authors, t.text)
		case t.kind == wordToken && afterComma && len(c.authors) == 0 && isBareAuthor(text[t.start:]):
			name := ascii.Leading(text[t.start:], ascii.IsName)
			c.authors = append(c.authors, name)
			t.end = t.start + len(name)
		case !t.isMark(",;"):
			return credit{}, false
		}
		c.end = t.end
		afterComma = t.kind == punctuationToken
	}
}

// opensWithNumber is a cheap test that passes "#12", "[#12]" and "[12]".
func opensWithNumber(text string) bool {
	start := strings.TrimLeft(text[:min(len(text), 7)], "[ \\")
	return start != "" && (start[0] == '#' || ascii.IsDigit(start[0]) && text[0] == '[')
}

// isBareAuthor reports whether the text opens with a name that has no @ and closes a credit: "(#12, octo) [SIG Node]".
func isBareAuthor(text string) bool {
	name := ascii.Leading(text, ascii.IsName)
	rest, closed := strings.CutPrefix(text[len(name):], ")")
	if !closed || name == "" || ascii.IsDigit(name[0]) {
		return false
	}
	return rest == "" || vocab.StartsWith(rest, "\n", " [SIG")
}

// finished adds the SIGs that follow the credit, and reports whether it is whole.
func (c credit) finished(text string) (credit, bool) {
	rest := strings.TrimLeft(text[c.end:], " ")
	if list, ok := strings.CutPrefix(rest, "[SIG "); ok {
		end := strings.IndexAny(list, "]\n")
		if end > 0 && list[end] == ']' && !strings.HasPrefix(list[end+1:], "(") {
			c.sigs = list[:end]
			c.end = len(text) - len(list) + end + 1
		}
	} else if list, ok := strings.CutPrefix(rest, "Courtesy of SIG "); ok {
		c.sigs, _, _ = strings.Cut(list, "\n")
		c.end = len(text) - len(list) + len(c.sigs)
	}
	return c, len(c.prs) > 0 && len(c.authors) > 0
}

// EndsWithCredit reports whether a credit closes the text.
func EndsWithCredit(text string) bool {
	text = strings.TrimRight(text, ".* ")
	if !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "]") {
		return false
	}
	text = text[max(0, len(text)-LongestLink):]
	open := max(strings.LastIndex(text, "([#"), strings.LastIndex(text, "(#"))
	return open >= 0 && IsCredit(text[open:])
}

// IsCredit reports whether the text is a credit and nothing more.
func IsCredit(text string) bool {
	if !strings.HasPrefix(text, "(") {
		return false
	}
	var anyFile Reader
	c, ok := anyFile.creditAt(text, 0)
	return ok && c.end == len(text)
}
