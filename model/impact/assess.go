package impact

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/usage"
)

// Move is the part of a plan that findings follow from.
type Move struct {
	From, To *model.Release
	Notes    []*model.Note
}

// assessor works out one plan's findings.
type assessor struct {
	*Index
	plan     Move
	findings []Finding
	// gained gives the note by which the plan shows each of its changes.
	gained map[*model.Change]*model.Note
	// leftOut counts the places that name something that goes away, but mean another program's.
	leftOut map[string]int
}

// Assess gives a move's findings, and what they cannot tell.
func (x *Index) Assess(move Move, scan *Scan, watched []string) ([]Finding, model.Cautions) {
	a := &assessor{Index: x, plan: move, gained: map[*model.Change]*model.Note{}, leftOut: map[string]int{}}
	for _, note := range move.Notes {
		a.gained[note.Change] = note
	}
	scan = cmp.Or(scan, &Scan{Scan: &usage.Scan{}})
	for _, subject := range scan.subjects {
		if subject != unknownAPI {
			a.findings = append(a.findings, a.findingsOn(x.Life(subject), scan.uses[subject])...)
		}
	}
	for _, word := range watched {
		a.answer(word)
	}
	slices.SortStableFunc(a.findings, worstFirst)
	return a.findings, append(scan.Cautions(), model.SearchLimited.Caution(a.scanCautions(scan)...)...)
}

// findingsOn gives one finding for each fate that a subject's places have, the worst first.
func (a *assessor) findingsOn(life *Life, uses []*use) []Finding {
	// Most uses differ only in their place.
	type circumstances struct {
		use
		inDocument bool
	}
	type outcome struct {
		// at is the finding's index, or -1.
		at      int
		leftOut bool
	}
	fates, outcomes := map[string]fate{}, map[circumstances]outcome{}
	var findings []Finding
	var programs []string
	for _, u := range uses {
		key := circumstances{*u, documents[extensionOf(u.place.File)]}
		key.place = usage.Place{}
		o, known := outcomes[key]
		if !known {
			if _, known := fates[u.owner.program]; !known {
				fates[u.owner.program] = a.fateOf(life, u.owner.program)
			}
			finding, kept := a.judge(*u, fates[u.owner.program])
			o = outcome{at: -1, leftOut: !kept && finding.Status < Changed}
			if kept {
				o.at = slices.IndexFunc(findings, func(other Finding) bool { return other.Verdict == finding.Verdict })
			}
			if kept && o.at < 0 {
				o.at, findings, programs = len(findings), append(findings, finding), append(programs, u.owner.program)
			}
			outcomes[key] = o
		}
		if o.leftOut {
			a.leftOut[life.Name]++
		}
		if o.at >= 0 {
			findings[o.at].Places = append(findings[o.at].Places, u.place)
		}
	}
	for i := range findings {
		findings[i].Places = slices.Compact(findings[i].Places)
	}
	return toldApart(findings, programs)
}

// judge gives what a fate means for one place, and whether that is worth telling.
func (a *assessor) judge(u use, f fate) (Finding, bool) {
	if f.Status == NotMentioned {
		return f.Finding, false
	}
	doubt, kept := a.weigh(u, f)
	if !kept {
		return f.Finding, false
	}
	if f.settled && u.off {
		f.Verdict = "Stable in " + f.Version + ": you turn it off, which a stable gate seldom allows"
	}
	return lowered(f.Finding, doubt), true
}

func lowered(finding Finding, doubt string) Finding {
	if doubt != "" {
		finding.Verdict = strings.TrimSuffix(finding.Verdict, ", before your version") + ", but it may not concern you"
		finding.Status, finding.Doubt, finding.Before, finding.Due = Changed, doubt, "", false
	}
	return finding
}

// toldApart leaves the plain name to the worst finding.
func toldApart(findings []Finding, programs []string) []Finding {
	if len(findings) < 2 {
		return findings
	}
	worst := slices.MinFunc(findings, worstFirst).Verdict
	taken := map[string]int{}
	for i := range findings {
		if findings[i].Verdict == worst {
			continue
		}
		taken[programs[i]]++
		findings[i].Variant = Variant{Program: programs[i], Number: taken[programs[i]]}
	}
	return findings
}

// answer gives a watch word its verdict, on the scan's finding if there is a sure one.
func (a *assessor) answer(word string) {
	if strings.TrimSpace(word) == "" {
		return
	}
	life := a.LifeOf(word)
	finding := a.fateOf(life, "").Finding
	finding.Watched = word
	if finding.Status == NotMentioned && (len(life.Mentions) > 0 || len(life.Events) > 0) {
		finding.Verdict = "Not mentioned in this upgrade"
	}
	if lost := a.versionsLost(life.Subject); lost != "" && finding.Status >= Changed {
		finding.Status, finding.Verdict = Changed, "Changed; "+lost
	}
	at := slices.IndexFunc(a.findings, func(found Finding) bool { return found.Key() == life.Name })
	switch {
	case at >= 0 && a.findings[at].Watched != "":
		finding.Variant.Spelling = word // a second spelling gets its own verdict
		if !slices.ContainsFunc(a.findings, func(found Finding) bool { return found.Watched == word || found.Key() == word }) {
			a.findings = append(a.findings, finding)
		}
	case at >= 0 && a.findings[at].Doubt == "":
		a.findings[at].Watched = word
	case at >= 0:
		a.findings[at].Variant.InFiles = true
		fallthrough
	default:
		a.findings = append(a.findings, finding)
	}
}

// versionsLost tells which versions of a kind, watched without one, the upgrade removes. It gives "" for none.
func (a *assessor) versionsLost(word Subject) string {
	var lost []string
	for version, kinds := range a.kinds {
		for _, kind := range kinds {
			if word.Sort != Word || !strings.EqualFold(kind, word.Name) {
				continue
			}
			end, ends := removalIn(a.steps(Subject{version + " " + kind, API}))
			if at := (moment{version: end, whole: true}); ends && at.reachedBy(a.plan.To.Version) && !at.reachedBy(a.plan.From.Version) {
				lost = append(lost, version+" goes in "+end.String())
			}
		}
	}
	slices.Sort(lost)
	return strings.Join(lost, ", ")
}

func worstFirst(a, b Finding) int {
	lineA, _ := model.ParseVersion(a.Before)
	lineB, _ := model.ParseVersion(b.Before)
	return cmp.Or(cmp.Compare(a.Status, b.Status), lineA.Compare(lineB), cmp.Compare(rank(a), rank(b)), strings.Compare(a.Key(), b.Key()))
}

func rank(finding Finding) int {
	switch {
	case finding.Due:
		return 0
	case finding.Doubt != "":
		return 2
	}
	return 1
}
