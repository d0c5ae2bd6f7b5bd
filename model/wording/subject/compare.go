package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// dropped gives the names that old code has and new code has not, and the calls that have changed.
func dropped(old, next string) []Subject {
	kept := map[string]bool{}
	nextTokens := lex.Any.Tokens(next)
	for _, token := range nextTokens {
		kept[token.Text] = true
	}
	nextLines := namedByLines(next)
	var found []Subject
	for _, name := range namedByLines(old) {
		if !slices.ContainsFunc(nextLines, name.isSame) {
			name.noteMove(nextLines)
			name.Aspect = Spelling
			found = append(found, name)
		}
	}
	nextNames := namedByTokens(nextTokens)
	var reshaped []Subject
	for _, name := range namedByTokens(lex.Any.Tokens(withoutImports(old))) {
		switch {
		case !kept[name.Name()], name.Sort == Option && isOnlyCalled(name.Name(), nextNames):
			name.Arguments = 0
			name.Aspect = Spelling
			found = append(found, name)
		case name.Sort != Option && len(name.Path) > 1 && !kept[name.Path[0]]: // oven.fire() is now kiln.fire()
			found = append(found, Subject{Path: name.Path[:1], Sort: Function})
		case name.isMovedIn(nextNames):
			name.Arguments = 0
			name.noteMove(nextNames)
			found = append(found, name)
		case slices.ContainsFunc(nextNames, name.isOtherForm) && !slices.ContainsFunc(nextNames, name.isSameForm):
			reshaped = append(reshaped, name)
		}
	}
	// A call inside another that is gone explains why that has fewer arguments.
	if slices.ContainsFunc(found, func(s Subject) bool { return s.isArgument }) {
		return found
	}
	if found = append(found, reshaped...); found == nil {
		return rewritten(old, next)
	}
	return found
}

// isMovedIn reports whether new code has kiln.Oven only as another's member: legacy.Oven.
func (s Subject) isMovedIn(names []Subject) bool {
	isMember := func(other Subject) bool { return other.Name() == s.Name() && other.isMember() && other.Sort != Option }
	return isMember(s) && slices.ContainsFunc(names, isMember) && !slices.ContainsFunc(names, s.isNamesake)
}

// rewritten gives the first call of each old line that the new code writes otherwise, with the same names.
// It is a guess which calls must follow, unless they are to be awaited.
func rewritten(old, next string) []Subject {
	var found []Subject
	nextLines := codeLines(next)
	for line := range strings.Lines(old) {
		for written := range codeLines(line) {
			calls := namedByTokens(lex.Any.Tokens(written))
			at := slices.IndexFunc(calls, func(s Subject) bool { return s.isCalled })
			if nextLines[written] || at < 0 {
				continue
			}
			call := Subject{Path: calls[at].Path, Sort: Function, Guess: true}
			if strings.Contains(next, "await ") && !strings.Contains(old, "await ") {
				call.Aspect, call.Guess = Waiting, false
			}
			found = append(found, call)
		}
	}
	return found
}

// isOnlyCalled reports whether what was a key is now the name of a function or a member, and of no key.
func isOnlyCalled(key string, names []Subject) bool {
	has := func(isKey bool) bool {
		return slices.ContainsFunc(names, func(s Subject) bool { return s.Name() == key && (s.Sort == Option) == isKey })
	}
	return has(false) && !has(true)
}

func withoutImports(code string) string {
	lines := slices.DeleteFunc(strings.Split(code, "\n"), func(line string) bool {
		return importsIn(strings.TrimSpace(line)) != nil
	})
	return strings.Join(lines, "\n")
}

func importsIn(line string) []Subject {
	if strings.HasPrefix(line, "use ") {
		return parse(line)
	}
	if found := goImport().FindStringSubmatch(line); found != nil {
		return imported(found[1], "")
	}
	return parseImport(line)
}

// namedByLines gives what code imports, and its flags.
func namedByLines(code string) []Subject {
	var found []Subject
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(line)
		found = slices.Concat(found, importsIn(line), parseFlags(line))
	}
	return found
}

// namedByTokens gives what code calls, its members and its keys.
func namedByTokens(tokens []lex.Token) []Subject {
	type call struct {
		name  string
		close int
	}
	var found []Subject
	var calls []call
	tokens = slices.Concat([]lex.Token{{}, {}}, tokens, []lex.Token{{}})
	const shift = 2
	for i := shift; i < len(tokens)-1; i++ {
		token, previous, next := tokens[i], tokens[i-1], tokens[i+1]
		for len(calls) > 0 && calls[len(calls)-1].close < i {
			calls = calls[:len(calls)-1]
		}
		if token.Kind != lex.Name && token.Kind != lex.String || !startsName(token.Text) || literals[token.Text] {
			continue
		}
		name := Subject{Path: []string{token.Text}}
		switch {
		case previous.IsAny(".", "::", "->"):
			if tokens[i-2].Kind == lex.Name {
				name.Path = cleaned([]string{tokens[i-2].Text, token.Text})
			}
		case next.IsAny(":", "=") && (token.StartsLine || previous.IsAny("(", ",", "{")):
			name.Sort = Option
			if len(calls) > 0 && calls[len(calls)-1].name != "" {
				name.Path = []string{calls[len(calls)-1].name, token.Text}
			}
		case token.Kind == lex.Name && (next.IsAny("(", "!") || previous.Is("@")) && !declarers[previous.Text]:
			name.Sort = Function
		case !previous.Is("new"):
			name.Path = nil
		}
		if next.Is("(") {
			name.isCalled = true
			name.isArgument = len(calls) > 0
			calls = append(calls, call{token.Text, next.Close + shift})
			name.Arguments = argumentsIn(tokens[shift:], i+1-shift)
		}
		// The keys of a struct are not those of the call around it. They get no owner, as one example stands for many.
		if next.Is("{") && spelling.IsCapitalized(token.Text) {
			calls = append(calls, call{close: next.Close + shift})
		}
		if len(name.Path) > 0 {
			found = append(found, name)
		}
	}
	return found
}

func (s Subject) isSameForm(other Subject) bool {
	return other.Name() == s.Name() && other.Arguments == s.Arguments
}

// argumentsIn counts what stands between the commas of the bracket at an index.
func argumentsIn(tokens []lex.Token, open int) int {
	count := 0
	for at := open + 1; at < tokens[open].Close; at = max(at, tokens[at].Close) + 1 {
		if at == open+1 || tokens[at-1].Is(",") {
			count++
		}
	}
	return count
}
