// Package report is replaced by OfReview in model/report.
package report

import (
	"io"
	"strings"

	"changelens/model/report"
	"changelens/model/review"
)

// Options are replaced by the arguments of report.OfReview and Write.
type Options struct {
	Format   report.Format
	Reviewed func(*review.Dependency) bool
}

// Write is replaced by report.OfReview(r, reviewed).Write(to, format).
func Write(to io.Writer, r *review.Review, options Options) error {
	_, err := report.OfReview(r, options.Reviewed).Write(to, options.Format)
	return err
}

// Comment is replaced by report.OfReview(r, reviewed).Write(to, report.Markdown).
func Comment(r *review.Review, options Options) (comment string, whole bool) {
	var text strings.Builder
	fit, _ := report.OfReview(r, options.Reviewed).Write(&text, report.Markdown)
	return text.String(), fit == report.Fit{}
}
