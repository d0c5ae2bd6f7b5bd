package app

import (
	"context"
	"slices"
	"strings"

	"changelens/model"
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
	a.Jobs.Start(Job{Key: key, Label: "Refreshing all downloads", Unit: "projects", Shown: InBanner}, func(ctx context.Context, progress source.Progress) func() {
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
			a.tellOfRefresh(fetchedOf(results).problems, kept)
			if a.project.Source.IsRemote() {
				a.reload()
			}
		}
	})
	a.events.Redraw()
}

func (a *App) tellOfRefresh(problems []source.Problem, kept []source.Download) {
	a.forgetNotices(aboutNews, aboutRefresh)
	news := Notice{Topic: aboutNews, ChoiceLabel: "Open one"}
	var names []string
	var held []Action
	for _, download := range kept {
		open := func() { a.Open(Opening{Source: source.Source{download.Location}}) }
		if download.Held != nil {
			held = append(held, Action{Label: download.Location.Name(), Do: open})
		}
		if len(download.Unseen) > 0 {
			name := download.Location.Name() + " (" + strings.Join(download.Unseen[:min(3, len(download.Unseen))], ", ") + ")"
			names, news.Choices = append(names, name), append(news.Choices, Action{Label: name, Do: open})
		}
	}
	if len(problems) > 0 {
		n := NoticeOf(aboutRefresh, Cautioning, "Not all could be refreshed, so there may be new releases that do not show.", problems)
		n.ChoiceLabel, n.Choices = "Decide on", held
		a.Notify(n)
	}
	switch {
	case len(kept) == 0:
		a.events.Refuse("Nothing has been downloaded yet")
	case len(names) > 0:
		news.Headline, news.Detail = "New releases in "+model.Plural(len(names), "project")+":", strings.Join(names, ", ")
		a.Notify(news)
	case len(problems) == 0:
		a.events.Confirm("Up to date: no new release in " + model.Plural(len(kept), "project"))
	}
}
