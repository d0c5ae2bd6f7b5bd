package review

import (
	"strings"

	"github.com/dustin/go-humanize/english"

	"changelens/model"
	"changelens/model/gate"
)

// Verdict gives the gravest verdict of what is not accepted. With a file that was not read it is at best unknown.
func (r *Review) Verdict() gate.Verdict {
	for _, verdict := range gate.Verdicts() {
		isUnseen := verdict == gate.VerdictUnknown && len(r.Problems) > 0
		if isUnseen || r.countOpen(verdict) > 0 {
			return verdict
		}
	}
	return gate.VerdictRoutine
}

// countOpen counts the moves with a verdict that are not accepted.
func (r *Review) countOpen(verdict gate.Verdict) int {
	return r.count(func(d *Dependency) bool { return d.hasMoved() && d.Accepted == "" && d.Verdict == verdict })
}

// Summary is the answer in one sentence: "Of 9 updates, 1 affects you, 2 are unknown and 6 are routine."
func (r *Review) Summary() string {
	clauses := []string{r.verdictClause()}
	if open := r.count(func(d *Dependency) bool { return d.openAdvisories() > 0 }); open > 0 {
		clauses = append(clauses, model.Plural(open, "package")+" "+verb(open, "has", "have")+" an open advisory")
	}
	if losing := r.count(func(d *Dependency) bool { return d.lost() > 0 }); losing > 0 {
		clauses = append(clauses, model.Plural(losing, "update")+" would lose you fixes")
	}
	if len(r.Problems) > 0 {
		clauses = append(clauses, "more may have moved than could be seen")
	}
	return strings.Join(clauses, "; ") + "."
}

func (r *Review) verdictClause() string {
	moved := r.Moved()
	if moved == 0 && len(r.Problems) > 0 {
		return "No update was found"
	}
	if moved == 0 {
		return "No dependency changed its version"
	}
	var parts []string
	add := func(count int, one, many string) {
		switch {
		case count == 0:
		case moved == 1:
			parts = append(parts, "The one update "+one)
		case count == moved:
			parts = append(parts, "All "+model.Count(moved)+" updates "+many)
		default:
			parts = append(parts, model.Count(count)+" "+verb(count, one, many))
		}
	}
	add(r.countOpen(gate.VerdictAffectsYou), "affects you", "affect you")
	add(r.countOpen(gate.VerdictBreaking), "has breaking changes", "have breaking changes")
	add(r.countOpen(gate.VerdictUnknown), "cannot be judged", "cannot be judged")
	add(r.countOpen(gate.VerdictRoutine), "is routine", "are routine")
	add(r.count(func(d *Dependency) bool { return d.hasMoved() && d.Accepted != "" }), "is accepted", "are accepted")
	if len(parts) == 1 {
		return parts[0]
	}
	return "Of " + model.Count(moved) + " updates, " + english.WordSeries(parts, "and")
}

func verb(count int, one, many string) string { return english.PluralWord(count, one, many) }

// Census counts what moved: "17 dependencies moved, 3 added, 1 removed".
func (r *Review) Census() string {
	census := model.Plural(r.Moved(), "dependency") + " moved"
	if added := r.count(func(d *Dependency) bool { return d.From == "" }); added > 0 {
		census += ", " + model.Count(added) + " added"
	}
	if removed := r.count(func(d *Dependency) bool { return d.To == "" }); removed > 0 {
		census += ", " + model.Count(removed) + " removed"
	}
	return census
}
