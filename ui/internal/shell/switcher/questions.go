package switcher

import (
	"strings"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// AskForAddress opens a project that the user names.
func AskForAddress(host screen.Host) {
	screen.Ask(host, screen.Question{
		Title: "Open a project",
		Hint: "A repository on GitHub, GitLab or Gitea, any of its pages, or a changelog's address. " +
			"The download is kept, and opens offline.",
		Placeholder: "owner/repo, or an address",
		Verb:        "Open",
		Answer:      func(text string) string { return openTyped(host.App(), text) },
	})
}

func openTyped(application *app.App, text string) (objection string) {
	if err := application.OpenTyped(strings.TrimSpace(text)); err != nil {
		return app.Capitalised(err.Error()) + "."
	}
	return ""
}

// AskForRepository lets the user say where the open source's numbers link to.
func AskForRepository(host screen.Host) {
	project := host.App().Project()
	screen.Ask(host, screen.Question{
		Title: "Name the repository",
		Hint: "Numbers such as #12 in " + project.Name() + " will link there, and this is remembered. " +
			"Leave it empty to go by the files.",
		Placeholder: "owner/repo, or its address",
		Text:        project.Review.Repository(),
		Verb:        "Save",
		Answer: func(text string) string {
			address, err := source.ParseRepository(text)
			if err != nil && strings.TrimSpace(text) != "" {
				return app.Capitalised(err.Error()) + "."
			}
			host.App().NameRepository(address)
			return ""
		},
	})
}

// askToForget offers to delete what else is kept of a source, if anything is.
func askToForget(host screen.Host, old source.Source, stored app.StoredData, then func()) {
	var deleting app.StoredData
	forget := func() {
		host.App().Forget(old, deleting)
		then()
	}
	if !stored.Review && !stored.Download {
		forget()
		return
	}
	box := func(label string, ticked *bool) sheet.Control {
		control := screen.Checkbox(label, *ticked, func() {
			*ticked = !*ticked
			host.Redraw()
		})
		control.Font = look.Body
		return control
	}
	body := sheet.New(func(p *sheet.Pen) float32 {
		area := sheet.Box{X: 4, Y: 4, W: p.Width - 8}
		if stored.Review {
			const label = "Delete its marks, comments and watch list, in every clone"
			area.Y = p.Flow(area, box(label, &deleting.Review)) + 8
		}
		if stored.Download {
			area.Y = p.Flow(area, box("Delete its download too", &deleting.Download)) + 8
		}
		return area.Y
	})
	confirm := sheet.Control{Label: "Forget", Style: sheet.Primary, Do: screen.Closing(host, forget)}
	host.ShowDialog(&screen.Dialog{
		Title: "Forget " + labelOf(old, nil), Width: 520, Height: 190,
		Body:    body,
		Buttons: screen.Buttons(screen.Cancel(host), confirm),
	})
}
