package dependencies

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/review"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	firstHeight      = 40
	headingHeight    = 28
	dependencyHeight = 48
	// fewDependencies are listed without folding any group.
	fewDependencies = 12
)

// sidebar ranks the dependencies, under a line for all of them at once.
type sidebar struct {
	*sheet.Sheet
	of    *reviewer
	lines []line
	// toggled has the groups that the user has folded or unfolded.
	toggled map[review.Group]bool
}

// line is a dependency or, with none, a group's heading.
type line struct {
	top        float32
	dependency *review.Dependency
	group      review.Group
	members    []*review.Dependency
	open       bool
}

func newSidebar(of *reviewer) *sidebar {
	b := &sidebar{of: of, toggled: map[review.Group]bool{}}
	b.Sheet = sheet.New(b.draw)
	b.OnKey = b.typedKey
	return b
}

func needsAttention(d *review.Dependency) bool {
	return slices.ContainsFunc(d.Tallies(), func(tally review.Tally) bool { return tally.Kind != model.Other })
}

func (b *sidebar) list() {
	b.lines = nil
	if b.of.shown.Review == nil {
		return
	}
	listing, all, top := b.of.listing, b.of.shown.Shown, float32(firstHeight)
	text := strings.ToLower(strings.TrimSpace(b.of.route.Text))
	for _, group := range []review.Group{review.Direct, review.Indirect, review.AddedOrRemoved} {
		members := slices.DeleteFunc(slices.Clone(all), func(d *review.Dependency) bool {
			return d.Group() != group || listing.matches != nil && listing.matches[d] == 0 && d != listing.chosen && !isNamed(d, text)
		})
		if len(members) == 0 {
			continue
		}
		opens := len(b.lines) == 0 || len(all) <= fewDependencies || listing.matches != nil || slices.ContainsFunc(members, needsAttention)
		heading := line{top: top, group: group, members: members, open: opens != b.toggled[group]}
		b.lines, top = append(b.lines, heading), top+headingHeight
		for _, d := range members {
			if heading.open || d == listing.chosen {
				b.lines, top = append(b.lines, line{top: top, dependency: d}), top+dependencyHeight
			}
		}
	}
}

func (b *sidebar) choose(d *review.Dependency) {
	key := ""
	if d != nil {
		key = d.Key()
	}
	b.of.host.Go(b.of.route.WithPart(key))
}

func (b *sidebar) typedKey(key sheet.Key) bool {
	chosen := b.of.listing.chosen
	stops := append([]line{{}}, slices.DeleteFunc(slices.Clone(b.lines), func(it line) bool { return it.dependency == nil })...)
	at, moved := b.Step(key, slices.IndexFunc(stops, func(it line) bool { return it.dependency == chosen }), len(stops), dependencyHeight)
	switch {
	case moved:
		b.Reveal(stops[at].top, stops[at].top+dependencyHeight)
		b.choose(stops[at].dependency)
	case key.IsEnter():
		b.of.Focus(screen.List)
	case key.Name == fyne.KeySpace && chosen != nil:
		b.of.toggleDependency(chosen)
	default:
		return false
	}
	return true
}

func (b *sidebar) draw(p *sheet.Pen) float32 {
	if b.of.shown.Review == nil || len(b.of.shown.Shown) == 0 {
		return 0
	}
	label, row := "Everything to read first", sheet.Box{Y: 6, W: p.Width, H: firstHeight - 8}
	if b.of.listing.matches != nil {
		label = "Found in all changelogs"
	}
	b.drawGround(p, row, label, nil)
	right := p.TextBefore(p.Width-sheet.Margin-2, row.Middle(), model.Count(b.of.listing.first), look.Small, p.Colours.Muted)
	p.TextUpTo(sheet.Margin, right-6, row.Middle(), label, look.Strong, p.Colours.Text)
	for _, it := range b.lines {
		row = sheet.Box{Y: it.top, W: p.Width, H: dependencyHeight}
		if it.dependency == nil {
			row.H = headingHeight
			b.drawHeading(p, row, it)
		} else if p.Shows(row) {
			b.drawDependency(p, row, it.dependency)
		}
	}
	return row.Bottom() + 4
}

func (b *sidebar) drawGround(p *sheet.Pen, row sheet.Box, label string, d *review.Dependency) {
	row = row.Inset(4, 1)
	hot := p.Spot(row, sheet.RoleTab, label, func() { b.choose(d) })
	if d == b.of.listing.chosen {
		p.Round(row, 4, p.Colours.Tint)
		p.Cursor(row)
	} else if hot {
		p.Round(row, 4, p.Colours.Hover)
	}
}

func (b *sidebar) drawHeading(p *sheet.Pen, row sheet.Box, it line) {
	fold := func() {
		b.toggled[it.group] = !b.toggled[it.group]
		b.list()
		b.Redraw()
	}
	if p.Stop(row.Inset(6, 3), sheet.RoleButton, it.group.Label(), fold) {
		p.Round(row.Inset(4, 1), 4, p.Colours.Hover)
	}
	p.Chevron(sheet.Margin+7, row.Middle(), it.open, p.Colours.Muted)
	right := p.TextBefore(p.Width-sheet.Margin-2, row.Middle(), model.Count(len(it.members)), look.Caption, p.Colours.Muted)
	p.TextUpTo(sheet.Margin+24, right-6, row.Middle(), strings.ToUpper(it.group.Label()), look.Caption, p.Colours.Muted)
}
