package fold

import (
	"slices"

	"changelens/model"
)

// joinListedBreaks joins a release's "Breaking changes" with the notes under its other headings that have their words.
// Tools that write a changelog from commits list each break so, and give no number for one that had no pull request.
func (f folder) joinListedBreaks() {
	type saying struct {
		release int32
		words   model.Fingerprint
	}
	breaks := map[saying]int{}
	for i, t := range f.traits {
		if t.statesBreak && !t.hasPR {
			breaks[saying{t.release, t.words}] = i
		}
	}
	for i, t := range f.traits {
		listed, isListed := breaks[saying{t.release, t.words}]
		if isListed && !t.statesBreak && slices.Equal(f.notes[listed].Areas, f.notes[i].Areas) {
			f.join(listed, i)
		}
	}
}
