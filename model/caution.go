package model

import "slices"

// Caution is something that an answer cannot tell. Code goes by its cause, and readers by its text.
type Caution struct {
	Cause Cause
	// Text is one or more whole sentences.
	Text string
}

// Cause says why there is a caution.
type Cause uint8

// The causes.
const (
	// NotesMissing is for releases whose notes were not found or could not be read.
	NotesMissing Cause = iota + 1
	// NotesUnclear is for notes that were read, and may be misread or leave a question open.
	NotesUnclear
	// VersionGuessed is for a version that is not listed as the user gave it.
	VersionGuessed
	// TargetUnfit is for a target that is yanked, not out yet, or past its end of life.
	TargetUnfit
	// FilesUnseen is for files of the user's that could not be looked at.
	FilesUnseen
	// SearchLimited is for what a search of the user's files cannot find, however well it ran.
	SearchLimited
	// AdvisoriesUnknown is for a version whose published flaws could not be looked up.
	AdvisoriesUnknown
	// PartShown is for a report that leaves a part of the answer out, or turns it round.
	PartShown
	// EntryUnmatched is for something that the team has accepted, and that is not there.
	EntryUnmatched
)

// Cautions run from the gravest to the mildest.
type Cautions []Caution

// Caution makes a caution of each text that is not empty.
func (c Cause) Caution(texts ...string) Cautions {
	var cautions Cautions
	for _, text := range texts {
		if text != "" {
			cautions = append(cautions, Caution{Cause: c, Text: text})
		}
	}
	return cautions
}

// Has reports whether any of the cautions has this cause.
func (c Cautions) Has(cause Cause) bool {
	return slices.ContainsFunc(c, func(caution Caution) bool { return caution.Cause == cause })
}

// Texts gives the sentences to show. It is never nil.
func (c Cautions) Texts() []string {
	texts := make([]string, len(c))
	for i, caution := range c {
		texts[i] = caution.Text
	}
	return texts
}
