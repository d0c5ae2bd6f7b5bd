package config

import (
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"

	"changelens/model"
	"changelens/model/internal/lazy"
)

// Guard is a branch of a Helm or Jinja template that depends on the cluster, within the branches around it.
type Guard struct {
	outer *Guard
	// versions is the test of the cluster's version, or nil.
	versions *semver.Constraints
	// negated says that the branch is taken where that test fails.
	negated bool
	// served is an API version that the cluster must have, or empty.
	served string
	// unclear says that the branch depends on the cluster in a way that was not understood.
	unclear bool
}

// Excludes reports whether the template leaves a subject out for a cluster of some version.
// An API that is given only where it is served can never be one that is gone.
func (g *Guard) Excludes(subject model.Subject, cluster model.Version) bool {
	if g == nil {
		return false
	}
	number := func(place int) uint64 { return uint64(max(0, cluster.Number(place))) }
	version := semver.New(number(0), number(1), number(2), "", "")
	api, kind, _ := strings.Cut(subject.Name, " ")
	for ; g != nil; g = g.outer {
		if g.versions != nil && g.versions.Check(version) == g.negated {
			return true
		}
		if g.served == api+"/"+kind || g.served != "" && g.served == api {
			return true
		}
	}
	return false
}

// IsUnclear reports whether the template may leave it out, for all that is known of the cluster.
func (g *Guard) IsUnclear() bool { return g != nil && (g.unclear || g.outer.IsUnclear()) }

// isDecisive reports whether the innermost test is of the version.
func (g *Guard) isDecisive() bool { return g != nil && g.versions != nil }

var (
	action = regexp.MustCompile(`\{[{%][-+]?\s*(else if|elif|else|if|range|with|define|block|for|end(?:if|for|block)?)\b` +
		`(.*?)[-+]?[%}]\}`)
	helmTest  = lazy.Pattern(`(not\s*\(\s*)?semverCompare\s+"([^"]+)"(.*)`)
	jinjaTest = lazy.Pattern(`(\S+) is version(?:_compare)?\(['"]v?([\d.]+)['"],\s*['"]([<>]=?)['"]`)
	hasAPI    = lazy.Pattern(`(not\s*\(\s*)?\S*APIVersions\.Has\s+"([^"]+)"`)
	ofCluster = lazy.Pattern(`(?i)kube|k8s|capabilities`)
	either    = lazy.Pattern(`\bor\b`)
	both      = lazy.Pattern(`\band\b`)
)

// block is an action that is open, with the guards of its present branch and of those after it.
type block struct{ taken, otherwise *Guard }

// readGuards gives each row the guard that holds at its first text that is no action.
func (r *Reader) readGuards() {
	const deepest = 64
	r.guards = r.guards[:0]
	if !strings.Contains(r.text, "{{") && !strings.Contains(r.text, "{%") {
		return
	}
	open := []block{{}}
	for i := range r.Rows {
		text := r.Rows[i].Text
		guard := open[len(open)-1].taken
		if strings.Contains(text, "{{") || strings.Contains(text, "{%") {
			matches := action.FindAllStringSubmatch(clipped(text), -1)
			for number, match := range matches {
				open = afterAction(open, match[1], match[2])
				// {{ if old }}--flag{{ end }}
				if number == 0 && len(matches) == 2 && strings.HasPrefix(matches[1][1], "end") {
					guard = open[len(open)-1].taken
				}
			}
			open = open[:min(len(open), deepest)]
		}
		r.guards = append(r.guards, guard)
	}
}

func afterAction(open []block, word, condition string) []block {
	last := len(open) - 1
	isEnd := strings.HasPrefix(word, "end")
	isElse := strings.HasPrefix(word, "el")
	switch {
	case last == 0 && (isEnd || isElse):
	case isEnd:
		return open[:last]
	case isElse:
		open[last] = branches(open[last].otherwise, condition)
	case word == "if":
		return append(open, branches(open[last].taken, condition))
	default:
		return append(open, branches(open[last].taken, ""))
	}
	return open
}

// branches gives the guards for where a condition holds and where it does not.
func branches(outer *Guard, condition string) block {
	taken, isOfCluster := testIn(condition)
	if !isOfCluster {
		return block{outer, outer}
	}
	taken.outer = outer
	otherwise := Guard{outer: outer, versions: taken.versions, negated: !taken.negated, unclear: taken.versions == nil}
	// Of "a and b" only its holding tells of a, and of "a or b" only its failing.
	unclear := Guard{outer: outer, unclear: true}
	if either().MatchString(condition) {
		taken = unclear
	}
	if both().MatchString(condition) {
		otherwise = unclear
		taken.unclear = taken.unclear || strings.Count(condition, "semverCompare")+strings.Count(condition, ".Has") > 1
	}
	return block{&taken, &otherwise}
}

func testIn(condition string) (guard Guard, isOfCluster bool) {
	constraint := ""
	if match := helmTest().FindStringSubmatch(condition); match != nil && ofCluster().MatchString(match[3]) {
		constraint = match[2]
		guard.negated = match[1] != ""
	} else if match := jinjaTest().FindStringSubmatch(condition); match != nil && ofCluster().MatchString(match[1]) {
		constraint = match[3] + match[2]
	} else if match := hasAPI().FindStringSubmatch(condition); match != nil && match[1] == "" {
		return Guard{served: strings.Clone(match[2])}, true
	}
	if versions, err := semver.NewConstraint(strings.Clone(constraint)); constraint != "" && err == nil {
		guard.versions = versions
		return guard, true
	}
	isOfCluster = strings.Contains(condition, ".Capabilities.") || strings.Contains(condition, "semverCompare")
	return Guard{unclear: true}, isOfCluster
}
