package impact

import (
	"regexp"
	"strings"
)

// isArguments reports whether a key's children are flags without their dashes: extraArgs, kubeletExtraArgs, extra_args, kubelet-arg.
func isArguments(key string) bool {
	if !strings.HasSuffix(key, "s") && !strings.HasSuffix(key, "g") {
		return false
	}
	for _, end := range []string{"rgs", "-arg", "lags", "rguments"} {
		if strings.HasSuffix(key, end) {
			key = squashed(key)
			return key != "args" && (strings.HasSuffix(key, "args") || strings.HasSuffix(key, "arg") || strings.HasSuffix(key, "arguments") || strings.HasSuffix(key, "extraflags"))
		}
	}
	return false
}

// readArgument reads a row below a key that holds flags.
func (f *fileScanner) readArgument(at int) {
	r := f.rows[at]
	if strings.HasSuffix(r.text[:r.column], "{") || strings.HasSuffix(r.text[:r.column], "{ ") {
		f.readCollection(r.text[r.column-1:], at, 0)
		return
	}
	name := r.key
	if name == "" || name == "name" {
		name, _, _ = strings.Cut(r.scalar(), "=")
	}
	if name != "" && name[0] != '-' && name != "value" {
		f.readFlag("--"+name, at, r.column)
	}
}

// readHeld reads the flags without dashes that follow their holder on its own line: extraArgs: {port: 0}, or --kubelet-arg port=0.
func (f *fileScanner) readHeld(holder string, at, start int) {
	text := f.rows[at].text
	rest := strings.TrimLeft(text[start+len(holder):], ` :="'`)
	switch {
	case rest == "" || strings.HasPrefix(rest, "{{"):
	case rest[0] == '{' || rest[0] == '[':
		if f.carried(holder) != "" {
			start = len(text) - len(rest)
		}
		f.readCollection(rest, at, start)
	case holder[0] == '-' && isLetter(rest[0]):
		f.readFlag("--"+firstToken(rest), at, len(text)-len(rest))
	}
}

// collectionPart matches a bracket, the value of a "name", or a key or an item.
var collectionPart = regexp.MustCompile(`[\]}]|[{\[]|\bname["']?\s*[:=]\s*["']?([\w.-]+)|([\w.-]+)(?:["']?\s*[:=]\s*(?:"[^"]*"|'[^']*'|[^,\]}]*))?`)

// readCollection reads a map or a list in brackets, up to its end. Its flags are taken to stand at start.
func (f *fileScanner) readCollection(text string, at, start int) {
	depth := 0
	for text = text[:min(len(text), longestLine)]; ; {
		match := collectionPart.FindStringSubmatch(text)
		if match == nil {
			return
		}
		_, text, _ = strings.Cut(text, match[0])
		switch name := match[1] + match[2]; {
		case match[0] == "{" || match[0] == "[":
			depth++
		case name == "" && depth <= 1:
			return
		case name == "":
			depth--
		case name[0] != '-' && name != "value":
			f.readFlag("--"+name, at, start)
		}
	}
}

// readComponentFlag reads a flag that follows its program and a dot, as in --extra-config=kubelet.max-pods=9.
func (f *fileScanner) readComponentFlag(rest string, at int) {
	component, name, _ := strings.Cut(firstToken(strings.TrimLeft(rest, ` ="'`)), ".")
	program, entry := f.programs.own[squashed(component)], f.subjects["--"+name]
	if program != "" && entry != nil {
		f.add(use{Subject: entry.Subject, owner: owner{program: program}, near: true}, at)
	}
}

func firstToken(text string) string {
	for _, token := range tokens(text) {
		return token
	}
	return ""
}
