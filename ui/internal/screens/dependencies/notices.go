package dependencies

import (
	"io"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/report"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
)

func (s *reviewer) Notices() []app.Notice {
	if s.shown.Review == nil {
		return nil
	}
	var notices []app.Notice
	if slices.Equal(s.bump.Input.Paths, samplePaths) {
		notices = append(notices, app.Notice{
			Headline: "This is a sample: an invented bump.", Detail: "Choose or drop your own checkout, or two lock files.",
			Actions: []app.Action{{Label: "Choose a checkout…", Primary: true, Do: s.chooseCheckout}},
		})
	}
	if len(s.shown.Problems) > 0 {
		notices = append(notices, app.NoticeOf("", app.Alarm, "Not all lock files could be read, so more may have moved.", s.shown.Problems))
	}
	if s.bump.IsReading() || s.bump.IsFetching() {
		return notices
	}
	if s.shown.HasUnread() {
		read := []app.Action{{Label: "Read them", Primary: true, Do: s.bump.Reload}}
		return append(notices, app.Notice{Tone: app.Warning, Headline: "Not all notes have been read.", Actions: read})
	}
	n := app.Notice{Tone: app.Warning, Headline: s.shown.Gaps(), Detail: s.shown.Disclosure.Sentence}
	if n.Detail != "" {
		n.Actions = []app.Action{{Label: "Fetch notes", Primary: true, Do: s.fetch}}
	}
	switch {
	case n.Headline != "":
	case n.Detail != "":
		n.Tone, n.Actions[0].Primary = app.Info, false
	default:
		return notices
	}
	return append(notices, n)
}

func (s *reviewer) Status() screen.Status {
	if s.shown.Review == nil {
		return screen.Status{}
	}
	reviewed := 0
	for _, d := range s.shown.Dependencies {
		if s.shown.IsReviewed(d) {
			reviewed++
		}
	}
	summary := s.shown.Census() + " · " + model.Count(reviewed) + " reviewed"
	if len(s.shown.LockFiles) > 0 {
		summary += " · " + strings.Join(s.shown.LockFiles, ", ")
	}
	return screen.Status{Summary: summary, Unplaced: len(s.unplaced()), Caveat: "A review knows only what the notes say"}
}

func (s *reviewer) Scopes() []screen.Scope {
	reading := s.shown
	if reading.Review == nil {
		return nil
	}
	return []screen.Scope{{
		Label: "The whole review", What: "the review", FileName: "dependencies",
		Write: func(to io.Writer, format report.Format) error {
			_, err := report.OfReview(reading.Review, reading.IsReviewed).Write(to, format)
			return err
		},
		Ticket: func() (string, string) {
			var comment strings.Builder
			// Writing to memory cannot fail.
			fit, _ := report.OfReview(reading.Review, reading.IsReviewed).Write(&comment, report.Markdown)
			if fit != (report.Fit{}) {
				return "the review as a comment, shortened to fit a pull request", comment.String()
			}
			return "the review as a comment for a pull request", comment.String()
		},
	}}
}

func (s *reviewer) copyComment() {
	switch scopes := s.Scopes(); {
	case len(scopes) == 0:
		s.host.Refuse("Choose a checkout or two lock files first")
	case s.shown.HasUnread():
		s.host.Refuse("Not all notes have been read yet")
	default:
		s.host.CopyExport(scopes[0], report.Markdown)
	}
}
