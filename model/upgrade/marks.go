package upgrade

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
)

// Mark names a reviewed change in a way that outlasts a refresh. Marks are stored, so their form must not change.
// One with a PR goes by its place among that PR's notes, and one without by its words alone.
type Mark string

// MarksOf gives a mark for each note of the change that a note stands for. The change is reviewed if any is set.
func MarksOf(shown *model.Note) []Mark {
	// The note that sums up a module's bumps is not among its change's own.
	if !slices.Contains(shown.Change.Notes, shown) {
		return []Mark{markOf(shown)}
	}
	var marks []Mark
	for _, note := range shown.Change.Notes {
		marks = append(marks, markOf(note))
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

func markOf(note *model.Note) Mark {
	switch {
	case note.Advisory != nil:
		return Mark(note.Advisory.ID)
	case note.Bump != nil:
		return Mark("bump " + note.Bump.Module + " " + note.Bump.From + " " + note.Bump.To)
	case len(note.PRs) > 0:
		// One PR may have several notes in a release; their order tells them apart, as their words may change.
		place := 0
		for _, other := range note.Release.Notes {
			if other == note {
				break
			}
			if len(other.PRs) > 0 && other.PRs[0].Number == note.PRs[0].Number {
				place++
			}
		}
		return Mark("pr " + strconv.Itoa(note.PRs[0].Number) + " " + note.Release.Name() + " " + strconv.Itoa(place))
	}
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(note.Title+" "+note.Text), " ")))
	return Mark("text " + note.Release.Name() + " " + hex.EncodeToString(sum[:8]))
}
