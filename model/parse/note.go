package parse

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// draft is a note before its credit and labels are read.
type draft struct {
	title, markdown string
	line            int32
	// prose says that it is no entry of a list, so that its last words are not lifted.
	// Its kind is guessed only if it opens as an entry does.
	prose bool
	// shape and number say how the page sets it.
	shape  model.Shape
	number uint16
	// lead is shown before it on the page, such as the kind that a table gave it.
	lead string
}

func (r *reader) addNote(s section, d draft) {
	piece := model.Piece{Shape: d.shape, Level: s.depth, Number: d.number}
	isPlainAside := r.outline.Plain && (boilerplate.IsLoneLabel(d.markdown) || boilerplate.OpensAside(d.markdown))
	if isPlainAside || boilerplate.IsStock(d.markdown) && !strings.Contains(d.markdown, "\n") {
		piece.Markdown = d.markdown
		r.addPiece(piece)
		return
	}
	note := r.newNote(s, d)
	markdown, tag := r.liftAround(note, d)
	piece.Signed = len(note.Authors) > 0
	facts := r.outline.Facts[d.line]
	r.addFacts(note, facts)

	said := r.repeats.contentOf(r.links.WithDefinitions(syntax.Unquoted(markdown)))
	note.Markdown = said.markdown
	note.Text = said.text
	isHeading := d.shape == model.Heading && note.Title != ""
	if note.Text == "" && len(note.PRs) == 0 && !isHeading {
		return
	}
	note.Bump = bumpOf(said, s)
	isListedModule := note.Bump != nil && s.kinds.Has(model.Dependency)
	if !note.Credited && len(facts.Tickets) == 0 && (!isListedModule || strings.Contains(markdown, "#")) {
		r.links.AddMentions(note, d.title)
	}

	r.settleKinds(note, said, cmp.Or(tag.Kinds|facts.Kinds, s.kinds), s)
	isEntry := !d.prose || note.Title == "" && opensWithChange(note.Text)
	inferKinds(note, said, r.withoutFalseAlarms(said, note), !isEntry)
	if r.earlier.have(note) {
		return
	}
	if !isListedModule {
		r.addScopes(note, said.prefix)
	}
	r.release.Notes = append(r.release.Notes, note)
	piece.Note = note
	piece.Markdown = d.lead + tag.Shown
	r.addPiece(piece)
}

// settleKinds gives a note the kinds that are stated: around it, or else by its prefix.
func (r *reader) settleKinds(note *model.Note, said *content, around model.Kinds, s section) {
	note.Kinds = cmp.Or(around, said.prefix.Kinds)
	if r.isMisfiledBump(note) {
		note.Kinds = model.KindsOf(model.Dependency)
	}
	if said.prefix.Breaking || said.taggedBreaking || s.kinds.Has(model.ActionRequired) {
		note.Kinds |= model.KindsOf(model.ActionRequired)
	}
	note.Kinds = r.narrowed(note, said.urgent) | warningsOf(said.prefix, note.Kinds)
}

func (r *reader) newNote(s section, d draft) *model.Note {
	note := &model.Note{Section: s.name, SIGs: s.sigs, Areas: s.areas, File: r.file, Line: int(d.line)}
	if d.title == "" {
		return note
	}
	note.Title = syntax.PlainTitle(d.title)
	if d.prose && s.own.Area != "" {
		// A heading above prose is its title, not a component.
		note.Areas = s.areas[:max(0, len(s.areas)-1)]
	}
	return note
}

// liftAround moves the tags before a note's words and the credit after them to the note, and gives what is left.
func (r *reader) liftAround(note *model.Note, d draft) (string, labels.Tag) {
	markdown, tag := labels.CutTicketTag(d.markdown)
	markdown, credited := r.links.LiftCredits(note, markdown)
	if credited {
		return markdown, tag
	}
	if tag.Kinds == 0 {
		markdown, tag = labels.CutTags(markdown)
	}
	if !d.prose {
		markdown = credits.LiftSignature(note, r.links.LiftTrail(note, markdown))
	}
	return markdown, tag
}

func (r *reader) addFacts(note *model.Note, facts outline.Facts) {
	for _, area := range facts.Areas {
		note.Areas = lists.With(note.Areas, area)
	}
	for _, number := range facts.Tickets {
		r.links.AddTicket(note, number)
	}
	note.Authors = append(note.Authors, facts.Authors...)
	note.Links = append(note.Links, facts.Links...)
}

func (r *reader) addScopes(note *model.Note, prefix labels.Prefix) {
	if prefix.Scope == "" {
		return
	}
	for scope := range strings.SplitSeq(prefix.Scope, ",") {
		switch id := labels.AreaID(scope); {
		case id == "":
		case prefix.Marked:
			note.Areas = lists.With(note.Areas, id)
		default:
			r.scopes[id] = append(r.scopes[id], note)
		}
	}
}

// settleScopes makes an area of each plain "word:" that begins enough notes.
func (r *reader) settleScopes() {
	const fewestUses = 3
	for _, id := range slices.Sorted(maps.Keys(r.scopes)) {
		if notes := r.scopes[id]; len(notes) >= fewestUses {
			for _, note := range notes {
				note.Areas = lists.With(note.Areas, id)
			}
		}
	}
}
