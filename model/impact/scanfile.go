package impact

import (
	"context"
	"slices"
	"strings"

	"changelens/model/usage"
)

// fileScanner finds the uses in one file after another, and keeps its buffers between them.
type fileScanner struct {
	*Index
	place usage.Place
	text  string
	rows  []row
	uses  []use
	// kindOf remembers the kind beside a row, and containerOf the program that a list of arguments is for.
	kindOf      map[int]string
	containerOf map[int]owner
	// anchors gives the rows that define each YAML anchor. It is nil until an alias is met.
	anchors map[string][]int
	// flag is the one whose owner is being sought.
	flag *entry
	// near is known once nearKnown is set.
	near, nearKnown bool
}

func (f *fileScanner) scan(ctx context.Context, place usage.Place, text string) []use {
	if f.kindOf == nil {
		f.kindOf, f.containerOf = map[int]string{}, map[int]owner{}
	}
	f.place, f.text, f.uses, f.nearKnown = place, text, f.uses[:0], false
	f.anchors = nil
	clear(f.kindOf)
	clear(f.containerOf)
	f.outline()
	for at := range f.rows {
		if at%4096 == 4095 && ctx.Err() != nil {
			return nil
		}
		f.readRow(at)
	}
	return slices.Clone(f.uses)
}

func (f *fileScanner) add(found use, at int) {
	found.place = f.place
	found.place.Line = at + 1
	// A line may say the same many times over.
	const recent = 16
	if !slices.Contains(f.uses[max(0, len(f.uses)-recent):], found) {
		f.uses = append(f.uses, found)
	}
}

func (f *fileScanner) readRow(at int) {
	r := &f.rows[at]
	r.holdsFlags = isArguments(r.key)
	if r.parent >= 0 && f.rows[r.parent].holdsFlags {
		f.readArgument(at)
	}
	hasAPI := false
	for start, token := range tokens(r.text) {
		if start > 0 && r.text[start-1] == '\\' && len(token) > 1 && (token[0] == 'n' || token[0] == 't') { // an escape in a string
			start, token = start+1, token[1:]
		}
		switch {
		case isPlain(token):
			if isUpper(token[0]) || f.hasWordGates {
				f.readGate(token, at, start)
			}
		case token == "apiVersion" || token == "api_version":
			hasAPI = true
		case listsPlugins(token):
			f.readPlugins(at, start)
			if token[0] == '-' {
				f.readFlag(token, at, start)
			}
		case token == "--extra-config":
			f.readComponentFlag(r.text[start+len(token):], at)
			f.readFlag(token, at, start)
		case token[0] == '-':
			f.readFlag(token, at, start)
			if isArguments(token) {
				f.readHeld(token, at, start)
			}
		case isArguments(token):
			f.readHeld(token, at, start)
			f.readName(token, at, start)
		default:
			f.readName(token, at, start)
		}
	}
	if hasAPI {
		f.readAPI(at)
	} else if r.key == "version" {
		f.readTarget(at)
	}
}

func (f *fileScanner) readFlag(token string, at, start int) {
	// Go's programs take one dash as well.
	if !strings.HasPrefix(token, "--") {
		if wordsIn(token) < 2 || start > 0 && !strings.ContainsRune(" \t\"'", rune(f.rows[at].text[start-1])) {
			return
		}
		token = "-" + token
	}
	entry := f.subjects[token]
	if entry == nil && !f.isKubernetes() && wordsIn(token) > 1 {
		entry = f.subjects[token[2:]] // a note may give a flag without its dashes, and not say what it is
	}
	// What matters of --feature-gates is its gates.
	if entry != nil && (entry.Sort == Flag || entry.Sort == Setting) && token != "--feature-gates" {
		f.add(use{Subject: Subject{strings.Clone(token), Flag}, owner: f.ownerOf(entry, at, start), near: f.isNear()}, at)
	}
}

func (f *fileScanner) readGate(token string, at, start int) {
	entry := f.subjects[token]
	if entry == nil || entry.Sort != Gate {
		return
	}
	r := f.rows[at]
	after := r.text[start+len(token):]
	isSwitch := strings.HasPrefix(after, "=true") || strings.HasPrefix(after, "=false")
	if f.isAmongFeatures(at, start) || isSwitch && !isPlain(token) {
		off := strings.HasPrefix(strings.TrimLeft(after, `"':= `), "false")
		f.add(use{Subject: entry.Subject, owner: f.ownerOf(entry, at, start), near: f.isNear(), off: off}, at)
	}
}

func (f *fileScanner) isAmongFeatures(at, start int) bool {
	const farthestWord = 2000
	r := f.rows[at]
	before := r.text[max(0, start-farthestWord):start]
	return strings.Contains(before, "eature") || strings.Contains(before, "FEATURE") || r.parent >= 0 && strings.Contains(f.rows[r.parent].key, "eature")
}

// seriesEnds are what Prometheus adds to a histogram's name.
var seriesEnds = []string{"_bucket", "_count", "_sum"}

func (f *fileScanner) readName(token string, at, start int) {
	entry := f.subjects[token]
	if entry == nil {
		entry = f.entryWithin(token)
	}
	switch {
	case entry == nil && f.isKubernetes():
		f.readPrefixedMetric(token, at)
	case entry == nil && strings.Contains(token, "-") && (token == f.rows[at].key || f.isAmongFeatures(at, start)):
		f.readFlag("--"+token, at, start) // many programs take their flags in a file too
	case entry == nil || entry.Sort == API:
	case entry.Sort == Gate:
		f.readGate(token, at, start)
	case entry.Sort == Setting && f.isKubernetes():
		f.add(use{Subject: entry.Subject, kind: f.kindAround(at), near: f.isNear()}, at)
	default:
		f.add(use{Subject: entry.Subject, near: f.isNear()}, at)
		// Notes may name a member both with its object and without.
		if member := f.entryWithin(token); member != nil && member.Sort == Setting {
			f.add(use{Subject: member.Subject, near: f.isNear()}, at)
		}
	}
}

// entryWithin finds a histogram by one of its series, a family of annotations by one of its keys, and a member by its path.
func (f *fileScanner) entryWithin(token string) *entry {
	if slash := strings.IndexByte(token, '/'); slash > 0 {
		if entry := f.subjects[token[:slash]]; entry != nil && entry.Sort == Annotation {
			return entry
		}
		return nil
	}
	for _, end := range seriesEnds {
		if name, found := strings.CutSuffix(token, end); found {
			if entry := f.subjects[name]; entry != nil && entry.Sort == Metric {
				return entry
			}
		}
	}
	// In code a name follows its object, and in a template its .Values.
	for rest := token; strings.Contains(rest, ".") && len(rest) < longestName && !f.isKubernetes(); {
		_, rest, _ = strings.Cut(rest, ".")
		if entry := f.subjects[rest]; entry != nil && entry.Sort == Setting {
			return entry
		}
	}
	return nil
}

const longestName = 200

// isNear reports whether the file, or its path, names the project. Where the project's name is not known, any file may be about it.
func (f *fileScanner) isNear() bool {
	if f.nearKnown {
		return f.near
	}
	f.nearKnown, f.near = true, !f.isKubernetes() && f.programs.known == ""
	names := []string{f.programs.known}
	if f.isKubernetes() {
		names = []string{"kube", "k8s"}
	}
	for _, text := range []string{f.place.File, f.text} {
		for _, name := range names {
			f.near = f.near || strings.Contains(text, name)
		}
	}
	if !f.near && !f.isKubernetes() {
		f.near = strings.Contains(squashed(f.place.File+f.text), f.programs.known)
	}
	return f.near
}
