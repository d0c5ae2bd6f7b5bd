package code

import (
	"iter"
	"path"
	"slices"
	"strings"

	"changelens/model/usage/outline"
)

// inPaths finds the settings that are written as one dotted path: a label or a property such as kiln.oven.vent=open,
// a flag such as --oven.vent=open in a file that names the program, and the group of an apiVersion.
func (s *Search) inPaths(name, text string) []Use {
	if proseEndings[path.Ext(name)] {
		return nil
	}
	var uses []Use
	isNamed := map[*dependency]bool{}
	for _, span := range dottedPaths(text) {
		written, isFlag := strings.CutPrefix(text[span.start:span.end], "--")
		keys := strings.Split(written, ".")
		for _, wanted := range s.alongPath(keys) {
			isOwn := slices.Contains(wanted.of.tools, strings.ToLower(keys[0]))
			if isFlag {
				if _, isKnown := isNamed[wanted.of]; !isKnown {
					isNamed[wanted.of] = wanted.of.isNamedIn(text)
				}
				isOwn = isNamed[wanted.of]
			}
			if isOwn && wanted.of.serves(name) && !isCommented(name, text, span.start) {
				uses = append(uses, wanted.inPath(keys, span, text)...)
			}
		}
	}
	return uses
}

type span struct{ start, end int }

// dottedPaths gives those that stand before an equals sign, or after "apiVersion: ".
func dottedPaths(text string) []span {
	const longest, version = 200, "apiVersion: "
	inPath := func(at int) bool { return inWord[text[at]] || text[at] == '.' || text[at] == '-' }
	var spans []span
	add := func(start, end int) {
		if strings.Contains(text[start:end], ".") {
			spans = append(spans, span{start, end})
		}
	}
	for end := range indexes(text, "=") {
		start := end
		for start > max(0, end-longest) && inPath(start-1) {
			start--
		}
		add(start, end)
	}
	for at := range indexes(text, version) {
		start := at + len(version)
		end := start
		for end < min(len(text), start+longest) && inPath(end) {
			end++
		}
		add(start, end)
	}
	return spans
}

func indexes(text, part string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; from += len(part) {
			at := strings.Index(text[from:], part)
			if at < 0 || !yield(from+at) {
				return
			}
			from += at
		}
	}
}

// alongPath gives what is sought under any of a path's keys.
func (s *Search) alongPath(keys []string) []*sought {
	var found []*sought
	for _, key := range keys {
		found = append(found, s.byKey[keyOf(key)]...)
	}
	return found
}

func (d *dependency) isNamedIn(text string) bool {
	return slices.ContainsFunc(d.tools, func(tool string) bool { return strings.Contains(text, tool) })
}

// isCommented asks the outline whether a key would be kept at that place of its line.
func isCommented(name, text string, at int) bool {
	const reach = 400
	before := text[max(0, at-reach):at]
	var line outline.Outline
	line.Read(name, before[strings.LastIndexByte(before, '\n')+1:]+"a.b=")
	return len(line.Rows) == 0 || !strings.HasSuffix(line.Rows[0].Text, "a.b=")
}

// inPath judges the subject as a key among a path's.
func (s *sought) inPath(keys []string, at span, text string) []Use {
	last := slices.IndexFunc(keys, func(key string) bool { return keyOf(key) == keyOf(s.Name()) })
	how := s.asSetting(s.Name(), keys[:last])
	value := strings.ToLower(text[at.end:min(len(text), at.end+len(`="`+s.Value))])
	if how == none || !strings.Contains(value, s.Value) {
		return nil
	}
	return []Use{s.at(at.start, at.end, how)}
}
