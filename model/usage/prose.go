package usage

import (
	"path"
	"strings"

	"changelens/model/internal/spelling"
)

var documentEndings = spelling.SetOf(".md .mdx .markdown .rst .adoc .asciidoc .org .html")

// isDocument reports whether a file is written for people. What it names, it may only speak of.
func isDocument(name, text string) bool {
	ending := strings.ToLower(path.Ext(name))
	if ending != "" && ending != ".txt" {
		return documentEndings[ending]
	}
	// Makefile, Dockerfile and their like may hold sentences to print.
	isScript := strings.HasPrefix(text, "#!") || strings.HasSuffix(strings.ToLower(name), "file")
	return !isScript && hasProse(text)
}

// hasProse looks for a line that no script or configuration would have.
func hasProse(text string) bool {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "```") || isSentence(line) {
			return true
		}
	}
	return false
}

// isSentence takes a line that opens with a capital and some plain words. A bullet or code in backticks may come first.
func isSentence(line string) bool {
	const fewestWords = 3
	line = strings.TrimLeft(line, "-* ")
	if line == "" || line[0] != '`' && (line[0] < 'A' || line[0] > 'Z') {
		return false
	}
	plain := 0
	for word := range strings.FieldsSeq(line) {
		isCapital := plain == 0 && len(word) > 1 && strings.ToUpper(word) == word
		if isCapital || plain == 0 && strings.ContainsAny(word, "=:") && word[0] != '`' {
			return false // an instruction or a key
		}
		if strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz,.:") == "" {
			plain++
		} else if word == "=" {
			return false
		}
	}
	return plain >= fewestWords
}
