package model

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model/markup"
)

// Shape says how a piece of a page is set.
type Shape uint8

// The shapes.
const (
	// Prose is paragraphs, code or a table.
	Prose Shape = iota
	Heading
	// Item is one entry of a list, with all that is indented under it.
	Item
)

// Piece is a part of a release's section that can be shown by itself.
type Piece struct {
	// Note is nil for what is no note: most headings, an item that only introduces others, a list of contributors.
	Note *Note
	// Markdown is the text of a piece that is no note, or of a heading. Any other note has its own text,
	// and this is what was lifted from its start, such as "[BUGFIX] ".
	Markdown string
	Shape    Shape
	// Level is a heading's, from 1, or how many items an item stands under.
	Level uint8
	// Number is an item's in a numbered list.
	Number uint16
	// Signed says that the note's authors stood in its text.
	Signed bool
}

// Section is a release's text in the order that its authors wrote it. It shares the notes' text, and so costs little.
type Section struct {
	pieces []Piece
	notes  int
}

// SectionOf makes a section of a copy of the pieces.
func SectionOf(pieces []Piece) Section {
	section := Section{pieces: make([]Piece, 0, len(pieces))}
	for _, piece := range pieces {
		section.Add(piece)
	}
	return section
}

// Add appends a piece.
func (s *Section) Add(piece Piece) {
	s.pieces = append(s.pieces, piece)
	if piece.Note != nil {
		s.notes++
	}
}

// Pieces gives the pieces in order. They may not be changed.
func (s *Section) Pieces() []Piece { return s.pieces }

// holding gives a section that has exactly these notes. Those that it lacked come last, under headings.
func (s *Section) holding(notes []*Note) Section {
	if s.notes == len(notes) {
		return *s
	}
	unplaced := make(map[*Note]bool, len(notes))
	for _, note := range notes {
		unplaced[note] = true
	}
	var whole Section
	for _, piece := range s.pieces {
		if piece.Note == nil || unplaced[piece.Note] {
			whole.Add(piece)
			delete(unplaced, piece.Note)
		}
	}
	whole.addUnderHeadings(slices.DeleteFunc(slices.Clone(notes), func(note *Note) bool { return !unplaced[note] }))
	return whole
}

// addUnderHeadings lists notes that have no text around them: by origin, and then by kind.
func (s *Section) addUnderHeadings(notes []*Note) {
	for origin := FromChangelog; origin <= FromCopy; origin++ {
		own := slices.DeleteFunc(slices.Clone(notes), func(note *Note) bool { return note.Origin != origin })
		if len(own) == 0 {
			continue
		}
		level := uint8(1)
		if origin != FromChangelog {
			s.Add(Piece{Shape: Heading, Level: level, Markdown: originHeadings[origin]})
			level++
		}
		if origin == FromGuide {
			s.addTitled(own, level)
		} else {
			s.addByKind(own, level)
		}
	}
}

var originHeadings = [...]string{
	FromGuide:   "From the upgrade guide",
	FromCommits: "From the commits",
	FromAPI:     "Differences in the API",
	FromCopy:    "From the installed copy",
}

func (s *Section) addTitled(notes []*Note, level uint8) {
	title := ""
	for _, note := range notes {
		if note.Title != "" && note.Title != title {
			title = note.Title
			s.Add(Piece{Shape: Heading, Level: level, Markdown: markup.Escape(title)})
		}
		s.Add(Piece{Shape: Prose, Note: note})
	}
}

func (s *Section) addByKind(notes []*Note, level uint8) {
	notes = appendByKind(nil, notes)
	for i, note := range notes {
		if kind := note.Kinds.First(); i == 0 || kind != notes[i-1].Kinds.First() {
			s.Add(Piece{Shape: Heading, Level: level, Markdown: kind.Label()})
		}
		piece := Piece{Shape: Item, Note: note, Signed: true}
		if note.Title != "" {
			piece.Markdown = "**" + markup.Escape(note.Title) + "** "
		}
		s.Add(piece)
	}
}

// Page is a release's section for showing. Each piece is parsed only when it is asked for.
type Page struct {
	pieces []Piece
	file   *File
}

// Page gives the release as its authors wrote it, followed by its notes from elsewhere.
// For a release of a library it takes no longer however long the section is.
func (r *Release) Page() Page {
	return Page{pieces: r.Written.holding(r.Notes).pieces, file: r.File}
}

// Len counts the pieces.
func (p Page) Len() int { return len(p.pieces) }

// Note gives the note that a piece is, or nil.
func (p Page) Note(i int) *Note { return p.pieces[i].Note }

// IsHeading reports whether a piece is a heading.
func (p Page) IsHeading(i int) bool { return p.pieces[i].Shape == Heading }

// Depth says how many items a piece stands under.
func (p Page) Depth(i int) int {
	if p.pieces[i].Shape != Item {
		return 0
	}
	return int(p.pieces[i].Level)
}

