package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// earlierSections finds the notes that a release lists again, under a second heading of the same name.
type earlierSections struct {
	names []string
	// notes has the release's first so many notes. It is filled only once a name repeats.
	notes   map[placedText]*model.Note
	indexed int
}

type placedText struct{ section, markdown string }

// enter is told of each heading, and of the notes above it.
func (e *earlierSections) enter(name string, above []*model.Note) {
	const mostCompared = 64
	if len(e.names) < mostCompared && !slices.Contains(e.names, name) {
		e.names = append(e.names, name)
		return
	}
	if e.notes == nil {
		e.notes = map[placedText]*model.Note{}
	}
	for _, note := range above[e.indexed:] {
		e.notes[placedText{note.Section, note.Markdown}] = note
	}
	e.indexed = len(above)
}

// have reports whether the note stood under an earlier heading of the same name.
func (e *earlierSections) have(note *model.Note) bool {
	twin := e.notes[placedText{note.Section, note.Markdown}]
	if twin == nil || note.Section == "" {
		return false
	}
	samePlace := twin.Title == note.Title && twin.Kinds == note.Kinds
	sameParts := slices.Equal(twin.SIGs, note.SIGs) && slices.Equal(twin.Areas, note.Areas)
	return samePlace && sameParts && slices.Equal(twin.PRs, note.PRs)
}

// dropSummaries keeps a note that stands under both "Summary" and "Details" only where it is told in full.
func (r *reader) dropSummaries() {
	const mostCompared = 8
	notes := r.release.Notes
	if !slices.ContainsFunc(notes, isSummary) {
		return
	}
	details := map[int][]*model.Note{}
	worded := map[string]*model.Note{}
	for _, note := range notes {
		if isSummary(note) {
			continue
		}
		worded[firstLine(note)] = note
		for _, pr := range note.PRs {
			if len(details[pr.Number]) < mostCompared {
				details[pr.Number] = append(details[pr.Number], note)
			}
		}
	}
	r.demote(func(note *model.Note) bool {
		if !isSummary(note) {
			return false
		}
		full := worded[note.Text]
		for _, pr := range note.PRs {
			ends := func(detail *model.Note) bool { return strings.HasSuffix(note.Text, firstLine(detail)) }
			if at := slices.IndexFunc(details[pr.Number], ends); at >= 0 {
				full = details[pr.Number][at]
			}
		}
		return full != nil && note.Kinds&model.UrgentKinds&^full.Kinds == 0
	})
}

func isSummary(note *model.Note) bool { return strings.EqualFold(note.Section, "summary") }

func firstLine(note *model.Note) string {
	line, _, _ := strings.Cut(note.Text, "\n")
	return line
}

// demote takes notes from the release. They stay on its page, as text.
func (r *reader) demote(isNoNote func(*model.Note) bool) {
	demoted := map[*model.Note]bool{}
	r.release.Notes = slices.DeleteFunc(r.release.Notes, func(note *model.Note) bool {
		demoted[note] = isNoNote(note)
		return demoted[note]
	})
	for i, piece := range r.page.pieces {
		if demoted[piece.Note] {
			r.page.pieces[i].Markdown += piece.Note.Markdown
			r.page.pieces[i].Note = nil
		}
	}
}
