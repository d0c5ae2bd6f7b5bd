package review

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/upgrade"
	"changelens/model/usage"
	"changelens/model/usage/fit"
)

// noteKey is the same for a note in two copies of a changelog.
type noteKey struct{ title, markdown string }

func keyOf(note *model.Note) noteKey { return noteKey{note.Title, note.Markdown} }

// use is where the checkout uses what a change happens to.
type use struct {
	places []usage.Place
	// breaks says that the change surely breaks one of them.
	breaks bool
	// accepted is the team's reason for living with all of them, or empty.
	accepted string
}

func (u use) with(other use) use {
	both := use{places: usage.InOrder(slices.Concat(u.places, other.places)), breaks: u.breaks || other.breaks}
	if len(u.places) == 0 || u.accepted != "" {
		both.accepted = other.accepted
	}
	return both
}

// ReasonToAccept gives the team's reason for living with all that a change happens to, or "".
func (d *Dependency) ReasonToAccept(note *model.Note) string { return d.uses[keyOf(note)].accepted }

// Places gives where the checkout uses what a change of the plan happens to. Each has its line's text.
func (d *Dependency) Places(note *model.Note) []usage.Place { return d.uses[keyOf(note)].places }

// search gives the review with its places, from one walk of the checkout for all its dependencies.
func (r *Review) search(ctx context.Context) (*Review, error) {
	asked := slices.DeleteFunc(slices.Clone(r.Dependencies), func(d *Dependency) bool {
		return !d.hasChanges() && d.installed.Copy == nil
	})
	if !r.isCheckout || len(asked) == 0 {
		return r, nil
	}
	plans, scan, err := r.searchFor(ctx, asked, nil)
	if err != nil {
		return nil, err
	}
	unseen := scan.BlindSpots()
	searched := make([]*Dependency, len(asked))
	for i, d := range asked {
		searched[i] = d.searched(plans[i], unseen)
	}
	unfit, files := withMisfits(asked, searched, scan)
	if len(unfit) > 0 { // their plans are new, and so need their places again
		if plans, _, err = r.searchFor(ctx, unfit, files); err != nil {
			return nil, err
		}
	}
	for i, d := range unfit {
		searched = append(searched, d.searched(plans[i], unseen))
	}
	next := r.With(searched...)
	next.unmatched = upgrade.Unmatched(scan, next.plans()...)
	return next, nil
}

func (r *Review) plans() []*upgrade.Plan {
	plans := make([]*upgrade.Plan, len(r.Dependencies))
	for i, d := range r.Dependencies {
		plans[i] = d.Plan
	}
	return plans
}

func (d *Dependency) hasChanges() bool { return d.Plan != nil && len(d.Plan.Changes) > 0 }

// searchFor looks in all the files, unless some are given.
func (r *Review) searchFor(
	ctx context.Context, asked []*Dependency, files map[string]bool,
) ([]*upgrade.Plan, *usage.Scan, error) {
	wanted := make([]upgrade.Dependency, len(asked))
	for i, d := range asked {
		wanted[i] = upgrade.Dependency{Package: d.inCode, Floors: d.floors(), Installed: d.installed, Misfits: d.misfits}
		if d.hasChanges() {
			wanted[i].Plan = d.Plan
		}
	}
	options := usage.Options{Roots: []usage.Root{usage.Path(r.root)}, Quote: true, Only: files}
	return upgrade.Search(ctx, options, wanted)
}

// withoutCopy lets go of all that was read of the installed copy.
func (d *Dependency) withoutCopy() *Dependency {
	next := *d
	next.installed = fit.Query{}
	return &next
}

// floors gives those of all the projects that have the move, or none if one of them states none.
func (b *Bump) floors() []lock.Floor {
	var floors []lock.Floor
	for _, at := range b.projects {
		if at.floor == nil {
			return nil
		}
		floors = append(floors, *at.floor)
	}
	return floors
}

// searched gives a copy with a plan that has its findings. The plan is nil where there was nothing to seek.
func (d *Dependency) searched(plan *upgrade.Plan, unseen model.Cautions) *Dependency {
	next := d.withoutCopy()
	if plan == nil {
		return next
	}
	next.Plan = plan
	next.Counts = countsOf(plan)
	next.isSearched = true
	next.uses = map[noteKey]use{}
	for _, entry := range plan.Changes {
		if places := plan.Places(entry.Note); len(places) > 0 {
			key := keyOf(entry.Note)
			next.uses[key] = next.uses[key].with(use{places, plan.Affects(entry.Note), plan.ReasonToAccept(entry.Note)})
		}
	}
	if next.Counts.urgent() > 0 {
		next.Cautions = slices.Concat(d.Cautions, unseen)
	}
	next.Verdict = next.verdict()
	return next
}

func (r *Review) cautionOnNoCode(d *Dependency) model.Cautions {
	if r.isCheckout || d.Counts.urgent() == 0 {
		return nil
	}
	return model.FilesUnseen.Caution("Only two lock files were given, so no code was searched for uses.")
}
