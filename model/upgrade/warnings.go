package upgrade

import (
	"fmt"
	"slices"

	"changelens/model"
	"changelens/model/impact"
)

// Warning is something that a user should know before following a plan.
type Warning struct {
	Headline, Detail string
	// Better is a target that the warning does not apply to, or nil.
	Better *model.Release
}

// Banner gives what to show above the Cautions: how the findings stand, then the Warnings.
func (p *Plan) Banner() []Warning { return append(p.findingWarnings(), p.Warnings()...) }

func (p *Plan) findingWarnings() []Warning {
	isGone := func(found impact.Finding) bool { return found.Status == impact.Removed && found.Accepted == "" }
	gone := count(p.Findings, isGone)
	if gone == 0 {
		return nil
	}
	warning := Warning{Headline: fmt.Sprintf("%s things that you use are gone by %s.", model.Count(gone), p.To.Label())}
	if gone == 1 {
		warning.Headline = "1 thing that you use is gone by " + p.To.Label() + "."
	}
	from := p.From.Version
	if !p.profile.OneLineAtATime || p.To.Version.Number(1) <= from.Number(1)+1 {
		return []Warning{warning}
	}
	next := fmt.Sprintf("%d.%d", from.Number(0), from.Number(1)+1)
	first := count(p.Findings, func(found impact.Finding) bool {
		return isGone(found) && (found.Before == next || found.Before == from.Line())
	})
	warning.Detail = p.profile.Name + " upgrades one minor version at a time"
	if first > 0 {
		warning.Detail += "; " + model.Count(first) + " must be mended before the first step"
	}
	warning.Detail += "."
	return []Warning{warning}
}

// Warnings gives what the plan loses, and what it stops short of.
func (p *Plan) Warnings() []Warning {
	var warnings []Warning
	if len(p.Lost) > 0 {
		warnings = append(warnings, p.lostWarning())
	}
	if warning, ok := p.laterFixWarning(); ok {
		warnings = append(warnings, warning)
	}
	return warnings
}

func (p *Plan) lostWarning() Warning {
	security := count(p.Lost, func(entry Entry) bool { return entry.has(model.Security) })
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
	open := slices.DeleteFunc(slices.Clone(p.Advisories), func(entry Entry) bool { return entry.laterFix == nil })
	if len(open) == 0 {
		return Warning{}, false
	}
	last := lastFixed(open)
	warning := Warning{Better: p.firstUsable(*last.laterFix)}
	if len(open) == 1 {
		warning.Headline = last.Note.Advisory.ID + " is " + last.Remark + "."
	} else {
		warning.Headline = fmt.Sprintf("%d security advisories are fixed after your target.", len(open))
		warning.Detail = "The last of them is fixed in " + last.laterFix.Label() + "."
	}
	return warning, true
}
