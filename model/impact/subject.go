// Package impact tells what an upgrade means to one user. It finds the subjects that notes name, reads their lives,
// and looks for them in the user's files.
package impact

import (
	"strings"

	"changelens/model"
)

// Sort says what sort of thing a subject is.
type Sort uint8

// The sorts. Word is a watch word or a search that is no subject of the notes.
const (
	Word Sort = iota
	API
	Flag
	Gate
	Metric
	Annotation
	Setting
)

var sortNames = [...]struct{ id, label string }{
	Word: {"word", "A word"}, API: {"api", "An API"}, Flag: {"flag", "A flag"}, Gate: {"gate", "A feature gate"},
	Metric: {"metric", "A metric"}, Annotation: {"annotation", "An annotation or label"}, Setting: {"setting", "A setting"},
}

// String gives the name used in JSON.
func (s Sort) String() string { return sortNames[s].id }

// Label gives the sort for display, such as "A feature gate".
func (s Sort) Label() string { return sortNames[s].label }

// Subject is something that a user can depend on.
type Subject struct {
	// Name is such as "--container-runtime" or "batch/v1beta1 CronJob".
	Name string
	Sort Sort
}

// Stage is a part of a subject's life.
type Stage uint8

// The stages, in their usual order.
const (
	Alpha Stage = iota
	Beta
	Stable
	Deprecated
	Removed
)

var stageNames = [...]string{Alpha: "alpha", Beta: "beta", Stable: "stable", Deprecated: "deprecated", Removed: "removed"}

// String gives the name used in JSON.
func (s Stage) String() string { return stageNames[s] }

// Label gives the name for display.
func (s Stage) Label() string { return capitalized(s.String()) }

// Basis says how an event is known.
type Basis string

// The bases.
const (
	Notes     Basis = "notes"
	Reference Basis = "reference"
)

// Mention is a note that names a subject.
type Mention struct {
	Note *model.Note
	// Sentence is the part of the note's text that names it, and Spelling how the name is written there.
	Sentence, Spelling string
}

// Named is a subject as a note writes it.
type Named struct {
	Subject
	Spelling string
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