// Size gives about how many bytes of text a piece shows, without parsing it.
func (p Page) Size(i int) int {
	piece := p.pieces[i]
	if piece.Note == nil || piece.Shape == Heading {
		return len(piece.Markdown)
	}
	return len(piece.Markdown) + len(piece.Note.Text)
}

// Find gives the piece that is this note, or -1.
func (p Page) Find(note *Note) int {
	return slices.IndexFunc(p.pieces, func(piece Piece) bool { return note != nil && piece.Note == note })
}

// Blocks parses one piece, with bare addresses and #numbers made links. An item is a list of one.
func (p Page) Blocks(i int) []markup.Block {
	piece := p.pieces[i]
	var blocks []markup.Block
	switch piece.Shape {
	case Heading:
		blocks = markup.Parse(piece.heading(0))
	case Prose:
		blocks = markup.Parse(piece.text())
	case Item:
		item := markup.Block{Kind: markup.Item, Marker: piece.marker("•"), Children: markup.Parse(piece.text())}
		blocks = []markup.Block{{Kind: markup.List, Children: []markup.Block{item}}}
	}
	file := p.file
	if piece.Note != nil {
		file = piece.Note.File
	}
	markup.Linkify(blocks, file.referenceURL)
	return blocks
}

// Markdown gives the whole page. Its headings start at the second level, to go below a title.
func (p Page) Markdown() string {
	var out strings.Builder
	margins := []int{0} // where the items of each level begin
	for i, piece := range p.pieces {
		if i > 0 && (piece.Shape != Item || p.pieces[i-1].Shape != Item) {
			out.WriteByte('\n')
		}
		switch piece.Shape {
		case Heading:
			out.WriteString(piece.heading(1))
		case Prose:
			out.WriteString(piece.text())
		case Item:
			margins = margins[:min(len(margins), int(piece.Level)+1)]
			start := strings.Repeat(" ", margins[len(margins)-1]) + piece.marker("-") + " "
			margins = append(margins, len(start))
			out.WriteString(start + indented(piece.text(), len(start)))
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// indented moves all lines but the first, and leaves the empty ones empty.
func indented(text string, margin int) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if i > 0 && line != "" {
			lines[i] = strings.Repeat(" ", margin) + line
		}
	}
	return strings.Join(lines, "\n")
}

func (p Piece) heading(deeper int) string {
	const deepest = 6
	return strings.Repeat("#", min(int(p.Level)+deeper, deepest)) + " " + p.Markdown
}

func (p Piece) marker(bullet string) string {
	if p.Number == 0 {
		return bullet
	}
	return strconv.Itoa(int(p.Number)) + "."
}

// text gives the piece's Markdown. A note's credit closes its first paragraph.
func (p Piece) text() string {
	if p.Note == nil {
		return p.Markdown
	}
	text := p.Markdown + p.Note.Markdown
	credit := p.credit()
	if credit == "" {
		return text
	}
	end := markup.FirstParagraphEnd(text)
	if end == 0 {
		return strings.TrimSpace(text + "\n\n" + credit)
	}
	return text[:end] + " " + credit + text[end:]
}

// credit writes the references, commits and authors that were lifted from the note's text.
func (p Piece) credit() string {
	note := p.Note
	var words []string
	for _, pr := range note.PRs {
		if !note.mentions(pr) {
			words = append(words, markup.Link(pr.String(), pr.URL))
		}
	}
	for _, link := range note.Links {
		words = append(words, markup.Link(link.Label, link.URL))
	}
	for _, author := range note.Authors {
		switch {
		case !p.Signed || strings.Contains(note.Text, "@"+author):
		case strings.Contains(author, " "):
			words = append(words, "*"+markup.Escape(author)+"*")
		default:
			words = append(words, "@"+markup.Escape(author))
		}
	}
	return strings.Join(words, " ")
}

// mentions reports whether the note's own words name the PR.
func (n *Note) mentions(pr PR) bool {
	if n.Credited {
		return false
	}
	number := strconv.Itoa(pr.Number)
	for _, mark := range [...]string{"#", "!", "-", "/"} {
		if strings.Contains(n.Markdown, mark+number) || strings.Contains(n.Title, mark+number) {
			return true
		}
	}
	return false
}

// PutInArea marks a release as one component's part of a larger one, before that is merged.
func (r *Release) PutInArea(name string) {
	if len(r.Notes) == 0 {
		r.Written = Section{}
		return
	}
	for _, note := range r.Notes {
		note.Areas = append([]string{strings.ToLower(name)}, note.Areas...)
	}
	var section Section
	section.Add(Piece{Shape: Heading, Level: 1, Markdown: markup.Escape(name)})
	for _, piece := range r.Written.pieces {
		if piece.Shape == Heading {
			piece.Level++
		}
		section.Add(piece)
	}
	r.Written = section
}
