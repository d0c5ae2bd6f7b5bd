package lex

import "strings"

func closerOf(bracket string) string {
	switch bracket {
	case "(":
		return ")"
	case "[":
		return "]"
	case "{":
		return "}"
	}
	return Dedent
}

// keepOpen notes that the last token opens a bracket. Past the deepest nesting it drops it.
func (l *lexer) keepOpen() {
	last := len(l.tokens) - 1
	if len(l.open) >= deepest {
		l.tokens = l.tokens[:last]
		return
	}
	l.open = append(l.open, last)
}

// closeBracket closes the nearest bracket of its shape, with any that were left open inside it.
func (l *lexer) closeBracket(start int) {
	const farthest = 3
	closer := l.source[start : start+1]
	outermost := max(len(l.indents), len(l.open)-farthest)
	for depth := len(l.open) - 1; depth >= outermost; depth-- {
		if closerOf(l.tokens[l.open[depth]].Text) == closer {
			l.closeTo(depth)
			break
		}
	}
	l.last = start + 1
}

func (l *lexer) closeTo(depth int) {
	for len(l.open) > depth {
		opener := l.open[len(l.open)-1]
		l.open = l.open[:len(l.open)-1]
		l.tokens[opener].Close = len(l.tokens)
		l.supply(closerOf(l.tokens[opener].Text))
	}
	l.indents = l.indents[:min(len(l.indents), len(l.open))]
}

// beginLine ends the statement before, and opens or closes the blocks that the line's indent tells of.
func (l *lexer) beginLine(start, column int) {
	l.last = start
	if column > l.indent() && l.previous().Is(":") && len(l.open) < deepest {
		l.supplyOpen(Indent)
		l.indents = append(l.indents, column)
		return
	}
	for column < l.indent() {
		l.closeTo(len(l.open) - 1)
	}
	l.supply(";")
}

func (l *lexer) indent() int {
	if len(l.indents) == 0 {
		return 0
	}
	return l.indents[len(l.indents)-1]
}

func indentOf(space string) int {
	const tabWidth = 8
	return len(space) + (tabWidth-1)*strings.Count(space, "\t")
}
