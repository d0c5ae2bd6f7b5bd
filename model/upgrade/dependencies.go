package upgrade

import (
	"cmp"
	"maps"
	"slices"

	"changelens/model"
)

// history is the bumps of one module that bear on a plan. Each is the first or the last of its sort.
type history struct {
	// lastOwn is in From, on From's line.
	lastOwn *model.Note
	// firstLeft is in From and not in To.
	firstLeft               *model.Note
	firstGained, lastGained *model.Note
	// firstLater is after To on its line, so it starts from the version that To has.
	firstLater *model.Note
}

// netDependencies fills Dependencies, and names the modules that From moved and whose version in To no note gives.
func (p *Plan) netDependencies() (unknown []string) {
	histories := p.histories()
	for _, module := range slices.Sorted(maps.Keys(histories)) {
		h := histories[module]
		if h.firstLeft != nil && h.lastGained == nil && h.firstLater == nil {
			unknown = append(unknown, module)
		} else if note := h.net(); note != nil {
			p.Dependencies = append(p.Dependencies, Entry{Note: note, Part: Dependencies})
		}
	}
	return unknown
}

// bearing is how a release's bumps bear on a plan.
type bearing struct{ isOwn, isLeft, isGained, isLater bool }

func (p *Plan) histories() map[string]*history {
	histories := map[string]*history{}
	for _, release := range slices.Backward(p.library.Releases) {
		inFrom := p.from[release.Rank()]
		b := bearing{
			isOwn:    inFrom && release.SharesLine(p.From),
			isLeft:   inFrom && !p.to[release.Rank()],
			isGained: p.gains(release),
			isLater:  p.isLater(release),
		}
		if b == (bearing{}) {
			continue
		}
		for _, note := range release.Notes {
			if note.Bump == nil {
				continue
			}
			if histories[note.Bump.Module] == nil {
				histories[note.Bump.Module] = &history{}
			}
			histories[note.Bump.Module].add(note, b)
		}
	}
	return histories
}

func (h *history) add(note *model.Note, b bearing) {
	if b.isLater {
		h.firstLater = earlier(h.firstLater, note)
	}
	if b.isOwn {
		h.lastOwn = later(h.lastOwn, note)
	}
	if b.isLeft {
		h.firstLeft = earlier(h.firstLeft, note)
	}
	if b.isGained {
		h.firstGained = earlier(h.firstGained, note)
		h.lastGained = later(h.lastGained, note)
	}
}

// earlier and later take notes in release order. Within a release, whose notes may run either way,
// the versions show which bump follows which.
func earlier(have, next *model.Note) *model.Note {
	if have == nil || have.Release == next.Release && next.Bump.To == have.Bump.From {
		return next
	}
	return have
}

func later(have, next *model.Note) *model.Note {
	if have != nil && have.Release == next.Release && next.Bump.To != "" && next.Bump.To == have.Bump.From {
		return have
	}
	return next
}

// net gives a note that tells of the whole move, or nil if there is none.
func (h *history) net() *model.Note {
	if h.lastGained == nil && h.firstLeft == nil {
		return nil
	}
	note := *cmp.Or(h.lastGained, h.firstLeft)
	bump := model.Bump{Module: note.Bump.Module, From: cmp.Or(h.firstGained, h.firstLeft).Bump.From}
	if h.lastOwn != nil {
		bump.From = h.lastOwn.Bump.To
	}
	if h.lastGained != nil {
		bump.To = h.lastGained.Bump.To
	} else {
		bump.To = h.firstLater.Bump.From
	}
	if bump.From == bump.To {
		return nil
	}
	move := ": " + cmp.Or(bump.From, "new") + " → " + cmp.Or(bump.To, "dropped")
	note.Bump = &bump
	note.Title = ""
	note.Text = bump.Module + move
	note.Markdown = "`" + bump.Module + "`" + move
	note.Kinds = model.KindsOf(model.Dependency)
	return &note
}
