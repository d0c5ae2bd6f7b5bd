package review

import (
	"slices"
	"time"

	"changelens/model"
)

const staleAdvisories = 7 * 24 * time.Hour

// Cautions are what the review as a whole cannot tell.
func (r *Review) Cautions() model.Cautions {
	return slices.Concat(
		r.unseenFiles(),
		model.NotesMissing.Caution(r.pending(), r.Gaps()),
		model.AdvisoriesUnknown.Caution(r.oldAdvisories(), r.uncheckedAdvisories()),
		r.unmatchedEntries(),
		r.unmatched,
	)
}

func (r *Review) unseenFiles() model.Cautions {
	var texts []string
	for _, problem := range r.Problems {
		lead := "What moved in this lock file is not known: "
		if problem.Warning {
			lead = "More may have moved: "
		}
		texts = append(texts, lead+sentence(problem.Error()))
	}
	return model.FilesUnseen.Caution(texts...)
}

func (r *Review) countMoves(status Status) int {
	return r.count(func(d *Dependency) bool { return d.hasMoved() && d.Status == status })
}

func (r *Review) pending() string {
	count := r.countMoves(Pending)
	if count == 0 {
		return ""
	}
	return "Notes have not been read yet for " + model.Plural(count, "package") + "."
}

// Gaps is a sentence on how many dependencies lack notes, or "" if none does.
func (r *Review) Gaps() string {
	withOnlyCode := r.count(func(d *Dependency) bool { return d.onlyNames })
	none := r.countMoves(None) + withOnlyCode
	partial := r.countMoves(Partial) - withOnlyCode
	ofAll := func(count int) string {
		return model.Count(count) + " of " + model.Plural(r.Moved(), "dependency") + " " + verb(count, "has", "have")
	}
	switch {
	case none > 0 && partial > 0:
		others := model.Count(partial) + " " + verb(partial, "has", "have") + " only some."
		return ofAll(none) + " no notes on this machine, and " + others
	case none > 0:
		return ofAll(none) + " no notes on this machine."
	case partial > 0:
		return ofAll(partial) + " only some notes on this machine."
	}
	return ""
}

func (r *Review) oldAdvisories() string {
	oldest := time.Now()
	for _, d := range r.Dependencies {
		if d.Private == "" && !d.Checked.IsZero() && d.Checked.Before(oldest) {
			oldest = d.Checked
		}
	}
	if time.Since(oldest) <= staleAdvisories {
		return ""
	}
	return "Advisories were last checked on " + oldest.Format(time.DateOnly) + "; any published since are missing."
}

func (r *Review) uncheckedAdvisories() string {
	count := r.count(func(d *Dependency) bool { return d.To != "" && d.Checked.IsZero() })
	if count == 0 {
		return ""
	}
	return "Advisories were not checked for " + model.Plural(count, "package") + "."
}
