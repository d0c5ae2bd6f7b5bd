package parse

import (
	"path"
	"strings"

	"changelens/model"
)

// format is one way of writing a changelog. Its reader only finds the headings and entries; the interpreter reads them.
type format struct {
	detect func(sample) bool
	read   func(lines []line) (*document, error)
}

// formats are asked in this order. What none of them claims is Markdown.
var formats = []format{
	debianFormat, gitLogFormat, logFormat, asciiDocFormat, emacsFormat, gnuNewsFormat, nginxFormat, blurbFormat, describedFormat, singleFormat,
	rstFormat, textFormat,
}

// sample is what a format is known by.
type sample struct {
	// extension is in lower case, with its dot.
	extension string
	// head is the start of the text.
	head string
	// markdownHeadings says that the head has lines such as "## Fixed", or "# 1.2.0", which no comment would be.
	markdownHeadings bool
}

const sampleBytes = 16 << 10

func formatOf(file *model.File, text string) format {
	s := sample{extension: extensionOf(file), head: text[:min(len(text), sampleBytes)]}
	s.markdownHeadings = hasMarkdownHeadings(s.head)
	for _, f := range formats {
		if f.detect(s) {
			return f
		}
	}
	return markdownFormat
}

func hasMarkdownHeadings(text string) bool {
	for l := range strings.Lines(text) {
		level, title := headingOf(strings.TrimRight(l, " \t\n"))
		if level > 1 && strings.Trim(title, "# ") != "" {
			return true
		}
		if heading, ok := releaseHeadingOf(title); ok && !heading.runsOn {
			return true
		}
	}
	return false
}

func (s sample) namedMarkdown() bool {
	return s.extension == ".md" || s.extension == ".markdown" || s.extension == ".mdx" || s.extension == ".mkd"
}

func (s sample) isMarkdown() bool {
	return s.namedMarkdown() || s.markdownHeadings || strings.Contains(s.head, "](http") || strings.Contains(s.head, "\n```")
}

// opensWith reports whether one of the first lines at the margin passes a test.
func (s sample) opensWith(count int, passes func(text string) bool) bool {
	for l := range strings.Lines(s.head) {
		if isSpace(l[0]) {
			continue
		}
		if passes(strings.TrimSpace(l)) {
			return true
		}
		if count--; count == 0 {
			break
		}
	}
	return false
}

func (f format) document(text string) (*document, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	return f.read(lines)
}

// plainName gives a file's name without an address's query or a packer's extension.
func plainName(file *model.File) string {
	name, _, _ := strings.Cut(file.Name, "?")
	return strings.TrimSuffix((&model.File{Name: name}).Base(), ".gz")
}

func extensionOf(file *model.File) string { return strings.ToLower(path.Ext(plainName(file))) }
