package report

import (
	"encoding/json"
	"io"
	"time"

	"changelens/model/internal/jsonform"
	"changelens/model/lockfile"
	"changelens/model/review"
)

type jsonReview struct {
	Compared     string           `json:"compared"`
	LockFiles    []string         `json:"lock_files"`
	Cautions     []string         `json:"cautions"`
	Dependencies []jsonDependency `json:"dependencies"`
}

type jsonDependency struct {
	Ecosystem    lockfile.Ecosystem `json:"ecosystem"`
	Name         string             `json:"name"`
	From         *string            `json:"from"`
	To           *string            `json:"to"`
	Direct       bool               `json:"direct"`
	Step         lockfile.Step      `json:"step"`
	Status       review.Status      `json:"status"`
	Reason       string             `json:"reason"`
	Cautions     []string           `json:"cautions"`
	ReadFrom     string             `json:"read_from"`
	Repository   string             `json:"repository"`
	Private      bool               `json:"private"`
	Reviewed     bool               `json:"reviewed,omitempty"`
	LockFiles    []string           `json:"lock_files"`
	ReleasedWith []string           `json:"released_with"`
	Plan         jsonform.Plan      `json:"plan"`
	Advisories   []jsonAdvisory     `json:"advisories"`
	Checked      *time.Time         `json:"advisories_checked"`
	Places       []jsonPlace        `json:"places"`
}

type jsonAdvisory struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	URL     string   `json:"url"`
	Fixed   bool     `json:"fixed"`
	Verdict string   `json:"verdict"`
	Aliases []string `json:"aliases"`
	Score   float64  `json:"cvss,omitempty"`
}

type jsonPlace struct {
	File       string `json:"file"`
	Line       int    `json:"line"`
	Identifier string `json:"identifier"`
	// Change is an index into the plan's changes.
	Change int `json:"change"`
}

func writeJSON(to io.Writer, r *review.Review, options Options) error {
	together := map[string][]string{}
	for _, leader := range r.Shown {
		for _, other := range leader.With {
			together[leader.Key()], together[other.Key()] = append(together[leader.Key()], other.Name), []string{leader.Name}
		}
	}
	out := jsonReview{Compared: r.Compared, LockFiles: neverNil(r.LockFiles), Cautions: cautions(r), Dependencies: []jsonDependency{}}
	for _, d := range r.Dependencies {
		one := dependencyJSON(d)
		one.ReleasedWith, one.Reviewed = neverNil(together[d.Key()]), options.isReviewed(d)
		out.Dependencies = append(out.Dependencies, one)
	}
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

func dependencyJSON(d *review.Dependency) jsonDependency {
	out := jsonDependency{
		Ecosystem: d.Ecosystem, Name: d.Name, From: unlessZero(d.From), To: unlessZero(d.To), Direct: d.Direct, Step: d.Step,
		Status: d.Status, Reason: d.Reason, Cautions: d.Cautions.Texts(), ReadFrom: d.ReadFrom, Repository: d.Repository,
		Private: d.Private != "", LockFiles: d.LockFiles, Plan: jsonform.Plan{Plan: d.Plan},
		Advisories: []jsonAdvisory{}, Checked: unlessZero(d.Checked), Places: []jsonPlace{},
	}
	for _, a := range d.Advisories {
		out.Advisories = append(out.Advisories, jsonAdvisory{a.ID, a.Title, a.URL, a.Fixed, a.Verdict, neverNil(a.Aliases), a.Score})
	}
	if d.Plan == nil {
		return out
	}
	for i, entry := range d.Plan.Changes {
		for _, place := range d.Places(entry.Note) {
			out.Places = append(out.Places, jsonPlace{place.File, place.Line, place.Text[place.Start:place.End], i})
		}
	}
	return out
}

func neverNil(list []string) []string { return append([]string{}, list...) }

func unlessZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
