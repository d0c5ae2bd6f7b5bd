package ui

import (
	"errors"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// advice is what an empty list says: why, and what to do next.
type advice struct {
	headline, detail string
	actions          []sheet.Control
}

func (l *listPane) drawAdvice(p *sheet.Pen) float32 {
	if l.advice == nil {
		l.advice = new(l.advise())
	}
	area := box{X: 2 * margin, Y: 2 * margin, W: p.Width - 4*margin}
	area.Y = p.Say(area, l.advice.headline, look.Title, p.Colours.Text) + 6
	area.Y = p.Say(area, l.advice.detail, look.Body, p.Colours.Muted) + 14
	return p.Flow(area, l.advice.actions...) + margin
}

func (l *listPane) advise() advice {
	v := l.view
	switch {
	case v.Source == nil:
		return advice{headline: "Opening…"}
	case len(v.Library.Notes) == 0:
		return advice{"These releases list no changes", "Open another file or folder.", []sheet.Control{{Label: "Open…", Do: l.commands.open.run}}}
	case v.Upgrading && v.Upgrade.Plan == nil:
		return l.adviseOnVersions()
	case v.Upgrading:
		return l.adviseOnPart()
	}
	return l.adviseOnFilter("No change matches")
}

func (l *listPane) adviseOnVersions() advice {
	v, err := l.view, l.view.Upgrade.Err
	switch {
	case err == nil && v.From == "":
		return advice{headline: "Which version do you run?", detail: "Type or paste it after “From”, as your cluster or package manager prints it, or press Down to pick it."}
	case err == nil:
		return advice{headline: "Which version do you want?", detail: "Type it or pick it after “to”."}
	}
	cause := err.Error()
	if strings.HasPrefix(cause, "there") || strings.HasPrefix(cause, "several") {
		cause = strings.ToUpper(cause[:1]) + cause[1:]
	}
	a := advice{headline: "There is no plan for these versions", detail: cause + "."}
	if errors.Is(err, upgrade.ErrReversed) {
		a.actions = []sheet.Control{{Label: "Swap them", Do: l.changeTo(v.WithPlan(v.To, v.From))}}
	}
	return a
}

func (l *listPane) adviseOnPart() advice {
	v := l.view
	a := advice{headline: "Nothing under “" + v.Upgrade.Part.Label() + "”", detail: "The notes list nothing of this sort for the upgrade."}
	if len(v.Upgrade.Plan.Entries(v.Upgrade.Part)) > 0 {
		a = l.adviseOnFilter("No match under “" + v.Upgrade.Part.Label() + "”")
	}
	var elsewhere []sheet.Control
	for _, part := range v.Parts() {
		if count := v.Upgrade.Counts[part]; count > 0 {
			elsewhere = append(elsewhere, sheet.Control{Label: part.Label() + " (" + model.Count(count) + ")", Do: l.changeTo(v.WithPart(part))})
		}
	}
	switch {
	case len(elsewhere) > 0 && !v.Filter().IsEmpty():
		a.detail, a.actions = "Other parts of the plan have matches.", elsewhere
	case len(elsewhere) > 0:
		a.actions = elsewhere[:1]
	case v.Filter().IsEmpty():
		a.detail = "The notes list no change between these versions. Pick a later target."
	}
	return a
}

func (l *listPane) adviseOnFilter(headline string) advice {
	a := advice{headline: headline, detail: "Dropping one filter is not enough."}
	for _, culprit := range l.view.Culprits() {
		a.detail = "Drop a filter to get results."
		a.actions = append(a.actions, sheet.Control{
			Label: "Drop " + culprit.Label + ": " + model.Plural(culprit.Gives, "change"), Do: l.changeTo(culprit.Without),
		})
	}
	if len(a.actions) == 0 {
		a.actions = []sheet.Control{{Label: "Clear all filters", Do: l.changeTo(l.view.WithFilter(view.Filter{}))}}
	}
	return a
}
