package dependencies

import (
	"io"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/report"
	reviewreport "changelens/model/review/report"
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
		notices = append(notices, app.NoticeOf("", app.Alarming, "Not all lock files could be read, so more may have moved.", s.shown.Problems))
	}
	if s.bump.IsReading() || s.bump.IsFetching() {
		return notices
	}
	if s.shown.HasUnread() {
		read := []app.Action{{Label: "Read them", Primary: true, Do: s.bump.Reload}}
		return append(notices, app.Notice{Tone: app.Cautioning, Headline: "Not all notes have been read.", Actions: read})
	}
	n := app.Notice{Tone: app.Cautioning, Headline: s.shown.Gaps(), Detail: s.shown.Disclosure.Sentence}
	if n.Detail != "" {
		n.Actions = []app.Action{{Label: "Fetch notes", Primary: true, Do: s.bump.Fetch}}
	}
	switch {
	case n.Headline != "":
	case n.Detail != "":
		n.Tone, n.Actions[0].Primary = app.Informing, false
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
	summary := s.shown.Summary() + " · " + model.Count(reviewed) + " reviewed"
	if len(s.shown.LockFiles) > 0 {
		summary += " · " + strings.Join(s.shown.LockFiles, ", ")
	}
	return screen.Status{Summary: summary, Caveat: "A review knows only what the notes say"}
}

func (s *reviewer) Scopes() []screen.Scope {
	reading := s.shown
	if reading.Review == nil {
		return nil
	}
	return []screen.Scope{{
		Label: "The whole review", What: "the review", FileName: "dependencies",
		Write: func(to io.Writer, format report.Format) error {
			return reviewreport.Write(to, reading.Review, reviewreport.Options{Format: format, Reviewed: reading.IsReviewed})
		},
		Ticket: func() (string, string) {
			comment, whole := reviewreport.Comment(reading.Review, reviewreport.Options{Reviewed: reading.IsReviewed})
			if !whole {
				return "the review as a comment, shortened to fit a pull request", comment
			}
			return "the review as a comment for a pull request", comment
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
