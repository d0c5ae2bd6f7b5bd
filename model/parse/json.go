package parse

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// jsonNote is an entry in Kubernetes' release-notes JSON.
type jsonNote struct {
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

const notNotes = "it is not release notes, which are a JSON object keyed by PR number"

// JSON reads one release of Kubernetes' JSON notes. Its version comes from the file's name.
func JSON(file model.File, text string) ([]*model.Release, error) {
	release := &model.Release{Version: versionInName(&file), LabelsOnly: true, File: &file}
	decoder := json.NewDecoder(strings.NewReader(text))
	lineNumber, counted := 1, 0
	advance := func(offset int64) {
		end := max(counted, min(len(text), int(offset)))
		lineNumber, counted = lineNumber+strings.Count(text[counted:end], "\n"), end
	}
	fail := func(err error) error {
		var wrongType *json.UnmarshalTypeError
		switch {
		case err == nil || errors.As(err, &wrongType):
			return &LineError{lineNumber, notNotes}
		case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
			advance(int64(len(text)))
			return &LineError{lineNumber, "the JSON is cut off"}
		}
		return &LineError{lineNumber, "the JSON is broken here or just below: " + err.Error()}
	}

	if open, err := decoder.Token(); open != json.Delim('{') {
		return nil, fail(err)
	}
	for decoder.More() {
		token, err := decoder.Token()
		advance(decoder.InputOffset())
		key, _ := token.(string)
		number, numbered := numberOf(cmp.Or(key, "0"))
		if !numbered {
			return nil, fail(err)
		}
		entry := jsonNote{Number: number}
		if err := decoder.Decode(&entry); err != nil {
			return nil, fail(err)
		}
		if version, ok := model.ParseVersion(entry.Version); ok && release.Version.Places() == 0 {
			release.Version = version
		}
		if !entry.DoNotPublish {
			release.Notes = append(release.Notes, entry.note(&file, lineNumber))
		}
	}
	if _, err := decoder.Token(); err != nil {
		return nil, fail(err)
	}
	return []*model.Release{release}, nil
}

func (entry jsonNote) note(file *model.File, lineNumber int) *model.Note {
	note := &model.Note{Markdown: strings.TrimSpace(entry.Text), File: file, Line: lineNumber, Kinds: model.KindsOf(model.Other)}
	pr, linked := links{}.referenceAt(entry.URL, "")
	if !linked {
		pr = model.PR{Number: entry.Number}
	}
	note.PRs, file.Repository = []model.PR{pr}, cmp.Or(file.Repository, pr.Repository())
	if note.Markdown == "" {
		note.Markdown = entry.Markdown
		if credits := (links{}).credits(entry.Markdown); len(credits) > 0 {
			note.Markdown = sigLists{}.liftCredits(note, entry.Markdown, credits)
		}
	}
	note.Text = markup.Plain(note.Markdown)
	if author := oneLine(entry.Author); author != "" {
		note.Authors, note.Credited = []string{author}, true
	}
	note.SIGs, note.Areas = labelIDs(entry.SIGs), labelIDs(entry.Areas)
	for _, name := range entry.Kinds {
		if kind, ok := model.ParseKind(name); ok {
			note.Kinds = note.Kinds.With(model.KindsOf(kind))
		} else {
			note.Kinds = note.Kinds.With(kindsOfWords(strings.Split(name, "-")))
		}
	}
	if entry.ActionRequired {
		note.Kinds = note.Kinds.With(model.KindsOf(model.ActionRequired))
	}
	inferKinds(note, urgentKinds(note.Text, note.Markdown), false)
	for _, document := range entry.Documentation {
		label := "Docs"
		if document.Type == "KEP" {
			label = "KEP"
		}
		if markup.SafeURL(document.URL) {
			note.Links = withItem(note.Links, model.Link{Label: label, URL: document.URL})
		}
	}
	return note
}

func labelIDs(names []string) []string {
	var ids []string
	for _, name := range names[:min(len(names), maxOwnPRs)] {
		if id := areaID(oneLine(name)); id != "" {
			ids = withItem(ids, id)
		}
	}
	return ids
}

func oneLine(text string) string { return strings.Join(strings.Fields(markup.Printable(text)), " ") }
