package saved

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/source"
	"changelens/model/upgrade"
)

const reviewFormat = 1

// Review is one source's watch list and reviewed marks.
type Review struct {
	header
	Source source.Source `json:"source"`
	Watch  []string      `json:"watch"`
	// Marks has the value true for each mark that is set.
	Marks map[upgrade.Mark]bool `json:"marks"`
}

// ReviewIn gives a source's review file in a configuration folder.
func ReviewIn(folder string, of source.Source) File[Review] {
	of = of.Absolute()
	hash := sha256.New()
	for _, location := range of {
		hash.Write([]byte(location + "\n"))
	}
	name := hex.EncodeToString(hash.Sum(nil)[:8]) + ".json"
	return File[Review]{filepath.Join(folder, "reviews", name), reviewFormat, func() Review {
		return Review{header: header{reviewFormat}, Source: of}
	}}
}

// Has reports whether the change that a note stands for is marked as reviewed.
func (r *Review) Has(note *model.Note) bool {
	return len(r.Marks) > 0 && slices.ContainsFunc(upgrade.MarksOf(note), func(mark upgrade.Mark) bool { return r.Marks[mark] })
}

// Mark marks changes as reviewed, or as not.
func (r *Review) Mark(notes []*model.Note, reviewed bool) {
	if r.Marks == nil {
		r.Marks = map[upgrade.Mark]bool{}
	}
	for _, note := range notes {
		for _, mark := range upgrade.MarksOf(note) {
			if r.Marks[mark] = true; !reviewed {
				delete(r.Marks, mark)
			}
		}
	}
}

// SetWatched puts a word on the watch list, or takes it off.
func (r *Review) SetWatched(word string, watched bool) {
	word = strings.Join(strings.Fields(word), " ")
	r.Watch = slices.DeleteFunc(slices.Clone(r.Watch), func(have string) bool { return strings.EqualFold(have, word) })
	if watched && word != "" {
		r.Watch = append(r.Watch, word)
	}
}
