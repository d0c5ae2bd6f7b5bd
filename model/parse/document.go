package parse

import "changelens/model"

// document is a file of any format as the interpreter takes it: classed lines whose text is Markdown.
type document struct {
	lines       []line
	definitions map[string]string
	// stated is set by a format that knows its releases. Otherwise they are looked for among the headings.
	stated outline
	// facts are by the number of an entry's first line.
	facts  map[int32]facts
	doubts []doubt
	// exactLevels says that a section ends at the next heading of its level, which Markdown's writers do not keep to.
	exactLevels bool
	// plain says that the file has no markup. Its headings name one product, and may run on into the news.
	plain bool
	// wholeEntries says that the format itself tells what an entry is, whatever is listed under it.
	wholeEntries bool
	// ownTracker says that #12 is not the repository's number.
	ownTracker bool
}

// facts are what a format says of an entry outside its text.
type facts struct {
	kinds          model.Kinds
	areas, authors []string
	tickets        []int
	links          []model.Link
}

func newDocument() *document {
	return &document{stated: outline{}, facts: map[int32]facts{}, definitions: map[string]string{}, exactLevels: true}
}

func (d *document) addRelease(heading releaseHeading, number int32) {
	d.stated[len(d.lines)] = heading
	d.addHeading(1, "", number)
}

func (d *document) addHeading(level int, markdown string, number int32) {
	d.lines = append(d.lines, line{class: headingLine, level: uint8(min(level, labelLevel-1)), text: markdown, number: number})
}

func (d *document) addBullet(margin int32, markdown string, number int32) {
	d.lines = append(d.lines, line{class: bulletLine, indent: margin, marker: 2, text: "- " + markdown, number: number})
}

func (d *document) addParagraph(margin int32, markdown string, number int32) {
	if markdown != "" {
		d.lines = append(d.lines, line{number: number}, line{class: textLine, indent: margin, text: markdown, number: number})
	}
}

// addCode adds lines that are to be shown as they are written.
func (d *document) addCode(margin int32, code []line) {
	code = trimBlank(code)
	if len(code) == 0 {
		return
	}
	least := code[0].indent
	for _, l := range code {
		if l.text != "" {
			least = min(least, l.indent)
		}
	}
	fence := line{class: codeLine, indent: margin, text: "````", number: code[0].number}
	d.lines = append(d.lines, line{number: fence.number}, fence)
	for _, l := range code {
		d.lines = append(d.lines, line{class: codeLine, indent: margin + max(0, l.indent-least), text: l.text, number: l.number})
	}
	d.lines = append(d.lines, fence)
}

// credit names the author of the entries from d.lines[first] on.
func (d *document) credit(first int, author string) {
	authors := []string{oneLine(author)}
	for _, l := range d.lines[first:] {
		if known := d.facts[l.number]; l.class == bulletLine && known.authors == nil && authors[0] != "" {
			known.authors = authors
			d.facts[l.number] = known
		}
	}
}

// state gives a note the facts of its entry, and returns the kinds among them.
func (r *reader) state(note *model.Note) model.Kinds {
	known := r.doc.facts[int32(note.Line)]
	for _, area := range known.areas {
		note.Areas = withItem(note.Areas, area)
	}
	for _, number := range known.tickets {
		addPR(note, model.PR{Number: number, URL: r.links.addressOf("", '#', number)})
	}
	note.Authors = append(note.Authors, known.authors...)
	note.Links = append(note.Links, known.links...)
	return known.kinds
}
