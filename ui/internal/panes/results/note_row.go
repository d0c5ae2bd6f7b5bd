package results

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
)

// TextOf gives a note's deciding words, or as much more of it as it takes to show a hit.
func TextOf(note *model.Note, deciding string) list.Text {
	ways := []string{deciding, note.Summary()}
	if note.Advisory != nil {
		ways = append(ways, ways[1]+": "+strings.Join(strings.Fields(note.Text), " "))
	}
	return list.Text{Ways: ways, Title: note.Title, Markdown: note.Markdown}
}

// Leading gives the most urgent of some kinds. That something is gone outweighs its having been deprecated.
func Leading(kinds model.Kinds) model.Kind {
	if kinds.First() == model.Deprecation && kinds.Has(model.Removal) {
		return model.Removal
	}
	return kinds.First()
}

// TagsOf gives the most urgent of some kinds, and the one that explains why they pass the ticked kinds.
func TagsOf(kinds, ticked model.Kinds, colours *look.Palette) []list.Tag {
	first := Leading(kinds)
	tags := []list.Tag{{Label: first.Label(), Colour: colours.Kind(first)}}
	if both := kinds & ticked; both != 0 && !both.Has(first) {
		tags = append(tags, list.Tag{Label: both.First().Label(), Colour: colours.Kind(both.First())})
	}
	return tags
}

// AreaFact gives the note's area, where nothing else in its row says what it is about.
func AreaFact(note *model.Note) []string {
	if len(note.Areas) == 0 || len(note.SIGs) > 0 || note.Release.Package != "" {
		return nil
	}
	opening := strings.ToLower(strings.TrimLeft(note.Text, "(["))
	if strings.HasPrefix(opening, note.Areas[0]) {
		return nil
	}
	return note.Areas[:1]
}
