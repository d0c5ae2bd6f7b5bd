package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// bumpOf reads a note that only moves a dependency, or gives nil.
func bumpOf(said *content, s section) *model.Bump {
	if s.kinds.Has(model.Dependency) {
		if bump := listedBump(said.text, s.own.Kinds); bump != nil {
			return bump
		}
	}
	return said.bump
}

// listedBump reads "module: v1 → v2", and "module: v1" under Added or Removed.
func listedBump(text string, heading model.Kinds) *model.Bump {
	module, versions, found := strings.Cut(text, ": ")
	from, to, moved := strings.Cut(versions, " → ")
	switch {
	case !found, strings.Contains(module, " "), strings.Contains(from, " "), strings.Contains(to, " "):
	case moved:
		return &model.Bump{Module: module, From: from, To: to}
	case heading.Has(model.Feature):
		return &model.Bump{Module: module, To: versions}
	case heading.Has(model.Removal):
		return &model.Bump{Module: module, From: versions}
	}
	return nil
}

var bumpVerbs = vocab.SetOf("bump, bumps, bumped, update, updated, upgrade, upgraded")

// wordedBump reads "Bump module from 1 to 2", which may follow a label.
func wordedBump(text string) *model.Bump {
	if len(text) > syntax.LongestIntroduction || !strings.Contains(text, " from ") {
		return nil
	}
	words := strings.Fields(text)
	for i := 0; i+5 < len(words); i++ {
		opens := i == 0 || strings.HasSuffix(words[i-1], ":")
		if !opens || words[i+2] != "from" || words[i+4] != "to" || !bumpVerbs[strings.ToLower(words[i])] {
			continue
		}
		bump := model.Bump{Module: words[i+1], From: words[i+3], To: strings.TrimRight(words[i+5], ".,")}
		if isVersion(bump.From) && isVersion(bump.To) {
			return &bump
		}
	}
	return nil
}

func isVersion(text string) bool {
	_, ok := model.ParseVersion(text)
	return ok
}

var onlyBump = lazy.Pattern(`(?i)^(?:[0-9a-f]{7,40}: )?(?:[\w-]*\(?deps(?:-dev)?\)?: .*|` +
	`updated? dependenc(?:y|ies)\b(?s:.*)|` +
	`(?:\w+: )?(?:bump|update|upgrade)[sd]?(?: dependency)? \S+(?: from \S+)? to (?:version )?[v^~]?\d[\w.+-]*|` +
	`@?[\w./-]+@\d[\w.+-]*)$`)

// isMisfiledBump finds a bump that a generator filed under fixes. Where people labelled each note, their word holds.
func (r *reader) isMisfiledBump(note *model.Note) bool {
	return note.Kinds == model.KindsOf(model.Bug) && !r.isLabelled(note) && isOnlyBump(note.Text)
}

// isOnlyBump reports whether a note says no more than that a dependency moved.
func isOnlyBump(text string) bool {
	const reach = 24
	start := strings.ToLower(text[:min(len(text), reach)])
	mayBe := vocab.Holds(start, "deps", "update", "bump", "upgrade") || !strings.Contains(text, " ")
	return mayBe && onlyBump().MatchString(text)
}
