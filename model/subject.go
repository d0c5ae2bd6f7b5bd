package model

// Subject is something that notes name and that a user can depend on.
type Subject struct {
	// Name is such as "--container-runtime" or "batch/v1beta1 CronJob".
	Name string
	Sort Sort
}

// Sort says what sort of thing a subject is.
type Sort uint8

// The sorts. SortWord is for a watch word or a search that is no subject of the notes.
const (
	SortWord Sort = iota
	SortAPI
	SortFlag
	SortGate
	SortMetric
	SortAnnotation
	SortSetting
	SortCode
)

var sortNames = [...]struct{ id, label string }{
	SortWord:       {"word", "A word"},
	SortAPI:        {"api", "An API"},
	SortFlag:       {"flag", "A flag"},
	SortGate:       {"gate", "A feature gate"},
	SortMetric:     {"metric", "A metric"},
	SortAnnotation: {"annotation", "An annotation or label"},
	SortSetting:    {"setting", "A setting"},
	SortCode:       {"code", "A name in code"},
}

// String gives the name used in JSON.
func (s Sort) String() string { return sortNames[s].id }

// Label gives the sort for display, such as "A feature gate".
func (s Sort) Label() string { return sortNames[s].label }

// Stage is a part of a subject's life.
type Stage uint8

// The stages, in their usual order.
const (
	StageAlpha Stage = iota
	StageBeta
	StageStable
	StageDeprecated
	StageRemoved
)

// String gives the name used in JSON.
func (s Stage) String() string {
	return [...]string{"alpha", "beta", "stable", "deprecated", "removed"}[s]
}

// Label gives the name for display.
func (s Stage) Label() string {
	return [...]string{"Alpha", "Beta", "Stable", "Deprecated", "Removed"}[s]
}

// Named is a subject as a note writes it.
type Named struct {
	Subject
	Spelling string
}

// Mention is a note that names a subject.
type Mention struct {
	Note *Note
	// Sentence is the part of the note's text that names it, and Spelling how the name is written there.
	Sentence, Spelling string
}
