package impact

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
)

// AssessOptions say what the user depends on. Each may be left out.
type AssessOptions struct {
	// Scan must come from the same index.
	Scan    *Scan
	Watched []string
	CautionOptions
}

// assessor works out one plan's findings.
type assessor struct {
	*Index
	plan *upgrade.Plan
	// gained gives the note by which the plan shows each of its changes.
	gained map[*model.Change]*model.Note
	// leftOut counts the places that name something that goes away, but mean another program's.
	leftOut map[string]int
}

// Assess fills a new plan's Findings, and adds to its Cautions what they cannot tell. Call it, or Caution, once on a plan.
func (x *Index) Assess(plan *upgrade.Plan, options AssessOptions) {
	a := &assessor{Index: x, plan: plan, gained: map[*model.Change]*model.Note{}, leftOut: map[string]int{}}
	for _, entry := range plan.Changes {
		a.gained[entry.Note.Change] = entry.Note
	}
	scan := cmp.Or(options.Scan, &Scan{})
	plan.Findings = nil
	for _, subject := range scan.subjects {
		if subject != unknownAPI {
			plan.Findings = append(plan.Findings, a.findingsOn(x.Life(subject), scan.uses[subject])...)
		}
	}
	for _, word := range options.Watched {
		a.answer(word)
	}
	slices.SortStableFunc(plan.Findings, worstFirst)
	plan.Cautions = append(plan.Cautions, model.SearchLimited.Caution(a.scanCautions(scan)...)...)
	Caution(plan, options.CautionOptions)
}

// findingsOn gives one finding for each fate that a subject's places have, the worst first.
func (a *assessor) findingsOn(life *Life, uses []*use) []upgrade.Finding {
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
	var findings []upgrade.Finding
	var programs []string
	for _, u := range uses {
		key := circumstances{*u, documents[extensionOf(u.place.File)]}
		key.place = upgrade.Place{}
		o, known := outcomes[key]
		if !known {
			if _, known := fates[u.owner.program]; !known {
				fates[u.owner.program] = a.fateOf(life, u.owner.program)
			}
			finding, kept := a.judge(*u, fates[u.owner.program])
			o = outcome{at: -1, leftOut: !kept && finding.Status < upgrade.Changed}
			if kept {
				o.at = slices.IndexFunc(findings, func(other upgrade.Finding) bool { return other.Verdict == finding.Verdict })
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
func (a *assessor) judge(u use, f fate) (upgrade.Finding, bool) {
	if f.Status == upgrade.NotMentioned {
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

func lowered(finding upgrade.Finding, doubt string) upgrade.Finding {
	if doubt != "" {
		finding.Verdict = strings.TrimSuffix(finding.Verdict, ", before your version") + ", but it may not concern you"
		finding.Status, finding.Doubt, finding.Before, finding.Due = upgrade.Changed, doubt, "", false
	}
	return finding
}

// toldApart leaves the plain name to the worst finding.
func toldApart(findings []upgrade.Finding, programs []string) []upgrade.Finding {
	if len(findings) < 2 {
		return findings
	}
	worst := slices.MinFunc(findings, worstFirst).Verdict
	taken := map[string]int{}
	for i := range findings {
		if findings[i].Verdict == worst {
			continue
		}
		where := cmp.Or(programs[i], "elsewhere")
		taken[where]++
		if taken[where] > 1 {
			where += ", " + model.Count(taken[where])
		}
		findings[i].Subject += " (" + where + ")"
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
	if finding.Status == upgrade.NotMentioned && (len(life.Mentions) > 0 || len(life.Events) > 0) {
		finding.Verdict = "Not mentioned in this upgrade"
	}
	if lost := a.versionsLost(life.Subject); lost != "" && finding.Status >= upgrade.Changed {
		finding.Status, finding.Verdict = upgrade.Changed, "Changed; "+lost
	}
	at := slices.IndexFunc(a.plan.Findings, func(found upgrade.Finding) bool { return found.Subject == life.Name })
	switch {
	case at >= 0 && a.plan.Findings[at].Watched != "":
		finding.Subject = word // a second spelling gets its own verdict
		if !slices.ContainsFunc(a.plan.Findings, func(found upgrade.Finding) bool { return found.Watched == word || found.Subject == word }) {
			a.plan.Findings = append(a.plan.Findings, finding)
		}
	case at >= 0 && a.plan.Findings[at].Doubt == "":
		a.plan.Findings[at].Watched = word
	case at >= 0:
		a.plan.Findings[at].Subject += " (in your files)"
		fallthrough
	default:
		a.plan.Findings = append(a.plan.Findings, finding)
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

func worstFirst(a, b upgrade.Finding) int {
	lineA, _ := model.ParseVersion(a.Before)
	lineB, _ := model.ParseVersion(b.Before)
	return cmp.Or(cmp.Compare(a.Status, b.Status), lineA.Compare(lineB), cmp.Compare(rank(a), rank(b)), strings.Compare(a.Subject, b.Subject))
}

func rank(finding upgrade.Finding) int {
	switch {
	case finding.Due:
		return 0
	case finding.Doubt != "":
		return 2
	}
	return 1
}
