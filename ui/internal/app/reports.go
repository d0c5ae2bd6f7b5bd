package app

import (
	"errors"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// Capitalised makes a sentence's start of a clause. It leaves a first word alone that is a version or a name.
func Capitalised(clause string) string {
	if first, _, _ := strings.Cut(clause, " "); first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		return strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause
}

// problemsOf adds the problems of reading to those of downloading, but for the ones that only follow from these.
func problemsOf(o Opening, p *Project) []source.Problem {
	echoes := func(problem source.Problem) bool {
		_, isChoice := errors.AsType[*source.PackagesError](problem)
		return isChoice || o.fetched.hasProblems() && errors.Is(problem, source.ErrNotDownloaded)
	}
	problems := slices.DeleteFunc(slices.Clone(p.Problems), echoes)
	if o.fetched != nil {
		return slices.Concat(o.fetched.problems, problems)
	}
	return problems
}

// NoticeOf tells of the first of some problems, and offers the rest.
func NoticeOf(topic Topic, tone Tone, headline string, problems []source.Problem) Notice {
	n := Notice{Topic: topic, Tone: tone, Headline: headline}
	for _, problem := range problems {
		if text := problem.Error(); !slices.Contains(n.All, text) {
			n.All = append(n.All, text)
		}
	}
	n.Detail = n.All[0]
	return n
}

func (a *App) tellOfProblems(o Opening, p *Project, again bool) {
	a.forgetNotices(aboutSource)
	problems := problemsOf(o, p)
	if len(problems) == 0 {
		return
	}
	if choice := a.lossActions(p.Source, problems); choice != nil {
		n := NoticeOf(aboutSource, Cautioning, "The refresh lacks releases; the old copy is shown.", problems)
		n.Actions = choice
		a.Notify(n)
		return
	}
	if !source.Failed(problems) {
		a.Notify(NoticeOf(aboutSource, Cautioning, "Read with a warning.", problems))
		return
	}
	headline := "Not all of " + p.Name() + " could be read."
	switch {
	case o.fetched != nil && p.IsEmpty():
		headline = "The download failed."
	case o.fetched != nil:
		headline = "The download is not complete; what is kept is shown."
	case p.IsEmpty() && again:
		headline = "The files can no longer be read; the last reading is shown."
	case p.IsEmpty():
		headline = p.Name() + " could not be opened."
	}
	n := NoticeOf(aboutSource, Alarming, headline, problems)
	o.Fetch, o.fetched, o.Arrive = FetchAll, nil, nil
	n.Actions = []Action{{Label: "Try again", Do: func() { a.Open(o) }}}
	a.Notify(n)
}

func (a *App) tellOfPackages(p *Project) {
	a.forgetNotices(aboutPackages)
	if len(p.Packages) == 0 {
		return
	}
	n := Notice{
		Topic: aboutPackages, ChoiceLabel: "Choose a package",
		Headline: p.Name() + " holds " + model.Plural(len(p.Packages), "other changelog") + ".", Detail: "Each is a project of its own, and is not shown here.",
	}
	if p.IsEmpty() {
		n.Headline, n.Detail = p.Name()+" has no changelog of its own.", "It holds those of "+model.Plural(len(p.Packages), "package")+"."
	}
	for _, own := range p.Packages {
		n.Choices = append(n.Choices, Action{Label: own.Name, Do: func() { a.Open(Opening{Source: source.Source{own.Location}}) }})
	}
	a.Notify(n)
}

// tellOfReleases names those of a download that the user has not seen.
func (a *App) tellOfReleases(o Opening) {
	const mostNamed = 8
	p := a.project
	unseen := slices.DeleteFunc(slices.Clone(p.Library.Releases), func(r *model.Release) bool { return !slices.Contains(p.unseen, r.Name()) })
	if len(unseen) == 0 {
		if o.fetched != nil && o.fetched.wasKept && !source.Failed(o.fetched.problems) {
			a.events.Confirm("Up to date: no new release")
		}
		return
	}
	a.markSeen(p.Source)
	var names []string
	var ticks search.Ticks
	for _, release := range unseen {
		names, ticks = append(names, release.Label()), append(ticks, p.Index.NodeOf(release).ID)
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	show := func() {
		a.forgetNotices(aboutReleases)
		a.events.Go(Route{Screen: Browse}.WithTicks(ticks))
	}
	a.Notify(Notice{
		Topic: aboutReleases, Headline: model.Plural(len(unseen), "new release") + " of " + p.Name() + ":", Detail: strings.Join(names, ", "),
		Actions: []Action{{Label: "Show what is new", Primary: true, Do: show}},
	})
}

var droppedBecause = map[saved.Cause]string{
	saved.Absent: "Its release is not loaded",
	saved.Gone:   "Its note was removed or reworded",
	saved.Unsure: "It fits more than one note now",
}

func (a *App) tellOfMarks(dropped []saved.Dropped) {
	if len(dropped) == 0 {
		return
	}
	n := Notice{
		Topic: aboutMarks, Tone: Cautioning,
		Headline: model.Plural(len(dropped), "mark") + " of yours could not be placed, and will come back only if the notes do.",
	}
	for _, mark := range dropped {
		line := droppedBecause[mark.Cause]
		if mark.Excerpt != "" {
			line += ": “" + mark.Excerpt + "”"
		}
		if mark.Comment != "" {
			line += ". Your comment: " + mark.Comment
		}
		n.All = append(n.All, line)
	}
	n.Detail = n.All[0]
	a.Notify(n)
}

func (a *App) tellOfStorage(err error) {
	a.unsaved = err != nil
	if err == nil {
		a.Dismiss(aboutStorage)
		a.events.Confirm("Settings and marks are saved again")
		return
	}
	a.Notify(Notice{
		Topic: aboutStorage, Tone: Alarming, Headline: "Settings and marks are not being saved.",
		Detail: err.Error() + ". They are kept while this window is open, and saved as soon as that can be done.",
	})
}

func (a *App) tellOfSetAside(file *saved.UnusableError) {
	a.Notify(Notice{Topic: aboutSetAside, Tone: Cautioning, Headline: "Saved data was set aside.", Detail: file.Error()})
}

// tellOfCrashes comes before there is a window to tell.
func (a *App) tellOfCrashes() {
	if count := len(a.Crashes); count > 0 {
		a.notices = append(a.notices, Notice{
			Topic: aboutCrash, Tone: Cautioning, Headline: "Changelens crashed the last time it ran.", Detail: "Its log is " + a.Crashes[count-1], All: a.Crashes,
		})
	}
}
