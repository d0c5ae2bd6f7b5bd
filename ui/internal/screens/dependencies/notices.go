package dependencies

import (
	"io"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/report"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/screen"
)

// Notices leads with the verdict.
func (s *reviewer) Notices() []app.Notice {
	if s.shown.Review == nil {
		return nil
	}
	notices := []app.Notice{s.verdictNotice()}
	if problems := s.shown.Problems; len(problems) > 0 {
		const headline = "Not all dependency files could be read."
		notices = append(notices, app.NoticeOf("", app.Alarm, headline, problems))
	}
	if slices.Equal(s.bump.Input.Paths, samplePaths) {
		notices = append(notices, app.Notice{
			Headline: "This is a sample: an invented bump.",
			Detail:   "Choose or drop your own checkout, or two lock files.",
			Actions:  []app.Action{{Label: "Choose a checkout…", Do: s.chooseCheckout}},
		})
	}
	return notices
}

// verdictNotice gives no verdict on a review that is only half read.
func (s *reviewer) verdictNotice() app.Notice {
	if s.bump.IsReading() {
		return app.Notice{IsVerdict: true, Headline: s.shown.Census() + ".", Detail: "Reading their notes, and searching your code…"}
	}
	if s.shown.HasUnread() {
		notice := planlist.VerdictNotice(gate.VerdictUnknown, "The reading was cancelled, so there is no verdict.")
		notice.Actions = []app.Action{{Label: "Read again", Primary: true, Do: s.bump.Reload}}
		return notice
	}
	notice := planlist.VerdictNotice(s.shown.Verdict(), s.shown.Summary())
	if s.shown.Disclosure.Sentence != "" && !s.bump.IsFetching() {
		notice.Actions = []app.Action{{Label: "Fetch notes", Do: s.fetch}}
	}
	notice.Actions = append(notice.Actions, app.Action{Label: "Copy for a PR", Primary: true, Do: s.copyComment})
	return notice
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
	return screen.Status{
		Summary:  summary,
		Caveat:   "A review knows only what notes and code show",
		Unplaced: len(s.unplaced()),
	}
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
