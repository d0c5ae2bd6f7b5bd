package parse

import (
	"strings"

	"changelens/model"
)

// credit is "([#123](url), [@name](url)) [SIG A and B]", linked or not.
type credit struct {
	start, end int
	prs        []model.PR
	authors    []string
	sigs       string
}

// credits finds a note's credits. Any in another form than the last, or for another repository, is a quotation.
func (l links) credits(markdown string) []credit {
	return l.findCredits(make([]credit, 0, 1), markdown) // inlined, so that the usual one credit lies on the caller's stack
}

func (l links) findCredits(found []credit, markdown string) []credit {
	for at := 0; ; at++ {
		next := strings.IndexByte(markdown[at:], '(')
		if next < 0 {
			break
		}
		at += next
		if c, ok := l.creditAt(markdown, at); ok {
			found, at = append(found, c), c.end-1
		}
	}
	if len(found) < 2 {
		return found
	}
	own, last := found[:0], found[len(found)-1]
	for _, c := range found {
		pr, closing := c.prs[0], last.prs[0]
		sameForm := markdown[c.start+1] == markdown[last.start+1] && strings.Contains(pr.URL, "/pull/") == strings.Contains(closing.URL, "/pull/")
		if sameForm && pr.Repository() == closing.Repository() {
			own = append(own, c)
		}
	}
	return own
}

func (l links) creditAt(text string, open int) (credit, bool) {
	start := strings.TrimLeft(text[open+1:min(len(text), open+8)], "[ \\")
	if start == "" || start[0] != '#' && (!isDigit(start[0]) || text[open+1] != '[') {
		return credit{}, false
	}
	c := credit{start: open, end: open + 1}
	afterComma := false
	for {
		t := l.next(text, c.end)
		unclosed := t.end == t.start || t.text != ")" && len(c.authors) > 0 && !afterComma && strings.Contains(text[c.end:t.start], "\n")
		switch {
		case unclosed || t.kind == punctuationToken && t.text == ")":
			if !unclosed {
				c.end = t.end
			}
			c.readSIGs(text)
			return c, len(c.prs) > 0 && len(c.authors) > 0
		case t.kind == referenceToken && (!t.worded || len(c.prs) == 0):
			c.prs = append(c.prs, t.pr)
		case t.kind == authorToken:
			c.authors = append(c.authors, t.text)
		case t.kind == wordToken && afterComma && len(c.authors) == 0 && isBareAuthor(text, t.start):
			t.end = t.start + span(text[t.start:], isNameByte)
			c.authors = append(c.authors, text[t.start:t.end])
		case t.kind != punctuationToken || t.text != "," && t.text != ";":
			return c, false
		}
		c.end, afterComma = t.end, t.kind == punctuationToken
	}
}

// isBareAuthor reports whether a name with no @ closes the credit, as in "(#12, octo) [SIG Node]".
func isBareAuthor(text string, at int) bool {
	name := span(text[at:], isNameByte)
	rest, closed := strings.CutPrefix(text[at+name:], ")")
	return closed && name > 0 && !isDigit(text[at]) && (rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, " [SIG"))
}

func (c *credit) readSIGs(text string) {
	rest := strings.TrimLeft(text[c.end:], " ")
	if list, ok := strings.CutPrefix(rest, "[SIG "); ok {
		if end := strings.IndexAny(list, "]\n"); end > 0 && list[end] == ']' && !strings.HasPrefix(list[end+1:], "(") {
			c.sigs, c.end = list[:end], len(text)-len(list)+end+1
		}
	} else if list, ok := strings.CutPrefix(rest, "Courtesy of SIG "); ok {
		c.sigs, _, _ = strings.Cut(list, "\n")
		c.end = len(text) - len(list) + len(c.sigs)
	}
}

// endsWithCredit reports whether a credit closes the text.
func endsWithCredit(text string) bool {
	text = strings.TrimRight(text, ".* ")
	if text == "" || text[len(text)-1] != ')' && text[len(text)-1] != ']' {
		return false
	}
	text = text[max(0, len(text)-longestLink):]
	open := max(strings.LastIndex(text, "([#"), strings.LastIndex(text, "(#"))
	if open < 0 {
		return false
	}
	c, ok := links{}.creditAt(text, open)
	return ok && c.end == len(text)
}

// isCredit reports whether the text is a credit and nothing more.
func isCredit(text string) bool {
	if !strings.HasPrefix(text, "(") {
		return false
	}
	c, ok := links{}.creditAt(text, 0)
	return ok && c.end == len(text)
}

// sigLists remembers the readings of "A, B and C", which repeat all through a file.
type sigLists map[string][]string

// liftCredits moves the credits from the Markdown to the note.
func (known sigLists) liftCredits(note *model.Note, markdown string, credits []credit) string {
	note.Credited = true
	var sigs []string
	kept := make([]string, 0, 2)
	copied := 0
	for _, c := range credits {
		for _, pr := range c.prs {
			addPR(note, pr)
		}
		for _, author := range c.authors[:min(len(c.authors), max(0, maxOwnPRs-len(note.Authors)))] {
			note.Authors = withItem(note.Authors, strings.Clone(author))
		}
		if c.sigs != "" {
			if known[c.sigs] == nil {
				known[c.sigs] = sigsOfList(c.sigs)
			}
			sigs = known[c.sigs]
		}
		kept = append(kept, strings.TrimRight(markdown[copied:c.start], " \t"))
		copied = c.end
	}
	if sigs != nil {
		note.SIGs = sigs
	}
	return strings.TrimSpace(joinAcrossCut(strings.Join(kept, ""), markdown[copied:]))
}

// joinAcrossCut joins what stood around a lifted credit, without doubling a full stop.
func joinAcrossCut(before, after string) string {
	if strings.HasSuffix(before, ".") {
		after = strings.TrimPrefix(after, ".")
	}
	return before + after
}
