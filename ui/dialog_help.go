package ui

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

func (w *window) showHelp() {
	text := help
	if runtime.GOOS == "darwin" {
		text = strings.ReplaceAll(text, "Ctrl", "Cmd")
	}
	w.showMarkdown("Keys and search syntax", 760, 740, text)
}

func (w *window) showAbout() {
	w.showMarkdown(assets.Name+" "+assets.Version, 560, 320,
		"A viewer for changelogs. It shows each change once, says which release of each line shipped it, and plans upgrades.\n\n"+
			"Settings, watch lists and marks are kept in `"+w.folder+"`.\n\nDownloads are kept in `"+w.loader.Downloads+"`.")
}

func (w *window) showMarkdown(title string, width, height float32, text string) {
	var laid *typeset.Document
	var laidFor layoutKey
	w.showText(title, width, height, func(p *sheet.Pen, area box) float32 {
		if key := (layoutKey{width: area.W, theme: p.Theme}); key != laidFor {
			laid, laidFor = p.Theme.Lay(markup.Parse(text), look.Body.Size, area.W), key
		}
		return p.Passage(area.X, area.Y, sheet.Passage{Document: laid, Ink: p.Colours.Text})
	})
}
