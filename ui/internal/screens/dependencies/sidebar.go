package dependencies

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/review"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	firstHeight      = 40
	headingHeight    = 28
	dependencyHeight = 48
	remarkHeight     = 18
	// fewDependencies are listed without folding any group.
	fewDependencies = 12
)

// sidebar lists the dependencies by verdict, under a line for all of them at once.
type sidebar struct {
	*sheet.Sheet
	of    *reviewer
	lines []line
	// toggled has the groups that the user has folded or unfolded.
	toggled map[group]bool
}

// group is a heading. One with no verdict is for what needs none.
type group struct {
	label   string
	verdict gate.Verdict
}

var (
	accepted       = group{label: "Accepted"}
	addedOrRemoved = group{label: "Added and removed"}
)

func allGroups() []group {
	var groups []group
	for _, verdict := range gate.Verdicts() {
		groups = append(groups, group{verdict.Label(), verdict})
	}
	return append(groups, accepted, addedOrRemoved)
}

func groupOf(d *review.Dependency) group {
	switch {
	case d.Accepted != "":
		return accepted
	case d.Group() == review.AddedOrRemoved:
		return addedOrRemoved
	}
	return group{d.Verdict.Label(), d.Verdict}
}

func (g group) needsAttention() bool { return g.verdict != "" && g.verdict != gate.VerdictRoutine }

// line is a dependency or, with none, a group's heading.
type line struct {
	top, height float32
	dependency  *review.Dependency
	group       group
	count       int
	open        bool
}

func newSidebar(of *reviewer) *sidebar {
	b := &sidebar{of: of, toggled: map[group]bool{}}
	b.Sheet = sheet.New(b.draw)
	b.OnKey = b.typedKey
	return b
}

func (b *sidebar) list() {
	b.lines = nil
	if b.of.shown.Review == nil {
		return
	}
	members := map[group][]*review.Dependency{}
	for _, d := range b.of.shown.Shown {
		if b.of.listing.offers(d) {
			members[groupOf(d)] = append(members[groupOf(d)], d)
		}
	}
	for _, each := range allGroups() {
		if len(members[each]) > 0 {
			b.addGroup(each, members[each])
		}
	}
}

// addGroup keeps the chosen dependency in a folded group, and those with an alert until the user folds it.
func (b *sidebar) addGroup(heading group, members []*review.Dependency) {
	startsOpen := b.startsOpen(heading)
	open := startsOpen != b.toggled[heading]
	count := 0
	for _, d := range members {
		count += 1 + len(d.With) // as the summary counts
	}
	b.add(line{height: headingHeight, group: heading, count: count, open: open})
	for _, d := range members {
		if open || d == b.of.listing.chosen || !startsOpen && alertsOf(d) != "" {
			b.add(line{height: heightOf(d), dependency: d})
		}
	}
}

func (b *sidebar) add(next line) {
	next.top = firstHeight
	if count := len(b.lines); count > 0 {
		next.top = b.lines[count-1].top + b.lines[count-1].height
	}
	b.lines = append(b.lines, next)
}

// startsOpen reports whether the group that comes next is open until the user folds it.
func (b *sidebar) startsOpen(next group) bool {
	isFirst := len(b.lines) == 0
	areFew := len(b.of.shown.Shown) <= fewDependencies
	return isFirst || areFew || b.of.listing.isSearch() || next.needsAttention()
}

func (b *sidebar) choose(d *review.Dependency) {
	key := ""
	if d != nil {
		key = d.Key()
	}
	b.of.host.Go(b.of.route.WithPart(key))
	b.of.results.Select(-1) // or a row's detail would hide what cannot be told of the dependency
}

func (b *sidebar) typedKey(key sheet.Key) bool {
	chosen := b.of.listing.chosen
	stops := []line{{height: firstHeight}} // the first is for all the dependencies at once
	for _, it := range b.lines {
		if it.dependency != nil {
			stops = append(stops, it)
		}
	}
	from := slices.IndexFunc(stops, func(it line) bool { return it.dependency == chosen })
	at, moved := b.Step(key, from, len(stops), dependencyHeight)
	switch {
	case moved:
		b.Reveal(stops[at].top, stops[at].top+stops[at].height)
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
		row = sheet.Box{Y: it.top, W: p.Width, H: it.height}
		if it.dependency == nil {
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
	if p.Stop(row.Inset(6, 3), sheet.RoleButton, it.group.label, fold) {
		p.Round(row.Inset(4, 1), 4, p.Colours.Hover)
	}
	p.Chevron(sheet.Margin+7, row.Middle(), it.open, p.Colours.Muted)
	count := model.Count(it.count)
	right := p.TextBefore(p.Width-sheet.Margin-2, row.Middle(), count, look.Caption, p.Colours.Muted)
	ink := p.Colours.Muted
	if it.group.verdict != "" {
		ink = planlist.VerdictInk(it.group.verdict, p.Colours)
	}
	p.TextUpTo(textLeft, right-6, row.Middle(), strings.ToUpper(it.group.label), look.Caption, ink)
}
