package upgrade

import (
	"context"
	"runtime"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/impact"
	"changelens/model/internal/parallel"
	"changelens/model/usage"
	"changelens/model/usage/code"
	"changelens/model/usage/fit"
)

// Dependency is a plan, with how the user's files name its project.
type Dependency struct {
	// Plan may be nil, where only Installed is asked about.
	Plan    *Plan
	Package code.Package
	// Installed is the copy to check the files against. What does not fit it is in the scan's Found.
	Installed fit.Query
	// Misfits are what an earlier search has found so, and the plan has notes on.
	Misfits []impact.Misfit
	// Floors are those of the projects that depend on it.
	Floors []lock.Floor
}

// Search looks through the user's files, in one walk, for what the changes of many plans name. It gives each plan anew,
// with its findings. What the walk could not see is for the scan to tell, and what is accepted in vain for Unmatched.
// The error is only ever the context's.
func Search(ctx context.Context, options usage.Options, all []Dependency) ([]*Plan, *usage.Scan, error) {
	indexes := make([]*impact.Index, len(all))
	searches := make([]usage.Search, len(all))
	parallel.Each(ctx, len(all), runtime.GOMAXPROCS(0), func(i int) {
		if plan := all[i].Plan; plan != nil {
			indexes[i] = impact.IndexOf(plan.library, plan.move().Notes, all[i].Package)
			searches[i] = indexes[i].Search()
		}
		searches[i].Installed = all[i].Installed
	}, nil)
	scan, err := usage.Find(ctx, options, searches...)
	if err != nil {
		return nil, nil, err
	}
	plans := make([]*Plan, len(all))
	parallel.Each(ctx, len(all), runtime.GOMAXPROCS(0), func(i int) {
		if all[i].Plan == nil {
			return
		}
		plan := *all[i].Plan
		plan.misfits = all[i].Misfits
		plan.Changes = slices.Clone(plan.Changes)
		plan.holdFloors(all[i].Floors)
		plan.assess(indexes[i], indexes[i].ScanFrom(scan, i), nil)
		plans[i] = &plan
	}, nil)
	return plans, scan, ctx.Err()
}

func (p *Plan) move() impact.Move {
	move := impact.Move{From: p.From, To: p.To, Breaking: map[*model.Change]bool{}, Misfits: p.misfits}
	move.Notes = make([]*model.Note, len(p.Changes))
	for i, entry := range p.Changes {
		move.Notes[i] = entry.Note
		if entry.IsBreak() {
			move.Breaking[entry.Note.Change] = true
		}
	}
	return move
}

// concern is what a change does to one finding.
type concern struct {
	impact.Concern
	// subject and accepted are the finding's.
	subject, accepted string
}

// assess gives the plan its findings, and returns what they cannot tell. The scan may be nil.
func (p *Plan) assess(index *impact.Index, scan *impact.Scan, watched []string) model.Cautions {
	findings, cautions := index.Assess(p.move(), scan, watched)
	p.Findings = findings
	if scan != nil {
		p.scan = scan.Scan
		p.acceptFindings()
	}
	p.concerns = map[*model.Change][]concern{}
	for _, finding := range p.Findings {
		for _, own := range finding.Concerns {
			change := own.Note.Change
			p.concerns[change] = append(p.concerns[change], concern{own, finding.Name, finding.Accepted})
		}
	}
	p.remarkOnSweeps()
	p.raiseUsed()
	return cautions
}

// remarkOnSweeps says why a change has places though it names nothing.
func (p *Plan) remarkOnSweeps() {
	const mostNamed = 3
	for i, entry := range p.Changes {
		var names []string
		for _, own := range p.concerns[entry.Note.Change] {
			if own.IsUnnamed() {
				names = append(names, own.subject)
			}
		}
		if names != nil {
			p.Changes[i].Remark = "earlier notes deprecate " + model.Some(slices.Compact(names), mostNamed)
		}
	}
}

// raiseUsed brings a change of any kind near the top if it names what the files use, as wording misses some breaks.
func (p *Plan) raiseUsed() {
	raised := false
	for i, entry := range p.Changes {
		if !entry.Part.IsUrgent() && usage.AnySure(p.Places(entry.Note)) {
			p.Changes[i].Part = Used
			raised = true
		}
	}
	if raised {
		slices.SortStableFunc(p.Changes, byUrgency)
	}
}

// Places gives the lines of the user's files that use what a change happens to, in order.
func (p *Plan) Places(note *model.Note) []usage.Place {
	var places []usage.Place
	for _, concern := range p.concerns[note.Change] {
		places = append(places, concern.Places...)
	}
	return usage.InOrder(places)
}

// Affects reports whether a change surely breaks or removes something that the user depends on.
func (p *Plan) Affects(note *model.Note) bool {
	return slices.ContainsFunc(p.concerns[note.Change], func(c concern) bool { return c.Breaks })
}

// Affecting gives the findings that break. Those that are accepted are among them.
func (p *Plan) Affecting() []impact.Finding {
	return slices.DeleteFunc(slices.Clone(p.Findings), func(finding impact.Finding) bool { return !finding.Breaks() })
}
