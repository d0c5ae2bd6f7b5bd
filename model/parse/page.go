package parse

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
)

// pageWriter collects a release's pieces. A heading is held back until something stands under it,
// so that those above download tables are left out with them.
type pageWriter struct {
	pieces []model.Piece
	open   []openHeading
}

type openHeading struct {
	level    uint8
	markdown string
	written  bool
}

func (w *pageWriter) start() {
	w.pieces = w.pieces[:0]
	w.open = w.open[:0]
}

func (w *pageWriter) addHeading(heading syntax.Line, links *credits.Reader) {
	for len(w.open) > 0 && w.open[len(w.open)-1].level >= heading.Level {
		w.open = w.open[:len(w.open)-1]
	}
	if heading.Text != "" {
		w.open = append(w.open, openHeading{level: heading.Level, markdown: links.WithDefinitions(heading.Text)})
	}
}

func (w *pageWriter) isInDownloads() bool {
	headsDownloads := func(h openHeading) bool { return strings.HasPrefix(h.markdown, "Downloads for") }
	return slices.ContainsFunc(w.open, headsDownloads)
}

func (w *pageWriter) add(piece model.Piece) {
	for i, heading := range w.open {
		if !heading.written {
			w.open[i].written = true
			title := strings.Clone(heading.markdown)
			w.pieces = append(w.pieces, model.Piece{Shape: model.Heading, Level: uint8(i + 1), Markdown: title})
		}
	}
	if piece.Shape != model.Heading {
		w.pieces = append(w.pieces, piece)
	} else if len(w.open) > 0 {
		w.pieces[len(w.pieces)-1].Note = piece.Note // the heading is the note
	}
}

func (r *reader) addPiece(piece model.Piece) {
	if piece.Note == nil {
		if piece.Markdown == "" || r.page.isInDownloads() {
			return
		}
		piece.Markdown = strings.Clone(r.links.WithDefinitions(piece.Markdown))
	}
	r.page.add(piece)
}

// addAside shows text that is no note.
func (r *reader) addAside(markdown string) { r.addPiece(model.Piece{Markdown: markdown}) }
