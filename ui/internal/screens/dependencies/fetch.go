package dependencies

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const nameHeight = 26

// fetch asks first, unless the user has agreed for this checkout before.
func (s *reviewer) fetch() {
	if s.shown.Kept.MayFetch() {
		s.bump.Fetch()
	} else {
		s.askToFetch()
	}
}

// consent is the dialog that lists the names that a fetch would send.
type consent struct {
	screen.Dialog
	of      *reviewer
	reading app.Reading
	// names has each package once: first those that the user may choose to send, and then the private ones.
	names  []*review.Dependency
	sends  map[string]bool
	cursor int
}

func (s *reviewer) askToFetch() {
	if s.shown.Review == nil || s.shown.HasUnread() {
		s.host.Refuse("Choose a checkout, and let its notes be read, first")
		return
	}
	c := &consent{of: s, reading: s.shown, sends: map[string]bool{}}
	c.listNames()
	c.Dialog = screen.Dialog{
		Title: "Send these names?", Width: 680, Height: 520,
		Hint:    c.hint,
		Body:    sheet.New(c.draw),
		Buttons: c.buttons,
	}
	c.Body.OnKey = c.typedKey
	s.host.ShowDialog(&c.Dialog)
}

func (c *consent) listNames() {
	told := c.reading.Disclosure
	var private []*review.Dependency
	for _, d := range slices.Concat(told.Sent, told.Held) {
		if _, isListed := c.sends[d.Package()]; isListed {
			continue
		}
		c.sends[d.Package()] = d.Private == "" && !c.reading.Kept.IsWithheld(d.Package())
		if isChoosable(d) {
			c.names = append(c.names, d)
		} else {
			private = append(private, d)
		}
	}
	slices.SortFunc(c.names, func(a, b *review.Dependency) int { return strings.Compare(a.Name, b.Name) })
	c.names = append(c.names, private...)
}

func isChoosable(d *review.Dependency) bool { return d.Private == "" || d.Private == app.Withheld }

func (c *consent) hint() string {
	return "Fetching sends each ticked name, with its versions, to deps.dev, " +
		"and asks its repository for notes that are missing. None of your code is sent. " +
		"Untick a name that is private. You are asked once for " + c.reading.Name + "."
}

func (c *consent) buttons() []sheet.Control {
	count := 0
	for _, sends := range c.sends {
		if sends {
			count++
		}
	}
	send := sheet.Control{Label: "Send " + model.Plural(count, "name"), Style: sheet.Primary, Do: c.agree}
	return []sheet.Control{screen.Cancel(c.of.host), send}
}

func (c *consent) agree() {
	kept := c.reading.Kept
	for _, d := range c.names {
		if isChoosable(d) {
			kept.SetWithheld(d.Package(), !c.sends[d.Package()])
		}
	}
	kept.AllowFetch()
	c.of.host.CloseDialog()
	c.of.bump.Fetch()
}

func (c *consent) toggle(row int) {
	if d := c.names[row]; isChoosable(d) {
		c.sends[d.Package()] = !c.sends[d.Package()]
	}
	c.cursor = row
	c.of.host.Redraw()
}

func (c *consent) typedKey(key sheet.Key) bool {
	row, moved := c.Body.Step(key, c.cursor, len(c.names), nameHeight)
	switch {
	case moved:
		c.cursor = row
		c.Body.Reveal(float32(row)*nameHeight, float32(row+1)*nameHeight)
		c.Body.Redraw()
	case key.Name == fyne.KeySpace && len(c.names) > 0:
		c.toggle(c.cursor)
	default:
		return false
	}
	return true
}

func (c *consent) draw(p *sheet.Pen) float32 {
	p.Frame(sheet.Box{Y: p.Top, W: p.Width, H: p.Height}, 2, p.Colours.Page, p.Colours.Line)
	first, end := p.Rows(len(c.names), nameHeight)
	for i := first; i < end; i++ {
		c.drawName(p, i, sheet.Box{Y: float32(i) * nameHeight, W: p.Width, H: nameHeight}.Inset(3, 1))
	}
	return float32(len(c.names)) * nameHeight
}

func (c *consent) drawName(p *sheet.Pen, i int, row sheet.Box) {
	d := c.names[i]
	name := markup.Printable(d.Name)
	remark := d.Versions()
	ink := p.Colours.Text
	if isChoosable(d) {
		p.RowGround(row, false, p.Spot(row, sheet.RoleCheckbox, "Send "+name, func() { c.toggle(i) }))
		p.Checkbox(row.X+14, row.Middle(), c.sends[d.Package()], false)
	} else {
		remark = "never sent: " + d.Private
		ink = p.Colours.Muted
	}
	if i == c.cursor {
		p.Cursor(row)
	}
	remark = p.Theme.Cut(markup.Printable(remark), look.Small, row.W/2)
	right := p.TextBefore(row.Right()-sheet.Margin, row.Middle(), remark, look.Small, p.Colours.Muted)
	p.TextUpTo(row.X+30, right-8, row.Middle(), name, look.Plain, ink)
}
