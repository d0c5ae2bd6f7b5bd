package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// side says whether code shows the old way or the new.
type side uint8

const (
	unlabelled side = iota
	before
	after
)

// example is a block of code, or a part of one that a comment labels.
type example struct {
	side side
	code string
}

var (
	beforeWords = spelling.SetOf(`before old previous previously deprecated removed legacy bad formerly was had
		replace ❌`)
	afterWords = spelling.SetOf("after new now becomes become good replacement instead use to with ✅")
	// weakWords label only a few words, or end a sentence: "change it to:".
	weakWords = spelling.SetOf("to with was had use")
)

// sideOf goes by the last word that tells.
func sideOf(words []wording.Word) side {
	const fewWords = 3
	for i, word := range slices.Backward(words) {
		isLast := i == len(words)-1
		switch {
		case weakWords[word.Lower] && !isLast && len(words) > fewWords:
		case word.Lower == "instead" && !isLast && words[i+1].Lower == "of", beforeWords[word.Lower]:
			return before
		case afterWords[word.Lower]:
			return after
		}
	}
	return unlabelled
}

// noteLabel reads the words before an example. Of two labels that give versions, the first is taken for the older.
func (r *reader) noteLabel(words []wording.Word) {
	const mostWords = 2
	isVersion := len(words) > 0 && len(words) <= mostWords && words[0].Version
	switch {
	case !isVersion:
		r.label = sideOf(words)
	case len(r.examples) > 0 && r.examples[len(r.examples)-1].side == before:
		r.label = after
	default:
		r.label = before
	}
}

func (r *reader) addExample(code string) {
	const longest = 20_000
	if len(code) > longest {
		return
	}
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		lines[i] = asDiffLine(line)
	}
	if isDiff(lines) {
		r.examples = append(r.examples, example{before, oneSide(lines, '+')}, example{after, oneSide(lines, '-')})
		return
	}
	r.examples = append(r.examples, example{side: r.label})
	r.label = unlabelled
	for _, line := range lines {
		last := &r.examples[len(r.examples)-1]
		if side := sideOfComment(line, last.side); side != unlabelled {
			r.examples = append(r.examples, example{side: side})
		} else {
			last.code += line + "\n"
		}
	}
}

// asDiffLine gives a line that a comment marks as old or new, as VitePress does, the sign that a diff would.
func asDiffLine(line string) string {
	code, mark, found := strings.Cut(line, "// [!code ")
	if !found || !strings.HasPrefix(mark, "--") && !strings.HasPrefix(mark, "++") {
		return line
	}
	return mark[:1] + strings.Trim(code, ";+- ")
}

func isDiff(lines []string) bool {
	begins := func(mark string) bool {
		return slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, mark) })
	}
	return begins("-") && begins("+")
}

// oneSide gives a diff's code without the lines of the other side.
func oneSide(lines []string, other byte) string {
	var code strings.Builder
	for _, line := range lines {
		if line != "" && line[0] != other {
			code.WriteString(strings.TrimLeft(line[:1], "+-") + line[1:] + "\n")
		}
	}
	return code.String()
}

// sideOfComment reads "// Before". Of two comments that give versions, the first is taken for the older.
func sideOfComment(line string, current side) side {
	const mostWords = 6
	line = strings.TrimSpace(line)
	text := strings.TrimLeft(line, "/#*<!- ")
	if len(text) == len(line) || line[0] == '-' {
		return unlabelled
	}
	words := wording.Words(text, "")
	if len(words) > mostWords {
		return unlabelled
	}
	if side := sideOf(words); side != unlabelled {
		return side
	}
	if !slices.ContainsFunc(words, func(word wording.Word) bool { return word.Version }) {
		return unlabelled
	}
	if current == before {
		return after
	}
	return before
}

// readExamples takes for subjects the names that the old code has, and the new code after it has not.
func (r *reader) readExamples() {
	examples := slices.DeleteFunc(r.examples, func(e example) bool { return strings.TrimSpace(e.code) == "" })
	isTold := slices.ContainsFunc(r.subjects, func(s Subject) bool { return !s.Guess })
	for i := 1; i < len(examples); i++ {
		old, next := examples[i-1], examples[i]
		isPair := old.side == before && next.side != before || old.side == unlabelled && next.side == after
		if !isPair {
			continue
		}
		r.doubtKept(old.code, next.code)
		r.confirmGone(old.code, next.code)
		for _, found := range dropped(old.code, next.code) {
			found.Fate = r.fate
			if found.MovedTo != nil && r.fate == Changed {
				found.Fate = Removed
			}
			// A plain word may be missing by chance, where the prose has said what matters.
			found.Guess = isTold && spelling.Words(found.Name()) < 2
			r.addShown(found)
		}
		if r.trust != harmless {
			r.subjects = append(r.subjects, shownLoadings(namedByLines(old.code), namedByLines(next.code))...)
		}
	}
}

