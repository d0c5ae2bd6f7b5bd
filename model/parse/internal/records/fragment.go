package records

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	ticketFields    = vocab.SetOf("issue, issues, pr, prs")
	authorFields    = vocab.SetOf("author, authors")
	componentFields = vocab.SetOf("component, project")
)

// Fragment reads the documents of a file that waits for its release. Each is one entry with a kind, as changie writes
// it, or has lists that are named after their kinds, as Ansible's do.
func Fragment(documents Value) *outline.Outline {
	r := reader{Outline: outline.New()}
	r.WholeEntries = true
	r.Fragment = true
	r.AddRelease(headings.Release{Version: model.Unreleased()}, 1)
	for _, v := range documents.Inner {
		kind, text := v.field(kindFields), v.field(textFields)
		if kind.Text == "" || text.Text == "" {
			r.addIntroduction(v)
			r.addEntries(v, "")
			continue
		}
		r.addEntry(labelOf(vocab.Phrase(kind.Text)), entryText(v), text.Line)
		r.Facts[text.Line] = factsOf(v)
	}
	return r.Outline
}

func factsOf(entry Value) outline.Facts {
	var facts outline.Facts
	for _, word := range entry.wordsUnder(ticketFields) {
		if number, ok := credits.NumberOf(strings.TrimPrefix(word, "#")); ok {
			facts.Tickets = append(facts.Tickets, number)
		}
	}
	for _, word := range entry.wordsUnder(authorFields) {
		facts.Authors = lists.With(facts.Authors, strings.TrimPrefix(word, "@"))
	}
	if component := entry.field(componentFields).Text; component != "" {
		facts.Areas = []string{labels.AreaID(syntax.OneLine(component))}
	}
	return facts
}

// wordsUnder gives the words in the fields of these names, which may be lists or lie deeper.
func (v Value) wordsUnder(names vocab.Set) []string {
	var words []string
	for _, field := range v.Inner {
		if !names[vocab.Phrase(field.Key)] {
			words = append(words, field.wordsUnder(names)...)
			continue
		}
		for _, item := range append([]Value{field}, field.Inner...) {
			words = append(words, strings.Fields(strings.ReplaceAll(item.Text, ",", " "))...)
		}
	}
	return words[:min(len(words), lists.MaxPerNote)]
}
