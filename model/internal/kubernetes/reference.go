// Package kubernetes holds facts that Kubernetes' notes do not state: the lives of its APIs and feature gates, and its dates.
// The folder generate makes the table; docs/findings.md says how, and credits the sources.
package kubernetes

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
	"time"

	"changelens/model"
)

//go:embed reference.tsv
var table string

// Step is the line on which an API or a gate enters a stage, or a gate changes its default.
type Step struct {
	// Stage is alpha, beta, stable, deprecated or removed.
	Stage string
	Line  model.Version
	// Default is a gate's: on, off, locked on, locked off, or empty.
	Default string
}

// API is a kind in one version of its group.
type API struct {
	Steps []Step
	// Replacements are the group versions to move to, the best first. One with another kind is followed by that.
	Replacements []string
}

// Reference is the table's APIs and gates.
type Reference struct {
	// Reach is the last line that it describes. Later steps are only planned.
	Reach model.Version
	// APIs are named as "batch/v1beta1 CronJob".
	APIs  map[string]API
	Gates map[string][]Step
}

// Facts gives the reference, which must not be modified.
var Facts = sync.OnceValue(func() *Reference {
	reference := &Reference{APIs: map[string]API{}, Gates: map[string][]Step{}}
	for row := range rows("reach") {
		reference.Reach, _ = model.ParseVersion(row[0])
	}
	for row := range rows("api") {
		reference.APIs[row[0]] = API{Steps: steps(row[1]), Replacements: row[2:]}
	}
	for row := range rows("gate") {
		reference.Gates[row[0]] = steps(row[1])
	}
	return reference
})

// rows gives the fields after the first, of the rows that begin with sort.
func rows(sort string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(table) {
			rest, found := strings.CutPrefix(line, sort+"\t")
			if found && !yield(strings.Split(strings.TrimSpace(rest), "\t")) {
				return
			}
		}
	}
}

// steps reads "alpha 1.16 off, beta 1.23 on".
func steps(text string) []Step {
	var steps []Step
	for step := range strings.SplitSeq(text, ", ") {
		words := strings.Fields(step)
		line, _ := model.ParseVersion(words[1])
		steps = append(steps, Step{Stage: words[0], Line: line, Default: strings.Join(words[2:], " ")})
	}
	return steps
}

// Owns reports whether a release is one of Kubernetes', which is known by its repository.
func Owns(release *model.Release) bool {
	return release.File != nil && strings.EqualFold(release.File.Repository, "https://github.com/kubernetes/kubernetes")
}

// Date gives Kubernetes' releases the dates that their changelogs lack, and their lines' ends of life.
func Date(releases []*model.Release) {
	if !slices.ContainsFunc(releases, Owns) {
		return
	}
	released, ended := days("release"), days("end")
	for _, release := range releases {
		if !Owns(release) {
			continue
		}
		if release.Date.IsZero() {
			release.Date = released[release.Version.String()]
		}
		release.EndOfLife = ended[release.Version.Line()]
	}
}

func days(sort string) map[string]time.Time {
	days := map[string]time.Time{}
	for row := range rows(sort) {
		days[row[0]], _ = time.Parse(time.DateOnly, row[1])
	}
	return days
}
