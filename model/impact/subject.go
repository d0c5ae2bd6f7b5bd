// Package impact tells what an upgrade means to one user. It finds the subjects that notes name, reads their lives,
// and looks for them in the user's files.
package impact

import "changelens/model"

type (
	Subject = model.Subject
	Sort    = model.Sort
	Stage   = model.Stage
	Mention = model.Mention
	Named   = model.Named
)

const (
	Word       = model.SortWord
	API        = model.SortAPI
	Flag       = model.SortFlag
	Gate       = model.SortGate
	Metric     = model.SortMetric
	Annotation = model.SortAnnotation
	Setting    = model.SortSetting
)

var stageNames = [...]string{"alpha", "beta", "stable", "deprecated", "removed"}

// Basis says how an event is known.
type Basis string

// The bases.
const (
	Notes     Basis = "notes"
	Reference Basis = "reference"
)
