package python

import (
	"iter"
	"slices"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// statement is a line of code, with the block that it opens.
type statement struct {
	header lex.Span
	// body is empty for a statement that opens no block.
	body lex.Span
	// decorators are the lines above it, without their @.
	decorators []lex.Span
}

func statementsIn(block lex.Span) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		var decorators []lex.Span
		for line := range block.Split(";") {
			if line.At(0).Is("@") {
				decorators = append(decorators, line.From(1))
				continue
			}
			found := statement{header: line, decorators: decorators}
			decorators = nil
			if at := line.Index(lex.Indent); at >= 0 {
				found.header = line.To(at)
				found.body = line.Inside(at)
			}
			if !yield(found) {
				return
			}
		}
	}
}

// definition gives the keyword and the name of a def or a class, and what follows them.
func (s statement) definition() (keyword, name string, rest lex.Span) {
	header := s.header
	if header.At(0).Is("async") {
		header = header.From(1)
	}
	if !header.At(0).IsAny("def", "class") {
		return "", "", lex.Span{}
	}
	rest = header.From(2)
	if rest.At(0).Is("[") { // type parameters
		rest = rest.After(0)
	}
	return header.At(0).Text, header.At(1).Text, rest
}

// isDecoratedWith reports whether it has one of these decorators, from whichever module.
func (s statement) isDecoratedWith(names ...string) bool {
	return slices.ContainsFunc(s.decorators, func(line lex.Span) bool { return slices.Contains(names, lastName(line)) })
}

// isDecoratedOnlyWith reports whether it has no decorators but these.
func (s statement) isDecoratedOnlyWith(names ...string) bool {
	return !slices.ContainsFunc(s.decorators, func(line lex.Span) bool { return !slices.Contains(names, lastName(line)) })
}

// dotted gives the names of the a.b.c that some code begins with.
func dotted(code lex.Span) []string {
	var names []string
	for at := 0; code.At(at).Kind == lex.Name; at += 2 {
		names = append(names, code.At(at).Text)
		if !code.At(at + 1).Is(".") {
			break
		}
	}
	return names
}

func lastName(code lex.Span) string { return spelling.LastPart(strings.Join(dotted(code), ".")) }
