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
	top := float32(firstHeight)
	for _, group := range []review.Group{review.Direct, review.Indirect, review.AddedOrRemoved} {
		members := b.membersOf(group)
		if len(members) == 0 {
			continue
		}
		open := b.startsOpen(members) != b.toggled[group]
		b.lines = append(b.lines, line{top: top, group: group, members: members, open: open})
		top += headingHeight
		for _, d := range members {
			if open || d == b.of.listing.chosen {
				b.lines = append(b.lines, line{top: top, dependency: d})
				top += dependencyHeight
			}
		}
	}
}

// membersOf gives a group's dependencies, but for those that a search passes over.
func (b *sidebar) membersOf(group review.Group) []*review.Dependency {
	var members []*review.Dependency
	for _, d := range b.of.shown.Shown {
		if d.Group() == group && b.of.listing.offers(d) {
			members = append(members, d)
		}
	}
	return members
}

// startsOpen reports whether the group that comes next is open until the user folds it.
func (b *sidebar) startsOpen(members []*review.Dependency) bool {
	isFirst := len(b.lines) == 0
	areFew := len(b.of.shown.Shown) <= fewDependencies
	return isFirst || areFew || b.of.listing.isSearch() || slices.ContainsFunc(members, needsAttention)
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
	stops := []line{{}} // the first is for all the dependencies at once
	for _, it := range b.lines {
		if it.dependency != nil {
			stops = append(stops, it)
		}
	}
	from := slices.IndexFunc(stops, func(it line) bool { return it.dependency == chosen })
	at, moved := b.Step(key, from, len(stops), dependencyHeight)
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
	if !b.of.hasDependencies() {
		return 0
	}
	label := "Everything to read first"
	row := sheet.Box{Y: 6, W: p.Width, H: firstHeight - 8}
	if b.of.listing.isSearch() {
		label = "Found in all changelogs"
	}
	b.drawGround(p, row, label, nil)
	count := model.Count(b.of.listing.inAll)
	right := p.TextBefore(p.Width-sheet.Margin-2, row.Middle(), count, look.Small, p.Colours.Muted)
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
	p.RowGround(row, d == b.of.listing.chosen, hot)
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
	count := model.Count(len(it.members))
	right := p.TextBefore(p.Width-sheet.Margin-2, row.Middle(), count, look.Caption, p.Colours.Muted)
	p.TextUpTo(sheet.Margin+24, right-6, row.Middle(), strings.ToUpper(it.group.Label()), look.Caption, p.Colours.Muted)
}
