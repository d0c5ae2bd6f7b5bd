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
	return other.project != nil && slices.Equal(q.project.Source, other.project.Source) && q.from == other.from && q.to == other.to
}

// planned is a plan, or why there is none.
type planned struct {
	question
	plan *upgrade.Plan
	err  error
}

func (p planned) isPending() bool { return p.from != "" && p.to != "" && p.plan == nil && p.err == nil }

const unscanned = "Your files have not been scanned to the end, so nothing here says what in them breaks."

// askAgain plans anew if anything that a plan follows from has changed.
func (s *planner) askAgain() {
	project := s.scanning.project
	q := question{project, s.route.From, s.route.To, project.Review.Watch(), s.scanning.scan, s.scanning.lacksScan()}
	if was := s.asked; q.isAbout(was) && q.project == was.project && slices.Equal(q.watch, was.watch) && q.scan == was.scan && q.unscanned == was.unscanned {
		return
	}
	s.asked = q
	jobs, complete := s.host.App().Jobs, q.from != "" && q.to != ""
	if !q.isAbout(s.planned.question) || !complete {
		s.planned = planned{question: q}
	}
	if !complete {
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
