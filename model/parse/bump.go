package parse

import (
	"strings"

	"changelens/model"
)

// bumpOf reads a dependency line: "module: v1 → v2", "module: v1" under Added or Removed, or "Bump module from 1 to 2".
func bumpOf(text string, s section) *model.Bump {
	if module, versions, found := strings.Cut(text, ": "); found && s.kinds.Has(model.Dependency) && !strings.Contains(module, " ") {
		from, to, moved := strings.Cut(versions, " → ")
		switch {
		case strings.Contains(from, " ") || strings.Contains(to, " "):
		case moved:
			return &model.Bump{Module: module, From: from, To: to}
		case s.meaning.kinds.Has(model.Feature):
			return &model.Bump{Module: module, To: versions}
		case s.meaning.kinds.Has(model.Removal):
			return &model.Bump{Module: module, From: versions}
		}
	}
	if len(text) > longestIntroduction || !strings.Contains(text, " from ") {
		return nil
	}
	words := strings.Fields(text)
	for i := 0; i+5 < len(words); i++ {
		if words[i+2] != "from" || words[i+4] != "to" || !bumpVerbs[strings.ToLower(words[i])] {
			continue
		}
		from, to := words[i+3], strings.TrimRight(words[i+5], ".,")
		_, fromOK := model.ParseVersion(from)
		if _, toOK := model.ParseVersion(to); fromOK && toOK && (i == 0 || strings.HasSuffix(words[i-1], ":")) {
			return &model.Bump{Module: words[i+1], From: from, To: to}
		}
	}
	return nil
}

var bumpVerbs = setOf("bump, bumps, bumped, update, updated, upgrade, upgraded")
