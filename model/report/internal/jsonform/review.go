package jsonform

import (
	"time"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/review"
)

type dependency struct {
	Ecosystem     string        `json:"ecosystem"`
	Name          string        `json:"name"`
	From          *string       `json:"from"`
	To            *string       `json:"to"`
	Direct        bool          `json:"direct"`
	Step          string        `json:"step"`
	Verdict       gate.Verdict  `json:"verdict"`
	Accepted      string        `json:"accepted,omitempty"`
	Status        review.Status `json:"status"`
	Reason        string        `json:"reason"`
	Cautions      []string      `json:"cautions"`
	ReadFrom      string        `json:"read_from"`
	NamesCompared bool          `json:"exported_names_compared,omitempty"`
	Repository    string        `json:"repository"`
	Compare       string        `json:"compare"`
	Private       bool          `json:"private"`
	Reviewed      bool          `json:"reviewed,omitempty"`
	LockFiles     []string      `json:"lock_files"`
	ReleasedWith  []string      `json:"released_with"`
	Plan          nestedPlan    `json:"plan"`
	Advisories    []advisory    `json:"advisories"`
	Checked       *time.Time    `json:"advisories_checked"`
	Places        []use         `json:"places"`
}

type advisory struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	URL     string   `json:"url"`
	Fixed   bool     `json:"fixed"`
	Verdict string   `json:"verdict"`
	Aliases []string `json:"aliases"`
	Score   float64  `json:"cvss,omitempty"`
}

type use struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Identifier string `json:"identifier"`
	MayUse     bool   `json:"may_use,omitempty"`
	// Change is an index into the plan's changes.
	Change int `json:"change"`
}

// Review writes a review, holding one dependency at a time.
func (s *Stream) Review(r *review.Review, cautions []string, isReviewed func(*review.Dependency) bool) {
	together := releasedTogether(r)
	member(s, "summary", r.Summary())
	member(s, "verdict", r.Verdict())
	member(s, "compared", r.Compared)
	member(s, "lock_files", neverNil(r.LockFiles))
	member(s, "cautions", neverNil(cautions))
	listMember(s, "dependencies", r.Dependencies, func(d *review.Dependency) dependency {
		form := dependencyOf(d)
		form.ReleasedWith = neverNil(together[d.Key()])
		form.Reviewed = isReviewed(d)
		return form
	})
}

// releasedTogether names, by key, a leader's followers and a follower's leader.
func releasedTogether(r *review.Review) map[string][]string {
	together := map[string][]string{}
	for _, leader := range r.Shown {
		for _, other := range leader.With {
			together[leader.Key()] = append(together[leader.Key()], other.Name)
			together[other.Key()] = []string{leader.Name}
		}
	}
	return together
}

func dependencyOf(d *review.Dependency) dependency {
	return dependency{
		Ecosystem:  string(d.Ecosystem),
		Name:       d.Name,
		From:       nullable(d.From),
		To:         nullable(d.To),
		Direct:     d.Direct,
		Step:       string(d.Step),
		Verdict:    d.Verdict,
		Accepted:   d.Accepted,
		Compare:    d.CompareURL(),
		Status:     d.Status,
		Reason:     d.Reason,
		Cautions:   d.Cautions.Texts(),
		ReadFrom:   d.ReadFrom,
		Repository: d.Repository,
		Private:    d.Private != "",
		LockFiles:  d.LockFiles,
		Plan:       nestedPlan{d.Plan},
		Advisories: formsOf(d.Advisories, advisoryOf),
		Checked:    nullable(d.Checked),
		Places:     usesOf(d),

		NamesCompared: d.NamesCompared,
	}
}

func advisoryOf(a review.Advisory) advisory {
	return advisory{a.ID, a.Title, a.URL, a.Fixed, a.Verdict, neverNil(a.Aliases), a.Score}
}

func usesOf(d *review.Dependency) []use {
	uses := []use{}
	if d.Plan == nil {
		return uses
	}
	for i, entry := range d.Plan.Changes {
		// Where a harmless change names what is used, the plan's findings have the places.
		if !entry.IsBreak() && !entry.Note.Change.Kinds().Has(model.Deprecation) {
			continue
		}
		for _, at := range d.Places(entry.Note) {
			name := at.Text[at.Start:at.End]
			uses = append(uses, use{File: at.File, Line: at.Line, Identifier: name, MayUse: at.MayUse, Change: i})
		}
	}
	return uses
}
