package app

import (
	"errors"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/source"
)

// Capitalised makes a sentence's start of a clause. It leaves a first word alone that is a version or a name.
func Capitalised(clause string) string {
	first, _, _ := strings.Cut(clause, " ")
	if first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		return strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause
}

// problemsOf adds the problems of reading to those of downloading, but for the ones that only follow from these.
func problemsOf(o OpenRequest, p *Project) []source.Problem {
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

func (a *App) notifyOfProblems(o OpenRequest, p *Project, again bool) {
	a.forgetNotices(aboutSource)
	problems := problemsOf(o, p)
	if len(problems) == 0 {
		return
	}
	if choice := a.lossActions(p.Source, problems); choice != nil {
		n := NoticeOf(aboutSource, Warning, "The refresh lacks releases; the old copy is shown.", problems)
		n.Actions = choice
		a.Notify(n)
		return
	}
	if !source.Failed(problems) {
		a.Notify(NoticeOf(aboutSource, Warning, "Read with a warning.", problems))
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
	n := NoticeOf(aboutSource, Alarm, headline, problems)
	o.Fetch = FetchAll
	o.fetched = nil
	o.OnOpened = nil
	n.Actions = []Action{{Label: "Try again", Do: func() { a.Open(o) }}}
	a.Notify(n)
}

func (a *App) notifyOfPackages(p *Project) {
	a.forgetNotices(aboutPackages)
	if len(p.Packages) == 0 {
		return
	}
	n := Notice{
		Topic:       aboutPackages,
		Headline:    p.Name() + " holds " + model.Plural(len(p.Packages), "other changelog") + ".",
		Detail:      "Each is a project of its own, and is not shown here.",
		ChoiceLabel: "Choose a package",
	}
	if p.IsEmpty() {
		n.Headline = p.Name() + " has no changelog of its own."
		n.Detail = "It holds those of " + model.Plural(len(p.Packages), "package") + "."
	}
	for _, own := range p.Packages {
		n.Choices = append(n.Choices, Action{Label: own.Name, Do: a.opener(own.Location)})
	}
	a.Notify(n)
}

func (a *App) opener(location source.Location) func() {
	return func() { a.Open(OpenRequest{Source: source.Source{location}}) }
}
