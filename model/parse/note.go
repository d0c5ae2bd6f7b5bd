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

// content is what a note's Markdown says wherever it stands. Releases that repeat a note share it.
type content struct {
	markdown, text string
	urgent         model.Kinds
}

func (r *reader) contentOf(markdown string) content {
	c, known := r.contents[markdown]
	if known {
		return c
	}
	// The copy lets the file's text, a third of it download tables, be freed.
	c.markdown = strings.Clone(markdown)
	c.text = markup.Plain(c.markdown)
	c.urgent = urgentKinds(c.text, c.markdown)
	r.contents[c.markdown] = c
	return c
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

	markdown, tagged := cutTicketTag(d.markdown)
	if credits := r.links.credits(markdown); len(credits) > 0 {
		markdown = r.sigLists.liftCredits(note, markdown, credits)
	} else {
		if tagged == 0 {
			markdown, tagged = cutTags(markdown)
		}
		if !d.prose {
			markdown = liftSignature(note, r.links.liftTrail(note, markdown))
		}
	}
	tagged |= r.state(note)
	said := r.contentOf(r.links.withDefinitions(markdown))
	note.Markdown, note.Text = said.markdown, said.text
	if note.Text == "" && len(note.PRs) == 0 && (d.markdown != "" || note.Title == "") {
		return
	}
	note.Bump = bumpOf(note.Text, s)
	if !note.Credited && len(r.doc.facts[d.line].tickets) == 0 && (note.Bump == nil || !s.kinds.Has(model.Dependency) || strings.Contains(markdown, "#")) {
		r.links.addMentions(note, d.title)
	}

	label := labelOf(note.Text, note.Markdown)
	note.Kinds = cmp.Or(tagged, s.kinds, label.kinds)
	if label.breaking || s.kinds.Has(model.ActionRequired) {
		note.Kinds |= model.KindsOf(model.ActionRequired)
	}
	inferKinds(note, said.urgent, d.prose)
	if !s.kinds.Has(model.Dependency) || note.Bump == nil {
		r.addScopes(note, label)
	}
	r.release.Notes = append(r.release.Notes, note)
}
