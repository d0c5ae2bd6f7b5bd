package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/impact"
)

// Warning is something that a user should know before following a plan.
type Warning struct {
	Headline, Detail string
	// Better is a target that the warning does not apply to, or nil.
	Better *model.Release

	// cause is set where the warning is a caution too.
	cause model.Cause
}

func (w Warning) sentences() string { return strings.TrimSpace(w.Headline + " " + w.Detail) }

// Banner gives what to show above the Cautions: how the findings stand, then the Warnings that no caution repeats.
func (p *Plan) Banner() []Warning {
	isCaution := func(warning Warning) bool { return warning.cause != 0 }
	return slices.DeleteFunc(append(p.findingWarnings(), p.Warnings()...), isCaution)
}

func (p *Plan) findingWarnings() []Warning {
	next := fmt.Sprintf("%d.%d", p.From.Version.Number(0), p.From.Version.Number(1)+1)
	gone, first := 0, 0
	for _, found := range p.Findings {
		if found.Status != impact.Removed {
			continue
		}
		gone++
		if found.Before == next || found.Before == p.From.Line() {
			first++
		}
	}
	if gone == 0 {
		return nil
	}
	warning := Warning{Headline: fmt.Sprintf("%s things that you use are gone by %s.", model.Count(gone), p.To.Label())}
	if gone == 1 {
		warning.Headline = "1 thing that you use is gone by " + p.To.Label() + "."
	}
	if isKubernetes(p.To) && p.To.Version.Number(1) > p.From.Version.Number(1)+1 {
		warning.Detail = "Kubernetes upgrades one minor version at a time."
		if first > 0 {
			warning.Detail = fmt.Sprintf("Kubernetes upgrades one minor version at a time; %s must be mended before the first step.", model.Count(first))
		}
	}
	return []Warning{warning}
}

// Warnings gives what the plan loses, what it stops short of, and what it cannot know.
func (p *Plan) Warnings() []Warning {
	var warnings []Warning
	if len(p.Lost) > 0 {
		warnings = append(warnings, p.lostWarning())
	}
	if warning, ok := p.laterFixWarning(); ok {
		warnings = append(warnings, warning)
	}
	return append(warnings, p.doubtWarnings()...)
}

// doubtWarnings are among the Cautions too.
func (p *Plan) doubtWarnings() []Warning {
	var warnings []Warning
	if len(p.Missing) > 0 {
		warnings = append(warnings, Warning{
			cause:    model.NotesMissing,
			Headline: "This plan is incomplete.",
			Detail:   "No notes are loaded for " + strings.Join(p.Missing, ", ") + ".",
		})
	}
	if p.yanked || p.To.Yanked {
		warnings = append(warnings, Warning{cause: model.TargetUnfit, Headline: p.To.Label() + " was yanked.", Detail: "Choose another target."})
	}
	return warnings
}

func (p *Plan) lostWarning() Warning {
	security := 0
	for _, entry := range p.Lost {
		if entry.Note.Change.Kinds().Has(model.Security) {
			security++
		}
	}
	headline := fmt.Sprintf("%s lacks %s that you have", p.To.Label(), model.Plural(len(p.Lost), "change"))
	switch {
	case security == 1:
		headline += ", including a security fix"
	case security > 1:
		headline += fmt.Sprintf(", %d of them security fixes", security)
	}
	warning := Warning{Headline: headline + ".", Better: p.Recommended}
	if p.Recommended != nil {
		warning.Detail = fmt.Sprintf("%s is the first %s release with all of them.", p.Recommended.Label(), p.To.Line())
	} else {
		warning.Detail = fmt.Sprintf("No %s release that is out has all of them.", p.To.Line())
	}
	return warning
}

func (p *Plan) laterFixWarning() (Warning, bool) {
	var last *Entry
	count := 0
	for i, entry := range p.Advisories {
		if entry.laterFix == nil {
			continue
		}
		if count++; last == nil || entry.laterFix.Compare(*last.laterFix) > 0 {
			last = &p.Advisories[i]
		}
	}
	switch count {
	case 0:
		return Warning{}, false
	case 1:
		return Warning{Headline: last.Note.Advisory.ID + " is " + last.Remark + ".", Better: p.firstUsable(*last.laterFix)}, true
	}
	return Warning{
		Headline: fmt.Sprintf("%d security advisories are fixed after your target.", count),
		Detail:   "The last of them is fixed in " + last.laterFix.Label() + ".", Better: p.firstUsable(*last.laterFix),
	}, true
}

// Standing says what a release that lists a change means to the plan's user, or "" if nothing.
func (p *Plan) Standing(release *model.Release) string {
	switch {
	case p.from[release.Rank()]:
		return "you have it"
	case p.to[release.Rank()]:
		return "comes with the upgrade"
	case release.Line() == p.To.Line():
		return "after your target"
	case release.Line() == p.From.Line():
		return "after your version"
	}
	return ""
}
