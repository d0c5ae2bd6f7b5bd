package code

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/outline"
	"changelens/model/wording/subject"
)

// otherTools are the names of commands and configuration files that do not follow from their package's.
var otherTools = map[string][]string{
	"typescript":    {"tsc", "ts"},
	"tailwindcss":   {"tailwind"},
	"golangci-lint": {"golangci"},
	"django":        {"django-admin", "manage.py", "settings.py"},
	"sphinx":        {"sphinx-build", "conf.py"},
}

// mainParts are the packages of a scope that its tool is named for, as Babel is @babel/core.
var mainParts = spelling.SetOf("core cli test kit framework")

func toolsOf(p Package, short string) []string {
	short = strings.ToLower(short)
	if scope, _, isScoped := strings.Cut(p.Name, "/"); isScoped && p.Language != Go && mainParts[short] {
		short = strings.TrimPrefix(scope, "@")
	} else if strings.HasPrefix(p.Name, "@") {
		short = "" // @types/kiln is not Kiln
	}
	tools := slices.Concat([]string{short}, otherTools[short], p.Commands)
	switch p.Language {
	case Workflows:
		tools = []string{strings.ToLower(p.Name)}
	case Values:
		tools = append(tools, p.Imports...)
	}
	slices.Sort(tools)
	return slices.DeleteFunc(slices.Compact(tools), func(tool string) bool { return tool == "" })
}

var (
	dataEndings = spelling.SetOf(".json .jsonc .json5 .yml .yaml .toml .ini .cfg .conf .neon .properties")
	// sharedFiles have a section for each of many tools.
	sharedFiles = spelling.SetOf("pyproject.toml setup.cfg tox.ini package.json Cargo.toml pubspec.yaml composer.json")
	// aboveTools are the keys that stand above those sections.
	aboveTools = spelling.SetOf("tool package metadata extra")
)

// toolOf gives the tool that a file's name says it configures, or "".
func toolOf(file string) string {
	base := strings.ToLower(path.Base(file))
	if base == "settings.py" || base == "conf.py" {
		return base
	}
	stem, rest, _ := strings.Cut(strings.TrimPrefix(base, "."), ".")
	isMarked := strings.HasPrefix(rest, "conf") || base[0] == '.'
	for _, mark := range []string{"rc", "config"} {
		if tool, found := strings.CutSuffix(stem, mark); found && (isMarked || !Reads(file)) {
			return strings.TrimRight(tool, "-_")
		}
	}
	if isMarked || dataEndings[path.Ext(base)] {
		return stem
	}
	return ""
}

// configuredBy gives a package whose own configuration a file is, or nil.
func (s *Search) configuredBy(file string) *dependency {
	for _, d := range s.byTool[toolOf(file)] {
		if d.serves(file) && d.Language != Workflows {
			return d
		}
	}
	return nil
}

// keptFor gives the package after which the folder of a file of data is named, or nil.
func (s *Search) keptFor(file string) *dependency {
	if !dataEndings[path.Ext(file)] || sharedFiles[path.Base(file)] {
		return nil
	}
	return s.configuredBy(path.Dir(file) + ".conf")
}

// settings is a file of keys and values.
type settings struct {
	*Search
	outline.Outline
	name string
	// whole is the package that all of it configures, or nil.
	whole *dependency
	// onlyRare says that the file may be another program's, so that a key of one word is only a guess.
	onlyRare bool
	uses     []Use
}

func (s *Search) inSettings(name, text string) []Use {
	file := settings{Search: s, name: name, whole: s.configuredBy(name)}
	if file.whole == nil {
		file.whole = s.keptFor(name)
		file.onlyRare = file.whole != nil
	}
	if file.whole == nil && !sharedFiles[path.Base(name)] && !isWorkflow(name) && !isValues(name) {
		return nil
	}
	file.Read(name, text)
	var table []string
	at, offset := 0, 0
	for line := range strings.Lines(text) {
		if header, isHeader := tableOf(file.Rows[at].Text); isHeader {
			table = header
			file.readKeys(table, len(table), line, offset)
		} else if !file.Rows[at].Blank {
			file.readRow(at, table, line, offset)
		}
		at++
		offset += len(line)
	}
	return file.uses
}

func isYAML(name string) bool {
	return strings.HasSuffix(name, ".yml") || strings.HasSuffix(name, ".yaml")
}

func isWorkflow(name string) bool {
	return isYAML(name) && (strings.Contains(name, "workflows/") || strings.HasPrefix(path.Base(name), "action."))
}

func isValues(name string) bool { return isYAML(name) && strings.Contains(name, "values") }

// tableOf reads the [tool.kiln] of TOML and the [tool:kiln] of INI.
func tableOf(line string) ([]string, bool) {
	if !strings.HasPrefix(line, "[") || !strings.HasSuffix(line, "]") || strings.Contains(line, ",") {
		return nil, false
	}
	return splitKey(strings.Trim(line, "[] ")), true
}

