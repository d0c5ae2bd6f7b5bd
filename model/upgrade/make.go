package upgrade

import (
	"context"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/usage"
)

// Request asks for a plan. Only the library and the two ends are needed.
type Request struct {
	Library *model.Library
	// From and To are versions as a user writes them. From may also be one that is not listed.
	From, To string
	// Start and Target stand in for them where the caller has chosen the releases, which need not be in the library.
	Start, Target *model.Release
	// Watch has words to give a verdict on. The changes that mention one come first.
	Watch []string
	// Cautions are those of reading the library.
	Cautions model.Cautions
	// Scan is a look through the user's files for the library's subjects.
	Scan *impact.Scan
	// Subjects gives the library's index, for a caller that keeps one. It is called only for watch words.
	Subjects func() *impact.Index
	// Now is the day by which an end of life is judged. Zero means today.
	Now time.Time
}

// Make makes a whole plan: its parts, its cautions and its findings.
// An end that names no release gives a *VersionError.
func Make(request Request) (*Plan, error) {
	start, target, err := request.ends()
	if err != nil {
		return nil, err
	}
	plan, err := compare(request.Library, start.release, target.release, request.Watch)
	if err != nil {
		return nil, err
	}
	guesses := model.VersionGuessed.Caution(start.caution, target.caution)
	plan.Cautions = slices.Concat(request.Cautions, plan.Cautions, guesses)
	if request.Scan != nil || len(request.Watch) > 0 {
		plan.assess(request.index(), request.Scan, request.Watch)
	}
	plan.Cautions = append(plan.Cautions, impact.TargetCautions(plan.To, request.Now)...)
	return plan, nil
}

func (r Request) ends() (start, target resolved, err error) {
	if r.Start != nil && r.Target != nil {
		return resolved{release: r.Start}, resolved{release: r.Target}, nil
	}
	if start, err = resolve(r.Library, r.From, true); err != nil {
		return start, target, err
	}
	target, err = resolve(r.Library, r.To, false)
	return start, target, err
}

func (r Request) index() *impact.Index {
	switch {
	case r.Scan != nil:
		return r.Scan.Index()
	case r.Subjects != nil:
		return r.Subjects()
	}
	return impact.NewIndex(r.Library)
}

// Search looks through the user's files for what the changes of many plans name, and gives each plan anew with its
// findings. A nil plan stays nil. The error is only ever the context's.
func Search(ctx context.Context, options usage.Options, plans []*Plan) ([]*Plan, *usage.Scan, error) {
	searched := make([]*Plan, len(plans))
	walked := &usage.Scan{}
	for i, plan := range plans {
		if plan == nil {
			continue
		}
		scan, err := impact.NewIndex(plan.library).Scan(ctx, options)
		if err != nil {
			return nil, nil, err
		}
		copied := *plan
		copied.assess(scan.Index(), scan, nil)
		searched[i], walked = &copied, scan.Scan
	}
	return searched, walked, nil
}

func (p *Plan) assess(index *impact.Index, scan *impact.Scan, watched []string) {
	move := impact.Move{From: p.From, To: p.To}
	for _, entry := range p.Changes {
		move.Notes = append(move.Notes, entry.Note)
	}
	findings, cautions := index.Assess(move, scan, watched)
	p.Findings = findings
	p.Cautions = slices.Concat(p.Cautions, cautions)
}

// Places gives the lines of the user's files that use what a change names.
func (p *Plan) Places(note *model.Note) []usage.Place {
	var places []usage.Place
	for _, finding := range p.Findings {
		if slices.ContainsFunc(finding.Notes, func(cited *model.Note) bool { return cited.Change == note.Change }) {
			places = append(places, finding.Places...)
		}
	}
	return usage.InOrder(places)
}
