package report

import (
	"path/filepath"
	"strings"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/report/internal/sarif"
	"changelens/model/review"
)

const (
	// mostOpenRows is how many dependencies the overview shows unfolded, and fewRows how many it never folds.
	mostOpenRows = 40
	fewRows      = 20
)

// overview has a table for each verdict, with a line for each move. details has the section of each.
func overview(r *review.Review, details []section, isReviewed reviewed) []section {
	var groups []string
	lines := map[string][]row{}
	moves := map[string]int{}
	open := 0
	for i, d := range r.Shown {
		line := overviewLine(r, d, isReviewed(d))
		if !details[i].isEmpty() {
			line.target = details[i].id
		}
		deservesOpen := len(r.Shown) <= fewRows || d.Group() == review.Direct || isPressing(d)
		if deservesOpen && open < mostOpenRows {
			line.importance = importance{weight: essential}
			open++
		}
		group := groupOf(d)
		if lines[group] == nil {
			groups = append(groups, group)
		}
		lines[group] = append(lines[group], line)
		moves[group] += 1 + len(d.With)
	}
	var sections []section
	for _, group := range groups {
		sections = append(sections, section{
			id:      strings.ReplaceAll(strings.ToLower(group), " ", "-"),
			title:   counted(group, moves[group]),
			columns: []string{"Dependency", "Versions", "Step", "Notes"},
			rows:    listOf(lines[group]),
		})
	}
	return sections
}

func groupOf(d *review.Dependency) string {
	if d.Group() == review.AddedOrRemoved {
		return d.Group().Label()
	}
	return d.Verdict.Label()
}

func overviewLine(r *review.Review, d *review.Dependency, isReviewed bool) tableRow {
	name := d.Name
	if len(d.With) > 0 {
		name += " and " + model.Count(len(d.With)) + " more"
	}
	step := string(d.Step)
	if d.Group() == review.Indirect {
		step += ", indirect"
	}
	return tableRow{
		importance: importance{weight: listed, isFolded: true},
		cells:      []string{name, d.Versions(), step, overviewNotes(d, isReviewed)},
		name:       d.Name,
		compare:    d.CompareURL(),
		alert:      moveAlert(r, d),
	}
}

func overviewNotes(d *review.Dependency, isReviewed bool) string {
	var notes []string
	if d.Group() != review.AddedOrRemoved {
		notes = append(notes, d.Grounds())
	}
	if others := len(d.Breaks()) - len(d.Affecting()); others > 0 && d.Verdict == gate.VerdictAffectsYou {
		notes = append(notes, model.Count(others)+" more breaking")
	}
	for _, tally := range d.Tallies() {
		if isBesideVerdict(tally, d) {
			notes = append(notes, tally.Text)
		}
	}
	if d.Accepted != "" {
		notes = append(notes, "accepted: "+oneLine(d.Accepted))
	} else if accepted := acceptedChanges(d); accepted > 0 {
		notes = append(notes, model.Count(accepted)+" accepted")
	}
	if isReviewed {
		notes = append(notes, "✓ reviewed")
	}
	return joinSome(" · ", notes...)
}

func acceptedChanges(d *review.Dependency) int {
	count := 0
	for _, entry := range d.Affecting() {
		if d.ReasonToAccept(entry.Note) != "" {
			count++
		}
	}
	return count
}

// isBesideVerdict holds for a count that matters, and that the verdict's grounds leave out.
func isBesideVerdict(tally review.Tally, d *review.Dependency) bool {
	switch tally.Kind {
	case model.Security, model.Deprecation, model.KnownIssue:
		return true
	}
	return tally.Text == d.Shortfall && tally.Text != d.Grounds()
}

// moveAlert points at the lock file where no line of code stands for a move that needs reading. It may be nil.
func moveAlert(r *review.Review, d *review.Dependency) *alert {
	isUnknown := d.Verdict == gate.VerdictUnknown && d.Direct
	if d.Verdict != gate.VerdictBreaking && !isUnknown {
		return nil
	}
	rule := unusedBreakRule
	if isUnknown {
		rule = unknownRule
	}
	file := d.LockFiles[0]
	return &alert{
		rule:     rule,
		about:    joinWords(d.Name, d.Versions()),
		text:     joinWords(sentence(d.Grounds()), shareable(d.Gist)),
		at:       place{file: file, path: r.Path(filepath.FromSlash(file))},
		pin:      sarif.Pin{Name: d.Name, Version: d.To},
		accepted: d.Accepted,
	}
}

// isPressing holds for a move whose notes should be read, whatever its verdict.
func isPressing(d *review.Dependency) bool {
	losesFixes := d.Plan != nil && len(d.Plan.Lost) > 0
	concernsSecurity := len(d.Advisories) > 0 || d.Counts.Security > 0
	breaks := d.Verdict == gate.VerdictAffectsYou || d.Verdict == gate.VerdictBreaking
	return losesFixes || concernsSecurity || breaks
}

func tallies(d *review.Dependency) string {
	var texts []string
	for _, tally := range d.Tallies() {
		texts = append(texts, tally.Text)
	}
	return strings.Join(texts, " · ")
}
