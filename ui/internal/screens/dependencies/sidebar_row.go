package dependencies

import (
	"strings"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/sheet"
)

const textLeft = sheet.Margin + 24

func (b *sidebar) drawDependency(p *sheet.Pen, row sheet.Box, d *review.Dependency) {
	name := markup.Printable(d.Name)
	b.drawGround(p, row, name, d)
	toggle := func() { b.of.toggleDependency(d) }
	p.Spot(sheet.Box{Y: row.Y, W: textLeft - 4, H: row.H}, sheet.RoleCheckbox, "Reviewed: "+name, toggle)
	middle := row.Y + 15
	reviewed := b.of.shown.IsReviewed(d)
	p.Checkbox(sheet.Margin+7, middle, reviewed, false)
	ink := p.Colours.Text
	if reviewed {
		ink = p.Colours.Muted
	}
	if len(d.With) > 0 {
		name += " +" + model.Count(len(d.With))
	}
	// A long name is known by its end, and gives way to the versions.
	const shortestName = 84
	right := p.Width - sheet.Margin - 2
	versions := markup.Printable(d.Versions())
	room := max(shortestName, right-textLeft-p.Measure(versions, look.Small)-7)
	x := p.Text(textLeft, middle, tailOf(p, name, room), look.Strong, ink) + 6
	x = p.TextUpTo(x, right, middle, versions, look.Small, p.Colours.Muted) + 6
	if d.Group() == review.Indirect && x+p.Measure("indirect", look.Small) <= right {
		p.TextBefore(right, middle, "indirect", look.Small, p.Colours.Muted)
	}

	middle += remarkHeight + 1
	p.TextUpTo(textLeft, right, middle, markup.Printable(b.groundsOf(d)), look.Small, groundsInk(d, p.Colours))
	if alerts := alertsOf(d); alerts != "" {
		p.TextUpTo(textLeft, right, middle+remarkHeight, markup.Printable(alerts), look.Small, p.Colours.Amber)
	}
}

func heightOf(d *review.Dependency) float32 {
	if alertsOf(d) != "" {
		return dependencyHeight + remarkHeight
	}
	return dependencyHeight
}

// groundsOf says why a dependency stands where it does or, in a search, how much of it is found.
func (b *sidebar) groundsOf(d *review.Dependency) string {
	switch listing := b.of.listing; {
	case listing.isSearch() && d.Plan != nil:
		return model.Count(listing.matches[d]) + " found"
	case d.Accepted != "":
		return d.Accepted
	}
	return d.Grounds()
}

func groundsInk(d *review.Dependency, colours *look.Palette) look.Colour {
	if d.Verdict == gate.VerdictRoutine || d.Accepted != "" || d.Status == review.Pending {
		return colours.Muted
	}
	return planlist.VerdictInk(d.Verdict, colours)
}

// alertsOf gives what matters and no verdict tells: flaws, lost fixes, and notes that are missing beside a break.
func alertsOf(d *review.Dependency) string {
	var alerts []string
	if d.Status == review.Partial && d.Grounds() != d.Shortfall {
		alerts = append(alerts, d.Shortfall)
	}
	for _, tally := range d.Tallies() {
		if tally.Kind == model.Security || tally.Kind == model.KnownIssue {
			alerts = append(alerts, tally.Text)
		}
	}
	return strings.Join(alerts, " · ")
}

// tailOf drops whole parts of a path before it cuts into one.
func tailOf(p *sheet.Pen, name string, room float32) string {
	for rest := name; p.Measure(name, look.Strong) > room; name = "…/" + rest {
		var found bool
		_, rest, found = strings.Cut(rest, "/")
		if !found || len(rest) < len("v123") { // "v2" alone names nothing
			break
		}
	}
	return p.Theme.Tail(name, look.Strong, room)
}
