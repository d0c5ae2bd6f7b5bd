package impact

import (
	"regexp"
	"slices"
	"strings"
)

// commandBefore joins what precedes a flag with the lines that its command goes on from. First is the row where that begins.
func (f *fileScanner) commandBefore(at, start int) (text string, first int) {
	text, first = f.rows[at].text[max(0, start-longestLine):start], at
	for i := at - 1; i >= 0 && at-i <= longestCommand && len(text) < longestLine; i-- {
		if f.rows[i].commented { // units and Dockerfiles allow a comment within a command
			continue
		}
		if !continues(f.rows[i]) {
			break
		}
		above := f.rows[i].text
		text, first = above[max(0, len(above)-longestLine):]+" "+text, i
	}
	if arguments, found := strings.CutPrefix(text, "CMD "); found {
		text = f.entrypointBefore(first) + " " + arguments
	}
	return text, first
}

func continues(r row) bool { return strings.HasSuffix(r.text, `\`) || strings.HasSuffix(r.text, " `") }

// entrypointBefore gives the command that a Dockerfile's CMD adds its arguments to, or "".
func (f *fileScanner) entrypointBefore(at int) string {
	for i := at - 1; i >= 0 && at-i <= longestCommand && !strings.HasPrefix(f.rows[i].text, "FROM "); i-- {
		if command, found := strings.CutPrefix(f.rows[i].text, "ENTRYPOINT "); found {
			return command[:min(len(command), longestLine)]
		}
	}
	return ""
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

// calledProgram gives the words from the project's program on, where code runs it: Command("kubelet", …).
func (f *fileScanner) calledProgram(text string, words []string) []string {
	open := strings.LastIndexAny(text, "([")
	if !strings.Contains(text, "(") {
		return words
	}
	if inner := commandWords(text[open:]); len(inner) > 0 && f.programs.own[squashed(programName(inner[0]))] == programName(inner[0]) {
		return inner
	}
	return words
}

func commandWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || r == '\t' || r == '"' || r == '\'' || r == '`' || r == ',' || r == '[' || r == ']' || r == '(' || r == ')' || r == '\\'
	})
}

// isWithinValue reports whether text ends inside the value of a flag: in --kubelet-args '--a' --b, only --a is the kubelet's.
func isWithinValue(text, flag string) bool {
	value := strings.TrimLeft(text[strings.LastIndex(text, flag)+len(flag):], ` =\`)
	return value == "" || (value[0] == '"' || value[0] == '\'') && strings.Count(value, value[:1])%2 == 1
}

// ofCluster matches the words by which a variable may mean any of Kubernetes' programs.
var ofCluster = regexp.MustCompile(`kube|k8s|k3s|node|worker|master|control|server|agent|proxy|scheduler|common|default`)

// namesAnother reports whether a variable holds the flags of something that is no part of Kubernetes, as installer_extra_args does.
func namesAnother(variable string) bool {
	stem, holdsFlags := strings.CutSuffix(squashed(variable), "extraargs")
	return holdsFlags && stem != "" && !ofCluster.MatchString(stem)
}

// subcommandIn finds a program's subcommand among its arguments, or gives "".
func (f *fileScanner) subcommandIn(program string, arguments []string) string {
	for i, word := range arguments {
		isValue := i > 0 && slices.Contains([]string{"-n", "--namespace", "--context", "--cluster", "--user"}, arguments[i-1])
		if subcommands[program][word] && !isValue || !f.isKubernetes() && isPlain(word) && f.flag.isNamedAfter(program+" "+word) {
			return word
		}
	}
	return ""
}