func splitKey(key string) []string {
	return strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune(`.:"'`, r) })
}

func (f *settings) readRow(at int, table []string, line string, offset int) {
	const deepest = 32
	var keys []string
	for above, depth := at, 0; above >= 0 && depth < deepest; depth++ {
		row := &f.Rows[above]
		if row.Key == "with" && isWorkflow(f.name) {
			keys = slices.Insert(keys, 0, f.actionBeside(above))
			table = nil
			break
		}
		keys = slices.Insert(keys, 0, splitKey(row.Key)...)
		above = row.Parent
	}
	keys = slices.Concat(table, keys)
	f.readKeys(keys, len(splitKey(f.Rows[at].Key)), line, offset)
	f.readValue(keys, f.Rows[at].Value, line, offset)
}

// actionBeside gives the owner/repository of the step that a `with:` belongs to.
func (f *settings) actionBeside(with int) string {
	const withOwner = 2
	for _, uses := range f.Siblings(with, "uses") {
		action, _, _ := strings.Cut(strings.ToLower(f.ValueAt(uses)), "@")
		parts := strings.Split(action, "/")
		return strings.Join(parts[:min(len(parts), withOwner)], "/")
	}
	return ""
}

// below gives the keys under the section of a package, if they are in one.
func (f *settings) below(keys []string, d *dependency) ([]string, bool) {
	if f.whole != nil && f.whole.Name == d.Name {
		return keys, true
	}
	for len(keys) > 0 && aboveTools[keys[0]] {
		keys = keys[1:]
	}
	if len(keys) == 0 || !d.serves(f.name) {
		return nil, false
	}
	section := strings.TrimSuffix(keys[0], "Config")
	switch {
	case isWorkflow(f.name):
		return keys[1:], d.isUsedFrom(Workflows) && (slices.Contains(d.tools, section) || d.isAction(section))
	case isValues(f.name) && !d.isUsedFrom(Values):
		return nil, false
	}
	return keys[1:], slices.Contains(d.tools, section)
}

// isAction reports whether an action is a project of which only the name is known.
func (d *dependency) isAction(action string) bool {
	return d.Language == AnyLanguage && strings.Contains(action, "/") && slices.Contains(d.tools, shortName(action))
}

// readKeys looks at the last of some keys, which are written on this line.
func (f *settings) readKeys(keys []string, written int, line string, offset int) {
	for last := len(keys) - written; last < len(keys); last++ {
		key := keys[last]
		for _, wanted := range f.named(key, true) {
			own, isOwn := f.below(keys[:last+1], wanted.of)
			if !isOwn || len(own) == 0 {
				continue
			}
			how := wanted.asSetting(key, own[:len(own)-1])
			if wanted.Value != "" && !strings.Contains(strings.ToLower(line), wanted.Value) {
				how = none
			}
			f.add(wanted, how, key, line, offset)
		}
	}
}

func (s *sought) asSetting(key string, above []string) certainty {
	isRare := spelling.Words(key) > 1
	switch {
	case s.Sort == subject.Function, s.Sort == subject.Module:
		return none
	case s.Sort == subject.Flag: // many tools take their flags as settings too
		return sureIf(isRare)
	case len(s.owners) == 0:
		return sureIf(isRare || s.Sort != subject.Name || len(above) == 0)
	}
	owner := s.owners[len(s.owners)-1]
	if len(above) > 0 && keyOf(above[len(above)-1]) == keyOf(owner) {
		return sure
	}
	// A lower-case owner is another key, and any other may be the class that reads the file.
	return guessIf(isRare && !spelling.IsLower(owner) || len(above) == 0)
}

// readValue finds the names that a list turns on, such as rules and plugins, and flags.
func (f *settings) readValue(keys []string, value, line string, offset int) {
	items := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(`[]{},"'= `, r) })
	for _, item := range items {
		candidates := f.named(item, false)
		if flag, isFlag := strings.CutPrefix(item, "--"); isFlag {
			candidates = f.flags[flag]
		}
		for _, wanted := range candidates {
			_, isOwn := f.below(keys, wanted.of)
			if isOwn && wanted.Sort != subject.Function && len(wanted.owners) == 0 {
				isTold := wanted.Sort == subject.Flag || wanted.Sort == subject.Text
				f.add(wanted, sureIf(isTold || isDistinctive(item)), item, line, offset)
			}
		}
	}
}

func (f *settings) add(wanted *sought, how certainty, name, line string, offset int) {
	if f.onlyRare && !isDistinctive(name) {
		how = min(how, guess)
	}
	if at := strings.Index(line, name); at >= 0 && how != none {
		f.uses = append(f.uses, wanted.at(offset+at, offset+at+len(name), how))
	}
}
