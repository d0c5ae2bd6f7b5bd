package planlist

import (
	"context"
	"path/filepath"
	"strings"

	"changelens/model/policy"
	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const aboutAccepting app.Topic = "accept"

// Acceptance is what a team can let through its gate, by an entry in its policy.
type Acceptance struct {
	// What names it, such as "kiln 2.0.0". It is empty for what cannot be accepted.
	What string
	// Reason is set once it has been accepted.
	Reason string
	// folders get the entries. The sample has none.
	folders []string
	entries []policy.Entry
	// extent says how far the entries reach.
	extent string
}

// AcceptanceOf gives that of a dependency's move, and of those that were released with it.
func AcceptanceOf(of *review.Review, d *review.Dependency) Acceptance {
	if d.To == "" {
		return Acceptance{}
	}
	a := Acceptance{
		What:   d.Name + " " + d.To,
		Reason: d.Accepted,
		extent: "It covers every change of this update, and no later version.",
	}
	for _, each := range append([]*review.Dependency{d}, d.With...) {
		a.entries = append(a.entries, each.Entry(""))
	}
	if root := of.Root(); root != "" {
		a.folders = []string{root}
	}
	return a
}

// AcceptButton gives the button that asks for a reason, unless there is nothing to accept.
func (l *Pane) AcceptButton(a Acceptance) []sheet.Control {
	if a.What == "" || a.Reason != "" {
		return nil
	}
	return []sheet.Control{{Label: "Accept in CI…", Do: func() { l.askToAccept(a) }}}
}

// Accept implements screen.PlanResults.
func (l *Pane) Accept() {
	a := l.listing.Acceptance
	if item := l.current(); item != nil {
		a = item.acceptance()
	}
	switch {
	case a.What == "":
		l.host.Refuse("Select a dependency, or a finding in your files, first")
	case a.Reason != "":
		l.host.Refuse(a.What + " is accepted already")
	default:
		l.askToAccept(a)
	}
}

func (l *Pane) askToAccept(a Acceptance) {
	if len(a.folders) == 0 {
		l.host.Refuse("The sample has no " + policy.FileName + " to write to; try this on your own files")
		return
	}
	screen.Ask(l.host, screen.Question{
		Title: "Accept " + a.What,
		Hint: "It stays listed, and fails no gate. " + a.extent + " The reason is added to " +
			filepath.Join(filepath.Base(a.folders[0]), policy.FileName) + ", for you to commit.",
		Placeholder: "Why this is safe",
		Verb:        "Accept",
		Answer: func(reason string) string {
			if strings.TrimSpace(reason) == "" {
				return "Give a reason, for whoever reads the file later."
			}
			l.accept(a, strings.TrimSpace(reason))
			return ""
		},
	})
}

func (l *Pane) accept(a Acceptance, reason string) {
	application := l.host.App()
	application.Dismiss(aboutAccepting)
	application.Jobs.Start(app.Job{Key: app.JobKey("accept " + a.What)}, func(context.Context, source.Progress) func() {
		path, err := a.write(reason)
		return func() {
			l.options.Accepted()
			if err == nil {
				l.host.Confirm("Accepted in " + path)
				return
			}
			application.Notify(app.Notice{
				Topic:    aboutAccepting,
				Tone:     app.Alarm,
				Headline: a.What + " is not accepted.",
				Detail:   err.Error(),
			})
		}
	})
}

func (a Acceptance) write(reason string) (path string, err error) {
	for _, folder := range a.folders {
		for _, entry := range a.entries {
			entry.Reason = reason
			if path, err = policy.Accept(folder, entry); err != nil {
				return "", err
			}
		}
	}
	return path, nil
}

// DrawAccepted draws the team's reason, if there is one, and gives its bottom.
func (l *Pane) DrawAccepted(p *sheet.Pen, area sheet.Box, a Acceptance) float32 {
	if a.Reason == "" {
		return area.Y
	}
	if len(a.folders) > 0 {
		edit := func() { l.host.App().OpenInEditor(filepath.Join(a.folders[0], policy.FileName), 1) }
		p.Before(area.Right(), area.Y+8, sheet.Control{Label: "Edit " + policy.FileName, Style: sheet.Link, Do: edit})
	}
	area.Y = p.Caption(area, "Accepted")
	return p.Say(area, a.Reason, look.Body, p.Colours.Text) + 16
}
