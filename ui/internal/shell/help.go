package shell

import (
	_ "embed"
	"runtime"
	"strings"

	"changelens/assets"
	"changelens/model/impact"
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
	blocks = append(blocks, markup.Block{Spans: []markup.Span{{Text: impact.Credit + " Advisories are from deps.dev (CC BY 4.0)."}}})
	s.showBlocks(assets.Name+" "+assets.Version, 620, 400, blocks, sheet.Control{Label: "Licences of others' work", Do: s.showLicences})
}

// showLicences draws only the lines in view, as there are thousands.
func (s *Shell) showLicences() {
	const columns, pitch = 100, 17
	var lines []string
	for line := range strings.Lines(markup.Printable(strings.ReplaceAll(assets.Notices, "\t", "    "))) {
		line = strings.TrimRight(line, " \n")
		for len(line) > columns && strings.LastIndexByte(line[:columns], ' ') > 0 {
			space := strings.LastIndexByte(line[:columns], ' ')
			lines, line = append(lines, line[:space]), line[space+1:]
		}
		lines = append(lines, line)
	}
	font := typeset.Font{Size: 12, Mono: true}
	copyAll := sheet.Control{Label: "Copy", Do: func() { s.Copy(assets.Notices, "the licences") }}
	s.showText("Licences", 820, 700, func(p *sheet.Pen, area sheet.Box) float32 {
		first, end := p.Rows(len(lines), pitch)
		for i := max(0, first-1); i < end; i++ {
			p.TextUpTo(area.X, area.Right(), area.Y+(float32(i)+0.5)*pitch, lines[i], font, p.Colours.Text)
		}
		return area.Y + float32(len(lines))*pitch
	}, copyAll)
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
