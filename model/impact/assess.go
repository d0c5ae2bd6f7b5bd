package impact

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/usage"
	"changelens/model/usage/config"
)

// Move is the part of a plan that findings follow from.
type Move struct {
	From, To *model.Release
	// Notes stand for the changes that it brings.
	Notes []*model.Note
}

// assessor works out one move's findings.
type assessor struct {
	*Index
	Move
	// gained gives the note that stands for each of its changes.
	gained   map[*model.Change]*model.Note
	findings []Finding
	// leftOut counts the places that name something that goes away, but mean another program's.
	leftOut map[string]int
}

// Assess gives a move's findings, the worst first, and what they cannot tell.
// The scan is one of this index's, or nil. Each watched word gets a finding.
func (x *Index) Assess(move Move, scan *Scan, watched []string) ([]Finding, model.Cautions) {
	a := &assessor{Index: x, Move: move, leftOut: map[string]int{}}
	a.gained = make(map[*model.Change]*model.Note, len(move.Notes))
	for _, note := range move.Notes {
		a.gained[note.Change] = note
	}
	if scan != nil {
		a.assessText(scan)
	}
	for _, word := range watched {
		a.answer(word)
	}
	slices.SortStableFunc(a.findings, worstFirst)
	if scan == nil {
		return a.findings, nil
	}
	return a.findings, a.cautions(scan)
}

func (a *assessor) assessText(scan *Scan) {
	for _, subject := range scan.subjects {
		if subject != config.ComputedAPI {
			a.findings = append(a.findings, a.findingsOn(a.Life(subject), scan.uses[subject])...)
		}
	}
}

// circumstances are all that a use's finding depends on. Most uses differ only in their place.
type circumstances struct {
	config.Context
	file fileSort
}

// findingsOn gives one finding for each fate that a subject's places have.
func (a *assessor) findingsOn(life *Life, uses []*usage.TextUse) []Finding {
	var order []circumstances
	places := map[circumstances][]usage.Place{}
	for _, use := range uses {
		key := circumstances{use.Context, sortOfFile(use.Place.File)}
		if key.Guard.Excludes(life.Subject, a.To.Version) {
			continue
		}
		key.Chosen = key.Chosen || key.Guard.IsUnclear()
		key.Guard = nil
		if places[key] == nil {
			order = append(order, key)
		}
		places[key] = append(places[key], use.Place)
	}
	var findings []Finding
	fates := map[string]fate{}
	for _, key := range order {
		program := key.Owner.Program
		if _, known := fates[program]; !known {
			fates[program] = a.fateOf(life, program)
		}
		finding, kept := a.judge(key, fates[program])
		if kept {
			finding.Places = places[key]
			finding.Variant.Program = program
			findings = merge(findings, finding)
		} else if finding.Status.goesAway() {
			a.leftOut[life.Name] += len(places[key])
		}
	}
	return toldApart(findings)
}

// merge joins the places of findings that say the same.
func merge(findings []Finding, next Finding) []Finding {
	for i := range next.Places {
		next.Places[i].MayUse = next.Doubt != ""
	}
	at := slices.IndexFunc(findings, func(other Finding) bool { return other.Verdict == next.Verdict })
	if at < 0 {
		at = len(findings)
		findings = append(findings, next)
	} else {
		findings[at].Places = append(findings[at].Places, next.Places...)
	}
	findings[at].Places = usage.InOrder(findings[at].Places)
	return findings
}

// judge gives what a fate means in some circumstances, and whether that is worth telling.
func (a *assessor) judge(c circumstances, f fate) (Finding, bool) {
	a.judgeSwitch(&f, c.Switch)
	if f.Status == NotMentioned {
		return f.Finding, false
	}
	switch w := a.weigh(c, f); {
	case w.isLeftOut:
		return f.Finding, false
	case w.doubt != "":
		// A doubtful place is worth a look only for something that goes away.
		if !f.Status.goesAway() {
			return f.Finding, false
		}
		return lowered(f.Finding, w.doubt), true
	}
	return f.Finding, true
}

// judgeSwitch takes a gate that is set against its lock for removed: that setting is.
func (a *assessor) judgeSwitch(f *fate, set config.Switch) {
	switch {
	case f.Status == Removed || set == config.Unset:
	case f.lock != nil && f.lock.Default.IsOn() != (set == config.On):
		f.decide(Removed, f.lock)
		f.Before = a.lineBefore(f.lock)
		f.Due = false
		f.Verdict = "Locked on in " + f.Version + ": you turn it off, so the program does not start"
		if set == config.On {
			f.Verdict = "Locked off in " + f.Version + ": you turn it on, so the program does not start"
		}
	case f.settled && set == config.Off:
		f.Verdict = "Stable in " + f.Version + ": you turn it off, which a stable gate seldom allows"
	}
}

func lowered(finding Finding, doubt string) Finding {
	finding.Verdict = strings.TrimSuffix(finding.Verdict, beforeYourVersion) + ", but it may not concern you"
	finding.Status = Changed
	finding.Doubt = doubt
	finding.Before = ""
	finding.Due = false
	return finding
}

// toldApart numbers the findings on one subject, and leaves the plain name to the worst.
func toldApart(findings []Finding) []Finding {
	worst := 0
	for i := range findings {
		if byGravity(findings[i], findings[worst]) < 0 {
			worst = i
		}
	}
	taken := map[string]int{}
	for i := range findings {
		variant := &findings[i].Variant
		if i == worst {
			*variant = Variant{}
			continue
		}
		taken[variant.Program]++
		variant.Number = taken[variant.Program]
	}
	return findings
}

func worstFirst(a, b Finding) int { return cmp.Or(byGravity(a, b), strings.Compare(a.Key(), b.Key())) }

func byGravity(a, b Finding) int {
	lineA, _ := model.ParseVersion(a.Before)
	lineB, _ := model.ParseVersion(b.Before)
	return cmp.Or(cmp.Compare(a.Status, b.Status), lineA.Compare(lineB), cmp.Compare(a.rank(), b.rank()))
}

func (f Finding) rank() int {
	switch {
	case f.Due:
		return 0
	case f.Doubt != "":
		return 2
	}
	return 1
}
