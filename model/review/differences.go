package review

import (
	"context"
	"slices"
	"sync"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/fold"
	"changelens/model/upgrade"
)

// keptDifferences spares a later reading the comparison of a move's code, which does not change once it is on the disk.
type keptDifferences struct {
	guard sync.Mutex
	found *lock.Differences
}

func (r *reader) differencesOf(ctx context.Context, b *Bump) (*lock.Differences, error) {
	b.differences.guard.Lock()
	defer b.differences.guard.Unlock()
	if b.differences.found != nil {
		return b.differences.found, nil
	}
	found, err := b.ecosystem.Differences(ctx, b.move.Move, r.names)
	b.differences.found = found
	return found, err
}

// addDifferences joins what the two versions' code shows to the plan. It never makes up for notes that are missing.
func (r *reader) addDifferences(ctx context.Context, d *Dependency) {
	found, err := r.differencesOf(ctx, &d.Bump)
	if err == nil && found != nil && (d.Plan == nil || len(found.Notes) > 0) {
		err = d.planWith(found.Notes)
	}
	if err != nil {
		d.warn(model.NotesUnclear, "Its exported names could not be compared: "+sentence(err.Error()))
	}
	if err != nil || found == nil {
		return
	}
	d.NamesCompared = true
	if len(found.Unread) > 0 {
		d.warn(model.NotesUnclear, "The exported names of "+model.Some(found.Unread, mostNamed)+
			" were not compared, as a file there could not be parsed.")
	}
	if d.Step == lock.Downgrade && len(found.Notes) > 0 {
		d.warn(model.NotesUnclear, "Its API differences are what the downgrade does to "+d.From+".")
	}
	if d.Status == None {
		d.restOnNames(len(found.Notes) > 0)
	}
}

func (d *Dependency) warn(cause model.Cause, text string) {
	d.Cautions = slices.Concat(d.Cautions, cause.Caution(text))
	if d.Plan != nil {
		d.Plan.Cautions = slices.Concat(d.Plan.Cautions, cause.Caution(text))
	}
}

func (d *Dependency) restOnNames(differ bool) {
	const compared = "Only its exported names were compared, and "
	if differ {
		d.restOnCode("No notes; exported names compared", compared+"they tell nothing of its behaviour. ")
	} else {
		d.restOnCode("No notes; its exported names stay", compared+"none is gone, changed or newly deprecated. ")
	}
}

// restOnCode is for a move that has no other evidence.
func (d *Dependency) restOnCode(shortfall, told string) {
	d.Shortfall = shortfall
	d.Status = Partial
	d.onlyNames = true
	d.Reason = told + d.Reason
	d.Gist = told + d.Gist
	d.Plan.Cautions = append(model.NotesMissing.Caution(d.Reason), d.Cautions...)
}

// planWith makes the library and the plan anew, with more notes under the higher version.
func (d *Dependency) planWith(notes []*model.Note) error {
	low, high := d.move.Ends()
	start := &model.Release{Version: lock.Numbers(low.Version)}
	added := &model.Release{Version: lock.Numbers(high.Version), Notes: copiesOf(notes)}
	if start.Version.Compare(added.Version) >= 0 {
		start.Version = model.Version{} // a fork may take another's place under any number
	}
	var releases []*model.Release
	var cautions model.Cautions
	if d.Plan != nil {
		releases = copiesOfReleases(d.Library.Releases)
		cautions = d.Plan.Cautions
		start = sameIn(releases, d.Plan.From)
		added.Package = d.Plan.To.Package
	}
	// The notes join the changelog's own release, so that it keeps its file and its date.
	if listed := sameIn(releases, added); listed != added {
		listed.Notes = append(listed.Notes, added.Notes...)
		added = listed
	} else {
		added.File = &model.File{Name: d.Name + "@" + high.Version, Repository: d.Repository}
		releases = append(releases, added)
	}
	target := added
	if d.Plan != nil && d.Plan.To.Version.Compare(added.Version) > 0 {
		target = sameIn(releases, d.Plan.To)
	}
	library := fold.Library(releases)
	plan, err := upgrade.Make(upgrade.Request{Library: library, Start: start, Target: target, Step: d.move.PlanStep()})
	if err != nil {
		return err
	}
	plan.Cautions = cautions
	d.Library = library
	d.Plan = plan
	d.Counts = countsOf(plan)
	return nil
}

// sameIn gives the one of some releases that has a release's name, or else that release.
func sameIn(releases []*model.Release, wanted *model.Release) *model.Release {
	for _, release := range releases {
		if release.Package == wanted.Package && release.Version.Compare(wanted.Version) == 0 {
			return release
		}
	}
	return wanted
}

// copiesOfReleases is for folding anew, which takes releases and their notes over.
func copiesOfReleases(releases []*model.Release) []*model.Release {
	copies := make([]*model.Release, len(releases))
	for i, release := range releases {
		copied := *release
		copied.Notes = copiesOf(release.Notes)
		copies[i] = &copied
	}
	return copies
}

func copiesOf(notes []*model.Note) []*model.Note {
	copies := make([]*model.Note, len(notes))
	for i, note := range notes {
		copied := *note
		copies[i] = &copied
	}
	return copies
}
