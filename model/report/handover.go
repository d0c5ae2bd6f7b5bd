package report

import (
	"cmp"
	"io"

	"changelens/model"
	"changelens/model/upgrade"
)

// Results is replaced by OfResults(title, notes).Write(to, format).
func Results(to io.Writer, format Format, title string, notes []*model.Note) error {
	_, err := OfResults(title, notes).Write(to, format)
	return err
}

// WritePlan is replaced by OfPlan(plan, options).Within(limit).Write(to, format). PlanOptions' Format and Limit go with it.
func WritePlan(to io.Writer, plan *upgrade.Plan, options PlanOptions) (Fit, error) {
	return OfPlan(plan, options).Within(options.Limit).Write(to, cmp.Or(options.Format, Text))
}

// Plan is replaced by OfPlan(plan, PlanOptions{}).Write(to, format).
func Plan(to io.Writer, format Format, plan *upgrade.Plan, _ func(*model.Note) bool) error {
	_, err := OfPlan(plan, PlanOptions{}).Write(to, format)
	return err
}
