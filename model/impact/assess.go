package impact

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"

	"changelens/model"
	"changelens/model/internal/parallel"
	"changelens/model/internal/spelling"
	"changelens/model/usage"
	"changelens/model/usage/config"
	"changelens/model/wording/claim"
)

// Move is the part of a plan that findings follow from.
type Move struct {
	From, To *model.Release
	// Notes stand for the changes that it brings.
	Notes []*model.Note
	// Breaking marks the breaking changes and removals among them.
	Breaking map[*model.Change]bool
	// Misfits have the places of those that come from the installed copy.
	Misfits []Misfit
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
	// told has the lines on which the reader of text knows as much as the reader of code.
	told map[toldPlace]bool
	// readsSource says that settings in source code count, since no reader of code could tell whose they are.
	readsSource bool
	sweeps      func() []sweep
}

// Assess gives a move's findings, the worst first, and what they cannot tell.
// The scan is one of this index's, or nil. Each watched word gets a finding.
func (x *Index) Assess(move Move, scan *Scan, watched []string) ([]Finding, model.Cautions) {
	a := &assessor{Index: x, Move: move, leftOut: map[string]int{}, told: map[toldPlace]bool{}}
	a.sweeps = sync.OnceValue(a.findSweeps)
	a.gained = make(map[*model.Change]*model.Note, len(move.Notes))
	for _, note := range move.Notes {
		a.gained[note.Change] = note
	}
	if scan != nil {
		a.readsSource = x.isGuessed && len(scan.inCode) == 0
		a.assessText(scan)
		a.assessCode(scan)
		a.assessMisfits()
	}
	for _, word := range watched {
		a.answer(word)
	}
	a.joinSpellings()
	slices.SortStableFunc(a.findings, worstFirst)
	if scan == nil {
		return a.findings, nil
	}
	return a.findings, a.cautions(scan)
}

func (a *assessor) assessText(scan *Scan) {
	isComputed := func(subject model.Subject) bool { return subject == config.ComputedAPI }
	subjects := slices.DeleteFunc(slices.Clone(scan.subjects), isComputed)
	lives := make([]*Life, len(subjects))
	groups := make([][]useGroup, len(subjects))
	parallel.Each(context.Background(), len(subjects), runtime.GOMAXPROCS(0), func(i int) {
		lives[i] = a.Life(subjects[i])
		groups[i] = a.grouped(subjects[i], scan.uses[subjects[i]])
	}, nil)
	for i, life := range lives {
		a.findings = append(a.findings, a.findingsOn(life, groups[i])...)
	}
}

// circumstances are all that a use's finding depends on. Most uses differ only in their place.
type circumstances struct {
	config.Context
	file usage.FileSort
}

// useGroup is the places of one subject that have the same circumstances.
type useGroup struct {
	circumstances
	places []usage.Place
}

func (a *assessor) grouped(subject model.Subject, uses []*usage.TextUse) []useGroup {
	var groups []useGroup
	indexOf := map[circumstances]int{}
	room := len(uses) // mostly all are alike, so the first group has room for them
	at := 0
	for _, use := range uses {
		key := circumstances{use.Context, use.File}
		if a.isLeftToCode(subject, key) || key.Guard.Excludes(subject, a.To.Version) {
			continue
		}
		key.Chosen = key.Chosen || key.Guard.IsUnclear()
		key.Guard = nil
		isKnown := groups != nil && key == groups[at].circumstances
		if !isKnown {
			at, isKnown = indexOf[key]
		}
		if !isKnown {
			at = len(groups)
			indexOf[key] = at
			groups = append(groups, useGroup{key, make([]usage.Place, 0, room)})
			room = 1
		}
		groups[at].places = append(groups[at].places, use.Place)
	}
	return groups
}

// findingsOn gives one finding for each fate that a subject's places have.
func (a *assessor) findingsOn(life *Life, groups []useGroup) []Finding {
	var findings []Finding
	fates := map[string]fate{}
	for _, group := range groups {
		program := group.Owner.Program
		if _, known := fates[program]; !known {
			fates[program] = a.fateOf(life, program)
		}
		finding, kept := a.judge(group.circumstances, fates[program])
		if kept {
			finding.Places = group.places
			finding.Variant.Program = program
			a.markTold(finding, group.Owner, fates[program])
			findings = merge(findings, finding)
		} else if finding.Status.goesAway() {
			a.leftOut[life.Name] += len(group.places)
		}
	}
	for i, finding := range findings {
		findings[i] = a.withConcerns(finding, fates[finding.Variant.Program])
	}
	return toldApart(findings)
}

// isLeftToCode reports whether only the reader of code can tell whose a name is, by the imports or the table around it.
func (a *assessor) isLeftToCode(subject model.Subject, c circumstances) bool {
	if a.Profile.Regular || subject.Sort != model.SortSetting {
		return false
	}
	switch c.file {
	case usage.Manifest:
		return !isVariable(subject.Name)
	case usage.Source:
		return !a.readsSource && !c.isVariableInCode(subject.Name)
	}
	return false
}

func (c circumstances) isVariableInCode(name string) bool { return c.Quoted && isVariable(name) }

const breakingIn = "A breaking change in "

// withConcerns adds what each of the move's changes that a finding cites does to it.
func (a *assessor) withConcerns(finding Finding, f fate) Finding {
	for _, cited := range finding.Notes {
		change := cited.Change
		if a.gained[change] == nil || f.parts[change] == claim.Offered {
			continue
		}
		concern := Concern{Note: a.gained[change], Status: finding.Status, Places: finding.Places}
		if finding.Status == Changed && a.isOnlyBeside(change, f) {
			concern.Places = guesses(finding.Places)
		} else {
			concern.Breaks = a.Breaking[change] && finding.Status != Deprecated && finding.Doubt == ""
		}
		if concern.Breaks && finding.Status == Changed && finding.Before == "" {
			finding.Version = claim.Final(concern.Note.Release.Version).String()
			finding.Verdict = breakingIn + finding.Version
			finding.Before = concern.Note.Release.Version.Line()
		}
		finding.Concerns = append(finding.Concerns, concern)
	}
	return finding
}

// isOnlyBeside reports whether a change may name a subject beside what it is about, as a removal names what stays.
func (a *assessor) isOnlyBeside(change *model.Change, f fate) bool {
	if a.Breaking[change] && f.parts[change] != claim.Topic {
		return true
	}
	if slices.Contains(a.code().newDefaults[change], spelling.Squash(f.Name)) {
		return true // a line that sets it does not meet its default
	}
	if kinds := change.Kinds(); kinds.Has(model.Removal) && !kinds.Has(model.ActionRequired) {
		return true
	}
	return f.Sort == model.SortSetting && !a.code().isAbout(change, f.Name)
}

func guesses(places []usage.Place) []usage.Place {
	places = slices.Clone(places)
	for i := range places {
		places[i].MayUse = true
	}
	return places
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
	return cmp.Or(cmp.Compare(a.urgency(), b.urgency()), lineA.Compare(lineB), cmp.Compare(a.rank(), b.rank()))
}

// urgency puts a breaking change between a removal and a deprecation.
func (f Finding) urgency() int {
	switch {
	case f.Status == Removed:
		return 0
	case f.Breaks():
		return 1
	}
	return 1 + int(f.Status)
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
