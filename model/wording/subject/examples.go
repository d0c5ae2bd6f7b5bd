package subject

import (
	"cmp"
	"slices"
	"strings"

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
	// weakWords label only as the first of a few words, or at a sentence's end: "change it to:".
	weakWords = spelling.SetOf("to with was had use")
)

// sideOf goes by the last word that tells.
func sideOf(words []wording.Word) side {
	const fewWords = 3
	for i, word := range slices.Backward(words) {
		isLast := i == len(words)-1
		switch {
		case weakWords[word.Lower] && !isLast && (i > 0 || len(words) > fewWords || word.Lower == "to"):
		case word.Lower == "instead" && !isLast && words[i+1].Lower == "of", beforeWords[word.Lower]:
			return before
		case afterWords[word.Lower]:
			return after
		}
	}
	return unlabelled
}

// noteLabel reads the words before an example.
func (r *reader) noteLabel(words []wording.Word) {
	const mostWords = 2
	r.label = sideOf(words)
	if len(words) > 0 && len(words) <= mostWords && words[0].Version {
		r.label = r.sideOfVersion(words[0].Text)
	}
}

// sideOfVersion takes the first version that labels an example for the old one.
func (r *reader) sideOfVersion(version string) side {
	r.oldVersion = cmp.Or(r.oldVersion, version)
	if version == r.oldVersion {
		return before
	}
	return after
}

// noteInlineExample takes "Before: `a()`" for an example.
func (r *reader) noteInlineExample(s *sentence) {
	const withLabel = 2
	code, isCode := r.unmasked(s.word(1).Text)
	if isCode && len(s.words) == withLabel && s.words[0].Stop == ':' {
		r.noteLabel(s.words[:1])
		r.addExample(code)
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
	r.readRenames(lines)
	if isDiff(lines) {
		r.examples = append(r.examples, example{before, oneSide(lines, '+')}, example{after, oneSide(lines, '-')})
		return
	}
	r.examples = append(r.examples, example{side: r.label})
	r.label = unlabelled
	for _, line := range lines {
		last := &r.examples[len(r.examples)-1]
		if side := r.sideOfComment(line); side != unlabelled {
			r.examples = append(r.examples, example{side: side})
		} else {
			last.code += line + "\n"
		}
	}
}

// sideMarks end a line of code, and say that it is old or new.
var sideMarks = map[string]string{
	"// [!code --]": "-", "// before": "-", "// old": "-", "# before": "-", "# old": "-",
	"// [!code ++]": "+", "// after": "+", "// new": "+", "# after": "+", "# new": "+",
}

// asDiffLine gives a line that a comment marks as old or new the sign that a diff would.
func asDiffLine(line string) string {
	start := max(strings.LastIndex(line, "// "), strings.LastIndex(line, "# "))
	if start < 0 || strings.TrimSpace(line[:start]) == "" {
		return line
	}
	if sign, isMark := sideMarks[strings.ToLower(strings.TrimSpace(line[start:]))]; isMark {
		return sign + strings.Trim(line[:start], ";+- ")
	}
	return line
}

// readRenames reads the lines that are no more than "a -> b".
func (r *reader) readRenames(lines []string) {
	const withArrow = 3
	for _, line := range lines {
		words := strings.Fields(line)
		isPair := len(words) == withArrow && (words[1] == "->" || words[1] == "→")
		isOutput := strings.ContainsAny(line, `"'(`) // what a call gives
		if !isPair || isOutput || r.trust == harmless {
			continue
		}
		for _, old := range parse(words[0]) {
			old.Fate = Removed
			old.noteMove(parse(words[2]))
			r.subjects = append(r.subjects, old)
		}
	}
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

// sideOfComment reads "// Before" and "// v1".
func (r *reader) sideOfComment(line string) side {
	const mostWords = 6
	line = strings.TrimSpace(line)
	text := strings.TrimLeft(line, "/#*<!- ")
	if len(text) == len(line) || line[0] == '-' {
		return unlabelled
	}
	words := wording.Words(strings.ToLower(text), "")
	if len(words) > mostWords {
		return unlabelled
	}
	if side := sideOf(words); side != unlabelled {
		return side
	}
	if at := slices.IndexFunc(words, isVersion); at >= 0 {
		return r.sideOfVersion(words[at].Text)
	}
	return unlabelled
}

// readExamples takes for subjects the names that the old code has, and the new code after it has not.
func (r *reader) readExamples() {
	examples := slices.DeleteFunc(r.examples, func(e example) bool { return strings.TrimSpace(e.code) == "" })
	isTold := slices.ContainsFunc(r.subjects, Subject.isSure)
	for i := 1; i < len(examples); i++ {
		old, next := examples[i-1], examples[i]
		// One of several with no label may already be the new way.
		mayBeOld := old.side == unlabelled && (i == 1 || examples[i-2].side != unlabelled)
		isPair := old.side == before && next.side != before || mayBeOld && next.side == after
		if !isPair || isErrorOutput(next.code) {
			continue
		}
		r.doubtKept(old.code, next.code)
		r.confirmGone(old.code, next.code)
		for _, found := range dropped(old.code, next.code) {
			found.Fate = r.fate
			if found.MovedTo != nil && r.fate == Changed {
				found.Fate = Removed
			}
			if found.Aspect == Spelling && (found.Fate != Changed || old.side == unlabelled) {
				found.Aspect = Behaviour
			}
			// A plain word may be missing by chance, where the prose has said what matters.
			found.Guess = found.Guess || isTold && spelling.Words(found.Name()) < 2
			r.addShown(found)
		}
		if r.trust != harmless {
			r.subjects = append(r.subjects, shownLoadings(namedByLines(old.code), namedByLines(next.code))...)
		}
	}
}

// isErrorOutput accepts what old code is shown to print now, which is no new code.
func isErrorOutput(code string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(code), " ")
	return first == "Traceback" || strings.HasSuffix(first, "Error:") || strings.HasSuffix(first, "Exception:")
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

// readDeclarations reads a removal that only shows the declarations or the calls which are gone,
// with no new code to hold it against.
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
			} else if called := loneCall(line); called != nil && !strings.Contains(e.code, "=") {
				declared = append(declared, Subject{Path: called, Sort: Function, Fate: Removed})
			} else if isStatement(line) { // an example of use, whose declarations are its own
				return
			}
		}
	}
	r.subjects = declared
}

// loneCall gives the path of a line that is only such as "kiln.fire()", or nil.
func loneCall(line string) []string {
	path, rest := cutPath(strings.TrimSpace(line))
	if !startsName(path) || !strings.Contains(path, ".") || strings.TrimSuffix(rest, ";") != "()" {
		return nil
	}
	return Split(path)
}

// isStatement accepts a line at the margin that is no comment, and closes no bracket.
func isStatement(line string) bool { return startsName(line) }
