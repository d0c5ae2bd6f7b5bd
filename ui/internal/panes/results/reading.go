package results

import (
	"slices"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/page"
	"changelens/ui/internal/screen"
)

// reading says whether a release's page stands in the detail's place.
type reading struct {
	// opened is a page that the user has asked for or chosen a note on. It stays until another row is selected.
	opened page.Subject
	// isOwn says that it is of the open project, and not of a dependency.
	isOwn bool
	wide  bool
}

// subject gives the page that is shown. It has no release while the detail is shown.
func (r *Pane) subject() page.Subject {
	switch {
	case r.opened.Release != nil:
		return r.opened
	case r.Cursor() < 0 && r.rows.Front != nil:
		return r.ownPage(r.rows.Front)
	}
	return page.Subject{}
}

func (r *Pane) showsPage() bool { return r.subject().Release != nil }

func (r *Pane) ownPage(release *model.Release) page.Subject {
	project := r.host.App().Project()
	return page.Subject{Release: release, Library: project.Library, Project: project.Name()}
}

func (r *Pane) openPage(subject page.Subject) {
	r.opened = subject
	r.isOwn = subject.Library == r.host.App().Project().Library
	r.follow()
}

// reopen finds the opened page again in a project that has been read anew.
func (r *Pane) reopen() {
	library := r.host.App().Project().Library
	if r.opened.Release == nil || !r.isOwn || r.opened.Library == library {
		return
	}
	name := r.opened.Release.Name()
	r.opened = page.Subject{}
	isSame := func(release *model.Release) bool { return release.Name() == name }
	if at := slices.IndexFunc(library.Releases, isSame); at >= 0 {
		r.opened = r.ownPage(library.Releases[at])
	}
}

// ShowPage shows the page of one of the open project's releases, from its top, and selects no row.
func (r *Pane) ShowPage(release *model.Release) {
	r.list.Select(list.Selection{})
	r.openPage(r.ownPage(release))
	r.page.Choose(nil)
	r.page.Rewind()
}

// ScrollPage brings a note into sight, if its page is shown.
func (r *Pane) ScrollPage(note *model.Note) {
	if r.showsPage() {
		r.page.ScrollTo(note)
	}
}

// ShowInPage shows the page that the detail's note stands on, with that note chosen.
func (r *Pane) ShowInPage() {
	if r.showsPage() {
		r.page.Focus()
		return
	}
	note, project := r.detail.Shown()
	if note == nil {
		r.host.Refuse(screen.SelectFirst)
		return
	}
	subject := r.ownPage(note.Release)
	if library := r.hooks.Library(note); library != subject.Library {
		subject = page.Subject{Release: note.Release, Library: library, Project: project}
	}
	r.showInPage(subject, note)
}

// ShowOwnNote shows one of the open project's notes in its page, whether or not it is listed.
func (r *Pane) ShowOwnNote(note *model.Note) { r.showInPage(r.ownPage(note.Release), note) }

func (r *Pane) showInPage(subject page.Subject, note *model.Note) {
	r.openPage(subject)
	r.page.Choose(note)
	r.page.ScrollTo(note)
	r.host.Redraw()
	r.page.Focus()
}

// CopyPage copies the page that is shown, or says that none is.
func (r *Pane) CopyPage() {
	if r.showsPage() {
		r.page.Copy()
	} else {
		r.host.Refuse("Choose a version first, or show a note in its page")
	}
}

// IsWide reports whether the page has the whole window.
func (r *Pane) IsWide() bool { return r.wide }

// ToggleWide gives the window to the page, or takes it back. From a note's detail it goes to its page.
func (r *Pane) ToggleWide() {
	r.ShowInPage()
	if r.showsPage() {
		r.wide = !r.wide
		r.host.Redraw()
		r.page.Focus()
	}
}

// Narrow makes sure that the sidebar and the list are shown.
func (r *Pane) Narrow() {
	if r.wide {
		r.ToggleWide()
	}
}

// frame is the pane as its page sees it.
type frame struct{ *Pane }

// Chose selects the note's row, or none if it is not listed.
func (f frame) Chose(note *model.Note) {
	f.openPage(f.subject())
	row := -1
	if note != nil {
		row = f.rows.rowOf(chosen{note: note})
	}
	f.list.Select(list.Only(row))
	f.follow()
	f.Place(f.listRoom, f.detailRoom)
	f.host.Confirm("")
}

func (f frame) Turn(release *model.Release) {
	if f.rows.Turn != nil && f.subject().Release == f.rows.Front {
		f.rows.Turn(release)
		return
	}
	subject := f.subject()
	subject.Release = release
	f.openPage(subject)
	f.host.Redraw()
}

func (f frame) Search(text string) { f.hooks.Search(text) }

func (f frame) Gists() page.Gists { return f.host.App().Project() }

func (f frame) Closer() func() {
	if f.subject().Release == f.rows.Front {
		return nil
	}
	return f.closePage
}

func (f frame) Detailer() func() {
	if f.Cursor() < 0 {
		return nil
	}
	return f.closePage
}

func (f frame) closePage() {
	f.opened = page.Subject{}
	f.follow()
	f.host.Redraw()
	f.list.Focus()
}

// Planner keeps the version that the user last planned from, if that is older than the page's.
func (f frame) Planner() func() {
	subject := f.subject()
	if subject.Library != f.host.App().Project().Library {
		return nil
	}
	return func() {
		route := f.host.RouteOf(app.Upgrade)
		from, err := upgrade.Resolve(subject.Library, route.From)
		if err != nil || from.Package != subject.Release.Package || from.Version.Compare(subject.Release.Version) >= 0 {
			route.From = subject.Library.Previous(subject.Release).Label()
		}
		f.host.Go(route.WithVersions(route.From, subject.Release.Label()))
	}
}
