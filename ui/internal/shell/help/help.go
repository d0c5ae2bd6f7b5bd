// Package help has the dialogs of the Help menu.
package help

import (
	_ "embed"
	"runtime"
	"strings"

	"changelens/assets"
	"changelens/model/markup"
	"changelens/model/profile/catalog"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

//go:embed help.md
var keys string

// ShowKeys shows the keys and the search syntax.
func ShowKeys(host screen.Host) {
	text := keys
	if runtime.GOOS == "darwin" {
		text = strings.ReplaceAll(text, "Ctrl", "Cmd")
	}
	screen.ShowText(host, screen.Text{
		Title: "Keys and search syntax", Width: 760, Height: 740,
		Draw: drawing(markup.Parse(text)),
	})
}

// ShowAbout shows the version, where data is kept, and the credits.
func ShowAbout(host screen.Host) {
	blocks := markup.Parse("A viewer for changelogs. " +
		"It shows each change once, plans upgrades, and reviews dependency bumps.")
	blocks = append(blocks,
		keptIn("Settings, watch lists and marks", host.App().Folder),
		keptIn("Downloads", host.App().Loader.Downloads),
		markup.Block{Spans: []markup.Span{{Text: catalog.Credit() + " Advisories are from deps.dev (CC BY 4.0)."}}},
	)
	screen.ShowText(host, screen.Text{
		Title: assets.Name + " " + assets.Version, Width: 620, Height: 400,
		Draw:    drawing(blocks),
		Buttons: []sheet.Control{{Label: "Licences of others' work", Do: func() { showLicences(host) }}},
	})
}

func keptIn(what, path string) markup.Block {
	return markup.Block{Spans: []markup.Span{
		{Text: what + " are kept in "},
		{Text: markup.Printable(path), Style: markup.Code},
	}}
}

// showLicences draws only the lines in view, as there are thousands.
func showLicences(host screen.Host) {
	const pitch = 17
	lines := wrapped(markup.Printable(strings.ReplaceAll(assets.Notices, "\t", "    ")))
	font := typeset.Font{Size: 12, Mono: true}
	screen.ShowText(host, screen.Text{
		Title: "Licences", Width: 820, Height: 700,
		Draw: func(p *sheet.Pen, area sheet.Box) float32 {
			first, end := p.Rows(len(lines), pitch)
			for i := max(0, first-1); i < end; i++ {
				p.TextUpTo(area.X, area.Right(), area.Y+(float32(i)+0.5)*pitch, lines[i], font, p.Colours.Text)
			}
			return area.Y + float32(len(lines))*pitch
		},
		Buttons: []sheet.Control{{Label: "Copy", Do: func() { host.Copy(assets.Notices, "the licences") }}},
	})
}

func wrapped(text string) []string {
	const columns = 100
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \n")
		for len(line) > columns {
			space := strings.LastIndexByte(line[:columns], ' ')
			if space <= 0 {
				break
			}
			lines = append(lines, line[:space])
			line = line[space+1:]
		}
		lines = append(lines, line)
	}
	return lines
}

// drawing lays blocks out anew only when the width or the theme has changed.
func drawing(blocks []markup.Block) func(*sheet.Pen, sheet.Box) float32 {
	var laid *typeset.Document
	var laidWidth float32
	var laidTheme *look.Theme
	return func(p *sheet.Pen, area sheet.Box) float32 {
		if area.W != laidWidth || p.Theme != laidTheme {
			laid = p.Theme.Lay(blocks, look.Body.Size, area.W)
			laidWidth = area.W
			laidTheme = p.Theme
		}
		return p.Passage(area.X, area.Y, sheet.Passage{Document: laid, Ink: p.Colours.Text})
	}
}
