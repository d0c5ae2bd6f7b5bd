package export

import (
	"encoding/json"
	"io"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

type jsonRelease struct {
	Version    string  `json:"version"`
	Package    string  `json:"package,omitempty"`
	Date       *string `json:"date"`
	Prerelease bool    `json:"prerelease"`
	Yanked     bool    `json:"yanked"`
	Notes      int     `json:"notes"`
}

type jsonChange struct {
	Notes     []jsonNote `json:"notes"`
	ByWording bool       `json:"by_wording,omitempty"`
	Part      string     `json:"part,omitempty"`
	Remark    string     `json:"remark,omitempty"`
	Reviewed  bool       `json:"reviewed,omitempty"`
}

type jsonNote struct {
	Version  string     `json:"version"`
	Package  string     `json:"package,omitempty"`
	Kinds    []string   `json:"kinds"`
	Section  string     `json:"section"`
	Title    string     `json:"title"`
	Text     string     `json:"text"`
	Markdown string     `json:"markdown"`
	PRs      []jsonPR   `json:"prs"`
	Authors  []string   `json:"authors"`
	SIGs     []string   `json:"sigs"`
	Areas    []string   `json:"areas"`
	Links    []jsonLink `json:"links"`
	File     string     `json:"file"`
	Line     int        `json:"line"`
}

type jsonPR struct {
	Number int    `json:"number"`
	URL    string `json:"url"`
}

type jsonLink struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

type jsonPlan struct {
	From         string       `json:"from"`
	To           string       `json:"to"`
	Changes      []jsonChange `json:"changes"`
	AlreadyHave  []jsonChange `json:"already_have"`
	Lost         []jsonChange `json:"lost"`
	Advisories   []jsonChange `json:"advisories"`
	Recommended  *string      `json:"recommended"`
	Dependencies []jsonBump   `json:"dependencies"`
	Missing      []string     `json:"missing"`
}

type jsonBump struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
}

func writeJSON[T []jsonRelease | []jsonChange | jsonPlan](to io.Writer, value T) error {
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// changeJSON puts the note that stands for the change first.
func changeJSON(first *model.Note) jsonChange {
	change := jsonChange{Notes: []jsonNote{noteJSON(first)}, ByWording: first.Change.ByWording}
	for _, note := range first.Change.Notes {
		if note != first {
			change.Notes = append(change.Notes, noteJSON(note))
		}
	}
	return change
}

func noteJSON(note *model.Note) jsonNote {
	out := jsonNote{
		Version: note.Release.Version.String(), Package: note.Release.Package,
		Section: note.Section, Title: note.Title, Text: note.Text, Markdown: markup.Printable(note.Markdown),
		PRs: []jsonPR{}, Links: []jsonLink{}, Authors: neverNil(note.Authors), SIGs: neverNil(note.SIGs), Areas: neverNil(note.Areas),
		File: note.File.Name, Line: note.Line,
	}
	for kind := range note.Kinds.All() {
		out.Kinds = append(out.Kinds, kind.String())
	}
	for _, pr := range note.PRs {
		out.PRs = append(out.PRs, jsonPR(pr))
	}
	for _, link := range note.Links {
		out.Links = append(out.Links, jsonLink(link))
	}
	return out
}

func planJSON(plan *upgrade.Plan, reviewed Reviewed) jsonPlan {
	changes := func(entries []upgrade.Entry) []jsonChange {
		list := make([]jsonChange, len(entries))
		for i, entry := range entries {
			list[i] = changeJSON(entry.Note)
			list[i].Part, list[i].Remark, list[i].Reviewed = entry.Part.String(), entry.Remark, reviewed != nil && reviewed(entry.Note)
		}
		return list
	}
	out := jsonPlan{
		From: plan.From.Version.String(), To: plan.To.Version.String(),
		Changes: changes(plan.Changes), AlreadyHave: changes(plan.AlreadyHave), Lost: changes(plan.Lost), Advisories: changes(plan.Advisories),
		Dependencies: []jsonBump{}, Missing: neverNil(plan.Missing),
	}
	if plan.Recommended != nil {
		out.Recommended = nullable(plan.Recommended.Version.String())
	}
	for _, entry := range plan.Dependencies {
		bump := entry.Note.Bump
		out.Dependencies = append(out.Dependencies, jsonBump{bump.Module, bump.From, bump.To})
	}
	return out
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
