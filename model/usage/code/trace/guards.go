package trace

import (
	"slices"
	"sort"

	"changelens/model/internal/lex"
)

// guards are where Python code is ready for a name to be missing, as code for several versions is.
type guards struct {
	// statements are the outermost try statements that catch that, in order.
	statements []span
	// tested are the names that hasattr() is asked for.
	tested map[string]bool
}

type span struct{ start, end int }

func guardsIn(tokens []lex.Token) guards {
	found := guards{tested: map[string]bool{}}
	guardedTo := 0
	for at, token := range tokens {
		switch {
		case token.Is("try") && at >= guardedTo:
			if end, isGuard := endOfTry(tokens, at); isGuard {
				found.statements = append(found.statements, span{token.Start, tokens[end].Start})
				guardedTo = end
			}
		case token.Is("hasattr") && at+1 < len(tokens) && tokens[at+1].Is("("):
			if last := tokens[tokens[at+1].Close-1]; last.Kind == lex.String {
				found.tested[last.Text] = true
			}
		}
	}
	return found
}

// endOfTry gives the index of the last token of a try's handlers, and whether one of them is for a missing name.
func endOfTry(tokens []lex.Token, at int) (end int, isGuard bool) {
	const longestHeader = 40
	isBlock := func(token lex.Token) bool { return token.Is(lex.Indent) }
	isOfMissing := func(token lex.Token) bool { return token.IsAny("ImportError", "ModuleNotFoundError", "AttributeError") }
	for {
		header := tokens[at:min(at+longestHeader, len(tokens))]
		length := slices.IndexFunc(header, isBlock)
		if length < 0 || !header[length-1].Is(":") {
			return end, isGuard
		}
		isGuard = isGuard || slices.ContainsFunc(header[:length], isOfMissing)
		end = header[length].Close
		at = end + 1
		for at < len(tokens) && tokens[at].Is(";") {
			at++
		}
		if at == len(tokens) || !tokens[at].Is("except") {
			return end, isGuard
		}
	}
}

func (g guards) hold(offset int) bool {
	at := sort.Search(len(g.statements), func(i int) bool { return g.statements[i].end > offset })
	return at < len(g.statements) && g.statements[at].start <= offset
}

// isGuarded also accepts a name that a guarded import has brought.
func (f *file) isGuarded(n *node) bool {
	if n.form == variable {
		if bound, _ := n.scope.lookUp(n); bound.value != nil && f.guards.hold(bound.value.start) {
			return true
		}
	}
	return f.guards.tested[n.name] || f.guards.hold(n.start)
}
