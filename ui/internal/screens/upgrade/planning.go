package upgrade

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
)

const planning app.JobKey = "plan"

// question is all that a plan follows from.
type question struct {
	project  *app.Project
	from, to string
	watch    []string
	scan     *impact.Scan
	// unscanned says that there are files to scan, and no scan of them.
	unscanned bool
}

// isAbout reports whether two questions are about one upgrade, so that an answer to one can stand in for the other's.
func (q question) isAbout(other question) bool {
	return screen.SameSource(q.project, other.project) && q.from == other.from && q.to == other.to
}

func (q question) equals(other question) bool {
	sameUpgrade := q.project == other.project && q.isAbout(other)
	sameScan := q.scan == other.scan && q.unscanned == other.unscanned
	return sameUpgrade && sameScan && slices.Equal(q.watch, other.watch)
}

func (q question) hasVersions() bool { return q.from != "" && q.to != "" }

// planned is a plan, or why there is none.
type planned struct {
	question
	plan *upgrade.Plan
	err  error
}

func (p planned) isPending() bool { return p.hasVersions() && p.plan == nil && p.err == nil }

const unscanned = "Your files have not been scanned to the end, so nothing here says what in them breaks."

// askAgain plans anew if anything that a plan follows from has changed.
func (s *planner) askAgain() {
	project := s.scanning.project
	q := question{
		project:   project,
		from:      s.route.From,
		to:        s.route.To,
		watch:     project.Review.Watch(),
		scan:      s.scanning.scan,
		unscanned: s.scanning.lacksScan(),
	}
	if q.equals(s.asked) {
		return
	}
	s.asked = q
	jobs := s.host.App().Jobs
	if !q.isAbout(s.planned.question) || !q.hasVersions() {
		s.planned = planned{question: q}
	}
	if !q.hasVersions() {
		jobs.Stop(planning)
		return
	}
	jobs.Start(app.Job{Key: planning, Awaited: true}, func(context.Context, source.Progress) func() {
		answer := planned{question: q}
		answer.plan, answer.err = q.project.Plan(app.Planning{From: q.from, To: q.to, Watch: q.watch, Scan: q.scan})
		if answer.plan != nil && q.unscanned {
			answer.plan.Cautions = slices.Insert(answer.plan.Cautions, 0, model.FilesUnseen.Caution(unscanned)...)
		}
		return func() {
			s.planned = answer
			s.list(results.Reloaded)
		}
	})
}
