package config

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
)

// readDashed reads a token that begins with a dash. Go's programs take a long flag with one dash as well.
func (r *Reader) readDashed(t token) {
	switch {
	case strings.HasPrefix(t.text, "--"):
		r.readFlag(t.text, t)
	case spelling.Words(t.text) > 1 && ascii.OneOf(r.byteBefore(t), " \t\"'"):
		r.readFlag("-"+t.text, t)
	}
}

// readFlag takes a flag with two dashes, however the token spells it.
func (r *Reader) readFlag(flag string, t token) {
	r.addFlag(flag, t)
	if len(r.Reference.Facts) == 0 {
		return
	}
	value := r.valueOf(t)
	if r.Profile.APIFlags[flag] {
		r.readAPIsIn(value, t.row)
	} else if name := spelling.FirstToken(value); name != "" {
		r.addFlag(flag+"="+name, t)
	}
}

func (r *Reader) addFlag(flag string, t token) {
	entry := r.Entry(flag)
	if entry == nil && !r.Profile.Regular && spelling.Words(flag) > 1 {
		entry = r.Entry(flag[len("--"):]) // a note may give a flag without its dashes, and not say what it is
	}
	// What matters of --feature-gates is its gates.
	if entry == nil || flag == "--feature-gates" {
		return
	}
	if entry.Sort == model.SortFlag || entry.Sort == model.SortSetting {
		subject := model.Subject{Name: "--" + strings.TrimPrefix(entry.Name, "--"), Sort: model.SortFlag}
		r.add(subject, t.row, Context{Owner: r.ownerOf(entry, t), Near: r.isNear()})
	}
}

// valueOf gives a flag's value up to the first space: after it on its line, or in the next item of its list.
func (r *Reader) valueOf(flag token) string {
	value := strings.TrimLeft(r.after(flag), `=:, "'\`)
	if next := flag.row + 1; value == "" && next < len(r.Rows) {
		if row := &r.Rows[next]; row.Key == "value" {
			value = row.Scalar()
		} else if row.Key == "" || strings.Contains(row.Key, "/") {
			value = strings.TrimLeft(row.Text[row.Column:], `"'`)
		}
	}
	value, _, _ = strings.Cut(clipped(value), " ")
	if value == "" || !ascii.IsLetter(value[0]) {
		return ""
	}
	return value
}

// holdsFlags reports whether a key's children are flags without their dashes:
// extraArgs, kubeletExtraArgs, extra_args, kubelet-arg.
func holdsFlags(key string) bool {
	if key == "" || !ascii.OneOf(key[len(key)-1], "sg") || !endsWithAny(key, holderEnds) {
		return false
	}
	key = spelling.Squash(key)
	return key != "args" && endsWithAny(key, squashedHolderEnds)
}

var (
	holderEnds         = []string{"rgs", "-arg", "lags", "rguments"}
	squashedHolderEnds = []string{"args", "arg", "arguments", "extraflags"}
)

// readArgument reads a row below a key that holds flags.
func (r *Reader) readArgument(at int) {
	row := &r.Rows[at]
	if strings.HasSuffix(strings.TrimSuffix(row.Text[:row.Column], " "), "{") {
		r.readCollection("{"+row.Text[row.Column:], token{row: at})
		return
	}
	name := row.Key
	if name == "" || name == "name" {
		name, _, _ = strings.Cut(row.Scalar(), "=")
	}
	if isFlagName(name) {
		start := row.Column + max(0, strings.LastIndex(row.Text[row.Column:], name+"="))
		if !strings.HasPrefix(row.Text[start:], name) {
			start = strings.Index(row.Text, name)
		}
		r.readFlag("--"+name, token{text: name, row: at, start: start})
	}
}

func isFlagName(name string) bool { return name != "" && name[0] != '-' && name != "value" }

// readHeld reads the flags without dashes that follow their holder on its own line:
// extraArgs: {port: 0}, or --kubelet-arg port=0.
func (r *Reader) readHeld(holder token) {
	rest := strings.TrimLeft(r.after(holder), ` :="'`)
	value := token{row: holder.row, start: len(r.Rows[holder.row].Text) - len(rest)}
	switch {
	case rest == "" || strings.HasPrefix(rest, "{{"):
	case rest[0] == '{' || rest[0] == '[':
		if r.carried(holder.text) == "" {
			value.start = holder.start
		}
		r.readCollection(rest, value)
	case holder.text[0] == '-' && ascii.IsLetter(rest[0]):
		value.text = spelling.FirstToken(rest)
		r.readFlag("--"+value.text, value)
	}
}

// collectionPart matches a bracket, the value of a "name", or a key or an item with its value.
var collectionPart = lazy.Pattern(`[\]}]|[{\[]|\bname["']?\s*[:=]\s*["']?([\w.-]+)` +
	`|([\w.-]+)(?:["']?\s*[:=]\s*("[^"]*"|'[^']*'|[^,\]}]*))?`)

// readCollection reads a map or a list in brackets, up to its end. Its flags are all taken to stand at one place.
func (r *Reader) readCollection(text string, place token) {
	depth := 0
	for text = clipped(text); ; {
		match := collectionPart().FindStringSubmatch(text)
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
		case isFlagName(name):
			r.addFlag("--"+name, place)
			r.addFlag("--"+name+"="+spelling.FirstToken(match[3]), place)
		}
	}
}

// readComponentFlag reads a flag that follows its program and a dot, as in --extra-config=kubelet.max-pods=9.
func (r *Reader) readComponentFlag(holder token) {
	component, name, _ := strings.Cut(spelling.FirstToken(r.after(holder)), ".")
	program := r.Programs.Own(component)
	if entry := r.Entry("--" + name); program != "" && entry != nil {
		r.add(entry.Subject, holder.row, Context{Owner: Owner{Program: program}, Near: true})
	}
}
