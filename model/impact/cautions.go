package impact

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/usage/config"
	"changelens/model/wording/claim"
)

// mostNamed keeps a caution to a line or two.
const mostNamed = 5

func (a *assessor) cautions(scan *Scan) model.Cautions {
	limits := model.SearchLimited.Caution(
		computedCaution(scan),
		a.unknownAPICaution(scan),
		a.leftOutCaution(),
		a.closingCaution(scan),
	)
	return append(scan.Cautions(), limits...)
}

func computedCaution(scan *Scan) string {
	var places []string
	for _, use := range scan.uses[config.ComputedAPI] {
		places = append(places, fmt.Sprintf("%s:%d", use.Place.File, use.Place.Line))
	}
	if len(places) == 0 {
		return ""
	}
	return "A template computes the apiVersion at " + model.Some(places, mostNamed) +
		", so it was not checked. Scan what the template gives."
}

// unknownAPICaution names the unstable versions in the project's own groups that have no known end.
func (a *assessor) unknownAPICaution(scan *Scan) string {
	groups := map[string]bool{}
	for version := range a.Reference.Kinds {
		group, _, _ := strings.Cut(version, "/")
		groups[group] = true
	}
	var unknown []string
	for _, subject := range scan.subjects {
		version, _, _ := strings.Cut(subject.Name, " ")
		group, bare, _ := strings.Cut(version, "/")
		if subject.Sort != model.SortAPI || !groups[group] || !claim.IsUnstable(bare) {
			continue
		}
		goes := func(f Finding) bool { return f.Subject == subject && f.Status.goesAway() }
		if len(a.Reference.Steps(subject)) == 0 && !slices.ContainsFunc(a.findings, goes) {
			unknown = append(unknown, subject.Name)
		}
	}
	if len(unknown) == 0 {
		return ""
	}
	return "Neither the reference nor the notes say how long " + model.Some(unknown, mostNamed) + " is served."
}

func (a *assessor) leftOutCaution() string {
	total := 0
	for _, count := range a.leftOut {
		total += count
	}
	if total == 0 {
		return ""
	}
	return fmt.Sprintf("Left out, as a common name that seems to mean something else there: %s with %s.",
		model.Plural(total, "place"), model.Some(slices.Sorted(maps.Keys(a.leftOut)), mostNamed))
}

func (a *assessor) closingCaution(scan *Scan) string {
	const limit = "only names that are written out, both in your files and in the notes."
	isHit := func(f Finding) bool { return len(f.Places) > 0 && (f.Status.goesAway() || f.Breaks()) }
	switch {
	case scan.FilesRead() == 0:
		return ""
	case slices.ContainsFunc(a.findings, isHit):
		return "These findings may not be all: the scan sees " + limit
	}
	return "The scan of " + model.Plural(scan.FilesRead(), "file") + " found nothing that is removed or deprecated. " +
		"That does not make the upgrade safe: it sees " + limit
}
