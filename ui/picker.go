package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// picker is an entry for a version, with a list of the releases that suit what is typed.
// The list is a sheet in the window, because a pop-up would take the keys from the entry.
type picker struct {
	pane
	entry   *sheet.Entry
	choices *sheet.Sheet
	at      box
	onPick  func(version string)
	onEnter func()

	// value is the version that is in force, and releases is nil while the list is closed.
	value     string
	releases  []*model.Release
	highlight int
	floor     float32
}

const choiceHeight = 26

func newPicker(base pane, placeholder string, onPick func(string)) *picker {
	k := &picker{pane: base, entry: sheet.NewEntry(placeholder), onPick: onPick}
	k.Sheet = k.entry.WithGlyph("List the versions", func(p *sheet.Pen, x, y float32, _ bool) { p.Chevron(x, y, true, p.Colours.Text) }, k.toggleChoices)
	k.choices = sheet.New(k.drawChoices)
	k.choices.Hide()
	k.entry.OnKey, k.entry.OnChanged = k.typedKey, k.offer
	k.entry.OnFocus = func() {
		if k.entry.Text == k.value {
			k.entry.SelectAll()
		}
	}
	k.entry.OnBlur = func() {
		// Only afterwards does it show whether the user has moved on, or is looking the version up in another window.
		k.on.afterwards(func() {
			if !k.entry.HasFocus() {
				k.commit()
			}
		})
	}
	return k
}

func (k *picker) width(p *sheet.Pen) float32 {
	return min(220, max(120, p.Measure(k.value, look.Plain)+44))
}

func (k *picker) place(value string, windowHeight float32) {
	if k.floor = windowHeight - statusHeight; !k.view.Upgrading {
		if k.releases = nil; k.entry.Visible() {
			k.entry.Hide()
		}
	} else {
		if value != k.value || !k.entry.Visible() {
			k.value = value
			if k.entry.Display(value); k.entry.HasFocus() {
				k.entry.SelectAll()
			}
		}
		k.entry.Place(k.at)
	}
	k.placeChoices()
}

func (k *picker) placeChoices() {
	if len(k.releases) == 0 {
		if k.choices.Visible() {
			k.choices.Hide()
		}
		return
	}
	top := k.at.Bottom() + 2
	rows := min(len(k.releases), 12, int((k.floor-top)/choiceHeight))
	k.choices.Place(box{X: k.at.X, Y: top, W: max(k.at.W, 220), H: float32(rows) * choiceHeight})
	if k.highlight >= 0 {
		k.choices.Reveal(float32(k.highlight-rows/3)*choiceHeight, float32(k.highlight+1+rows/3)*choiceHeight)
		k.choices.Redraw()
	}
}

// offer lists the releases that suit what has been typed, and highlights the one that the entry means.
func (k *picker) offer(typed string) {
	k.releases = k.view.Suggest(typed)
	meant, _ := upgrade.Resolve(k.view.Library, k.entry.Text) // none is highlighted for an error
	k.highlight = slices.Index(k.releases, meant)
	k.choices.Rewind()
	k.placeChoices()
}

// commit puts what has been typed into force, and closes the list.
func (k *picker) commit() {
	if k.view.Upgrading && (k.entry.Text != k.value || len(k.releases) > 0) {
		k.pick(k.entry.Text)
	}
}

// pick takes a version as it was typed or pasted, and shows it as the changelog spells it.
func (k *picker) pick(version string) {
	version = strings.TrimSpace(version)
	if release, err := upgrade.Resolve(k.view.Library, version); err == nil {
		version = release.Label()
	}
	k.entry.Display(version)
	k.releases = nil
	k.placeChoices()
	if version != k.value {
		k.onPick(version)
	}
}

func (k *picker) typedKey(key sheet.Key) bool {
	isOpen := len(k.releases) > 0
	switch {
	case key.IsEnter() && isOpen && k.highlight >= 0:
		k.pick(k.releases[k.highlight].Label())
		k.onEnter()
	case key.IsEnter():
		k.pick(k.entry.Text)
		k.onEnter()
	case key.Name == fyne.KeyEscape && (isOpen || k.entry.Text != k.value):
		k.pick(k.value)
	case key.Name == fyne.KeyHome || key.Name == fyne.KeyEnd:
		return false
	case key.Name == fyne.KeyDown && !isOpen:
		k.offer("")
	default:
		row, moved := k.choices.Step(key, k.highlight, len(k.releases), choiceHeight)
		if moved {
			k.highlight = row
			k.placeChoices()
		}
		return moved
	}
	return true
}

func (k *picker) toggleChoices() {
	if len(k.releases) > 0 {
		k.pick(k.entry.Text)
		return
	}
	k.entry.Focus()
	k.offer("")
}

func (k *picker) drawChoices(p *sheet.Pen) float32 {
	p.Frame(box{Y: p.Top, W: p.Width, H: p.Height}, 4, p.Colours.Page, p.Colours.Edge)
	first, end := p.Rows(len(k.releases), choiceHeight)
	for i := first; i < end; i++ {
		release, row := k.releases[i], box{Y: float32(i) * choiceHeight, W: p.Width, H: choiceHeight}
		if hot := p.Spot(row, sheet.RoleRow, release.Label(), func() { k.pick(release.Label()) }); i == k.highlight {
			p.Round(row.Inset(2, 2), 3, p.Colours.Selected)
		} else if hot {
			p.Round(row.Inset(2, 2), 3, p.Colours.Hover)
		}
		right := p.TextBefore(p.Width-margin, row.Middle(), releaseRemark(release), look.Small, p.Colours.Muted)
		p.TextUpTo(10, right-6, row.Middle(), release.Label(), look.Plain, p.Colours.Text)
	}
	return float32(len(k.releases)) * choiceHeight
}

// releaseRemark gives what stands beside a release's name.
func releaseRemark(release *model.Release) string {
	switch {
	case release.Yanked:
		return "yanked"
	case release.Version.IsDate():
		return ""
	}
	return release.Day()
}
