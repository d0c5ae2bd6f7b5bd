// Package jsonform has the JSON of changes and plans, whose keys are a promise.
package jsonform

import (
	"io"

	"changelens/model"
	"changelens/model/markup"
)

// Change is a change with all its notes.
type Change struct {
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

// ChangeOf puts the note that stands for the change first.
func ChangeOf(first *model.Note) Change {
	change := Change{Notes: []note{noteOf(first)}, ByWording: first.Change.ByWording}
	for _, other := range first.Change.Notes {
		if other != first {
			change.Notes = append(change.Notes, noteOf(other))
		}
	}
	return change
}

// Changes gives the changes that the notes stand for, and never nil.
func Changes(notes []*model.Note) []Change {
	changes := make([]Change, len(notes))
	for i, first := range notes {
		changes[i] = ChangeOf(first)
	}
	return changes
}

// WriteChanges writes what Changes gives, holding one change at a time.
func WriteChanges(to io.Writer, notes []*model.Note) error {
	s := newStream(to)
	list(s, "", notes, ChangeOf)
	return s.end()
}

func noteOf(n *model.Note) note {
	out := note{
		Version: n.Release.Version.String(), Package: n.Release.Package, Pending: n.Release.Pending,
		Kinds: kindNames(n.Kinds), Inferred: kindNames(n.Inferred),
		Section: n.Section, Title: n.Title, Text: n.Text, Markdown: markup.Printable(n.Markdown),
		PRs: []pr{}, Links: []link{}, Authors: neverNil(n.Authors), SIGs: neverNil(n.SIGs), Areas: neverNil(n.Areas),
		File: n.File.Name, Line: n.Line,
	}
	for _, own := range n.PRs {
		out.PRs = append(out.PRs, pr{own.Number, own.URL})
	}
	for _, beside := range n.Links {
		out.Links = append(out.Links, link(beside))
	}
	return out
}

func kindNames(kinds model.Kinds) []string {
	names := []string{}
	for kind := range kinds.All() {
		names = append(names, kind.String())
	}
	return names
}

func neverNil(list []string) []string {
	if list == nil {
		return []string{}
	}
	return list
}

func nullable(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
