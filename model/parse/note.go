package parse

import (
	"cmp"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// draft is the Markdown of a note before its credit and labels are read.
type draft struct {
	title, markdown string
	line            int32
	prose           bool
}

func (r *reader) addNote(s section, d draft) {
	if isStock(d.markdown) && !strings.Contains(d.markdown, "\n") {
		return
	}
	note := &model.Note{Section: s.text, SIGs: s.sigs, Areas: s.areas, File: r.file, Line: int(d.line)}
	if d.title != "" {
		note.Title = headingText(d.title)
	}
	if d.prose && d.title != "" && s.area != "" && s.level > 0 {
		// A heading above prose is its title, not a component.
		note.Areas = s.areas[:max(0, len(s.areas)-1)]
	}

	markdown, tagged := d.markdown, model.Kinds(0)
	if credits := r.links.credits(markdown); len(credits) > 0 {
		markdown = r.sigLists.liftCredits(note, markdown, credits)
	} else {
		markdown, tagged = cutTags(markdown)
		if !d.prose {
			markdown = r.links.liftTrail(note, markdown)
		}
	}
	// The copy lets the file's text, a third of it download tables, be freed.
	note.Markdown = strings.Clone(r.links.withDefinitions(markdown))
	note.Text = markup.Plain(note.Markdown)
	if note.Text == "" && len(note.PRs) == 0 && (d.markdown != "" || note.Title == "") {
		return
	}
	note.Bump = bumpOf(note.Text, s)
	if !note.Credited && (note.Bump == nil || !s.kinds.Has(model.Dependency) || strings.Contains(markdown, "#")) {
		r.links.addMentions(note, d.title)
	}

	label := labelOf(note.Text, note.Markdown)
	note.Kinds = cmp.Or(tagged, s.kinds, label.kinds)
	if note.Kinds == 0 && !d.prose {
		note.Kinds = kindsOfWording(note, label)
	}
	if label.breaking {
		note.Kinds |= model.KindsOf(model.ActionRequired)
	}
	note.Kinds = cmp.Or(note.Kinds, model.KindsOf(model.Other)).With(impliedKinds(note))
	if !s.kinds.Has(model.Dependency) || note.Bump == nil {
		r.addScopes(note, label)
	}
	r.release.Notes = append(r.release.Notes, note)
}

// impliedKinds gives the kinds that a note's words give it under any heading.
func impliedKinds(note *model.Note) model.Kinds {
	var kinds model.Kinds
	for _, text := range [...]string{note.Title, note.Text} {
		if firstCVE(text) != "" {
			kinds |= model.KindsOf(model.Security)
		}
		if saysActionRequired(text) {
			kinds |= model.KindsOf(model.ActionRequired)
		}
	}
	return kinds
}

// nearby is how many words before "action required" a "no" still denies it.
const nearby = 3

func saysActionRequired(text string) bool {
	if !strings.Contains(text, "quired") && !strings.Contains(text, "QUIRED") {
		return false
	}
	words := wordsOf(text)
	for i := 0; i+1 < len(words); i++ {
		if words[i] != "action" || words[i+1] != "required" {
			continue
		}
		denied := false
		for _, word := range words[max(0, i-nearby):i] {
			denied = denied || word == "no"
		}
		if !denied {
			return true
		}
	}
	return false
}
