// Package view holds what the user has typed, ticked and selected, and works out the rows that follow from it.
// It has no window.
package view

import (
	"changelens/model/search"
	"changelens/model/upgrade"
)

// Filter is a search box's text with the trees' ticks.
type Filter struct {
	Text  string       `json:"text"`
	Ticks search.Ticks `json:"ticks"`
}

// Query gives the text and the ticks as one query.
func (f Filter) Query() search.Query { return search.Parse(f.Text).And(f.Ticks.Query()) }

// IsEmpty reports whether the filter lets everything through.
func (f Filter) IsEmpty() bool { return f.Text == "" && len(f.Ticks) == 0 }

// State is all that decides which rows are listed. It is stored with the settings.
type State struct {
	Browse Filter `json:"browse"`

	Upgrading bool `json:"upgrading"`
	// InPlan is apart from Browse, so that an old search never hides part of a plan.
	InPlan Filter `json:"in_plan"`
	// From and To are as the user wrote them.
	From string `json:"from"`
	To   string `json:"to"`
	// Part is the name of the plan's part that is listed; empty for the most urgent that has entries.
	Part PartName `json:"part"`
}

// PartName is what upgrade.Part.String gives.
type PartName string

// Filter gives the filter of the screen that is shown.
func (s State) Filter() Filter {
	if s.Upgrading {
		return s.InPlan
	}
	return s.Browse
}

// WithFilter replaces the filter of the screen that is shown.
func (s State) WithFilter(filter Filter) State {
	if s.Upgrading {
		s.InPlan = filter
	} else {
		s.Browse = filter
	}
	return s
}

// WithText replaces the search box's text.
func (s State) WithText(text string) State { return s.WithFilter(Filter{text, s.Filter().Ticks}) }

// WithTicks replaces the ticks.
func (s State) WithTicks(ticks search.Ticks) State {
	return s.WithFilter(Filter{s.Filter().Text, ticks})
}

// WithScreen shows the plan, or the browsing screen.
func (s State) WithScreen(upgrading bool) State {
	s.Upgrading = upgrading
	return s
}

// WithPlan shows the plan between two versions, from its most urgent part.
func (s State) WithPlan(from, to string) State {
	s.Upgrading, s.From, s.To, s.Part = true, from, to, ""
	return s
}

// WithPart lists one part of the plan.
func (s State) WithPart(part upgrade.Part) State {
	s.Part = PartName(part.String())
	return s
}

// Escaped clears the search, or, if that is clear, the ticks.
func (s State) Escaped() State {
	if s.Filter().Text != "" {
		return s.WithText("")
	}
	return s.WithTicks(nil)
}
