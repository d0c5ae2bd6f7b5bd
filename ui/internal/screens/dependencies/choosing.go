package dependencies

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const aboutCheckout app.Topic = "checkout"

func (s *reviewer) review(paths ...string) {
	s.host.Go(app.Route{Screen: app.Dependencies, Paths: paths})
}

func (s *reviewer) chooseCheckout() {
	request := screen.Choosing{
		Title:  "Review a checkout's dependencies",
		Hint:   "A folder under git, with lock files in it or below.",
		Folder: true,
	}
	if paths := s.route.Paths; len(paths) > 0 && filepath.IsAbs(paths[0]) {
		request.Start = filepath.Dir(paths[0])
	}
	s.host.Choose(request, func(paths []string) { s.review(paths...) })
}

func (s *reviewer) chooseLockFiles() {
	askForOld := screen.Choosing{Title: "Open the old lock file", Hint: "The one from before the bump."}
	askForNew := screen.Choosing{Title: "Open the new lock file", Hint: "The one from after the bump."}
	s.host.Choose(askForOld, func(old []string) {
		if len(old) > 1 {
			s.compare(old)
			return
		}
		s.host.Choose(askForNew, func(fresh []string) { s.review(old[0], fresh[0]) })
	})
}

// compare takes the file that was written first for the old one, as a drop has no order.
// The overview says so, and can swap them.
func (s *reviewer) compare(paths []string) {
	s.host.App().Jobs.Start(app.Job{Key: "order the lock files"}, func(context.Context, source.Progress) func() {
		ordered := slices.Clone(paths)
		slices.SortStableFunc(ordered, func(a, b string) int {
			first, errFirst := os.Stat(a)
			second, errSecond := os.Stat(b)
			if errFirst != nil || errSecond != nil {
				return 0 // the review says which is missing
			}
			return first.ModTime().Compare(second.ModTime())
		})
		return func() { s.review(ordered...) }
	})
}

// Drop takes lock files on any screen. Elsewhere a checkout is opened for its changelog, and its review only offered.
func (s *reviewer) Drop(paths []string, shown bool) bool {
	switch {
	case len(paths) <= 2 && slices.ContainsFunc(paths, review.IsLockFile):
		s.compare(paths)
	case len(paths) == 1 && shown && filepath.Ext(paths[0]) != ".md":
		s.review(paths...)
	case len(paths) == 1:
		s.offer(paths[0])
		return false
	default:
		return false
	}
	return true
}

func (s *reviewer) offer(folder string) {
	application := s.host.App()
	application.Dismiss(aboutCheckout)
	application.Jobs.Start(app.Job{Key: "look for lock files"}, func(ctx context.Context, _ source.Progress) func() {
		if !review.IsCheckout(ctx, folder) {
			return nil
		}
		return func() {
			if slices.Equal(s.route.Paths, []string{folder}) {
				return
			}
			application.Notify(app.Notice{
				Topic:    aboutCheckout,
				Headline: filepath.Base(folder) + " has lock files.",
				Detail:   "You can read what its last dependency bump brings.",
				Actions:  []app.Action{{Label: "Review its dependencies", Do: func() { s.review(folder) }}},
			})
		}
	})
}

// choices gives the ways to begin a review.
func (s *reviewer) choices() []sheet.Control {
	choices := []sheet.Control{
		{Label: "Choose a checkout…", Style: sheet.Primary, Do: s.chooseCheckout},
		{Label: "Compare two lock files…", Do: s.chooseLockFiles},
	}
	if !slices.Equal(s.bump.Input.Paths, samplePaths) {
		choices = append(choices, sheet.Control{Label: "See the sample", Do: func() { s.review(samplePaths...) }})
	}
	return choices
}

func (s *reviewer) showChoices() {
	choices := s.choices()
	for i, choice := range choices {
		choices[i].Do = func() {
			s.host.CloseDialog()
			choice.Do()
		}
	}
	choices = append(choices, sheet.Control{Label: "Cancel", Do: s.host.CloseDialog})
	s.host.ShowDialog(&screen.Dialog{
		Title: "Review a dependency bump", Width: 640, Height: 170,
		Hint:    func() string { return "You can also drop a checkout, or two lock files, on this screen." },
		Buttons: func() []sheet.Control { return choices },
	})
}
