package ui

import (
	"strings"

	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// watchPane shows the watch list. A click on a word searches the plan for it.
type watchPane struct{ pane }

func newWatchPane(base pane) *watchPane {
	k := &watchPane{base}
	k.Sheet = sheet.New(k.draw)
	return k
}

func (k *watchPane) section() section {
	edit := func() sheet.Control { return sheet.Control{Label: "Edit", Do: k.commands.watchList.run} }
	return section{newCaption(func() string { return "WATCH LIST" }, edit), k.Sheet, func(width float32) float32 {
		if !k.view.Upgrading {
			return 0
		}
		return k.Needs(width)
	}}
}

func (k *watchPane) draw(p *sheet.Pen) float32 {
	area := box{X: margin, Y: 4, W: p.Width - 2*margin}
	if len(k.view.Watch) == 0 {
		bottom := p.Say(area, "Add the flags, gates and APIs you use.", look.Small, p.Colours.Muted)
		p.Spot(box{W: p.Width, H: bottom}, sheet.RoleButton, "Add to the watch list", k.commands.watchList.run)
		return bottom
	}
	var chips []sheet.Control
	for _, word := range k.view.Watch {
		chips = append(chips, sheet.Control{Label: word, Style: sheet.Chip, Do: k.changeTo(k.view.WithText(phrase(word)))})
	}
	return p.Flow(area, chips...) + 4
}

// phrase gives a query that finds the text as it stands.
func phrase(text string) string {
	return `"` + strings.Join(strings.Fields(strings.ReplaceAll(text, `"`, " ")), " ") + `"`
}

func (w *window) showWatchList() {
	entry := sheet.NewEntry("PodSecurityPolicy, --grace-period, ipvs")
	add := func() {
		for word := range strings.SplitSeq(entry.Text, ",") {
			w.watch(word, true)
		}
		entry.SetText("")
	}
	words := sheet.New(func(p *sheet.Pen) float32 {
		var chips []sheet.Control
		for _, word := range w.view.Watch {
			chips = append(chips, sheet.Control{Label: word, Style: sheet.Removable, Do: func() { w.watch(word, false) }})
		}
		return p.Flow(box{X: 4, Y: 4, W: p.Width - 2*margin}, chips...) + 4
	})
	done := func() {
		add()
		w.closeDialog()
	}
	entry.OnSubmitted = func(text string) {
		if add(); text == "" {
			w.closeDialog()
		}
	}
	w.showDialog(&dialog{
		title: "Watch list", width: 520, height: 340, entry: entry, body: words,
		hint: func() string {
			return "Type a word and press Enter. Changes that mention it come first in a plan."
		},
		buttons: func() []sheet.Control {
			return []sheet.Control{{Label: "Add", Do: add}, {Label: "Done", Style: sheet.Primary, Do: done}}
		},
	})
}
