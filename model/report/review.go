package report

import (
	"strings"
	"time"

	"changelens/model"
	"changelens/model/report/internal/jsonform"
	"changelens/model/review"
)

const (
	// mostOpenRows is how many dependencies the overview shows unfolded, and fewRows how many it never folds.
	mostOpenRows = 40
	fewRows      = 20

	mostLockFiles   = 5
	staleAdvisories = 7 * 24 * time.Hour
)

// OfReview gives a review. isReviewed says whether the user has marked a dependency, and may be nil.
// Its Markdown is a comment for a pull request: it fits GitHub's limit, notifies nobody and makes no cross-references.
func OfReview(r *review.Review, isReviewed func(*review.Dependency) bool) *Document {
	if isReviewed == nil {
		isReviewed = func(*review.Dependency) bool { return false }
	}
	cautions := reviewCautions(r)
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
	text := joinWords(r.Compared, r.Summary())
	if files, more := firstOf(r.LockFiles, mostLockFiles, "file"); len(files) > 0 {
		text += ", in " + joinWords(strings.Join(files, ", "), more)
	}
	return text + "."
}

// reviewCautions are what the review as a whole cannot tell.
func reviewCautions(r *review.Review) []string {
	var cautions []string
	for _, problem := range r.Problems {
		lead := "What moved in this lock file is not known: "
		if problem.Warning {
			lead = "More may have moved: "
		}
		cautions = append(cautions, lead+problem.Error()+".")
	}
	if pending := countPending(r); pending > 0 {
		cautions = append(cautions, "Notes have not been read yet for "+model.Plural(pending, "package")+".")
	}
	if gaps := r.Gaps(); gaps != "" {
		cautions = append(cautions, gaps)
	}
	return append(cautions, advisoryCautions(r)...)
}

func countPending(r *review.Review) int {
	count := 0
	for _, d := range r.Dependencies {
		if d.Status == review.Pending && d.Group() != review.AddedOrRemoved {
			count++
		}
	}
	return count
}

func advisoryCautions(r *review.Review) []string {
	unchecked := 0
	oldest := time.Now()
	for _, d := range r.Dependencies {
		switch {
		case d.To == "":
		case d.Checked.IsZero():
			unchecked++
		case d.Private == "" && d.Checked.Before(oldest):
			oldest = d.Checked
		}
	}
	var cautions []string
	if time.Since(oldest) > staleAdvisories {
		day := oldest.Format(time.DateOnly)
		cautions = append(cautions, "Advisories were last checked on "+day+"; any published since are missing.")
	}
	if unchecked > 0 {
		cautions = append(cautions, "Advisories were not checked for "+model.Plural(unchecked, "package")+".")
	}
	return cautions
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
