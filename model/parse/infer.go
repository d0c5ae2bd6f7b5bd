package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/vocab"
	"changelens/model/wording"
)

var sortKinds = [...]model.Kind{
	wording.Unknown:       model.Other,
	wording.Feature:       model.Feature,
	wording.Change:        model.Changed,
	wording.Performance:   model.Performance,
	wording.Fix:           model.Bug,
	wording.Test:          model.Test,
	wording.Documentation: model.Documentation,
	wording.Cleanup:       model.Cleanup,
	wording.Dependency:    model.Dependency,
}

// inferKinds adds to a note's stated kinds, if it has any, those that its wording gives it. Urgent are those of its text.
// Prose is not guessed at.
func inferKinds(note *model.Note, said *content, urgent model.Kinds, prose bool) {
	stated := note.Kinds &^ model.KindsOf(model.Other)
	read := urgentKinds(note.Title, "") | urgent
	if read.Has(model.ActionRequired) && opensWithDemand(note.Text) {
		stated |= model.KindsOf(model.ActionRequired)
	}
	if opensWithKnownIssue(note.Text) {
		stated |= model.KindsOf(model.KnownIssue)
	}
	if stated == 0 && !prose {
		read |= ordinaryKind(note, said, read)
	}
	note.Kinds = model.KindsOf(model.Other).With(stated | read)
	note.Inferred = read &^ stated &^ model.KindsOf(model.Other)
}

// warningsOf gives what a prefix such as "Security:" adds to a heading's kinds.
// Among features, tests and docs, that word names a component.
func warningsOf(prefix labels.Prefix, stated model.Kinds) model.Kinds {
	if stated&model.KindsOf(model.Feature, model.Test, model.Documentation) != 0 {
		return prefix.Kinds & model.KindsOf(model.Deprecation)
	}
	return prefix.Kinds & model.UrgentKinds
}

// narrowed gives the one kind of a note under "Deprecations and removals" that plainly says which it is.
func (r *reader) narrowed(note *model.Note, urgent model.Kinds) model.Kinds {
	both := model.KindsOf(model.Deprecation, model.Removal)
	if note.Kinds&both != both || urgent&both == 0 || r.isLabelled(note) {
		return note.Kinds
	}
	if urgent.Has(model.Removal) || vocab.StartsWith(note.Text, "Deprecate ", "Deprecated ") {
		return note.Kinds&^both | urgent&both
	}
	return note.Kinds
}

// withoutFalseAlarms takes removals and breaks from what is filed as a change to the docs, to CI
// or to what the project depends on, unless it calls itself a break.
func (r *reader) withoutFalseAlarms(said *content, note *model.Note) model.Kinds {
	urgent := said.urgent
	if urgent&breakingKinds == 0 || r.isLabelled(note) || vocab.Holds(note.Text, "reaking", "REAKING", "MAJOR") {
		return urgent
	}
	if note.Kinds == model.KindsOf(model.Documentation) || said.prefix.IsOfUpkeep() {
		return urgent &^ breakingKinds
	}
	dropsDependency := note.Kinds == model.KindsOf(model.Dependency) && !urgent.Has(model.ActionRequired)
	if dropsDependency && vocab.StartsWith(note.Text, "Remove") && !strings.Contains(note.Text, "support") {
		return urgent &^ breakingKinds
	}
	return urgent
}

// isLabelled reports whether people chose the kind of each note, and not a generator or a heading.
func (r *reader) isLabelled(note *model.Note) bool { return r.release.Branched || len(note.SIGs) > 0 }

func urgentKinds(text, markdown string) model.Kinds {
	return model.KindsOfSignals(wording.SignalsOf(text, markdown))
}

func ordinaryKind(note *model.Note, said *content, urgent model.Kinds) model.Kinds {
	if note.Bump != nil {
		return model.KindsOf(model.Dependency)
	}
	kind := said.guessedKind()
	if urgent.Has(model.Removal) && (kind == model.Cleanup || kind == model.Changed) {
		return 0 // the same verb has said more already
	}
	return model.KindsOf(kind)
}

// opensWithKnownIssue finds that tag, unless the note tells of the issue's fix.
func opensWithKnownIssue(text string) bool {
	const tag = "known issue: "
	isTagged := len(text) > len(tag) && strings.EqualFold(text[:len(tag)], tag)
	return isTagged && !strings.HasPrefix(strings.ToLower(text[len(tag):]), "fix")
}

// opensWithDemand finds "ACTION REQUIRED:" and "[action required]" at the start of a note, where they are its author's tag.
func opensWithDemand(text string) bool {
	const tag = "action required"
	text = strings.TrimLeft(text, "[(")
	return len(text) >= len(tag) && strings.EqualFold(strings.ReplaceAll(text[:len(tag)], "_", " "), tag)
}
