package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/policy"
)

// Request asks for a plan. Only the library and the two ends are needed.
type Request struct {
	Library *model.Library
	// From and To are versions as a user writes them. From may also be one that is not listed.
	From, To string
	// Start and Target stand in for them where the caller has chosen the releases, which need not be in the library.
	Start, Target *model.Release
	// Step is for a caller that knows better than the numbers whether this is a major step.
	Step Step
	// TagsSeen says that the repository's tags have filled the library, so what it skips never came out.
	TagsSeen bool
	// Watch has words to give a verdict on. The changes that mention one come first.
	Watch []string
	// Cautions are those of reading the library.
	Cautions model.Cautions
	// Scan is a look through the user's files for the library's subjects.
	Scan *impact.Scan
	// Subjects gives the library's index, for a caller that keeps one. It is called only for watch words.
	Subjects func() *impact.Index
	// Policy says what is accepted where there is no scan, whose roots have their own.
	Policy *policy.Policy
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
	from := start.release
	to := target.release
	if from.Package != to.Package && from.Package != "" && to.Package != "" {
		return nil, fmt.Errorf("%s and %s are releases of different packages", from.Label(), to.Label())
	}
	if to.Version.Compare(from.Version) < 0 {
		return nil, reversedError(request.Library, from, to)
	}
	p := newPlan(request, from, to)
	unsure := p.sortChanges(request.Watch)
	unknownModules := p.netDependencies()
	p.Recommended = p.recommend()
	p.Missing = p.missingLines()
	if !request.TagsSeen {
		p.Skipped = p.skipped(linesBetween)
		p.skippedPatches = p.skipped(patchesBetween)
	}
	p.Cautions = slices.Concat(request.Cautions, p.cautions(unsure, unknownModules), start.cautions, target.cautions)
	if request.Scan != nil {
		p.holdFloors(floorsIn(request.Scan.Scan))
	}
	if request.Scan != nil || len(request.Watch) > 0 {
		p.Cautions = append(p.Cautions, p.assess(request.index(), request.Scan, request.Watch)...)
	}
	p.acceptMove(request)
	p.Cautions = slices.Concat(p.Cautions, Unmatched(p.scan, p), p.targetCautions(cmp.Or(request.Now, time.Now())))
	return p, nil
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