// addShown adds what an example shows, unless the prose has said it.
// Where the prose says only that a function changes, the example tells which calls must.
// Where it names a plain option, the example tells whose that is.
func (r *reader) addShown(shown Subject) {
	for i, told := range r.subjects {
		switch {
		case told.Name() != shown.Name() || told.Guess:
		case shown.Arguments > 0 && told.Arguments == 0 && told.Fate == Changed:
			r.subjects[i].Guess = true
			shown.Path = told.Path
			shown.Guess = false
		case shown.Sort == Option && len(told.Path) == 1 && spelling.Words(told.Name()) == 1:
			r.subjects[i].Path = shown.Path
			return
		default:
			return
		}
	}
	r.subjects = append(r.subjects, shown)
}

// doubtKept makes guesses of the changed names that stand on a line which the new code has too.
// Such a line need not change.
func (r *reader) doubtKept(old, next string) {
	nextLines := codeLines(next)
	for line := range codeLines(old) {
		for i, s := range r.subjects {
			if nextLines[line] && s.Fate == Changed && spelling.HasWord(line, s.Name()) {
				r.subjects[i].Guess = true
			}
		}
	}
}

// confirmGone is sure of a guess such as oven.vent, if only the old code writes it so.
func (r *reader) confirmGone(old, next string) {
	for i, s := range r.subjects {
		written := strings.Join(s.Path, ".")
		if len(s.Path) > 1 && strings.Contains(old, written) && !strings.Contains(next, written) {
			r.subjects[i].Guess = false
		}
	}
}

// codeLines gives the lines that call something, without their comments.
func codeLines(code string) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(code) {
		line, _, _ = strings.Cut(line, " //")
		line, _, _ = strings.Cut(line, " #")
		if line = strings.TrimRight(strings.TrimSpace(line), ";"); strings.HasSuffix(line, ")") {
			lines[line] = true
		}
	}
	return lines
}

// readTitleAsKey takes the heading of a removal, such as "Vents", for the key that its examples write.
func (r *reader) readTitleAsKey(title string) {
	word := spelling.FirstToken(title)
	if r.fate != Removed || word == "" {
		return
	}
	for _, e := range r.examples {
		for line := range strings.Lines(e.code) {
			key, _, isKey := strings.Cut(strings.TrimSpace(line), ":")
			if isKey && e.side != after && strings.EqualFold(key, word) && len(r.subjects) == 0 {
				r.subjects = append(r.subjects, Subject{Path: []string{key}, Sort: Option, Fate: Removed})
			}
		}
	}
}

// readDeclarations reads a removal that only shows the code which is gone, with no new code to hold it against.
func (r *reader) readDeclarations() {
	isNew := func(e example) bool { return e.side == after }
	if r.fate != Removed || len(r.subjects) > 0 || slices.ContainsFunc(r.examples, isNew) {
		return
	}
	var declared []Subject
	for _, e := range r.examples {
		for line := range strings.Lines(e.code) {
			first, _, _ := strings.Cut(line, " ")
			path, _ := cutPath(withoutDeclarers(line))
			if declarers[first] && startsName(path) {
				declared = append(declared, Subject{Path: Split(path), Sort: Function, Fate: Removed})
			} else if isStatement(line) { // an example of use, whose declarations are its own
				return
			}
		}
	}
	r.subjects = declared
}

// isStatement accepts a line at the margin that is no comment, and closes no bracket.
func isStatement(line string) bool { return startsName(line) }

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
			found = append(found, name)
		}
	}
	nextNames := namedByTokens(nextTokens)
	var reshaped []Subject
	for _, name := range namedByTokens(lex.Any.Tokens(withoutImports(old))) {
		switch {
		case !kept[name.Name()], name.Sort == Option && isOnlyCalled(name.Name(), nextNames):
			name.Arguments = 0
			found = append(found, name)
		case name.Sort != Option && len(name.Path) > 1 && !kept[name.Path[0]]: // oven.fire() is now kiln.fire()
			found = append(found, Subject{Path: name.Path[:1], Sort: Function})
		case slices.ContainsFunc(nextNames, name.isOtherForm) && !slices.ContainsFunc(nextNames, name.isSameForm):
			reshaped = append(reshaped, name)
		}
	}
	// A call inside another that is gone explains why that has fewer arguments.
	if slices.ContainsFunc(found, func(s Subject) bool { return s.isArgument }) {
		return found
	}
	return append(found, reshaped...)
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
			if len(calls) > 0 {
				name.Path = []string{calls[len(calls)-1].name, token.Text}
			}
		case token.Kind == lex.Name && (next.IsAny("(", "!") || previous.Is("@")) && !declarers[previous.Text]:
			name.Sort = Function
		case !previous.Is("new"):
			name.Path = nil
		}
		if next.Is("(") {
			name.isArgument = len(calls) > 0
			calls = append(calls, call{token.Text, next.Close + shift})
			name.Arguments = argumentsIn(tokens[shift:], i+1-shift)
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
