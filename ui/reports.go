package ui

import (
	"errors"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// withoutEchoes adds the problems of reading to those of downloading, but for the ones that only follow from these.
func withoutEchoes(ofFetch, ofLoad []source.Problem) []source.Problem {
	if len(ofFetch) == 0 {
		return ofLoad
	}
	return append(ofFetch, slices.DeleteFunc(ofLoad, func(p source.Problem) bool { return errors.Is(p, source.ErrNotDownloaded) })...)
}

func (w *window) tellOfProblems(o outcome, again bool) {
	w.forgetNotices(aboutSource)
	if len(o.problems) == 0 {
		return
	}
	nothing := len(o.project.Library.Releases) == 0
	n, headline := notice{topic: aboutSource, tone: alarming}, "Not all of "+o.source.Name()+" could be read."
	switch {
	case !source.Failed(o.problems):
		n.tone, headline = cautioning, "Read with a warning."
	case len(o.fetched) > 0 && nothing:
		headline = "The download failed."
	case len(o.fetched) > 0:
		headline = "The download is not complete; what is kept is shown."
	case nothing && again:
		headline = "The files can no longer be read; the last reading is shown."
	case nothing:
		headline = o.source.Name() + " could not be opened."
	}
	detail := o.problems[0].Error()
	if more := len(o.problems) - 1; more > 0 {
		detail += ", and " + model.Count(more) + " more"
		n.actions = append(n.actions, sheet.Control{Label: "Show all", Do: func() { w.showProblems(o.problems) }})
	}
	if n.text = saying(headline, detail); source.Failed(o.problems) {
		retry := o.opening
		if o.source.IsRemote() {
			retry.fetch = fetchAll
		}
		n.actions = append(n.actions, sheet.Control{Label: "Try again", Do: func() { w.begin(retry) }})
	}
	w.notify(n)
}

func (w *window) showProblems(problems []source.Problem) {
	w.showText("Problems", 720, 480, func(p *sheet.Pen, area box) float32 {
		for _, problem := range problems {
			area.Y = p.Say(area, problem.Error(), look.Plain, p.Colours.Text) + 8
		}
		return area.Y
	})
}

func (w *window) tellOfReleases(added []*model.Release, incomplete bool) {
	const mostNamed = 8
	if len(added) == 0 {
		if !incomplete {
			w.confirm("Up to date: no new release")
		}
		return
	}
	var names []string
	var ticks search.Ticks
	for _, release := range added {
		names, ticks = append(names, release.Label()), append(ticks, w.view.Index.NodeOf(release).ID)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	show := func() {
		w.forgetNotices(aboutReleases)
		w.change(w.view.WithScreen(false).WithFilter(view.Filter{Ticks: ticks}))
	}
	w.notify(notice{
		topic: aboutReleases, text: saying(model.Plural(len(added), "new release")+":", strings.Join(names, ", ")),
		actions: []sheet.Control{{Label: "Show what is new", Style: sheet.Primary, Do: show}},
	})
}

func (w *window) tellOfLabels(came int, problems []source.Problem) {
	w.forgetNotices(aboutLabels)
	if len(problems) > 0 {
		w.notify(notice{
			topic: aboutLabels, tone: cautioning, text: saying("The notes are whole, but some lack areas and second kinds.", problems[0].Error()),
			actions: []sheet.Control{{Label: "Try again", Do: w.fetchLabels}},
		})
	}
	if came > 0 {
		w.confirm("Added the labels of " + model.Plural(came, "release"))
	}
}
