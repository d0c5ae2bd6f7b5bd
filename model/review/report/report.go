// Package report writes a review in each of the export formats.
package report

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/report"
	"changelens/model/review"
	"changelens/model/upgrade"
)

// Options say how to write a review. The zero value gives text.
type Options struct {
	Format report.Format
	// Reviewed says whether the user has marked a dependency. It may be nil.
	Reviewed func(*review.Dependency) bool
}

func (o Options) isReviewed(d *review.Dependency) bool { return o.Reviewed != nil && o.Reviewed(d) }

// Write writes a review. As Markdown it is what Comment gives.
func Write(to io.Writer, r *review.Review, options Options) error {
	var text string
	switch cmp.Or(options.Format, report.Text) {
	case report.JSON:
		return writeJSON(to, r, options)
	case report.CSV:
		return writeCSV(to, r, options)
	case report.HTML:
		return writeHTML(to, r, options)
	case report.Text:
		text = plainText(r, options)
	case report.Markdown:
		text, _ = Comment(r, options)
	case report.Links:
		var notes []*model.Note
		for _, d := range r.Shown {
			for _, entry := range entriesOf(d) {
				notes = append(notes, entry.Note)
			}
		}
		for _, link := range report.PRLinks(notes) {
			text += link + "\n"
		}
	default:
		return fmt.Errorf("there is no format %q", options.Format)
	}
	_, err := io.WriteString(to, text)
	return err
}

func title(r *review.Review) string { return "Dependency review of " + r.Name }

func lead(r *review.Review) string {
	if len(r.LockFiles) == 0 {
		return r.Compared + " " + r.Summary() + "."
	}
	const mostNamed = 5
	files := strings.Join(r.LockFiles[:min(len(r.LockFiles), mostNamed)], ", ")
	if more := len(r.LockFiles) - mostNamed; more > 0 {
		files += " and " + model.Plural(more, "more file")
	}
	return r.Compared + " " + r.Summary() + ", in " + files + "."
}

const staleAdvisories = 7 * 24 * time.Hour

// cautions are what the review as a whole cannot tell.
func cautions(r *review.Review) []string {
	all := []string{}
	for _, problem := range r.Problems {
		lead := "What moved in this lock file is not known: "
		if problem.Warning {
			lead = "More may have moved: "
		}
		all = append(all, lead+problem.Error()+".")
	}
	if gaps := r.Gaps(); gaps != "" {
		all = append(all, gaps)
	}
	unchecked, oldest := 0, time.Now()
	for _, d := range r.Dependencies {
		if d.To != "" && d.Checked.IsZero() {
			unchecked++
		} else if d.To != "" && d.Private == "" && d.Checked.Before(oldest) {
			oldest = d.Checked
		}
	}
	if time.Since(oldest) > staleAdvisories {
		all = append(all, "Advisories were last checked on "+oldest.Format(time.DateOnly)+"; any published since are missing.")
	}
	if unchecked > 0 {
		all = append(all, "Advisories were not checked for "+model.Plural(unchecked, "package")+".")
	}
	return all
}

// entriesOf gives what a plan asks to be read, by part.
func entriesOf(d *review.Dependency) []upgrade.Entry {
	if d.Plan == nil {
		return nil
	}
	var entries []upgrade.Entry
	for _, part := range upgrade.Parts() {
		if part != upgrade.AlreadyHave {
			entries = append(entries, d.Plan.Entries(part)...)
		}
	}
	return entries
}

// remarks are the sentences that stand before a dependency's changes.
func remarks(d *review.Dependency) []string {
	var all []string
	if d.Plan != nil {
		for _, warning := range d.Plan.Banner() {
			all = append(all, strings.TrimSpace(warning.Headline+" "+warning.Detail))
		}
	}
	if d.Reason != "" && d.Group() != review.AddedOrRemoved {
		all = append(all, d.Reason)
	}
	return append(all, d.Cautions.Texts()...)
}

func names(d *review.Dependency) []string {
	all := []string{d.Name}
	for _, other := range d.With {
		all = append(all, other.Name)
	}
	return all
}

func tallies(d *review.Dependency) string {
	var texts []string
	for _, tally := range d.Tallies() {
		texts = append(texts, tally.Text)
	}
	return strings.Join(texts, " · ")
}

func verdict(advisory review.Advisory) string {
	if advisory.Score == 0 {
		return advisory.Verdict
	}
	return advisory.Verdict + ", CVSS " + strconv.FormatFloat(advisory.Score, 'f', 1, 64)
}

var urgent = model.KindsOf(model.ActionRequired, model.Security, model.KnownIssue, model.Deprecation, model.Removal)

// kindOf names an entry's most urgent kind, and says if only its wording tells.
func kindOf(entry upgrade.Entry) string {
	kind := entry.Note.Change.Kinds().First()
	if (entry.Note.Inferred & urgent).Has(kind) {
		return kind.Label() + ", from its wording"
	}
	return kind.Label()
}

func placeName(place review.Place) string { return place.File + ":" + strconv.Itoa(place.Line) }

// mostPlaces is how many places text and Markdown name for one note.
const mostPlaces = 5
