package parse

import (
	"strings"

	"changelens/model"
)

// Section is a heading of a document with the text below it, up to the next heading of any level.
type Section struct {
	// Level is zero for what stands before the first heading.
	Level int
	// Title has no markup.
	Title string
	// Markdown is the text, whatever the file's format, with the link definitions that it uses.
	Markdown string
	Line     int
	// Kinds are those that the title states.
	Kinds model.Kinds
}

// Sections cuts a document that is no changelog, such as an upgrade guide, at its headings.
func Sections(file model.File, text string) ([]Section, error) {
	text = tidy(text)
	chosen := markdownFormat
	s := sample{extension: extensionOf(&file), head: text[:min(len(text), sampleBytes)]}
	s.markdownHeadings = hasMarkdownHeadings(s.head)
	for _, f := range []format{rstFormat, asciiDocFormat} {
		if f.detect(s) {
			chosen = f
		}
	}
	doc, err := chosen.document(text)
	if err != nil {
		return nil, err
	}
	var sections []Section
	for lines := doc.lines; len(lines) > 0; {
		section := Section{Line: int(lines[0].number)}
		if lines[0].class == headingLine {
			section.Level = int(lines[0].level)
			section.Title = headingText(lines[0].text)
			section.Kinds = kindsOfHeading(section.Title)
			lines = lines[1:]
		}
		end := 0
		for end < len(lines) && lines[end].class != headingLine {
			end++
		}
		body := strings.TrimSpace(joinLines("", trimBlank(lines[:end]), 0))
		section.Markdown = links{definitions: doc.definitions}.withDefinitions(body)
		if section.Level > 0 || body != "" {
			sections = append(sections, section)
		}
		lines = lines[end:]
	}
	return sections, nil
}
