// Package model holds the nouns of changelogs: versions, kinds, notes, releases, changes and the library of them all.
package model

import (
	"strings"

	"changelens/model/markup"
)

// Note is one entry as written in one release.
type Note struct {
	Release *Release
	Change  *Change

	// Section is the nearest heading, as written.
	Section string
	Title   string
	// TitleMarkdown is a guide's Title as written, if that marks something as code.
	TitleMarkdown string
	// Text is plain: no markup, bullets, link addresses or credit.
	Text     string
	Markdown string

	// PRs are the note's own; those that it only mentions are not here.
	PRs     []PR
	Authors []string
	SIGs    []string
	Areas   []string
	// Links are those that stood beside the text: commits and design documents.
	Links []Link

	Advisory *Advisory
	Bump     *Bump

	File   *File
	Line   int
	Origin Origin
	Kinds  Kinds
	// Inferred are those of Kinds that were read from the wording, and that no heading, tag or label states.
	Inferred Kinds
	// Credited says that the PRs come from a credit, which names an author too.
	Credited bool
}

// Stated gives the kinds that a heading, a tag or a label gives it, and not only its wording.
func (n *Note) Stated() Kinds { return n.Kinds &^ n.Inferred }

// StatesBreak reports whether its authors call it breaking.
func (n *Note) StatesBreak() bool { return n.Stated().Has(ActionRequired) }

// Summary gives the title and the text on one line.
func (n *Note) Summary() string {
	text := strings.Join(strings.Fields(n.Text), " ")
	switch {
	case n.Title == "":
		return text
	case text == "" || n.Advisory != nil:
		return n.Title
	default:
		return strings.TrimSuffix(n.Title, ":") + ": " + text
	}
}

// Body gives the note's text for rendering, with bare addresses and #numbers made links.
func (n *Note) Body() []markup.Block {
	blocks := markup.Parse(n.Markdown)
	markup.Linkify(blocks, n.File.referenceURL)
	return blocks
}

// Link is a labelled address.
type Link struct{ Label, URL string }

// Advisory is what a section on a CVE says.
type Advisory struct {
	ID string
	// Rating is such as "High 7.2", or empty.
	Rating  string
	FixedIn []Version
}

// Bump is a module's move between versions. From is empty for a new module, To for a dropped one.
type Bump struct{ Module, From, To string }
