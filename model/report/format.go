package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Format is a way to write a document, by the name that --format takes.
type Format string

// The formats.
const (
	Markdown Format = "markdown"
	CSV      Format = "csv"
	HTML     Format = "html"
	JSON     Format = "json"
	Text     Format = "text"
	Links    Format = "links"
	SARIF    Format = "sarif"
)

// Traits are what there is to know of a format.
type Traits struct {
	Format
	// Label and Use are its name and a sentence on it, for the window.
	Label, Use string
	// Extension ends the name of a saved file, and FileStart begins its content.
	Extension, FileStart string

	// needsPlaces is set where only a plan or a review has anything to write.
	needsPlaces bool
	write       func(*output, *Document)
	// unsaid gives what the format has no place for. It is nil for one that has a place for everything.
	unsaid func(*Document) []string
}

// byteOrderMark keeps Excel from misreading all but ASCII.
const byteOrderMark = "\ufeff"

// formats is the one list of them, in the order in which they are offered.
var formats = []Traits{
	{
		Format: Markdown, write: writeMarkdown, Extension: ".md",
		Label: "Markdown", Use: "A list for a ticket or a wiki; a plan becomes a checklist.",
	},
	{
		Format: CSV, write: writeCSV, Extension: ".csv", FileStart: byteOrderMark,
		Label: "CSV", Use: "A row for each change, for a spreadsheet.",
	},
	{Format: HTML, write: writeHTML, Extension: ".html", Label: "HTML", Use: "One page that loads nothing else."},
	{Format: JSON, write: writeJSON, Extension: ".json", Label: "JSON", Use: "Every field, for scripts."},
	{Format: Text, write: writeText, Extension: ".txt", Label: "Text", Use: "Plain text, for mail or chat."},
	{
		Format: Links, write: writeLinks, unsaid: unsaidByLinks, Extension: ".txt",
		Label: "Links", Use: "The PR links, one a line.",
	},
	{
		Format: SARIF, write: writeSARIF, unsaid: (*Document).caveats, needsPlaces: true, Extension: ".sarif",
		Label: "SARIF", Use: "A result for each of your lines, for code scanning.",
	},
}

// Formats gives those that any document can have.
func Formats() []Format {
	return slices.DeleteFunc(FormatsWithPlaces(), func(format Format) bool { return format.Traits().needsPlaces })
}

// FormatsWithPlaces gives those that a plan or a review can have, which are all.
func FormatsWithPlaces() []Format {
	all := make([]Format, len(formats))
	for i, traits := range formats {
		all[i] = traits.Format
	}
	return all
}

// Names lists formats for a message: "json, text".
func Names(some []Format) string {
	names := make([]string, len(some))
	for i, format := range some {
		names[i] = string(format)
	}
	return strings.Join(names, ", ")
}

// Traits gives the zero value for a name that is no format's.
func (f Format) Traits() Traits {
	at := slices.IndexFunc(formats, func(traits Traits) bool { return traits.Format == f })
	if at < 0 {
		return Traits{}
	}
	return formats[at]
}

// output is where a format writes. Its buffer keeps the first error until the end.
type output struct {
	*bufio.Writer
	fit Fit
	// err is a failure that is not the buffer's.
	err error
}

func (o *output) put(text string) { _, _ = o.WriteString(text) }

// Write writes the document, and says what was done to meet its limit.
func (d *Document) Write(to io.Writer, format Format) (Fit, error) {
	write := format.Traits().write
	if write == nil {
		return Fit{}, fmt.Errorf("there is no format %q; use one of %s", format, Names(FormatsWithPlaces()))
	}
	out := &output{Writer: bufio.NewWriterSize(to, 1<<16)}
	write(out, d)
	if out.err != nil {
		return out.fit, out.err
	}
	return out.fit, out.Flush()
}

// Unsaid gives the sentences that a reader needs and the format has no place for. Show them beside the output.
func (d *Document) Unsaid(format Format) []string {
	if unsaid := format.Traits().unsaid; unsaid != nil {
		return unsaid(d)
	}
	return nil
}
