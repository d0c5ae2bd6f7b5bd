package shell

import (
	_ "embed"
	"runtime"
	"strings"

	"changelens/assets"
	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

//go:embed help.md
var help string

func (s *Shell) showHelp() {
	text := help
	if runtime.GOOS == "darwin" {
		text = strings.ReplaceAll(text, "Ctrl", "Cmd")
	}
	s.showBlocks("Keys and search syntax", 760, 740, markup.Parse(text))
}

func (s *Shell) showAbout() {
	place := func(what, path string) markup.Block {
		return markup.Block{Spans: []markup.Span{{Text: what + " are kept in "}, {Text: markup.Printable(path), Style: markup.Code}}}
	}
	blocks := markup.Parse("A viewer for changelogs. It shows each change once, plans upgrades, and reviews dependency bumps.")
	blocks = append(blocks, place("Settings, watch lists and marks", s.app.Folder), place("Downloads", s.app.Loader.Downloads))
	s.showBlocks(assets.Name+" "+assets.Version, 600, 380, blocks)
}

func (s *Shell) showBlocks(title string, width, height float32, blocks []markup.Block, buttons ...sheet.Control) {
	var laid *typeset.Document
	var laidWidth float32
	var laidTheme *look.Theme
	s.showText(title, width, height, func(p *sheet.Pen, area sheet.Box) float32 {
		if area.W != laidWidth || p.Theme != laidTheme {
			laid, laidWidth, laidTheme = p.Theme.Lay(blocks, look.Body.Size, area.W), area.W, p.Theme
		}
		return p.Passage(area.X, area.Y, sheet.Passage{Document: laid, Ink: p.Colours.Text})
	}, buttons...)
}
