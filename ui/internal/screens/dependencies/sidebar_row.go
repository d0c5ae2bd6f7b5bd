package dependencies

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

func (b *sidebar) drawDependency(p *sheet.Pen, row sheet.Box, d *review.Dependency) {
	const left = sheet.Margin + 24
	name := markup.Printable(d.Name)
	reviewed := b.of.shown.IsReviewed(d)
	ink := p.Colours.Text
	b.drawGround(p, row, name, d)
	toggle := func() { b.of.toggleDependency(d) }
	p.Spot(sheet.Box{Y: row.Y, W: left - 4, H: row.H}, sheet.RoleCheckbox, "Reviewed: "+name, toggle)
	upper := row.Y + 15
	lower := row.Y + 34
	right := p.Width - sheet.Margin - 2
	p.Checkbox(sheet.Margin+7, upper, reviewed, false)
	if reviewed {
		ink = p.Colours.Muted
	}
	if len(d.With) > 0 {
		name += " +" + model.Count(len(d.With))
	}
	end := right
	if d.Step == lock.Major || d.Step == lock.Downgrade {
		end = p.TextBefore(right, upper, string(d.Step), look.Small, p.Colours.Muted) - 6
	}
	// A long name is known by its end, and gives way to the versions.
	const shortestName = 84
	versions := markup.Printable(d.Versions())
	room := max(shortestName, end-left-p.Measure(versions, look.Small)-7)
	x := p.Text(left, upper, tailOf(p, name, room), look.Strong, ink) + 6
	p.TextUpTo(x, end, upper, versions, look.Small, p.Colours.Muted)
	b.drawTallies(p, left, right, lower, d)
}

// drawTallies keeps room for what is missing, which must not be the part that is cut.
func (b *sidebar) drawTallies(p *sheet.Pen, x, right, middle float32, d *review.Dependency) {
	tallies := d.Tallies()
	if listing := b.of.listing; listing.isSearch() && d.Plan != nil {
		tallies = []review.Tally{{Text: model.Count(listing.matches[d]) + " found", Kind: model.Other}}
	}
	tallies = slices.DeleteFunc(tallies, func(tally review.Tally) bool { return tally.Text == d.Shortfall })
	end := right
	start := x
	if d.Shortfall != "" {
		end -= min(p.Measure(d.Shortfall, look.Small)+12, (right-x)*0.6)
	}
	for i, tally := range tallies {
		font := look.Small
		ink := p.Colours.Muted
		if tally.Kind != model.Other {
			font = look.Emphatic
			ink = p.Colours.Kind(tally.Kind)
		}
		if i > 0 && x+p.Measure(" · "+tally.Text, font) > end {
			x = p.Text(x, middle, " …", look.Small, p.Colours.Muted)
			break
		}
		if i > 0 {
			x = p.Text(x, middle, " · ", look.Small, p.Colours.Muted)
		}
		x = p.TextUpTo(x, right, middle, tally.Text, font, ink)
	}
	if d.Shortfall == "" {
		return
	}
	if x > start {
		x = p.TextUpTo(x, right, middle, " · ", look.Small, p.Colours.Muted)
	}
	ink := p.Colours.Amber
	if d.Group() == review.AddedOrRemoved || d.Status == review.Pending {
		ink = p.Colours.Muted
	}
	p.TextUpTo(x, right, middle, markup.Printable(d.Shortfall), look.Small, ink)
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
