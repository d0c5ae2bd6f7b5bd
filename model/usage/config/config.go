// Package config finds a glossary's subjects in configuration, scripts and any other text:
// APIs in manifests, flags in commands, gates, metrics, annotations and settings.
package config

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/usage/outline"
	"changelens/model/wording/claim"
)

// Use is a line that names a subject.
type Use struct {
	model.Subject
	Line int
	Context
}

// Context is what stands around a name, and tells whether it means the project's. It has none of the file's text.
type Context struct {
	Owner Owner
	// Near says that the file names the project.
	Near bool
	// Kind is that of the object around it, or empty.
	Kind string
	// Guard is the version tests that a template puts around it, or nil.
	Guard *Guard
	// Chosen says that a template picks it among others, by something that is not known.
	Chosen bool
	// Quoted says that a setting's name is in quotes, or is read from the environment, and so is no identifier.
	Quoted bool
	// SaysEnv says that such a name's line speaks of the environment.
	SaysEnv bool
	// Prefixed says that the file has a metric's name after a subsystem's.
	Prefixed bool
	// Switch is how a gate is set.
	Switch Switch
	// Role is what a metric's name is there for.
	Role Role
	// Alternatives are the other metrics that a query takes in this one's place, with spaces between.
	Alternatives string
}

// Switch is how a file sets a gate.
type Switch uint8

// The positions. Unset is also for a value that a template gives.
const (
	Unset Switch = iota
	On
	Off
)

// ComputedAPI stands for an apiVersion that a template computes.
var ComputedAPI = model.Subject{Sort: model.SortAPI}

// Reader reads one file after another, and keeps its buffers between them. It serves one goroutine.
type Reader struct {
	outline.Outline
	name, text string
	// guards has each row's. It is empty for a file that is no template.
	guards []*Guard

	// The rest is for one search of the file.
	*claim.Glossary
	uses []Use
	// holdsFlags marks the rows, among those read, whose children are flags without their dashes.
	holdsFlags []bool
	// kindOf remembers the kind beside a row, and containerOf the program that a list of arguments is for.
	kindOf      map[int]string
	containerOf map[int]Owner
	// flag is the one whose owner is being sought.
	flag *claim.Entry
	// near is known once nearKnown is set.
	near, nearKnown bool
}

// NewReader gives a reader with no file.
func NewReader() *Reader { return &Reader{kindOf: map[int]string{}, containerOf: map[int]Owner{}} }

// Open turns to a file, which may then be searched for any number of glossaries.
func (r *Reader) Open(name, text string) {
	r.name = name
	r.text = text
	r.Read(name, text)
	r.readGuards()
}

// Find gives the uses in the open file. They hold only until the next call.
func (r *Reader) Find(ctx context.Context, glossary *claim.Glossary) []Use {
	const rowsBetweenLooks = 4096
	r.Glossary = glossary
	r.uses = r.uses[:0]
	r.holdsFlags = r.holdsFlags[:0]
	r.nearKnown = false
	clear(r.kindOf)
	clear(r.containerOf)
	for at := range r.Rows {
		if (at+1)%rowsBetweenLooks == 0 && ctx.Err() != nil {
			return nil
		}
		r.readRow(at)
	}
	return r.uses
}

func (r *Reader) add(subject model.Subject, at int, around Context) {
	if len(r.guards) > 0 {
		around.Guard = r.guards[at]
	}
	found := Use{Subject: subject, Line: at + 1, Context: around}
	// A line may say the same many times over.
	const recent = 16
	if !slices.Contains(r.uses[max(0, len(r.uses)-recent):], found) {
		r.uses = append(r.uses, found)
	}
}

// token is a name's place in the file.
type token struct {
	text       string
	row, start int
}

// after gives the rest of a token's line.
func (r *Reader) after(t token) string { return r.Rows[t.row].Text[t.start+len(t.text):] }

// byteBefore gives a space at the start of a line.
func (r *Reader) byteBefore(t token) byte {
	if t.start == 0 {
		return ' '
	}
	return r.Rows[t.row].Text[t.start-1]
}

func (r *Reader) readRow(at int) {
	row := &r.Rows[at]
	r.holdsFlags = append(r.holdsFlags, holdsFlags(row.Key))
	if row.Parent >= 0 && r.holdsFlags[row.Parent] {
		r.readArgument(at)
	}
	hasAPI := false
	for start, text := range spelling.Tokens(row.Text) {
		t := token{text: text, row: at, start: start}
		if r.byteBefore(t) == '\\' && len(text) > 1 && ascii.OneOf(text[0], "nt") { // an escape in a string
			t.text = text[1:]
			t.start++
		}
		if isAPIKey(t.text) {
			hasAPI = true
		} else {
			r.readToken(t)
		}
	}
	if hasAPI {
		r.readAPI(at)
	} else if row.Key != "" {
		r.readKey(at)
	}
}

func (r *Reader) readToken(t token) {
	switch {
	case spelling.IsPlain(t.text):
		if ascii.IsUpper(t.text[0]) || r.HasWordGates {
			r.readGate(t)
		}
		return
	case listsPlugins(t.text):
		r.readPlugins(t)
	case t.text == "--extra-config":
		r.readComponentFlag(t)
	case holdsFlags(t.text):
		r.readHeld(t)
	}
	if t.text[0] == '-' {
		r.readDashed(t)
	} else {
		r.readName(t)
	}
}

// readKey reads what a key implies, without a subject's name being written.
func (r *Reader) readKey(at int) {
	switch key := r.Rows[at].Key; {
	case key == "version":
		r.readTarget(at)
	case key == "apiVersions":
		r.readRule(at)
	case len(r.Reference.Facts) == 0:
	case key == "port" || strings.HasSuffix(key, "Port"):
		r.readPort(at)
	default:
		r.readVolume(at)
	}
}

// isNear reports whether the file, or its path, names the project.
// Where the project's name is not known, any file may be about it.
func (r *Reader) isNear() bool {
	if !r.nearKnown {
		r.nearKnown = true
		r.near = r.namesProject(r.name) || r.namesProject(r.text)
	}
	return r.near
}

func (r *Reader) namesProject(text string) bool {
	if len(r.Profile.Nicknames) > 0 {
		return r.Profile.HasNickname(text)
	}
	const shortestAnywhere = 6
	name := r.Programs.Known
	if name == "" || len(name) >= shortestAnywhere {
		return strings.Contains(text, name) || strings.Contains(spelling.Squash(text), name)
	}
	// A short name is a part of many words.
	for word := range strings.FieldsFuncSeq(text, isNoLetter) {
		if strings.EqualFold(word, name) {
			return true
		}
	}
	return false
}

func isNoLetter(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
