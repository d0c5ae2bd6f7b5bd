package jsonform

import (
	"bytes"
	"io"
	"slices"

	"changelens/model"
	"changelens/model/upgrade"
)

// Plan is a plan's JSON. As a field of a larger document it is null where there is no plan.
type Plan struct {
	Plan *upgrade.Plan
	// ChangeMarks and FindingMarks may be nil.
	ChangeMarks  func(*model.Note) Marks
	FindingMarks func(upgrade.Finding) Marks
	// Keeps, if set, chooses changes and findings by their marks.
	Keeps func(Marks) bool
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
	Watched     string   `json:"watch_word,omitempty"`
	Places      []place  `json:"places"`
	Changes     []Change `json:"changes"`
	Marks
}

type place struct {
	// Root is given only where the findings lie under several.
	Root string `json:"root,omitempty"`
	File string `json:"file"`
	Line int    `json:"line"`
}

type bump struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
	Marks
}

// MarshalJSON is for embedding. Write needs less memory.
func (p Plan) MarshalJSON() ([]byte, error) {
	if p.Plan == nil {
		return []byte("null"), nil
	}
	var out bytes.Buffer
	err := p.Write(&out)
	return out.Bytes(), err
}

// Write holds one change at a time.
func (p Plan) Write(to io.Writer) error {
	plan, s := p.Plan, newStream(to)
	changes := func(key string, entries []upgrade.Entry) {
		s.key(key)
		list(s, step, p.kept(entries), p.change)
	}
	s.key("from")
	value(s, step, plan.From.Version.String())
	s.key("to")
	value(s, step, plan.To.Version.String())
	s.key("cautions")
	value(s, step, plan.Cautions.Texts())
	s.key("findings")
	severalRoots := SeveralRoots(plan.Findings)
	list(s, step, p.keptFindings(), func(found upgrade.Finding) finding { return p.finding(found, severalRoots) })
	changes("changes", plan.Changes)
	changes("already_have", plan.AlreadyHave)
	changes("lost", plan.Lost)
	changes("advisories", plan.Advisories)
	recommended := ""
	if plan.Recommended != nil {
		recommended = plan.Recommended.Version.String()
	}
	s.key("recommended")
	value(s, step, nullable(recommended))
	s.key("dependencies")
	list(s, step, p.kept(plan.Dependencies), func(entry upgrade.Entry) bump {
		return bump{entry.Note.Bump.Module, entry.Note.Bump.From, entry.Note.Bump.To, p.changeMarks(entry.Note)}
	})
	s.key("missing")
	value(s, step, neverNil(plan.Missing))
	return s.end()
}

func (p Plan) changeMarks(first *model.Note) Marks {
	if p.ChangeMarks == nil {
		return Marks{}
	}
	return p.ChangeMarks(first)
}

func (p Plan) findingMarks(found upgrade.Finding) Marks {
	if p.FindingMarks == nil {
		return Marks{}
	}
	return p.FindingMarks(found)
}

func (p Plan) kept(entries []upgrade.Entry) []upgrade.Entry {
	if p.Keeps == nil {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(entry upgrade.Entry) bool { return !p.Keeps(p.changeMarks(entry.Note)) })
}

func (p Plan) keptFindings() []upgrade.Finding {
	return slices.DeleteFunc(slices.Clone(p.Plan.Findings), func(found upgrade.Finding) bool {
		return p.Keeps != nil && !p.Keeps(p.findingMarks(found))
	})
}

func (p Plan) change(entry upgrade.Entry) Change {
	change := ChangeOf(entry.Note)
	change.Part, change.Remark, change.Watched, change.Marks = entry.Part.String(), entry.Remark, entry.Watched, p.changeMarks(entry.Note)
	return change
}

func (p Plan) finding(found upgrade.Finding, severalRoots bool) finding {
	places := make([]place, len(found.Places))
	for i, at := range found.Places {
		places[i] = place{File: at.File, Line: at.Line}
		if severalRoots {
			places[i].Root = at.Root
		}
	}
	return finding{
		Subject: found.Subject, Status: found.Status.String(), Version: found.Version, Replacement: found.Replacement,
		Verdict: found.Verdict, Before: found.Before, Due: found.Due, Doubt: found.Doubt, Watched: found.Watched,
		Places: places, Changes: Changes(found.Notes), Marks: p.findingMarks(found),
	}
}

// SeveralRoots reports whether a place needs its root to be told from the others.
func SeveralRoots(findings []upgrade.Finding) bool {
	roots := map[string]bool{}
	for _, found := range findings {
		for _, at := range found.Places {
			roots[at.Root] = true
		}
	}
	return len(roots) > 1
}
