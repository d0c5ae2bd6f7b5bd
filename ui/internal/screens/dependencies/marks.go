package dependencies

import (
	"slices"

	"changelens/model/review"
	"changelens/ui/internal/panes/unplaced"
)

func (s *reviewer) toggleDependency(d *review.Dependency) {
	s.shown.SetReviewed(d, !s.shown.IsReviewed(d))
	s.host.App().Changed()
}

// ShowUnplaced implements screen.MarkKeeper.
func (s *reviewer) ShowUnplaced() { unplaced.Show(s.host, s.unplaced) }

// unplaced leaves out the marks of an earlier bump, whose releases are not expected in this one's notes.
func (s *reviewer) unplaced() []unplaced.Mark {
	if s.shown.Review == nil {
		return nil
	}
	var marks []unplaced.Mark
	for _, d := range s.shown.Shown {
		if own := s.shown.MarksOf(d); own.CountUnplaced() > 0 {
			marks = append(marks, unplaced.In(own, d.Name)...)
		}
	}
	return slices.DeleteFunc(marks, unplaced.Mark.IsAbsent)
}
