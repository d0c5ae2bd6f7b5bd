package app

import (
	"context"
	"errors"
	"slices"

	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// StoredData says what is kept of a source besides its place among the recent ones.
type StoredData struct{ Review, Download bool }

// StoredDataOf asks the disk what forgetting a source could delete.
func (a *App) StoredDataOf(s source.Source, then func(StoredData)) {
	a.Jobs.Start(Job{Key: "look for stored data"}, func(context.Context, source.Progress) func() {
		isKept := func(l source.Location) bool { return l.IsRemote() && a.Loader.IsKept(l) }
		found := StoredData{Review: !a.store.Review(s).IsEmpty(), Download: slices.ContainsFunc(s, isKept)}
		return func() { then(found) }
	})
}

// Forget takes a source off the recent ones, and deletes what it is told to.
func (a *App) Forget(s source.Source, deleting StoredData) {
	a.store.ChangeSettings(func(settings *saved.Settings) { settings.Forget(s) })
	a.Jobs.Start(Job{Key: "forget " + downloadKey(s)}, func(context.Context, source.Progress) func() {
		if deleting.Review {
			a.store.Review(s).Delete()
		}
		var err error
		for _, location := range s {
			if deleting.Download && location.IsRemote() {
				err = errors.Join(err, a.Loader.Forget(location))
			}
		}
		return func() {
			if deleting.Download && a.isOpen(s) {
				a.Open(OpenRequest{Source: source.Source{source.Sample}})
			}
			a.Changed()
			if err != nil {
				a.events.Refuse("The download could not be deleted: " + err.Error())
			} else {
				a.events.Confirm("Forgot " + s.Name())
			}
		}
	})
}
