package trace

import (
	"slices"

	"changelens/model/internal/lex"
)

// This file finds where Python code is ready for a name to be missing, as code for several versions is.

// guard is a try statement with such a handler, or an if statement that asks hasattr().
type guard struct {
	// first is the try's body or the if's. fallback is the handler or the else, and may be empty.
	first, fallback span
	// isOfImports says that it catches only a failed import.
	isOfImports bool
	// object and name are what hasattr() is given. They are empty for a try.
	object, name string
}

// span is between two offsets.
type span struct{ start, end int }

func (s span) holds(offset int) bool { return s.start <= offset && offset < s.end }

// guards are those of one file.
type guards struct {
	all []guard
	// imports gives the offsets at which each package is imported.
	imports map[string][]int
}

func guardsIn(tokens []lex.Token) guards {
	const most = 200
	found := guards{imports: map[string][]int{}}
	for at, token := range tokens[:max(0, len(tokens)-1)] {
		next := tokens[at+1]
		switch {
		case token.IsAny("from", "import") && token.StartsLine && len(found.imports[next.Text]) < most:
			found.imports[next.Text] = append(found.imports[next.Text], token.Start)
		case len(found.all) >= most:
		case token.Is("try"):
			found.all = append(found.all, guardOfTry(clausesAt(tokens, at, "except"))...)
		case token.IsAny("if", "elif") && next.Is("hasattr"):
			found.all = append(found.all, guardOfIf(clausesAt(tokens, at, "else"))...)
		}
	}
	return found
}

// clause is a line that ends in a colon, and the block below it.
type clause struct {
	header, body []lex.Token
	span
}

// clausesAt gives the clause at an index, and those after it that begin with a keyword.
func clausesAt(tokens []lex.Token, at int, keyword string) []clause {
	const longestHeader = 40
	var clauses []clause
	for at < len(tokens) && (clauses == nil || tokens[at].Is(keyword)) {
		line := tokens[at:min(at+longestHeader, len(tokens))]
		length := slices.IndexFunc(line, func(token lex.Token) bool { return token.IsAny(lex.Indent, ";") })
		if length < 0 || !line[length].Is(lex.Indent) {
			break
		}
		end := line[length].Close
		clauses = append(clauses, clause{line[:length], tokens[at+length : end], span{line[0].Start, tokens[end].Start}})
		for at = end + 1; at < len(tokens) && tokens[at].Is(";"); {
			at++
		}
	}
	return clauses
}

func has(tokens []lex.Token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(token lex.Token) bool { return token.IsAny(words...) })
}

// guardOfTry gives one for each handler that goes on without the name.
func guardOfTry(clauses []clause) []guard {
	var found []guard
	for _, handler := range clauses[min(1, len(clauses)):] {
		isOfMembers := has(handler.header, "AttributeError")
		isOfImports := has(handler.header, "ImportError", "ModuleNotFoundError")
		if (isOfMembers || isOfImports) && !has(handler.body, "raise", "exit") {
			found = append(found, guard{first: clauses[0].span, fallback: handler.span, isOfImports: !isOfMembers})
		}
	}
	return found
}

func guardOfIf(clauses []clause) []guard {
	if len(clauses) == 0 {
		return nil
	}
	header := clauses[0].header
	const afterObject = 2
	at := slices.IndexFunc(header, func(token lex.Token) bool { return token.Kind == lex.String })
	if at < afterObject {
		return nil
	}
	found := guard{first: clauses[0].span, object: header[at-afterObject].Text, name: header[at].Text}
	if len(clauses) > 1 {
		found.fallback = clauses[1].span
	}
	return []guard{found}
}

// cover reports whether a mention is guarded. A name that a guarded import has brought is so too.
func (g guards) cover(n *node, mention Mention) bool {
	at, isImport := n.start, n.passive
	if bound, _ := n.scope.lookUp(n); n.form == variable && bound.value != nil {
		at, isImport = bound.value.start, true
	}
	return slices.ContainsFunc(g.all, func(each guard) bool {
		switch {
		case each.name != "":
			isTested := each.first.holds(n.start) && each.name == mention.Name
			return isTested || each.fallback.holds(n.start) && each.object == mention.Receiver
		case !each.first.holds(at) && !each.fallback.holds(at):
			return false
		case !each.isOfImports:
			return true
		}
		return isImport && mention.Path != nil && g.choosesVersion(each, at, mention.Path[0].Name)
	})
}

// choosesVersion tells a guard for the package's other version from one for its absence, or for another package's.
func (g guards) choosesVersion(each guard, at int, name string) bool {
	isFallback := each.fallback.holds(at)
	return slices.ContainsFunc(g.imports[name], func(other int) bool { return each.first.holds(other) == isFallback })
}
