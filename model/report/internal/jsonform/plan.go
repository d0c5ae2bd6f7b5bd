package jsonform

import (
	"bytes"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/upgrade"
)

// PlanMarks give the user's marks. Either may be nil.
type PlanMarks struct {
	OfChange  func(*model.Note) Marks
	OfFinding func(impact.Finding) Marks
}

type finding struct {
	Subject     string   `json:"subject"`
	Status      string   `json:"status"`
	Version     string   `json:"version"`
	Replacement string   `json:"replacement"`
	Verdict     string   `json:"verdict"`
	Before      string   `json:"before"`
	Due         bool     `json:"due,omitempty"`
	Doubt       string   `json:"doubt,omitempty"`
	Accepted    string   `json:"accepted,omitempty"`
	Watched     string   `json:"watch_word,omitempty"`
	Places      []place  `json:"places"`
	Changes     []change `json:"changes"`
	Marks
}

type place struct {
	// Root is given only where the findings lie under several.
	Root   string `json:"root,omitempty"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	MayUse bool   `json:"may_use,omitempty"`
}

type bump struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
	Marks
}

// Plan writes the verdict on a whole plan, and then the part of it that is shown.
func (s *Stream) Plan(whole, shown *upgrade.Plan, marks PlanMarks) {
	member(s, "summary", whole.Summary())
	member(s, "verdict", whole.Verdict())
	if whole.Accepted != "" {
		member(s, "accepted", whole.Accepted)
	}
	s.planLists(shown, marks)
}

// planLists holds one change at a time.
func (s *Stream) planLists(plan *upgrade.Plan, marks PlanMarks) {
	severalRoots := SeveralRoots(plan.Findings)
	findingOf := func(found impact.Finding) finding { return marks.finding(found, severalRoots) }
	recommended := ""
	if plan.Recommended != nil {
		recommended = plan.Recommended.Version.String()
	}
	member(s, "from", plan.From.Version.String())
	member(s, "to", plan.To.Version.String())
	member(s, "cautions", plan.Cautions.Texts())
	listMember(s, "findings", plan.Findings, findingOf)
	listMember(s, "changes", plan.Changes, marks.change)
	listMember(s, "already_have", plan.AlreadyHave, marks.change)
	listMember(s, "lost", plan.Lost, marks.change)
	listMember(s, "advisories", plan.Advisories, marks.change)
	member(s, "recommended", nullable(recommended))
	listMember(s, "dependencies", plan.Dependencies, marks.bump)
	member(s, "missing", neverNil(plan.Missing))
}

// nestedPlan is a plan as a member of another value, or null.
type nestedPlan struct{ plan *upgrade.Plan }

func (n nestedPlan) MarshalJSON() ([]byte, error) {
	if n.plan == nil {
		return []byte("null"), nil
	}
	var out bytes.Buffer
	s := NewStream(&out)
	s.planLists(n.plan, PlanMarks{})
	err := s.End()
	return out.Bytes(), err
}

func (m PlanMarks) on(first *model.Note) Marks {
	if m.OfChange == nil {
		return Marks{}
	}
	return m.OfChange(first)
}

func (m PlanMarks) change(entry upgrade.Entry) change {
	form := changeOf(entry.Note)
	form.Part = entry.Part.String()
	form.Remark = entry.Remark
	form.Watched = entry.Watched
	form.Marks = m.on(entry.Note)
	return form
}

func (m PlanMarks) bump(entry upgrade.Entry) bump {
	moved := entry.Note.Bump
	return bump{Name: moved.Module, From: moved.From, To: moved.To, Marks: m.on(entry.Note)}
}

func (m PlanMarks) finding(found impact.Finding, severalRoots bool) finding {
	form := finding{
		Subject:     found.Label(),
		Status:      found.Status.String(),
		Version:     found.Version,
		Replacement: found.Replacement,
		Verdict:     found.Verdict,
		Before:      found.Before,
		Due:         found.Due,
		Doubt:       found.Doubt,
		Accepted:    found.Accepted,
		Watched:     found.Watched,
		Places:      make([]place, len(found.Places)),
		Changes:     formsOf(found.Notes, changeOf),
	}
	for i, at := range found.Places {
		form.Places[i] = place{File: at.File, Line: at.Line, MayUse: at.MayUse}
		if severalRoots {
			form.Places[i].Root = at.Root
		}
	}
	if m.OfFinding != nil {
		form.Marks = m.OfFinding(found)
	}
	return form
}

// SeveralRoots reports whether a place needs its root to be told from the others.
func SeveralRoots(findings []impact.Finding) bool {
	roots := map[string]bool{}
	for _, found := range findings {
		for _, at := range found.Places {
			roots[at.Root] = true
		}
	}
	return len(roots) > 1
}
