package upgrade

import (
	"context"
	"runtime"
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/internal/parallel"
	"changelens/model/usage"
)

// Search looks through the user's files, in one walk, for what the changes of many plans name. It gives each plan anew
// with its findings; a nil one stays nil. What the walk could not see is the scan's to tell, and so is Unmatched.
// The error is only ever the context's.
func Search(ctx context.Context, options usage.Options, plans []*Plan) ([]*Plan, *usage.Scan, error) {
	eachPlan := func(work func(i int)) {
		parallel.Each(ctx, len(plans), runtime.GOMAXPROCS(0), func(i int) {
			if plans[i] != nil {
				work(i)
			}
		}, nil)
	}
	indexes := make([]*impact.Index, len(plans))
	searches := make([]usage.Search, len(plans))
	eachPlan(func(i int) {
		indexes[i] = impact.IndexOf(plans[i].library, plans[i].move().Notes, "")
		searches[i] = indexes[i].Search()
	})
	scan, err := usage.Find(ctx, options, searches...)
	if err != nil {
		return nil, nil, err
	}
	searched := make([]*Plan, len(plans))
	eachPlan(func(i int) {
		plan := *plans[i]
		plan.Changes = slices.Clone(plan.Changes)
		plan.assess(indexes[i], indexes[i].ScanFrom(scan, i), nil)
		searched[i] = &plan
	})
	return searched, scan, ctx.Err()
}

func (p *Plan) move() impact.Move {
	move := impact.Move{From: p.From, To: p.To, Notes: make([]*model.Note, len(p.Changes))}
	for i, entry := range p.Changes {
		move.Notes[i] = entry.Note
	}
	return move
}

// assess gives the plan its findings, and returns what they cannot tell. The scan may be nil.
func (p *Plan) assess(index *impact.Index, scan *impact.Scan, watched []string) model.Cautions {
	findings, cautions := index.Assess(p.move(), scan, watched)
	p.Findings = findings
	if scan != nil {
		p.scan = scan.Scan
		p.acceptFindings()
	}
	p.concerned = map[*model.Change][]int{}
	for i, finding := range p.Findings {
		for _, change := range finding.Changes() {
			p.concerned[change] = append(p.concerned[change], i)
		}
	}
	p.raiseUsed()
	return cautions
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
	for _, i := range p.concerned[note.Change] {
		finding := p.Findings[i]
		// A removal may name, beside what it removes, something that stays.
		kinds := note.Change.Kinds()
		isBeside := finding.Status == impact.Changed && kinds.Has(model.Removal) && !kinds.Has(model.ActionRequired)
		for _, place := range finding.Places {
			place.MayUse = place.MayUse || isBeside
			places = append(places, place)
		}
	}
	return usage.InOrder(places)
}

// Affecting gives the findings that break: what the user surely depends on and is removed, or has a breaking change.
// Those that are accepted are among them.
func (p *Plan) Affecting() []impact.Finding {
	broken := map[int]bool{}
	for _, entry := range p.Entries(ActionRequired) {
		for _, i := range p.concerned[entry.Note.Change] {
			broken[i] = true
		}
	}
	var affecting []impact.Finding
	for i, finding := range p.Findings {
		// To be told to leave something that is only deprecated breaks nothing yet.
		breaks := finding.Status == impact.Removed || finding.Status == impact.Changed && broken[i]
		if breaks && finding.Doubt == "" {
			affecting = append(affecting, finding)
		}
	}
	return affecting
}
