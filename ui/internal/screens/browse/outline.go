package browse

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/screen"
)

// outline groups notes by release and kind. It looks only around the rows that it is asked about.
type outline struct {
	notes []*model.Note
	// open shows a release's page, from the first of its notes that is listed.
	open func(*model.Note)
	// chapter and group are those that were last asked for.
	chapter list.Chapter
	group   list.Group
}

func (o *outline) of(row int) (list.Chapter, list.Group) {
	note := o.notes[row]
	if row < o.chapter.First || row >= o.chapter.First+o.chapter.Count {
		first, count := o.run(row, func(other *model.Note) bool { return other.Release == note.Release })
		o.chapter = list.Chapter{
			Title: note.Release.Label(),
			Aside: asideOf(note.Release),
			First: first,
			Count: count,
			Open:  func() { o.open(o.notes[first]) },
		}
	}
	if row < o.group.First || row >= o.group.First+o.group.Count {
		kind := note.Kinds.First()
		first, count := o.run(row, func(other *model.Note) bool {
			return other.Release == note.Release && other.Kinds.First() == kind
		})
		o.group = list.Group{
			Label:  kind.Label(),
			Colour: func(colours *look.Palette) look.Colour { return colours.Kind(kind) },
			First:  first,
			Count:  count,
		}
	}
	return o.chapter, o.group
}

// run gives the unbroken rows around one that are like it.
func (o *outline) run(row int, isAlike func(*model.Note) bool) (first, count int) {
	first = row
	for first > 0 && isAlike(o.notes[first-1]) {
		first--
	}
	end := row
	for end < len(o.notes) && isAlike(o.notes[end]) {
		end++
	}
	return first, end - first
}

func asideOf(release *model.Release) string {
	aside := screen.ReleaseDate(release)
	version := release.Version
	opensMajor := version.Number(0) > 0 && version.Number(1) == 0 && version.Number(2) == 0
	if opensMajor && version.Suffix() == "" {
		aside += " · major"
	}
	return strings.TrimPrefix(aside, " · ")
}
