package upgrade

import (
	"slices"

	"changelens/model"
)

func (p *Plan) isLater(release *model.Release) bool {
	return release.Version.Compare(p.To.Version) > 0 && release.Line() == p.To.Line()
}

func (p *Plan) laterReleases() []*model.Release {
	var later []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if p.isLater(release) {
			later = append(later, release)
		}
	}
	return later
}

// returnOf gives the first release after To, on its line, that lists the change. Dates alone bring nothing back.
func (p *Plan) returnOf(change *model.Change) *model.Release {
	for _, note := range slices.Backward(change.Notes) {
		if p.isLater(note.Release) {
			return note.Release
		}
	}
	return nil
}

// mayLack reports whether something suggests that To lacks a change of From's, which no release of its line lists.
func (p *Plan) mayLack(yours *model.Note) bool {
	if yours.Bump != nil || yours.Release.Package != p.To.Package {
		return false
	}
	newest := yours.Change.Notes[0].Release
	return !p.To.Date.IsZero() && yours.Release.Date.After(p.To.Date) || newest.Version.Compare(p.To.Version) > 0
}

func (p *Plan) recommend() *model.Release {
	var last *model.Release
	for _, entry := range p.Lost {
		if last == nil || entry.later.Version.Compare(last.Version) > 0 {
			last = entry.later
		}
	}
	if last == nil {
		return nil
	}
	return p.firstUsable(last.Version)
}

// firstUsable gives the first release after To on its line, from a version on, that is out and not yanked, or nil.
func (p *Plan) firstUsable(version model.Version) *model.Release {
	at, _ := slices.BinarySearchFunc(p.later, version, func(r *model.Release, v model.Version) int { return r.Version.Compare(v) })
	for _, release := range p.later[at:] {
		if !release.Pending && !isYanked(p.library, release) {
			return release
		}
	}
	return nil
}
