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

// netDependencies also names the modules that From moved and whose version in To no note gives.
func (p *Plan) netDependencies() (entries []Entry, unknown []string) {
	histories := map[string]*history{}
	for _, release := range slices.Backward(p.library.Releases) {
		inFrom, inTo := p.from[release.Rank()], p.to[release.Rank()]
		own := inFrom && release.Line() == p.From.Line()
		isLater := p.isLater(release)
		if inFrom == inTo && !own && !isLater {
			continue
		}
		for _, note := range release.Notes {
			if note.Bump == nil {
				continue
			}
			h := cmp.Or(histories[note.Bump.Module], &history{})
			histories[note.Bump.Module] = h
			if isLater {
				h.firstLater = earlier(h.firstLater, note)
			}
			if own {
				h.lastOwn = later(h.lastOwn, note)
			}
			if inFrom && !inTo {
				h.firstLeft = earlier(h.firstLeft, note)
			} else if inTo && !inFrom {
				h.firstGained, h.lastGained = earlier(h.firstGained, note), later(h.lastGained, note)
			}
		}
	}
	for _, module := range slices.Sorted(maps.Keys(histories)) {
		h := histories[module]
		if h.firstLeft != nil && h.lastGained == nil && h.firstLater == nil {
			unknown = append(unknown, module)
		} else if note := h.net(); note != nil {
			entries = append(entries, Entry{Note: note, Part: Dependencies})
		}
	}
	return entries, unknown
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
	note.Bump, note.Title, note.Text, note.Markdown = &bump, "", bump.Module+move, "`"+bump.Module+"`"+move
	note.Kinds = model.KindsOf(model.Dependency)
	return &note
}
