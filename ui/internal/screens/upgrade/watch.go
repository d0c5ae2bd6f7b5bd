package upgrade

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) watchSection() columns.Section {
	s.watchList = sheet.New(s.drawWatchList)
	edit := sheet.Control{Label: "Edit", Do: s.showWatchList}
	return columns.Section{Caption: caption("WATCH LIST", edit), Body: s.watchList, Wanted: s.watchList.Needs}
}

// drawWatchList gives each word its verdict. A click on one finds it among what the user uses.
func (s *planner) drawWatchList(p *sheet.Pen) float32 {
	if len(s.asked.watch) == 0 {
		return drawInvitation(p, "Add the flags, gates and APIs you use.", s.showWatchList)
	}
	for i, word := range s.asked.watch {
		line := stateLine{role: sheet.RoleLink, label: word, do: func() { s.showWatched(word) }}
		line.state, line.ink = s.verdictOn(word, p.Colours)
		line.draw(p, sidebarRow(p, i))
	}
	return float32(len(s.asked.watch)) * rowHeight
}

func (s *planner) showWatched(word string) {
	s.host.Go(s.route.WithFilter(app.Filter{}).WithPart(findingsPart))
	s.results.SelectFirst(func(item planlist.Item) bool {
		finding, ok := item.(*planlist.Finding)
		return ok && finding.Watched == word
	})
}

func (s *planner) verdictOn(word string, colours *look.Palette) (string, look.Colour) {
	if s.planned.plan == nil {
		return "", colours.Muted
	}
	// Findings run worst first.
	findings := s.planned.plan.Findings
	at := slices.IndexFunc(findings, func(finding impact.Finding) bool { return finding.Watched == word })
	if at < 0 {
		return "", colours.Muted
	}
	finding := findings[at]
	if finding.Status == impact.Changed {
		return model.Plural(len(finding.Notes), "note"), colours.Muted
	}
	return strings.ReplaceAll(finding.Status.String(), "-", " "), planlist.FindingInk(&finding, colours)
}

func (s *planner) showWatchList() {
	entry := sheet.NewEntry("PodSecurityPolicy, --grace-period, ipvs")
	application := s.host.App()
	add := func() {
		for word := range strings.SplitSeq(entry.Text, ",") {
			application.SetWatched(word, true)
		}
		entry.SetText("")
	}
	words := sheet.New(func(p *sheet.Pen) float32 {
		var chips []sheet.Control
		for _, word := range application.Project().Review.Watch() {
			remove := func() { application.SetWatched(word, false) }
			chips = append(chips, sheet.Control{Label: word, Style: sheet.Removable, Do: remove})
		}
		return p.Flow(sheet.Box{X: 4, Y: 4, W: p.Width - 2*sheet.Margin}, chips...) + 4
	})
	done := func() {
		add()
		s.host.CloseDialog()
	}
	entry.OnSubmitted = func(text string) {
		add()
		if text == "" {
			s.host.CloseDialog()
		}
	}
	s.host.ShowDialog(&screen.Dialog{
		Title: "Watch list", Width: 520, Height: 340, Entry: entry, Body: words,
		Hint: func() string {
			return "Type a word and press Enter. A plan gives each one a verdict, under “What you use”."
		},
		Buttons: func() []sheet.Control {
			return []sheet.Control{{Label: "Add", Do: add}, {Label: "Done", Style: sheet.Primary, Do: done}}
		},
	})
}
