package results

import "changelens/model"

// twins finds notes again after their file has been read anew.
type twins struct {
	notes []*model.Note
	same  map[noteKey]int
}

type noteKey struct{ release, title, text string }

func keyOf(note *model.Note) noteKey { return noteKey{note.Release.Name(), note.Title, note.Text} }

func newTwins(notes []*model.Note) twins {
	t := twins{notes, map[noteKey]int{}}
	for row, shown := range notes {
		if shown == nil {
			continue
		}
		// A refresh may bring a newer note of the change, which then stands for it.
		for _, note := range shown.Change.Notes {
			t.same[keyOf(note)] = row
		}
		t.same[keyOf(shown)] = row
	}
	return t
}

// nearest gives the row with the same words, or else with the same PR,
// or else on the nearest line of its release; or -1.
func (t twins) nearest(old *model.Note) int {
	if row, found := t.same[keyOf(old)]; found {
		return row
	}
	best := -1
	least := 0
	release := old.Release.Name()
	for row, note := range t.notes {
		if note == nil || note.Release.Name() != release {
			continue
		}
		if len(note.PRs) > 0 && len(old.PRs) > 0 && note.PRs[0] == old.PRs[0] {
			return row
		}
		if distance := max(note.Line-old.Line, old.Line-note.Line); best < 0 || distance < least {
			best = row
			least = distance
		}
	}
	return best
}
