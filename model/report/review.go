package report

import (
	"strings"

	"changelens/model"
	"changelens/model/report/internal/jsonform"
	"changelens/model/review"
)

const mostLockFiles = 5

// reviewed says whether the user has marked a dependency.
type reviewed func(*review.Dependency) bool

// OfReview gives a review: its summary, what affects the reader, a line for each move, and then the other notes.
// isReviewed may be nil.
// Its Markdown is a comment for a pull request: it fits GitHub's limit, notifies nobody and makes no cross-references.
func OfReview(r *review.Review, isReviewed func(*review.Dependency) bool) *Document {
	if isReviewed == nil {
		isReviewed = func(*review.Dependency) bool { return false }
	}
	cautions := r.Cautions().Texts()
	details := make([]section, len(r.Shown))
	for i, d := range r.Shown {
		details[i] = dependencySection(d, i, isReviewed(d))
	}
	sections := append(usedSections(r, isReviewed), overview(r, details, isReviewed)...)
	return &Document{
		title:    "Dependency review of " + r.Name,
		summary:  r.Summary(),
		lead:     shareable(reviewLead(r)),
		cautions: allShareable(cautions),
		sections: append(sections, details...),
		isBrief:  true,
		columns:  reviewColumns,
		json:     func(s *jsonform.Stream) { s.Review(r, cautions, isReviewed) },
		posting:  posting{place: "a comment", limit: IssueLimit, isStrict: true, isQuiet: true},
	}
}

func reviewLead(r *review.Review) string {
	text := joinWords(r.Compared, r.Census())
	if files, more := firstOf(r.LockFiles, mostLockFiles, "file"); len(files) > 0 {
		text += ", in " + joinWords(strings.Join(files, ", "), more)
	}
	return text + "."
}

// usedSections has the changes that name something in the reader's code. It is one section, or none.
func usedSections(r *review.Review, isReviewed reviewed) []section {
	all := section{id: findingsID}
	count := 0
	for _, d := range r.Shown {
		used := usedRows(d)
		if len(used) == 0 {
			continue
		}
		count += len(used)
		all.subsections = append(all.subsections, section{
			name:   strings.Join(packageNames(d), ", "),
			title:  d.Versions(),
			rows:   listOf(used),
			shared: record{move: moveCellsOf(d, isReviewed(d))},
		})
	}
	if count == 0 {
		return nil
	}
	all.title = "What you use: " + model.Plural(count, "change")
	return []section{all}
}
