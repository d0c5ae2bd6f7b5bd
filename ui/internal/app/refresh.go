package app

import (
	"context"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
)

// Downloads tells which remote sources are kept, and which of them have releases that the user has not seen.
func (a *App) Downloads(then func([]source.Download)) {
	a.Jobs.Start(Job{Key: "list the downloads"}, func(context.Context, source.Progress) func() {
		kept := a.Loader.Kept()
		return func() { then(kept) }
	})
}

// unseenOf gives the names of a source's releases that the user has not seen. It reads the disk.
func (a *App) unseenOf(s source.Source) (names []string) {
	if !s.IsRemote() {
		return nil
	}
	for _, kept := range a.Loader.Kept() {
		if slices.Contains(s, kept.Location) {
			names = append(names, kept.Unseen...)
		}
	}
	return names
}

func (a *App) markSeen(s source.Source) {
	a.Jobs.Start(Job{Key: "seen " + downloadKey(s)}, func(ctx context.Context, _ source.Progress) func() {
		for _, location := range s {
			_ = a.Loader.MarkSeen(ctx, location) // at worst they are called new once more
		}
		return nil
	})
}

// RefreshAll brings every download up to date, and says which have something new.
func (a *App) RefreshAll() {
	const key JobKey = "refresh all"
	if a.Jobs.Find(key) != nil {
		return
	}
	job := Job{Key: key, Label: "Refreshing all downloads", Unit: "projects", Shown: InBanner}
	a.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		var all source.Source
		for _, kept := range a.Loader.Kept() {
			all = append(all, kept.Location)
		}
		done := 0
		results := a.Loader.Update(ctx, all, source.UpdateOptions{Done: func(source.Updated) {
			done++
			progress(done, len(all))
		}})
		kept := a.Loader.Kept()
		return func() {
			a.notifyOfRefresh(fetchedOf(results).problems, kept)
			if a.project.Source.IsRemote() {
				a.reload()
			}
		}
	})
	a.events.Redraw()
}

func (a *App) notifyOfRefresh(problems []source.Problem, kept []source.Download) {
	a.forgetNotices(aboutNews, aboutRefresh)
	news := Notice{Topic: aboutNews, ChoiceLabel: "Open one"}
	var names []string
	var held []Action
	for _, download := range kept {
		open := a.opener(download.Location)
		if download.Held != nil {
			held = append(held, Action{Label: download.Location.Name(), Do: open})
		}
		if newest := download.Unseen[:min(3, len(download.Unseen))]; len(newest) > 0 {
			name := download.Location.Name() + " (" + strings.Join(newest, ", ") + ")"
			names = append(names, name)
			news.Choices = append(news.Choices, Action{Label: name, Do: open})
		}
	}
	if len(problems) > 0 {
		const headline = "Not all could be refreshed, so there may be new releases that do not show."
		n := NoticeOf(aboutRefresh, Warning, headline, problems)
		n.ChoiceLabel = "Decide on"
		n.Choices = held
		a.Notify(n)
	}
	switch {
	case len(kept) == 0:
		a.events.Refuse("Nothing has been downloaded yet")
	case len(names) > 0:
		news.Headline = "New releases in " + model.Plural(len(names), "project") + ":"
		news.Detail = strings.Join(names, ", ")
		a.Notify(news)
	case len(problems) == 0:
		a.events.Confirm("Up to date: no new release in " + model.Plural(len(kept), "project"))
	}
}

// notifyOfReleases names those of a download that the user has not seen.
func (a *App) notifyOfReleases(o OpenRequest) {
	const mostNamed = 8
	p := a.project
	var names []string
	var ticks search.Ticks
	for _, release := range p.Library.Releases {
		if slices.Contains(p.unseen, release.Name()) {
			names = append(names, release.Label())
			ticks = append(ticks, p.Index.NodeOf(release).ID)
		}
	}
	if len(ticks) == 0 {
		if o.fetched != nil && o.fetched.wasKept && !source.Failed(o.fetched.problems) {
			a.events.Confirm("Up to date: no new release")
		}
		return
	}
	a.markSeen(p.Source)
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	show := func() {
		a.forgetNotices(aboutReleases)
		a.events.Go(Route{Screen: Browse}.WithTicks(ticks))
	}
	a.Notify(Notice{
		Topic:    aboutReleases,
		Headline: model.Plural(len(ticks), "new release") + " of " + p.Name() + ":",
		Detail:   strings.Join(names, ", "),
		Actions:  []Action{{Label: "Show what is new", Primary: true, Do: show}},
	})
}
