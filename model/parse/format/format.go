// Package format says what a reader of one format does: text in, an outline out. Each has a folder below this one.
package format

import (
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is one way of writing a changelog. It only finds headings and entries; the interpreter reads them.
type Format interface {
	// Detect judges by the document's name and Head.
	Detect(doc *Document) bool
	// Read gives nil if the text turns out not to be of the format after all. The next format is then asked.
	Read(doc *Document) (*outline.Outline, error)
}

// Document is a file to be read.
type Document struct {
	File *model.File
	// Path has forward slashes, and no address's query or packer's extension.
	Path string
	// Extension is in lower case, with its dot.
	Extension string
	Text      string
	// Head is the start of the text.
	Head string
	// MarkdownHeadings says that the head has lines such as "## Fixed", or "# 1.2.0", which no comment would be.
	MarkdownHeadings bool
}

const headBytes = 16 << 10

// NewDocument tidies a file's text.
func NewDocument(file *model.File, text string) *Document {
	name, _, _ := strings.Cut(file.Name, "?")
	doc := &Document{File: file, Text: syntax.Tidy(text)}
	doc.Path = strings.TrimSuffix(strings.ReplaceAll(name, `\`, "/"), ".gz")
	doc.Extension = strings.ToLower(path.Ext(doc.Path))
	doc.Head = doc.Text[:min(len(doc.Text), headBytes)]
	doc.MarkdownHeadings = hasMarkdownHeadings(doc.Head)
	return doc
}

func hasMarkdownHeadings(text string) bool {
	for line := range strings.Lines(text) {
		level, title := syntax.HeadingOf(strings.TrimRight(line, " \t\n"))
		if isBanner := strings.Contains(line, "########"); isBanner {
			continue
		}
		if level > 1 && strings.Trim(title, "# ") != "" {
			return true
		}
		if heading, ok := headings.OfMarkdown(title); ok && !heading.RunsOn {
			return true
		}
	}
	return false
}

// Name gives the last element of the path.
func (d *Document) Name() string { return d.Path[strings.LastIndexByte(d.Path, '/')+1:] }

// NamedVersion gives the version in the file's name, if it has one.
func (d *Document) NamedVersion() model.Version { return headings.VersionInFileName(d.Name()) }

// ReadLines cuts the text into lines and hands them to read, which may change them.
func (d *Document) ReadLines(read func([]syntax.Line) (*outline.Outline, error)) (*outline.Outline, error) {
	lines, err := syntax.Split(d.Text)
	if err != nil {
		return nil, err
	}
	return read(lines)
}

// HasExtension reports whether the file has one of these.
func (d *Document) HasExtension(extensions ...string) bool {
	return slices.Contains(extensions, d.Extension)
}

// IsNamedMarkdown judges by the extension alone.
func (d *Document) IsNamedMarkdown() bool { return d.HasExtension(".md", ".markdown", ".mdx", ".mkd") }

// IsMarkdown judges by the extension, headings, links and fences.
func (d *Document) IsMarkdown() bool {
	return d.IsNamedMarkdown() || d.MarkdownHeadings || vocab.Holds(d.Head, "](http", "\n```")
}

// OpensWith reports whether one of the first lines at the margin passes a test.
func (d *Document) OpensWith(count int, passes func(text string) bool) bool {
	for line := range strings.Lines(d.Head) {
		if ascii.IsSpace(line[0]) {
			continue
		}
		if passes(strings.TrimSpace(line)) {
			return true
		}
		if count--; count == 0 {
			break
		}
	}
	return false
}

// IsXML judges by the extension, which a template has before its ".in", or by the declaration.
func (d *Document) IsXML() bool {
	isTemplate := d.Extension == ".in" && strings.Contains(d.Name(), ".xml.")
	return d.Extension == ".xml" || isTemplate || strings.HasPrefix(d.Head, "<?xml") && !d.IsNamedMarkdown()
}
