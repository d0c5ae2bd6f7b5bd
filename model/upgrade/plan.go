// Package upgrade plans the move from one release to another: its changes, its cautions, what it means for the user's
// files, and its verdict. It claims only what the notes show.
package upgrade

import (
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/profile"
	"changelens/model/profile/catalog"
	"changelens/model/usage"
)

// Plan is what an upgrade brings and what it gives up.
type Plan struct {
	From, To *model.Release
	// Changes are those that To contains and From does not, most urgent first.
	Changes []Entry
	// AlreadyHave are listed in the releases gained, but From has them by a backport.
	AlreadyHave []Entry
	// Lost are in From and not in To, and a later release on To's line lists them.
	Lost []Entry
	// Advisories are sections on CVEs that concern the upgrade but are in none of the other lists.
	Advisories []Entry
	// Recommended is the first release on To's line that is out and has all that is lost, or nil.
	Recommended *model.Release
	// Dependencies has one entry a module. Its note's Bump holds the versions that From and To have.
	Dependencies []Entry
	// Missing names the lines between From and To that are not loaded.
	Missing []string
	// Skipped names the minor versions that the notes pass over, where nothing shows that they never came out.
	Skipped []string
	// Findings are the things that the user depends on, worst first.
	Findings []impact.Finding
	// Cautions say what the plan cannot tell.
	Cautions model.Cautions
	// Accepted is the reason that .changelens.toml gives for the whole move, or empty.
	Accepted string

	library  *model.Library
	profile  *profile.Profile
	from, to contents
	// later are the releases after To on its line, oldest first.
	later []*model.Release
	// skippedPatches blind no gate, since a patch promises to break nothing.
	skippedPatches []string
	yanked         bool
	isMajor        bool
	// scan is nil where the user's files were not searched.
	scan    *usage.Scan
	misfits []impact.Misfit
	// concerns is nil where there was neither a scan nor a watch word.
	concerns map[*model.Change][]concern
}

// Entry is a change in a plan.
type Entry struct {
	// Note stands for the change.
	Note *model.Note
	// Yours is the release by which From has the change, or nil.
	Yours *model.Release
	// Remark says in a few words why the entry is here, where its part does not.
	Remark string
	Part   Part
	// Watched says that the change mentions a watched word.
	Watched bool

	// isExcused says that it raises a floor that the user meets already, and so breaks nothing.
	isExcused bool
	// laterFix is the version after To that has the change. An advisory may name one that is not loaded.
	laterFix *model.Version
}

// IsBreak reports whether the change is a breaking one or a removal.
func (e Entry) IsBreak() bool { return e.Part == ActionRequired || e.has(model.Removal) }

// Kinds gives the change's kinds, less those that do not concern this user.
func (e Entry) Kinds() model.Kinds {
	kinds := e.Note.Change.Kinds()
	if e.isExcused {
		return kinds &^ model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation)
	}
	return kinds
}

func (e Entry) has(kind model.Kind) bool { return e.Kinds().Has(kind) }

func newPlan(request Request, from, to *model.Release) *Plan {
	library := request.Library
	order := lineageOf(library)
	p := &Plan{
		From:    from,
		To:      to,
		library: library,
		profile: catalog.For(to),
		from:    order.contentsOf(from),
		to:      order.contentsOf(to),
		yanked:  isYanked(library, to),
		isMajor: request.Step.isMajor(from.Version, to.Version),
	}
	p.later = p.laterReleases()
	return p
}

// sortChanges puts each change in its list, and gives those of From's that To may lack.
func (p *Plan) sortChanges(watched []string) (unsure []*model.Note) {
	repeating := repeatingLines(p.library, p.to)
	breaking := p.breakingMajors()
	p.Changes = make([]Entry, 0, p.mostGained())
	for _, change := range p.library.Changes {
		yours := p.from.first(change)
		theirs := p.to.first(change)
		switch {
		case yours == nil && theirs != nil:
			p.Changes = append(p.Changes, gainedEntry(theirs, watched, breaking, repeating))
		case yours != nil && p.gained(change) != nil:
			p.AlreadyHave = append(p.AlreadyHave, Entry{
				Note:   p.gained(change),
				Part:   AlreadyHave,
				Yours:  yours.Release,
				Remark: "yours since " + yours.Release.Label(),
			})
		case theirs != nil:
		case yours != nil && p.returnOf(change) != nil:
			p.Lost = append(p.Lost, lostEntry(yours, p.returnOf(change)))
		default:
			p.advise(change, yours)
			if yours != nil && p.mayLack(yours) {
				unsure = append(unsure, yours)
			}
		}
	}
	for _, entries := range [][]Entry{p.Changes, p.AlreadyHave, p.Lost, p.Advisories} {
		slices.SortStableFunc(entries, byUrgency)
	}
	return unsure
}

// mostGained spares a huge plan the growing of its list.
func (p *Plan) mostGained() int {
	count := 0
	for _, release := range p.gainedReleases() {
		count += len(release.Notes)
	}
	return min(count, len(p.library.Changes))
}

// gainedEntry leaves a watched change in its own part if that is urgent.
func gainedEntry(note *model.Note, watched []string, breaking, repeating lineSet) Entry {
	entry := Entry{Note: note, Part: partOf(note.Change)}
	entry.Watched = slices.ContainsFunc(note.Change.Notes, func(note *model.Note) bool { return mentions(note, watched) })
	switch {
	case entry.Part.IsUrgent():
	case changesWithMajor(note, breaking):
		entry.Part = ActionRequired
		entry.Remark = "a major release, so it may break"
	case entry.Watched:
		entry.Part = Watched
	}
	if onlyInPrerelease(note.Change, repeating) {
		entry.Remark = "listed only in a pre-release"
	}
	return entry
}

// lineSet has the names of some lines.
type lineSet map[string]bool

func (p *Plan) gains(release *model.Release) bool {
	return p.to[release.Rank()] && !p.from[release.Rank()]
}

// gainedReleases run oldest first.
func (p *Plan) gainedReleases() []*model.Release {
	var gained []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if p.gains(release) {
			gained = append(gained, release)
		}
	}
	return gained
}

// gained gives the change's newest note in a release that is gained, or nil.
func (p *Plan) gained(change *model.Change) *model.Note {
	for _, note := range change.Notes {
		if p.gains(note.Release) {
			return note
		}
	}
	return nil
}

// Standing says what a release that lists a change means to the plan's user, or "" if nothing.
func (p *Plan) Standing(release *model.Release) string {
	switch {
	case p.from[release.Rank()]:
		return "you have it"
	case p.to[release.Rank()]:
		return "comes with the upgrade"
	case release.SharesLine(p.To):
		return "after your target"
	case release.SharesLine(p.From):
		return "after your version"
	}
	return ""
}
