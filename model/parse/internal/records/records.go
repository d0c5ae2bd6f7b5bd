// Package records reads a changelog that is kept as data. There is no standard for one, so it goes by the usual names
// of fields: a release has a version or stands under one, and its lists are named after their kind.
package records

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Value is a text, a list or a record.
type Value struct {
	// Key is its name in the record that holds it.
	Key  string
	Text string
	// Inner are a list's items or a record's fields, in the file's order.
	Inner []Value
	Line  int32
}

func (v Value) isRecord() bool { return len(v.Inner) > 0 && v.Inner[0].Key != "" }

// field gives the first field that has one of the names and holds text.
func (v Value) field(names vocab.Set) Value {
	for _, field := range v.Inner {
		if field.Text != "" && names[vocab.Phrase(field.Key)] {
			return field
		}
	}
	return Value{}
}

var (
	versionFields = vocab.SetOf("version, semver, release, tag")
	dateFields    = vocab.SetOf("date, release date, releasedate, released, released at, published")
	textFields    = vocab.SetOf(`description, summary, release summary, text, note, notes, message, body, title,
		change, changes, entry, content, subject, desc, msg, details, subtext`)
	kindFields   = vocab.SetOf("type, change type, kind, category, action, section")
	linkFields   = vocab.SetOf("link, url, pr, pull request, issue, ticket")
	yankedFields = vocab.SetOf("yanked, retracted")
	// idleFields hold no words on the changes.
	idleFields = vocab.SetOf(`fragments, authors, contributors, packager, files, assets, downloads, checksums, tags,
		links, urls, deb, rpm, platforms`)
	// plainLists only say that entries follow.
	plainLists = vocab.SetOf("changes, change, entries, items, notes, details, changelog, log, commits, objects, plugins")
)

// Outline finds the releases in a file's data. The language's name is for the message if there are none.
func Outline(root Value, language string) (*outline.Outline, error) {
	r := reader{Outline: outline.New()}
	r.WholeEntries = true
	r.findReleases(root, 0)
	if len(r.Starts) == 0 {
		const lack = "no entry has a version or a date, or stands under a version"
		return nil, fmt.Errorf("it is %s, but lists no releases: %s", language, lack)
	}
	return r.Outline, nil
}

type reader struct {
	*outline.Outline
	// label is the one that the last entry stands under.
	label string
}

func (r *reader) findReleases(v Value, depth int) {
	const deepest = 3
	for _, inner := range v.Inner {
		version := inner.field(versionFields)
		if heading, ok := headings.OfText(strings.ReplaceAll(inner.Key, "@", " ")); ok && heading.Name == "" {
			r.addRelease(heading, inner)
		} else if version.Text != "" {
			r.addRelease(r.HeadingOf(version.Text, version.Line), inner)
		} else if heading, ok := headings.OfDay(inner.field(dateFields).Text); ok && inner.Key == "" && depth > 0 {
			r.addRelease(heading, inner)
		} else if depth < deepest {
			r.findReleases(inner, depth+1)
		}
	}
}

func (r *reader) addRelease(heading headings.Release, v Value) {
	heading = heading.Dated(v.field(dateFields).Text)
	yanked := v.field(yankedFields).Text
	heading.Yanked = heading.Yanked || yanked != "" && yanked != "false"
	r.AddRelease(heading, v.Line)
	r.label = ""
	r.AddMarkdown(v.Text, v.Line)
	r.addIntroduction(v)
	r.addEntries(v, "")
}

// addIntroduction puts a release's summary first, wherever its field stands.
func (r *reader) addIntroduction(v Value) {
	for _, field := range v.Inner {
		if name := vocab.Phrase(field.Key); textFields[name] {
			r.AddMarkdown(field.Text, field.Line)
			if name == "changes" {
				r.addIntroduction(field)
			}
		}
	}
}

// addEntries adds what a list or a record holds, under a label that the names on the way to it give.
func (r *reader) addEntries(v Value, label string) {
	for _, inner := range v.Inner {
		name := vocab.Phrase(inner.Key)
		switch {
		case idleFields[name]:
		case inner.Key == "" && inner.isRecord():
			r.addRecord(inner, label)
		case inner.Key == "" && inner.Text != "":
			r.addEntry(label, inner.Text, inner.Line)
		case inner.Text != "":
			if !textFields[name] && labels.NamesKind(name) && isWords(inner.Text) {
				r.addEntry(labelOf(name), inner.Text, inner.Line)
			}
		case inner.Key == "" || plainLists[name]:
			r.addEntries(inner, label)
		case labels.NamesKind(label) && !labels.NamesKind(name):
			r.addEntries(inner, label)
		default:
			r.addEntries(inner, labelOf(name))
		}
	}
}

// isWords refuses a flag, and the address in a field such as "docs".
func isWords(text string) bool {
	isAddress := strings.Contains(text, "/") && !strings.Contains(text, " ")
	return text != "true" && text != "false" && !isAddress
}

var (
	nameFields     = vocab.SetOf("name")
	breakingFields = vocab.SetOf("breaking, breaking change")
)

// addRecord adds an entry that has fields, or a group of entries that has a kind.
func (r *reader) addRecord(v Value, label string) {
	if kind := v.field(kindFields); kind.Text != "" {
		label = labelOf(vocab.Phrase(kind.Text))
	}
	if v.field(breakingFields).Text == "true" {
		label = "Breaking changes"
	}
	if text := v.field(textFields); text.Text != "" {
		r.addEntry(label, entryText(v), text.Line)
	} else if only := v.Inner[0]; len(v.Inner) == 1 && only.Text != "" && !labels.NamesKind(vocab.Phrase(only.Key)) {
		r.addEntry(label, only.Key+": "+only.Text, only.Line) // a sentence with a colon, left unquoted
	}
	r.addEntries(v, label)
}

// entryText joins an entry's name, its texts and its link.
func entryText(v Value) string {
	var paragraphs []string
	for _, field := range v.Inner {
		if field.Text != "" && textFields[vocab.Phrase(field.Key)] {
			paragraphs = append(paragraphs, strings.TrimSpace(field.Text))
		}
	}
	if name := v.field(nameFields).Text; name != "" {
		paragraphs[0] = syntax.CodeSpan(name) + " - " + paragraphs[0]
	}
	if link := v.field(linkFields).Text; link != "" {
		if ascii.All(link, ascii.IsDigit) {
			link = "#" + link
		}
		paragraphs[0] += " (" + link + ")"
	}
	return strings.Join(paragraphs, "\n\n")
}

func labelOf(name string) string {
	if name == "modules" { // Ansible lists only the new ones
		return "New features"
	}
	_, first := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:first]) + name[first:]
}

func (r *reader) addEntry(label, markdown string, number int32) {
	if label != r.label {
		r.label = label
		r.AddLabel(label, number)
	}
	r.AddEntry(markdown, number)
}
