package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
)

// Section is a heading of a document with the text below it, up to the next heading of any level.
type Section struct {
	// Level is zero for what stands before the first heading.
	Level int
	// Title has no markup.
	Title string
	// TitleMarkdown is the title as written, if that marks something as code.
	TitleMarkdown string
	// Markdown is the text, whatever the file's format, with the link definitions that it uses.
	Markdown string
	// Line is the heading's, and Lines are the file's for each line of Markdown but those definitions.
	Line  int
	Lines []int
	// Kinds are those that the title states.
	Kinds model.Kinds
}

// Sections cuts a document that is no changelog, such as an upgrade guide, at its headings.
func Sections(file model.File, text string) ([]Section, error) {
	o, err := outlineOf(format.NewDocument(&file, text), markupFormats)
	if err != nil {
		return nil, err
	}
	links := credits.Reader{Definitions: o.Definitions}
	var sections []Section
	for lines := range syntax.Runs(o.Lines, syntax.IsHeadingAt) {
		s := Section{Line: int(lines[0].Number)}
		if lines[0].IsHeading() {
			s.Level = int(lines[0].Level)
			s.Title = syntax.PlainTitle(lines[0].Text)
			if strings.Contains(lines[0].Text, "`") {
				s.TitleMarkdown = lines[0].Text
			}
			s.Kinds = labels.OfHeading(s.Title)
			lines = lines[1:]
		}
		s.Markdown = links.WithDefinitions(blocks.Markdown(lines))
		for _, l := range syntax.TrimGaps(lines) {
			s.Lines = append(s.Lines, int(l.Number))
		}
		if s.Level > 0 || s.Markdown != "" {
			sections = append(sections, s)
		}
	}
	return sections, nil
}
