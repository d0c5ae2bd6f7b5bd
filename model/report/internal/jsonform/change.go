package jsonform

import (
	"changelens/model"
	"changelens/model/markup"
)

// change is a change with all its notes.
type change struct {
	Notes     []note `json:"notes"`
	ByWording bool   `json:"by_wording,omitempty"`
	Part      string `json:"part,omitempty"`
	Remark    string `json:"remark,omitempty"`
	Watched   bool   `json:"watched,omitempty"`
	Marks
}

// Marks are what the user has put on a change or a finding.
type Marks struct {
	Reviewed bool   `json:"reviewed,omitempty"`
	Starred  bool   `json:"starred,omitempty"`
	Comment  string `json:"comment,omitempty"`
}

type note struct {
	Version  string   `json:"version"`
	Package  string   `json:"package,omitempty"`
	Pending  bool     `json:"pending,omitempty"`
	Kinds    []string `json:"kinds"`
	Inferred []string `json:"inferred"`
	Section  string   `json:"section"`
	Title    string   `json:"title"`
	Text     string   `json:"text"`
	Markdown string   `json:"markdown"`
	PRs      []pr     `json:"prs"`
	Authors  []string `json:"authors"`
	SIGs     []string `json:"sigs"`
	Areas    []string `json:"areas"`
	Links    []link   `json:"links"`
	Origin   string   `json:"origin"`
	File     string   `json:"file"`
	Line     int      `json:"line"`
}

type pr struct {
	Number int    `json:"number"`
	URL    string `json:"url"`
}

type link struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// Changes writes the changes that the notes stand for.
func (s *Stream) Changes(notes []*model.Note) { list(s, "", notes, changeOf) }

// changeOf puts the note that stands for the change first.
func changeOf(first *model.Note) change {
	form := change{Notes: []note{noteOf(first)}, ByWording: first.Change.ByWording}
	for _, other := range first.Change.Notes {
		if other != first {
			form.Notes = append(form.Notes, noteOf(other))
		}
	}
	return form
}

func noteOf(n *model.Note) note {
	return note{
		Version:  n.Release.Version.String(),
		Package:  n.Release.Package,
		Pending:  n.Release.Pending,
		Kinds:    kindNames(n.Kinds),
		Inferred: kindNames(n.Inferred),
		Section:  n.Section,
		Title:    n.Title,
		Text:     n.Text,
		Markdown: markup.Printable(n.Markdown),
		PRs:      formsOf(n.PRs, func(own model.PR) pr { return pr{own.Number, own.URL} }),
		Authors:  neverNil(n.Authors),
		SIGs:     neverNil(n.SIGs),
		Areas:    neverNil(n.Areas),
		Links:    formsOf(n.Links, func(beside model.Link) link { return link(beside) }),
		Origin:   n.Origin.String(),
		File:     n.File.Name,
		Line:     n.Line,
	}
}

func kindNames(kinds model.Kinds) []string {
	names := []string{}
	for kind := range kinds.All() {
		names = append(names, kind.String())
	}
	return names
}
