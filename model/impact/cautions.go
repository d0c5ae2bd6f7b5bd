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
	"changelens/model/upgrade"
)

// CautionOptions may be left zero.
type CautionOptions struct {
	// Now is the day by which an end of life is judged. Zero means today.
	Now time.Time
}

// Caution adds what the reference says against a plan's target: that it is past its end of life, or past the reference.
// It needs no index. Assess calls it.
func Caution(plan *upgrade.Plan, options CautionOptions) {
	if !kubernetes.Owns(plan.To) {
		return
	}
	if plan.To.Ended(cmp.Or(options.Now, time.Now())) {
		plan.Cautions = append(plan.Cautions, model.TargetUnfit.Caution(fmt.Sprintf("Kubernetes %s reached its end of life on %s, and gets no more fixes.",
			plan.To.Line(), plan.To.EndOfLife.Format(time.DateOnly)))...)
	}
	if reach := kubernetes.Facts().Reach; plan.To.Version.Number(0) > reach.Number(0) || plan.To.Version.Number(1) > reach.Number(1) {
		plan.Cautions = append(plan.Cautions, model.SearchLimited.Caution(fmt.Sprintf("The built-in reference reaches only Kubernetes %s. "+
			"An API or a feature gate that goes after that is found only if it was planned by then, or a note says so.", reach))...)
	}
}

func (a *assessor) scanCautions(scan *Scan) []string {
	var cautions []string
	read := 0
	for _, root := range scan.Roots {
		read += root.Read
		cautions = append(cautions, root.cautions()...)
	}
	if computed := scan.uses[unknownAPI]; len(computed) > 0 {
		places := make([]string, len(computed))
		for i, u := range computed {
			places[i] = fmt.Sprintf("%s:%d", u.place.File, u.place.Line)
		}
		cautions = append(cautions, "A template computes the apiVersion at "+listed(places)+", so it was not checked. Scan what the template gives.")
	}
	if unknown := a.unknownAPIs(scan.subjects); len(unknown) > 0 {
		cautions = append(cautions, "Neither the reference nor the notes say how long "+listed(unknown)+" is served.")
	}
	if len(a.leftOut) > 0 {
		total := 0
		for _, count := range a.leftOut {
			total += count
		}
		cautions = append(cautions, fmt.Sprintf("Left out, as a common name that seems to mean something else there: %s with %s.",
			model.Plural(total, "place"), listed(slices.Sorted(maps.Keys(a.leftOut)))))
	}
	if read > 0 && !slices.ContainsFunc(a.plan.Findings, func(f upgrade.Finding) bool { return len(f.Places) > 0 && f.Status < upgrade.Changed }) {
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
		isFound := slices.ContainsFunc(a.plan.Findings, func(f upgrade.Finding) bool { return f.Name == subject.Name && f.Status < upgrade.Changed })
		if subject.Sort == API && groups[group] && bareAPI.MatchString(bare) && len(a.steps(subject)) == 0 && !isFound {
			unknown = append(unknown, subject.Name)
		}
	}
	return unknown
}

func (s *Scanned) cautions() []string {
	name := s.Name
	if s.tree == nil && s.Err == nil {
		name = "standard input"
	}
	if s.Err != nil {
		return []string{fmt.Sprintf("%s was not scanned: %v.", name, s.Err)}
	}
	var cautions, reasons []string
	if s.Read == 0 {
		cautions = append(cautions, "Nothing was read from "+name+", so the plan cannot tell what you use there.")
	}
	names := map[string][]string{}
	for _, skipped := range s.Skipped {
		names[skipped.Why] = append(names[skipped.Why], skipped.Name)
	}
	for _, why := range slices.Sorted(maps.Keys(names)) {
		reasons = append(reasons, listed(names[why])+" ("+why+")")
	}
	if len(reasons) > 0 {
		cautions = append(cautions, fmt.Sprintf("The scan of %s read %s and skipped %s: %s.",
			name, model.Plural(s.Read, "file"), model.Count(len(s.Skipped)), strings.Join(reasons, "; ")))
	}
	return cautions
}

// listed names the first few, and counts the rest.
func listed(names []string) string {
	const mostNamed = 5
	if len(names) <= mostNamed {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:mostNamed], ", ") + " and " + model.Count(len(names)-mostNamed) + " more"
}
