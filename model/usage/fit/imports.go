package fit

import (
	"iter"
	"strings"
	"unicode/utf8"

	"changelens/model/markup/ascii"
	"changelens/model/usage/code/trace"
)

// This file finds the copies that a file imports.

type importKey struct {
	family trace.Family
	start  string
}

// copiesFor gives the copies that an import may lead into.
func (t *Tree) copiesFor(family trace.Family, imported string) []*checked {
	for {
		if found := t.byImport[importKey{family, imported}]; found != nil {
			return found
		}
		slash := strings.LastIndexByte(imported, '/')
		if slash < 0 {
			return nil
		}
		imported = imported[:slash]
	}
}

// wordsOfImports cuts a text into what an import may name: its words, or what stands between its quotes.
func wordsOfImports(family trace.Family, text string) iter.Seq[string] {
	isInImport := func(r rune) bool { return r < utf8.RuneSelf && ascii.IsWord(byte(r)) }
	if family == trace.Go || family == trace.JavaScript {
		isInImport = func(r rune) bool { return r != '"' && r != '\'' && r != '`' }
	}
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !isInImport(r) })
}

// mayImport spares most files the reading of their code.
func (t *Tree) mayImport(family trace.Family, text string) bool {
	const longest = 300
	for word := range wordsOfImports(family, text) {
		if len(word) < longest && t.copiesFor(family, word) != nil {
			return true
		}
	}
	return false
}
