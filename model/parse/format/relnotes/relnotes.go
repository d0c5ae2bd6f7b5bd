// Package relnotes reads the JSON of Kubernetes' release-notes tool: one release, as an object keyed by PR number.
package relnotes

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Format is that JSON.
type Format struct{}

// Detect goes by the extension.
func (Format) Detect(doc *format.Document) bool { return doc.Extension == ".json" }

type entry struct {
	Text           string   `json:"text"`
	Markdown       string   `json:"markdown"`
	Author         string   `json:"author"`
	URL            string   `json:"pr_url"`
	Number         int      `json:"pr_number"`
	Kinds          []string `json:"kinds"`
	SIGs           []string `json:"sigs"`
	Areas          []string `json:"areas"`
	ActionRequired bool     `json:"action_required"`
	DoNotPublish   bool     `json:"do_not_publish"`
	Version        string   `json:"release_version"`
	Documentation  []struct {
		URL  string `json:"url"`
		Type string `json:"type"`
	} `json:"documentation"`
}

// Read takes the version from the file's name, or else from the entries.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	release := &model.Release{Version: doc.NamedVersion(), LabelsOnly: true, File: doc.File}
	decoder := json.NewDecoder(strings.NewReader(doc.Text))
	at := position{text: doc.Text, line: 1}
	if open, err := decoder.Token(); open != json.Delim('{') {
		return nil, at.explain(err)
	}
	for decoder.More() {
		token, err := decoder.Token()
		at.advance(int(decoder.InputOffset()))
		key, _ := token.(string)
		number, numbered := credits.NumberOf(key)
		if !numbered {
			return nil, at.explain(err)
		}
		e := entry{Number: number}
		if err := decoder.Decode(&e); err != nil {
			return nil, at.explain(err)
		}
		if version, ok := model.ParseVersion(e.Version); ok && release.Version.Places() == 0 {
			release.Version = version
		}
		if !e.DoNotPublish {
			release.Notes = append(release.Notes, e.note(doc.File, at.line))
		}
	}
	if _, err := decoder.Token(); err != nil {
		return nil, at.explain(err)
	}
	return &outline.Outline{Releases: []*model.Release{release}}, nil
}

// position is how far the text is read.
type position struct {
	text         string
	offset, line int
}

func (p *position) advance(offset int) {
	offset = max(p.offset, min(len(p.text), offset))
	p.line += strings.Count(p.text[p.offset:offset], "\n")
	p.offset = offset
}

// explain takes a nil error for JSON of some other shape.
func (p *position) explain(err error) error {
	var cause string
	switch {
	case err == nil || errors.As(err, new(*json.UnmarshalTypeError)):
		cause = "it is not release notes, which are a JSON object keyed by PR number"
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		p.advance(len(p.text))
		cause = "the JSON is cut off"
	default:
		cause = "the JSON is broken here or just below: " + err.Error()
	}
	return &syntax.LineError{Line: p.line, Cause: cause}
}

func (e entry) note(file *model.File, line int) *model.Note {
	note := &model.Note{Markdown: strings.TrimSpace(e.Text), File: file, Line: line, Kinds: e.kinds(), Links: e.links()}
	var links credits.Reader
	pr, linked := links.ReferenceAt(e.URL, "")
	if !linked {
		pr = model.PR{Number: e.Number}
	}
	note.PRs = []model.PR{pr}
	file.Repository = cmp.Or(file.Repository, pr.Repository())
	if note.Markdown == "" {
		note.Markdown, _ = links.LiftCredits(note, e.Markdown)
	}
	note.Markdown = syntax.Unquoted(note.Markdown)
	note.Text = markup.Plain(note.Markdown)
	if author := syntax.OneLine(e.Author); author != "" {
		note.Authors = []string{author}
		note.Credited = true
	}
	note.SIGs = idsOf(e.SIGs)
	note.Areas = idsOf(e.Areas)
	return note
}

func (e entry) kinds() model.Kinds {
	kinds := model.KindsOf(model.Other)
	for _, name := range e.Kinds {
		if kind, ok := model.ParseKind(name); ok {
			kinds = kinds.With(model.KindsOf(kind))
		} else {
			kinds = kinds.With(labels.OfWords(strings.Split(name, "-")))
		}
	}
	if e.ActionRequired {
		kinds = kinds.With(model.KindsOf(model.ActionRequired))
	}
	return kinds
}

func (e entry) links() []model.Link {
	var links []model.Link
	for _, document := range e.Documentation {
		link := model.Link{Label: "Docs", URL: document.URL}
		if document.Type == "KEP" {
			link.Label = "KEP"
		}
		if markup.SafeURL(link.URL) {
			links = lists.With(links, link)
		}
	}
	return links
}

func idsOf(names []string) []string {
	var ids []string
	for _, name := range names[:min(len(names), lists.MaxPerNote)] {
		if id := labels.AreaID(syntax.OneLine(name)); id != "" {
			ids = lists.With(ids, id)
		}
	}
	return ids
}
