package impact

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/internal/kubernetes"
	"changelens/model/usage"
)

// TargetCautions gives what the reference says against a target. A zero time means today.
func TargetCautions(to *model.Release, now time.Time) (cautions model.Cautions) {
	if !kubernetes.Owns(to) {
		return nil
	}
	if to.Ended(cmp.Or(now, time.Now())) {
		cautions = model.TargetUnfit.Caution(fmt.Sprintf("Kubernetes %s reached its end of life on %s, and gets no more fixes.",
			to.Line(), to.EndOfLife.Format(time.DateOnly)))
	}
	if reach := kubernetes.Facts().Reach; to.Version.Number(0) > reach.Number(0) || to.Version.Number(1) > reach.Number(1) {
		cautions = append(cautions, model.SearchLimited.Caution(fmt.Sprintf("The built-in reference reaches only Kubernetes %s. "+
			"An API or a feature gate that goes after that is found only if it was planned by then, or a note says so.", reach))...)
	}
	return cautions
}

func (a *assessor) scanCautions(scan *Scan) []string {
	var cautions []string
	read := scan.FilesRead()
	if computed := scan.uses[unknownAPI]; len(computed) > 0 {
		places := make([]string, len(computed))
		for i, u := range computed {
			places[i] = fmt.Sprintf("%s:%d", u.place.File, u.place.Line)
		}
		cautions = append(cautions, "A template computes the apiVersion at "+usage.Listed(places)+", so it was not checked. Scan what the template gives.")
	}
	if unknown := a.unknownAPIs(scan.subjects); len(unknown) > 0 {
		cautions = append(cautions, "Neither the reference nor the notes say how long "+usage.Listed(unknown)+" is served.")
	}
	if len(a.leftOut) > 0 {
		total := 0
		for _, count := range a.leftOut {
			total += count
		}
		cautions = append(cautions, fmt.Sprintf("Left out, as a common name that seems to mean something else there: %s with %s.",
			model.Plural(total, "place"), usage.Listed(slices.Sorted(maps.Keys(a.leftOut)))))
	}
	if read > 0 && !slices.ContainsFunc(a.findings, func(f Finding) bool { return len(f.Places) > 0 && f.Status < Changed }) {
		cautions = append(cautions, fmt.Sprintf("The scan of %s found nothing that is removed or deprecated. That does not make the upgrade safe: "+
			"it sees only names that are written out, both in your files and in the notes.", model.Plural(read, "file")))
	} else if read > 0 {
		cautions = append(cautions, "These findings may not be all: the scan sees only names that are written out, both in your files and in the notes.")
	}
	return cautions
}

// unknownAPIs gives the unstable versions in Kubernetes' own groups that have no known end.
func (a *assessor) unknownAPIs(subjects []Subject) []string {
	groups := map[string]bool{}
	for version := range a.kinds {
		group, _, _ := strings.Cut(version, "/")
		groups[group] = true
	}
	var unknown []string
	for _, subject := range subjects {
		version, _, _ := strings.Cut(subject.Name, " ")
		group, bare, _ := strings.Cut(version, "/")
		isFound := slices.ContainsFunc(a.findings, func(f Finding) bool { return f.Name == subject.Name && f.Status < Changed })
		if subject.Sort == API && groups[group] && bareAPI.MatchString(bare) && len(a.steps(subject)) == 0 && !isFound {
			unknown = append(unknown, subject.Name)
		}
	}
	return unknown
}
