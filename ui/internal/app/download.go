package app

import (
	"context"
	"errors"
	"slices"

	"changelens/model/source"
)

// fetched is what a download gave.
type fetched struct {
	problems []source.Problem
	// wasKept says that it was a refresh.
	wasKept bool
}

func (f *fetched) hasProblems() bool { return f != nil && len(f.problems) > 0 }

func fetchedOf(results []source.Updated) *fetched {
	f := &fetched{}
	for _, result := range results {
		f.problems = append(f.problems, result.Problems...)
		f.wasKept = f.wasKept || !result.First
	}
	return f
}

func downloadKey(of source.Source) JobKey {
	key := "download"
	for _, location := range of {
		key += "\n" + string(location)
	}
	return JobKey(key)
}

// download reports whether an opening has to wait for one. It goes on if another source is opened meanwhile.
func (a *App) download(o OpenRequest) bool {
	key := downloadKey(o.Source)
	if running := a.Jobs.Find(key); running != nil {
		return running.Shown == InBanner // or else only labels are to come
	}
	needed := func(l source.Location) bool {
		return l.IsRemote() && (o.Fetch == FetchAll || o.Fetch == FetchMissing && !a.Loader.IsKept(l))
	}
	if !slices.ContainsFunc(o.Source, needed) {
		return false
	}
	a.forgetNotices(aboutSource, aboutLabels, Topic(key))
	job := Job{Key: key, Label: "Downloading " + o.Source.Name(), Shown: InBanner, OnCancel: func() {
		if a.isWanted(o.Source) {
			a.giveUp()
		}
	}}
	a.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		options := source.UpdateOptions{OnlyMissing: o.Fetch != FetchAll, Progress: a.stepsOf(ctx, key, progress)}
		shownEarly := false
		if len(o.Source) == 1 {
			options.BeforeLabels = func(source.Location) {
				shownEarly = true
				a.amend(ctx, key, func(job *Job) {
					job.Label = "Getting labels"
					job.Shown = InStatusBar
					job.OnCancel = nil
					a.downloaded(o.Source, nil)
				})
			}
		}
		results := a.Loader.Update(ctx, o.Source, options)
		if shownEarly {
			return func() { a.labelled(o.Source, results[0]) }
		}
		return func() { a.downloaded(o.Source, fetchedOf(results)) }
	})
	return true
}

// amend changes a job from within its work.
func (a *App) amend(ctx context.Context, key JobKey, change func(*Job)) {
	a.Jobs.Later(func() {
		if ctx.Err() == nil {
			change(a.Jobs.Find(key))
			a.events.Redraw()
		}
	})
}

func (a *App) stepsOf(ctx context.Context, key JobKey, progress source.Progress) func(source.Step) {
	var stage source.Stage
	return func(step source.Step) {
		if step.Stage != stage {
			stage = step.Stage
			a.amend(ctx, key, func(job *Job) {
				job.Unit = string(step.Stage)
				job.Done, job.Total = step.Done, step.Total
			})
		}
		progress(step.Done, step.Total)
	}
}

func (a *App) isWanted(s source.Source) bool {
	return a.wanted != nil && slices.Equal(a.wanted.Source, s)
}

func (a *App) downloaded(s source.Source, result *fetched) {
	topic := Topic(downloadKey(s))
	open := []Action{{Label: "Open it", Primary: true, Do: func() {
		a.forgetNotices(topic)
		a.Open(OpenRequest{Source: s})
	}}}
	switch {
	case a.isWanted(s):
		a.wanted.fetched = result
		a.read(*a.wanted)
	case a.isOpen(s):
		a.reloadAfter(result)
	case result != nil && source.Failed(result.problems):
		n := NoticeOf(topic, Alarm, "The download of "+s.Name()+" is not complete.", result.problems)
		n.Actions = open
		a.Notify(n)
	default:
		a.Notify(Notice{Topic: topic, Headline: s.Name() + " is downloaded.", Actions: open})
	}
}

// labelled ends a download whose notes have been shown already.
func (a *App) labelled(s source.Source, result source.Updated) {
	f := fetchedOf([]source.Updated{result})
	if len(f.problems) > 0 && !source.Failed(f.problems) {
		n := NoticeOf(aboutLabels, Warning, "The notes are whole, but some lack their labels.", f.problems)
		n.Actions = []Action{{Label: "Try again", Do: func() { a.Open(OpenRequest{Source: s, Fetch: FetchAll}) }}}
		a.Notify(n)
		f.problems = nil
	}
	f.wasKept = f.wasKept && len(result.New) == 0
	if a.isOpen(s) || a.isWanted(s) || len(f.problems) > 0 {
		a.downloaded(s, f)
	}
}

// lossActions offers the choice that a refresh which lacks releases waits for.
func (a *App) lossActions(s source.Source, problems []source.Problem) []Action {
	for _, problem := range problems {
		loss, ok := errors.AsType[*source.LossError](problem)
		if !ok {
			continue
		}
		decide := func(how func(context.Context, source.Location) error) func() {
			return func() {
				a.Jobs.Start(Job{Key: "decide"}, func(ctx context.Context, _ source.Progress) func() {
					if err := how(ctx, loss.Location); err != nil {
						return func() { a.events.Refuse(Capitalised(err.Error())) }
					}
					return func() { a.Open(OpenRequest{Source: s, Fetch: fetchNone}) }
				})
			}
		}
		return []Action{
			{Label: "Keep the old copy", Primary: true, Do: decide(a.Loader.Discard)},
			{Label: "Use the new copy", Do: decide(a.Loader.Accept)},
		}
	}
	return nil
}
