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
var formats = []format{}

// sample is what a format is known by.
type sample struct {
	// extension is in lower case, with its dot.
	extension string
	// head is the start of the text.
	head string
}

const sampleBytes = 16 << 10

func formatOf(file *model.File, text string) format {
	s := sample{extension: extensionOf(file), head: text[:min(len(text), sampleBytes)]}
	for _, f := range formats {
		if f.detect(s) {
			return f
		}
	}
	return markdownFormat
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

// document is a file of any format as the interpreter takes it: classed lines whose text is Markdown.
type document struct {
	lines       []line
	definitions map[string]string
}
