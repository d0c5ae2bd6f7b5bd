// Package guide reads upgrade guides, and puts what they say under the releases that they lead to.
//
// IsPath says which files to try, Read cuts one into sections, and Attach makes notes of them. Unread gives the guides
// that a plan's notes point to in vain.
package guide

import (
	"slices"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse"
	"changelens/model/wording"
)

// Guide is a file cut at its headings. It is never modified, so it may be attached more than once.
type Guide struct {
	file     model.File
	sections []parse.Section
}

// Read reads a guide in Markdown, reStructuredText, AsciiDoc or plain text.
func Read(file model.File, text string) (*Guide, error) {
	sections, err := parse.Sections(file, text)
	if err != nil {
		return nil, err
	}
	for i := range sections {
		sections[i].Markdown = withoutAdmonitions(sections[i].Markdown)
	}
	return &Guide{file, withTitle(withPlainHeadings(sections), text)}, nil
}

// Attach adds the guide's notes to the releases that they lead to, before those are folded into a library.
// It gives how many it added. It makes no release: what leads to none of these is left out, as is a page that names
// no version.
func (g *Guide) Attach(releases []*model.Release) int {
	releases = g.ownReleases(releases)
	if len(releases) == 0 {
		return 0
	}
	file := g.file
	if file.Repository == "" && releases[0].File != nil {
		file.Repository = releases[0].File.Repository
	}
	added := 0
	found := map[step]*model.Release{}
	for _, topic := range g.topics() {
		release, known := found[topic.step]
		if !known {
			release = topic.step.leadsTo(releases)
			found[topic.step] = release
		}
		if release != nil {
			notes := topic.notes(&file)
			release.Notes = append(release.Notes, notes...)
			added += len(notes)
		}
	}
	return added
}

// IsUnplaced reports whether the guide tells of code that is removed or renamed, and names no version for it.
func (g *Guide) IsUnplaced() bool {
	tellsOfRemoval := func(section parse.Section) bool {
		said := read(markup.Plain(section.Markdown), section.Markdown)
		return said.isConcrete && said.signals&wording.Removal != 0
	}
	return len(g.topics()) == 0 && slices.ContainsFunc(g.sections, tellsOfRemoval)
}
