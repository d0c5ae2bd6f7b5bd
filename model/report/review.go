package report

import (
	"strings"

	"changelens/model"
	"changelens/model/report/internal/jsonform"
	"changelens/model/review"
)

const (
	// mostOpenRows is how many dependencies the overview shows unfolded, and fewRows how many it never folds.
	mostOpenRows = 40
	fewRows      = 20

	mostLockFiles = 5
)

// OfReview gives a review. isReviewed says whether the user has marked a dependency, and may be nil.
// Its Markdown is a comment for a pull request: it fits GitHub's limit, notifies nobody and makes no cross-references.
func OfReview(r *review.Review, isReviewed func(*review.Dependency) bool) *Document {
	if isReviewed == nil {
		isReviewed = func(*review.Dependency) bool { return false }
	}
	cautions := r.Cautions().Texts()
	sections := make([]section, len(r.Shown))
	for i, d := range r.Shown {
		sections[i] = dependencySection(d, i, isReviewed(d))
	}
	return &Document{
		title:    "Dependency review of " + r.Name,
		lead:     shareable(reviewLead(r)),
		cautions: allShareable(cautions),
		sections: append(overview(r, sections, isReviewed), sections...),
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

// overview has a table for each group of dependencies. details has the section of each that is shown.
func overview(r *review.Review, details []section, isReviewed func(*review.Dependency) bool) []section {
	var groups []review.Group
	lines := map[review.Group][]row{}
	open := 0
	for i, d := range r.Shown {
		line := tableRow{cells: overviewCells(d, isReviewed(d)), name: d.Name}
		line.importance = importance{weight: listed, isFolded: true}
		if !details[i].isEmpty() {
			line.target = details[i].id
		}
		deservesOpen := len(r.Shown) <= fewRows || d.Group() == review.Direct || isPressing(d)
		if deservesOpen && open < mostOpenRows {
			line.importance = importance{weight: essential}
			open++
		}
		if lines[d.Group()] == nil {
			groups = append(groups, d.Group())
		}
		lines[d.Group()] = append(lines[d.Group()], line)
	}
	var sections []section
	for _, group := range groups {
		sections = append(sections, section{
			id:      strings.ReplaceAll(strings.ToLower(group.Label()), " ", "-"),
			title:   counted(group.Label(), len(lines[group])),
			columns: []string{"Dependency", "Versions", "Step", "Notes"},
			rows:    listOf(lines[group]),
		})
	}
	return sections
}

func overviewCells(d *review.Dependency, isReviewed bool) []string {
	name := d.Name
	if len(d.With) > 0 {
		name += " and " + model.Count(len(d.With)) + " more"
	}
	notes := tallies(d)
	if isReviewed {
		notes = joinSome(" · ", notes, "✓ reviewed")
	}
	return []string{name, d.Versions(), string(d.Step), notes}
}

func isPressing(d *review.Dependency) bool {
	counts := d.Counts
	losesFixes := d.Plan != nil && len(d.Plan.Lost) > 0
	return losesFixes || len(d.Advisories) > 0 || counts.Breaking+counts.Removed+counts.MayBreak+counts.Security > 0
}

func tallies(d *review.Dependency) string {
	var texts []string
	for _, tally := range d.Tallies() {
		texts = append(texts, tally.Text)
	}
	return strings.Join(texts, " · ")
}
