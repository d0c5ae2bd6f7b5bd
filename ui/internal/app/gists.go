package app

import (
	"changelens/model"
	"changelens/model/guide"
)

// gist is what the panes need of an urgent note, and is slow to find.
type gist struct {
	deciding string
	guides   []model.Link
	named    []model.Named
}

// readGists does ahead what would take a sixth of the time to open a release.
func (p *Project) readGists() {
	const most = 20_000 // of the newest, which bounds the time and the memory
	if p.gists.Load() != nil {
		return
	}
	gists := map[*model.Note]*gist{}
	for _, note := range p.Library.Notes {
		if note.Kinds&model.UrgentKinds != 0 && len(gists) < most {
			gists[note] = &gist{note.Deciding(), guide.Links(note), p.Subjects().Named(note)}
		}
	}
	p.gists.Store(&gists)
}

// gistOf gives nil for a note that has not been read ahead.
func (p *Project) gistOf(note *model.Note) *gist {
	if gists := p.gists.Load(); gists != nil {
		return (*gists)[note]
	}
	return nil
}

// Deciding is the note's own method, but quicker for one of the project's.
func (p *Project) Deciding(note *model.Note) string {
	if known := p.gistOf(note); known != nil {
		return known.deciding
	}
	return note.Deciding()
}

// GuideLinks is guide.Links, but quicker for one of the project's notes.
func (p *Project) GuideLinks(note *model.Note) []model.Link {
	if known := p.gistOf(note); known != nil {
		return known.guides
	}
	return guide.Links(note)
}
