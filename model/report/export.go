// Package report writes releases, results and plans as text, links, Markdown, CSV, HTML and JSON.
// In each of them a changelog's text stays text.
package report

import (
	"cmp"
	"io"
	"strings"

	"changelens/model"
	"changelens/model/internal/jsonform"
	"changelens/model/upgrade"
)

// Format is a way to write results.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Links    Format = "links"
	Markdown Format = "markdown"
	CSV      Format = "csv"
	HTML     Format = "html"
)

// Formats gives all formats of results and plans.
func Formats() []Format { return []Format{Text, JSON, Links, Markdown, CSV, HTML} }

// Results writes changes, each given by the note that stands for it.
func Results(to io.Writer, format Format, title string, notes []*model.Note) error {
	if format == JSON {
		return jsonform.WriteChanges(to, notes)
	}
	items := make([]item, len(notes))
	for i, note := range notes {
		items[i].note = note
	}
	return report{title: title, sections: []section{{items: items}}}.write(to, format)
}

// Marks are what the user has put on a change or a finding.
type Marks struct {
	Reviewed, Starred bool
	Comment           string
}

// IssueLimit is the most characters that a GitHub issue holds.
const IssueLimit = 65536

// PlanOptions says how to write a plan. The zero value gives all of it as Text.
type PlanOptions struct {
	Format Format
	// ChangeMarks gives the marks on the change that a note stands for. It may be nil, as may FindingMarks.
	ChangeMarks  func(*model.Note) Marks
	FindingMarks func(upgrade.Finding) Marks
	// HideReviewed leaves out what is reviewed.
	HideReviewed bool
	// OnlyStarred writes "Our ticket": the starred changes and findings, with the plan's warnings and cautions.
	OnlyStarred bool
	// Limit is the size in bytes that Markdown should fit, or 0 for none.
	Limit int
}

func (o PlanOptions) keeps(marks Marks) bool {
	return (marks.Starred || !o.OnlyStarred) && (!marks.Reviewed || !o.HideReviewed)
}

// Fit says what was done to meet a limit. The zero value says that all was written whole.
type Fit struct {
	// Shortened changes have only their deciding words, and Omitted ones are only counted.
	Shortened, Omitted int
	// Over says that the findings, removals and required actions alone pass the limit. They are all there.
	Over bool
}

// WritePlan writes an upgrade plan.
func WritePlan(to io.Writer, plan *upgrade.Plan, options PlanOptions) (Fit, error) {
	if options.Format == JSON {
		return Fit{}, planJSON(plan, options).Write(to)
	}
	r, fit := planReport(plan, options), Fit{}
	if options.Format == Markdown && options.Limit > 0 {
		fit = r.fit(options.Limit)
	}
	return fit, r.write(to, cmp.Or(options.Format, Text))
}

func planJSON(plan *upgrade.Plan, o PlanOptions) jsonform.Plan {
	form := jsonform.Plan{Plan: plan}
	if o.ChangeMarks != nil {
		form.ChangeMarks = func(note *model.Note) jsonform.Marks { return jsonform.Marks(o.ChangeMarks(note)) }
	}
	if o.FindingMarks != nil {
		form.FindingMarks = func(found upgrade.Finding) jsonform.Marks { return jsonform.Marks(o.FindingMarks(found)) }
	}
	if o.HideReviewed || o.OnlyStarred {
		form.Keeps = func(marks jsonform.Marks) bool { return o.keeps(Marks(marks)) }
	}
	return form
}

// Reviewed says whether the user has marked the change that a note stands for.
type Reviewed func(*model.Note) bool

func (reviewed Reviewed) marks(note *model.Note) Marks {
	return Marks{Reviewed: reviewed != nil && reviewed(note)}
}

// Plan is WritePlan with no marks but reviewed, which may be nil.
func Plan(to io.Writer, format Format, plan *upgrade.Plan, reviewed Reviewed) error {
	_, err := WritePlan(to, plan, PlanOptions{Format: format, ChangeMarks: reviewed.marks})
	return err
}

// Ticket gives a plan as a Markdown checklist that fits a GitHub issue. Where the whole plan is too long, notes are
// shortened and the least urgent only counted, and whole is false. Unlike WritePlan it fits at any cost: where
// even the removals and required actions are too many, it cuts them, and its first lines say so.
func Ticket(plan *upgrade.Plan, reviewed Reviewed) (ticket string, whole bool) {
	r := planReport(plan, PlanOptions{ChangeMarks: reviewed.marks})
	fit := r.fit(IssueLimit)
	if fit.Over {
		r.force(IssueLimit)
	}
	var out strings.Builder
	_ = r.write(&out, Markdown) // a Builder takes everything
	return out.String(), fit == Fit{}
}
