package app

import (
	"changelens/model/review"
	"changelens/ui/internal/app/saved"
)

// Withheld is why a name is private that the user has unticked.
const Withheld = "you hold it back"

// Withhold marks as private the dependencies whose names the user keeps from being sent.
func Withhold(compared *review.Review, kept *saved.Review) *review.Review {
	var withheld []*review.Dependency
	for _, d := range compared.Dependencies {
		if d.Private == "" && kept.IsWithheld(d.Package()) {
			private := *d
			private.Private = Withheld
			withheld = append(withheld, &private)
		}
	}
	if len(withheld) == 0 {
		return compared
	}
	return compared.With(withheld...)
}

// IsReviewed reports whether the user has ticked a move, and no break or use has come to light since.
func IsReviewed(d *review.Dependency, kept *saved.Review) bool {
	if !kept.Bump(d.Key()).Reviewed {
		return false
	}
	seen, isKnown := kept.Seen(d.Key())
	now := risksOf(d)
	return !isKnown || now.Breaks <= seen.Breaks && now.Used <= seen.Used
}

func risksOf(d *review.Dependency) saved.Risks {
	return saved.Risks{Breaks: d.Counts.Breaking + d.Counts.Removed + d.Counts.MayBreak, Used: len(d.Affecting())}
}

// IsReviewed reports whether a move counts as reviewed.
func (r Reading) IsReviewed(d *review.Dependency) bool { return IsReviewed(d, r.Kept) }

// SetReviewed ticks a move and those that were released with it, or clears their ticks.
func (r Reading) SetReviewed(d *review.Dependency, reviewed bool) {
	for _, each := range append([]*review.Dependency{d}, d.With...) {
		r.Kept.EditBump(each.Key(), saved.Reviewed(reviewed))
		if reviewed {
			r.Kept.SetSeen(each.Key(), risksOf(each))
		}
	}
}
