package files

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const rowHeight = 26

// point puts the cursor on an item, and its path in the entry.
func (d *dialog) point(row int) {
	it := d.items[row]
	d.cursor = row
	d.replacing = ""
	d.trouble = ""
	d.onFolder = it.IsFolder
	if it.IsFolder {
		d.Entry.Display(typedForm(it.Path) + d.keptName)
	} else {
		d.Entry.Display(it.Path)
	}
	d.Body.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
	d.host.Redraw()
}

func (d *dialog) activate(it item) {
	if it.IsFolder {
		d.enter(it.Path)
	} else {
		d.submit()
	}
}

func (d *dialog) entryKey(key sheet.Key) bool {
	if key.Name == fyne.KeyDown && len(d.items) > 0 {
		d.Body.Focus()
		d.point(0)
	}
	return key.Name == fyne.KeyDown
}

func (d *dialog) typedKey(key sheet.Key) bool {
	row, moved := d.Body.Step(key, d.cursor, len(d.items), rowHeight)
	switch {
	case moved:
		d.point(row)
	case key.IsEnter() && d.cursor >= 0:
		d.activate(d.items[d.cursor])
	case key.IsEnter():
		d.submit()
	case key.Name == fyne.KeyBackspace || key.Name == fyne.KeyLeft:
		d.enter(filepath.Dir(d.folder))
	default:
		return false
	}
	return true
}

func (d *dialog) pressed(press sheet.Press) {
	row := int(press.Y / rowHeight)
	if row >= len(d.items) {
		return
	}
	d.point(row)
	if press.Double {
		d.activate(d.items[row])
	}
}

func (d *dialog) draw(p *sheet.Pen) float32 {
	first, end := p.Rows(len(d.items), rowHeight)
	for i := first; i < end; i++ {
		it := d.items[i]
		row := sheet.Box{X: 4, Y: float32(i) * rowHeight, W: p.Width - 8, H: rowHeight}
		hot := p.Area(row, sheet.RoleRow, it.Name)
		p.RowGround(row, i == d.cursor, hot)
		if it.IsFolder {
			p.Folder(20, row.Middle(), p.Colours.Accent)
		} else {
			p.Page(20, row.Middle(), p.Colours.Muted)
		}
		p.TextUpTo(36, row.Right()-sheet.Margin, row.Middle(), markup.Printable(it.Name), look.Plain, p.Colours.Text)
	}
	if len(d.items) == 0 && d.keptName == "" {
		text := "Nothing here begins with that name."
		if d.host.App().Jobs.Find(listing) != nil {
			text = "Reading…"
		}
		p.Text(sheet.Margin, rowHeight/2, text, look.Plain, p.Colours.Muted)
	}
	return float32(len(d.items)) * rowHeight
}
