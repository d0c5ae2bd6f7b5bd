package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *Shell) open(chosen source.Source) {
	request := app.Opening{Source: chosen}
	if s.current.Tab().Apart && slices.Equal(chosen.Absolute(), s.app.Project().Source) {
		request.Route = new(s.RouteOf(s.app.LastScreen(false)))
	}
	s.app.Open(request)
}

func (s *Shell) chooseSource(folder bool) {
	request := screen.Choosing{Title: "Open", Hint: "A changelog, a folder of them, or a repository's checkout.", Folder: folder}
	s.Choose(request, func(paths []string) { s.take(paths, false) })
}

func (s *Shell) dropped(_ fyne.Position, items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	s.Drop(paths...)
}

// Drop takes paths as if they had been dropped on the window.
func (s *Shell) Drop(paths ...string) {
	if len(paths) > 0 {
		s.closeDialogs()
		s.take(paths, true)
	}
}

// take opens paths as a source, unless a screen has a better use for them.
func (s *Shell) take(paths []string, onScreen bool) {
	if onScreen && s.current.Drop(paths, true) {
		return
	}
	if !slices.ContainsFunc(s.screens, func(it screen.Screen) bool { return it.Drop(paths, false) }) {
		s.open(source.Of(paths...))
	}
}

func (s *Shell) askForAddress() {
	screen.Ask(s, screen.Question{
		Title: "Open a project", Placeholder: "owner/repo, or an address", Verb: "Open",
		Hint:   "A repository on GitHub, GitLab or Gitea, any of its pages, or a changelog's address. The download is kept, and opens offline.",
		Answer: s.openTyped,
	})
}

func (s *Shell) openTyped(text string) (objection string) {
	if err := s.app.OpenTyped(strings.TrimSpace(text)); err != nil {
		return app.Capitalised(err.Error()) + "."
	}
	return ""
}

func (s *Shell) askForRepository() {
	screen.Ask(s, screen.Question{
		Title: "Name the repository", Placeholder: "owner/repo, or its address", Verb: "Save", Text: s.app.Project().Review.Repository(),
		Hint: "Numbers such as #12 in " + s.app.Project().Name() + " will link there, and this is remembered. Leave it empty to go by the files.",
		Answer: func(text string) string {
			address, err := source.ParseRepository(text)
			if err != nil && strings.TrimSpace(text) != "" {
				return app.Capitalised(err.Error()) + "."
			}
			s.app.NameRepository(address)
			return ""
		},
	})
}

// askToForget offers to delete what else is kept of a source.
func (s *Shell) askToForget(old source.Source, then func()) {
	s.app.BelongingsOf(old, func(has app.Belongings) {
		var deleting app.Belongings
		forget := func() {
			s.app.Forget(old, deleting)
			then()
		}
		if has == deleting {
			forget()
			return
		}
		box := func(label string, ticked *bool) sheet.Control {
			control := sheet.Control{Label: label, Style: sheet.Check, Font: look.Body, Do: func() {
				*ticked = !*ticked
				s.Redraw()
			}}
			if *ticked {
				control.Style = sheet.Checked
			}
			return control
		}
		body := sheet.New(func(p *sheet.Pen) float32 {
			area := sheet.Box{X: 4, Y: 4, W: p.Width - 8}
			if has.Review {
				area.Y = p.Flow(area, box("Delete its marks, comments and watch list too", &deleting.Review)) + 8
			}
			if has.Download {
				area.Y = p.Flow(area, box("Delete its download too", &deleting.Download)) + 8
			}
			return area.Y
		})
		s.ShowDialog(&screen.Dialog{Title: "Forget " + labelOf(old, nil), Width: 480, Height: 190, Body: body, Buttons: func() []sheet.Control {
			return []sheet.Control{s.cancelButton(), {Label: "Forget", Style: sheet.Primary, Do: func() {
				s.CloseDialog()
				forget()
			}}}
		}})
	})
}

// labelOf names a source, by the end of its path if another has the same name.
func labelOf(it source.Source, others []source.Source) string {
	const mostLetters = 60
	label := it.Name()
	if slices.ContainsFunc(others, func(other source.Source) bool {
		return strings.EqualFold(other.Name(), label) && !slices.Equal(other, it)
	}) && it[0].IsLocal() {
		label = string(it[0])
	}
	if letters := []rune(label); len(letters) > mostLetters {
		label = "…" + string(letters[len(letters)-mostLetters:])
	}
	return markup.Printable(label)
}

func newsOf(download source.Download) string {
	return model.Plural(len(download.Unseen), "new release")
}
