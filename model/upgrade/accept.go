package upgrade

import (
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/policy"
	"changelens/model/usage"
)

func accepts(entry policy.Entry, finding impact.Finding) bool {
	return entry.Subject == finding.Name || entry.Subject == finding.Key()
}

// acceptFindings needs the word of each root that a finding has a place in.
func (p *Plan) acceptFindings() {
	for i, finding := range p.Findings {
		for _, root := range p.scan.Roots {
			isIn := func(place usage.Place) bool { return place.Root == root.Name }
			hasPlace := slices.ContainsFunc(finding.Places, isIn)
			reason := reasonFor(finding, root.Policy)
			if hasPlace && reason == "" {
				p.Findings[i].Accepted = ""
				break
			}
			if reason != "" && (hasPlace || len(finding.Places) == 0) {
				p.Findings[i].Accepted = reason
			}
		}
	}
}

func reasonFor(finding impact.Finding, rules *policy.Policy) string {
	for _, entry := range rules.Findings() {
		if accepts(entry, finding) {
			return entry.Reason
		}
	}
	return ""
}

// Unmatched gives a caution for each subject that the scanned roots accept, and that none of the plans has a finding on.
// The scan and any plan may be nil.
func Unmatched(scan *usage.Scan, plans ...*Plan) model.Cautions {
	var cautions model.Cautions
	for _, rules := range policiesOf(scan) {
		for _, entry := range rules.Findings() {
			if !slices.ContainsFunc(plans, func(plan *Plan) bool { return plan.hasFindingFor(entry) }) {
				cautions = append(cautions, entry.Unmatched()...)
			}
		}
	}
	return cautions
}

func (p *Plan) hasFindingFor(entry policy.Entry) bool {
	return p != nil && slices.ContainsFunc(p.Findings, func(finding impact.Finding) bool { return accepts(entry, finding) })
}

// policiesOf gives each file once, though several roots may share it.
func policiesOf(scan *usage.Scan) []*policy.Policy {
	if scan == nil {
		return nil
	}
	var all []*policy.Policy
	for _, root := range scan.Roots {
		isSame := func(other *policy.Policy) bool { return other.Path == root.Policy.Path }
		if root.Policy != nil && !slices.ContainsFunc(all, isSame) {
			all = append(all, root.Policy)
		}
	}
	return all
}

// acceptMove looks for an entry on this project and this target. Other dependencies' entries are a review's business.
func (p *Plan) acceptMove(request Request) {
	for _, rules := range append(policiesOf(p.scan), request.Policy) {
		for _, entry := range rules.Moves() {
			isNamed := func(name string) bool {
				return strings.EqualFold(name, entry.Dependency) || strings.EqualFold(name, path.Base(entry.Dependency))
			}
			if entry.IsTo(p.To.Version.String()) && slices.ContainsFunc(impact.NamesOf(p.To), isNamed) {
				p.Accepted = entry.Reason
			}
		}
	}
}
