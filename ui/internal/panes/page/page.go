// Package page is the pane that shows a release as its authors wrote it. It sets only the pieces that are in sight.
package page

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Subject is a release with what its page needs to know of its surroundings.
type Subject struct {
	Release *model.Release
	Library *model.Library
	Project string
}

func (s Subject) title() string {
	if s.Project == "" || s.Release.Package != "" {
		return s.Release.Label()
	}
	project := s.Project
	// A source that is one file is named after it, or after its folder and it.
	if file := s.Release.File; file != nil && path.Base(filepath.ToSlash(project)) == file.Base() {
		folder, name := path.Split(filepath.ToSlash(project))
		project = cmp.Or(strings.TrimSuffix(folder, "/"), strings.TrimSuffix(name, path.Ext(name)))
	}
	return project + " " + s.Release.Label()
}

// Frame is what holds a page. A function that it gives is nil where the thing cannot be done.
type Frame interface {
	// Chose is told when the user has chosen a note on the page, or none. It must place the page.
	Chose(*model.Note)
	// Turn goes to another release's page.
	Turn(*model.Release)
	Search(text string)
	Gists() Gists
	IsWide() bool
	ToggleWide()
	// Closer leaves the page.
	Closer() func()
	// Detailer shows all that is known of the chosen note.
	Detailer() func()
	// Planner plans an upgrade to the release.
	Planner() func()
}

// Gists tell which words make a note urgent, and which upgrade guides it links to.
type Gists interface {
	Deciding(*model.Note) string
	GuideLinks(*model.Note) []model.Link
}

const none = -1

// Pane is a page: a title bar, the text, and a bar for the chosen note.
type Pane struct {
	desk             screen.Desk
	frame            Frame
	top, body, under *sheet.Sheet

	subject Subject
	page    model.Page
	digest  digest
	marked  search.Query
	// contents is nil until it is needed.
	contents []entry

	// stack has the digest, then an item for each piece, then the links to other releases.
	stack *sheet.Stack
	layout
	// first and end are the pieces that were last in sight.
	first, end int
	// cursor is the piece that is chosen.
	cursor int
	// anchor and caret are the ends of the selected text.
	anchor, caret place
}

// New makes a pane that has no page yet.
func New(desk screen.Desk, frame Frame) *Pane {
	const usualHeight = 56
	g := &Pane{desk: desk, frame: frame, cursor: none}
	g.top = sheet.New(g.drawTop)
	g.under = sheet.New(g.drawChosen)
	g.body = sheet.New(g.draw)
	g.body.OnKey = g.typedKey
	g.body.OnPress = g.pressed
	g.body.OnDrag = g.dragged
	g.body.OnMenu = g.showMenu
	g.body.OnSelectAll = g.selectAll
	g.stack = sheet.NewStack(g.body, usualHeight, g.measure)
	return g
}

// Objects gives the sheets in the order that Tab visits them.
func (g *Pane) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{g.top, g.body, g.under} }

// Subject gives what was last shown.
func (g *Pane) Subject() Subject { return g.subject }

// Show gives the release, and the query whose words are lit. A release that has been read anew keeps its place.
func (g *Pane) Show(subject Subject, marked search.Query) {
	if marked.String() != g.marked.String() {
		g.marked = marked
		g.relight()
	}
	if subject == g.subject {
		return
	}
	isSame := g.subject.Release != nil && g.subject.title() == subject.title()
	g.subject = subject
	g.page = subject.Release.Page()
	g.digest = digestOf(subject, g.frame.Gists())
	g.contents = nil
	g.Choose(nil)
	g.first = 0
	g.end = 0
	g.forgetPieces()
	if !isSame {
		g.stack.Rewind()
	}
}

// Rewind goes back to the top.
func (g *Pane) Rewind() { g.stack.Rewind() }

// Chosen gives the note that is chosen, or nil.
func (g *Pane) Chosen() *model.Note {
	if g.cursor == none {
		return nil
	}
	return g.page.Note(g.cursor)
}

// Choose marks a note, or none, without reporting it.
func (g *Pane) Choose(note *model.Note) {
	g.cursor = none
	g.caret = g.anchor
	if note != nil {
		g.cursor = g.page.Find(note)
	}
}

// ScrollTo brings a note near the top, with some of what goes before it.
func (g *Pane) ScrollTo(note *model.Note) {
	const before = 110
	if piece := g.page.Find(note); piece != none {
		g.stack.Raise(itemOf(piece), before)
	}
}

// Place draws the page in a room.
func (g *Pane) Place(room sheet.Box) {
	text := sheet.Box{X: room.X, Y: room.Y + topHeight, W: room.W, H: room.H - topHeight}
	if g.Chosen() == nil {
		g.under.Conceal()
	} else {
		text.H -= underHeight
		g.under.Place(sheet.Box{X: room.X, Y: text.Bottom(), W: room.W, H: underHeight})
	}
	g.top.Place(sheet.Box{X: room.X, Y: room.Y, W: room.W, H: topHeight})
	g.body.Place(text)
}

// Conceal hides the page.
func (g *Pane) Conceal() {
	g.top.Conceal()
	g.body.Conceal()
	g.under.Conceal()
}

// Focus gives the keys to the text.
func (g *Pane) Focus() { g.body.Focus() }

// HasFocus reports whether the text has the keys.
func (g *Pane) HasFocus() bool { return g.body.HasFocus() }

// Copy puts the whole page on the clipboard, as Markdown.
func (g *Pane) Copy() {
	title := "# " + markup.Escape(g.subject.title())
	if day := g.subject.Release.Day(); day != "" {
		title += " (" + day + ")"
	}
	g.desk.Copy(title+"\n\n"+g.page.Markdown(), "the page of "+g.subject.title())
}

// column gives where the text runs in a sheet. Longer lines are hard to read, so a wide sheet has it in its middle.
func column(p *sheet.Pen) sheet.Box {
	const margin, widest = 26, 740
	width := min(widest, p.Width-2*margin)
	return sheet.Box{X: float32(int((p.Width - width) / 2)), W: width}
}
