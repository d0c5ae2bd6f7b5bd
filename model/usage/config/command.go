package config

import (
	"path"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

// Bounds on how much of a command is read, in lines and in bytes.
const (
	longestCommand = 200
	longestLine    = 4000
)

func clipped(text string) string { return text[:min(len(text), longestLine)] }

func tail(text string) string { return text[max(0, len(text)-longestLine):] }

// commandBefore joins what precedes a flag with the lines that its command goes on from, and gives its first row.
func (r *Reader) commandBefore(flag token) (command string, first int) {
	command = tail(r.Rows[flag.row].Text[:flag.start])
	first = flag.row
	for i := flag.row - 1; i >= max(0, flag.row-longestCommand) && len(command) < longestLine; i-- {
		above := &r.Rows[i]
		if above.Commented || above.Blank && above.Text != "" && !continues(above.Text) {
			continue // a command may have comments and a template's actions among its lines
		}
		if !continues(above.Text) {
			break
		}
		command = tail(above.Text) + " " + command
		first = i
	}
	if arguments, found := strings.CutPrefix(command, "CMD "); found {
		command = r.entrypointBefore(first) + " " + arguments
	}
	return command, first
}

func continues(line string) bool {
	if strings.HasSuffix(line, "}") { // --v=4 \{% endif %}
		line = strings.TrimRight(lastAction().ReplaceAllString(tail(line), ""), " ")
	}
	return strings.HasSuffix(line, `\`) || strings.HasSuffix(line, " `")
}

// entrypointBefore gives the command that a Dockerfile's CMD adds its arguments to, or "".
func (r *Reader) entrypointBefore(at int) string {
	for i := at - 1; i >= max(0, at-longestCommand) && !strings.HasPrefix(r.Rows[i].Text, "FROM "); i-- {
		if command, found := strings.CutPrefix(r.Rows[i].Text, "ENTRYPOINT "); found {
			return clipped(command)
		}
	}
	return ""
}

var (
	lastAction   = lazy.Pattern(`\{%[^%]*%\}$|\{\{-? ?(end|else)[^{}]*\}\}$`)
	control      = lazy.Pattern(`\{%.*?%\}|\{\{-? ?(if|else|end|range|with)\b.*?\}\}`)
	substitution = lazy.Pattern(`\$\([^()]*\)|\{\{.*?\}\}`)
	separators   = []string{"| ", "&&", "; ", "$(", " -- "}
)

// commandOwner reads the part of a command that precedes a flag.
func (r *Reader) commandOwner(text string) Owner {
	if strings.Trim(text, " \t-\"'") == "" { // most flags are a list's items
		return unknown
	}
	if strings.ContainsAny(text, "${") {
		text = substitution().ReplaceAllString(control().ReplaceAllString(text, " "), "$$V")
	}
	text = inlineContainer(text)
	for _, separator := range separators {
		if at := strings.LastIndex(text, separator); at >= 0 {
			text = text[at+len(separator):]
		}
	}
	words := r.wordsOfCall(text)
	if program := r.carrierAmong(words, text); program != "" {
		return Owner{Program: program}
	}
	return r.firstProgram(words)
}

// inlineContainer gives the part of one-line JSON that says which program gets the flag at its end.
func inlineContainer(text string) string {
	object := strings.LastIndex(text, `{"`)
	if object < 0 {
		return text
	}
	for _, key := range []string{`"command":`, `"image":`} {
		if _, after, found := strings.Cut(text[object:], key); found {
			return after
		}
	}
	if strings.Contains(text[object:], `"args":`) {
		return ""
	}
	return text
}

// wordsOfCall begins at the project's program where code runs it: Command("kubelet", …).
func (r *Reader) wordsOfCall(text string) []string {
	if strings.Contains(text, "(") {
		inner := commandWords(text[strings.LastIndexAny(text, "(["):])
		if len(inner) > 0 && r.Programs.Own(programName(inner[0])) == programName(inner[0]) {
			return inner
		}
	}
	return commandWords(text)
}

func commandWords(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t\"'`,[]()\\", c) })
}

// carrierAmong finds the last variable or flag that holds a program's flags, and gives that program.
func (r *Reader) carrierAmong(words []string, text string) string {
	for i := len(words) - 1; i >= 0; i-- {
		name, value, _ := strings.Cut(words[i], "=")
		if name == "Environment" {
			name = value
		}
		program := r.carried(name)
		switch {
		case program == "":
		case name[0] == '$' && words[i] != words[0]: // its flags stand beside this one
		case name[0] == '-' && !isWithinValue(text, name):
		default:
			return program
		}
	}
	return ""
}

// isWithinValue reports whether text ends inside a flag's value: in --kubelet-args '--a' --b, only --a is the kubelet's.
func isWithinValue(text, flag string) bool {
	value := strings.TrimLeft(text[strings.LastIndex(text, flag)+len(flag):], ` =\`)
	return value == "" || ascii.OneOf(value[0], `"'`) && strings.Count(value, value[:1])%2 == 1
}

var (
	// preludes may come before a command's own name.
	preludes = spelling.SetOf(`sudo exec env time nohup nice xargs timeout watch command eval if then else elif do while
		until ! @ run cmd entrypoint export local readonly declare set var const let return`)
	assignments = spelling.SetOf("= := += ?= :")
)

// firstProgram passes over keys, variables and preludes to a command's own name.
func (r *Reader) firstProgram(words []string) Owner {
	for i, word := range words {
		name, value, assigns := strings.Cut(word, "=")
		if assigns && strings.HasPrefix(name, "Exec") { // systemd's ExecStart=
			word = strings.TrimLeft(value, "-@+!")
			assigns = false
		}
		isKey := assigns || strings.HasSuffix(word, ":") || i+1 < len(words) && assignments[words[i+1]]
		switch {
		case strings.HasPrefix(word, "--"):
			return unknown
		case isKey && r.namesAnother(name):
			return another
		case !isKey && mayBeProgram(word):
			return r.programOwner(word, words[i+1:])
		}
	}
	return unknown
}

func mayBeProgram(word string) bool {
	if spelling.Squash(word) == "" || word[0] == '-' || ascii.IsDigit(word[0]) {
		return false
	}
	return !preludes[strings.ToLower(path.Base(word))]
}
