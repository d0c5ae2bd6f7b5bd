package markup

import "strings"

// codeIndent is how far a line is indented to be code.
const codeIndent = 4

// simpleBlocks gives the text of paragraphs and bullet lists, if each paragraph is simple.
func simpleBlocks(markdown string) (string, bool) {
	paragraphs, ok := cutParagraphs(markdown)
	if !ok {
		return "", false
	}
	texts := make([]string, len(paragraphs))
	for i, lines := range paragraphs {
		texts[i], ok = simplePlain(strings.Join(lines, "\n"))
		if !ok {
			return "", false
		}
	}
	return strings.Join(texts, "\n"), true
}

// cutParagraphs gives each paragraph's lines without bullets or indentation. It fails at any other block.
func cutParagraphs(markdown string) (paragraphs [][]string, ok bool) {
	margins := []int{0} // where the text of each open item begins
	inParagraph := false
	for line := range strings.SplitSeq(markdown, "\n") {
		body := strings.TrimLeft(line, " ")
		if body == "" {
			inParagraph = false
			continue
		}
		indent := len(line) - len(body)
		isItem := strings.HasPrefix(body, "- ") || strings.HasPrefix(body, "* ")
		if isItem {
			body = body[len("- "):]
		}
		// Trimming takes wide spaces too, where the parser would keep them.
		if !startsParagraph(body) || strings.TrimSpace(body) != strings.TrimRight(body, " ") {
			return nil, false
		}
		if inParagraph && !isItem {
			paragraphs[len(paragraphs)-1] = append(paragraphs[len(paragraphs)-1], body)
			continue
		}
		for indent < margins[len(margins)-1] {
			margins = margins[:len(margins)-1]
		}
		if indent-margins[len(margins)-1] >= codeIndent {
			return nil, false
		}
		if isItem {
			margins = append(margins, indent+len("- "))
		}
		paragraphs = append(paragraphs, []string{body})
		inParagraph = true
	}
	return paragraphs, true
}
