// Package picker is a field of the toolbar for a version.
package picker

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Callbacks are what a picker reports.
type Callbacks struct {
	Pick  func(version string)
	Enter func()
	// Later runs a function once the present event is handled.
	Later func(func())
}

// Picker is an entry for a version, with a list of the releases that suit what is typed.
// The list is a sheet in the window, because a pop-up would take the keys from the entry.
type Picker struct {
	on             Callbacks
	label          string
	entry          *sheet.Entry
	glyph, choices *sheet.Sheet
	at             sheet.Box
	library        *model.Library

	// value is the version that is in force, and releases is nil while the list is closed.
	value     string
	releases  []*model.Release
	highlight int
	floor     float32
}

const choiceHeight = 26

// New makes a picker.
func New(label, placeholder string, on Callbacks) *Picker {
	k := &Picker{on: on, label: label, entry: sheet.NewEntry(placeholder)}
	chevron := func(p *sheet.Pen, x, y float32, _ bool) { p.Chevron(x, y, true, p.Colours.Text) }
	k.glyph = k.entry.WithGlyph("List the versions: "+label, chevron, k.toggleChoices)
	k.choices = sheet.New(k.drawChoices)
	k.choices.Hide()
	k.entry.OnKey = k.typedKey
	k.entry.OnChanged = k.offer
	k.entry.OnFocus = func() {
		if k.entry.Text == k.value {
			k.entry.SelectAll()
		}
	}
	k.entry.OnBlur = func() {
		// Only afterwards does it show whether the user has moved on, or is looking the version up in another window.
		k.on.Later(func() {
			if !k.entry.HasFocus() {
				k.Commit()
			}
		})
	}
	return k
}

// Show gives the picker the releases to offer, and the version that is in force.
func (k *Picker) Show(library *model.Library, value string) {
	if library != k.library {
		k.library = library
		k.releases = nil
	}
	if value == k.value {
		return
	}
	k.value = value
	k.entry.Display(value)
	if k.entry.HasFocus() {
		k.entry.SelectAll()
	}
}

// Focus takes the keyboard.
func (k *Picker) Focus() { k.entry.Focus() }

// Label implements screen.Field.
func (k *Picker) Label() string { return k.label }

// Width implements screen.Field.
func (k *Picker) Width(p *sheet.Pen) float32 {
	return min(220, max(124, p.Measure(k.value, look.Plain)+48))
}

// Objects implements screen.Field.
func (k *Picker) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{k.entry, k.glyph} }

// Choices implements screen.Field.
func (k *Picker) Choices() *sheet.Sheet { return k.choices }

// Place implements screen.Field.
func (k *Picker) Place(at sheet.Box, floor float32) {
	k.at = at
	k.floor = floor
	k.entry.Place(at)
	k.placeChoices()
}

func (k *Picker) placeChoices() {
	if len(k.releases) == 0 {
		k.choices.Conceal()
		return
	}
	top := k.at.Bottom() + 2
	rows := min(len(k.releases), 12, int((k.floor-top)/choiceHeight))
	k.choices.Place(sheet.Box{X: k.at.X, Y: top, W: max(k.at.W, 220), H: float32(rows) * choiceHeight})
	if k.highlight >= 0 {
		k.choices.Reveal(float32(k.highlight-rows/3)*choiceHeight, float32(k.highlight+1+rows/3)*choiceHeight)
		k.choices.Redraw()
	}
}

// offer lists the releases that suit what has been typed, and highlights the one that the entry means.
func (k *Picker) offer(typed string) {
	k.releases = suggest(k.library, typed)
	meant, _ := upgrade.Resolve(k.library, k.entry.Text) // none is highlighted for an error
	k.highlight = slices.Index(k.releases, meant)
	k.choices.Rewind()
	k.placeChoices()
}

// Commit puts what has been typed into force, and closes the list.
func (k *Picker) Commit() {
	if k.entry.Text != k.value || len(k.releases) > 0 {
		k.pick(k.entry.Text)
	}
}

// pick takes a version as it was typed or pasted, and shows it as the changelog spells it.
func (k *Picker) pick(version string) {
	version = strings.TrimSpace(version)
	if release, err := upgrade.Resolve(k.library, version); err == nil {
		version = release.Label()
	}
	k.entry.Display(version)
	k.releases = nil
	k.placeChoices()
	if version != k.value {
		k.on.Pick(version)
	}
}

func (k *Picker) typedKey(key sheet.Key) bool {
	isOpen := len(k.releases) > 0
	switch {
	case key.IsEnter() && isOpen && k.highlight >= 0:
		k.pick(k.releases[k.highlight].Label())
		k.on.Enter()
	case key.IsEnter():
		k.pick(k.entry.Text)
		k.on.Enter()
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

func (k *Picker) toggleChoices() {
	if len(k.releases) > 0 {
		k.pick(k.entry.Text)
		return
	}
	k.entry.Focus()
	k.offer("")
}

func (k *Picker) drawChoices(p *sheet.Pen) float32 {
	p.Frame(sheet.Box{Y: p.Top, W: p.Width, H: p.Height}, 4, p.Colours.Page, p.Colours.Edge)
	first, end := p.Rows(len(k.releases), choiceHeight)
	for i := first; i < end; i++ {
		release := k.releases[i]
		row := sheet.Box{Y: float32(i) * choiceHeight, W: p.Width, H: choiceHeight}
		hot := p.Spot(row, sheet.RoleRow, release.Label(), func() { k.pick(release.Label()) })
		if i == k.highlight {
			p.Round(row.Inset(2, 2), 3, p.Colours.Selected)
		} else if hot {
			p.Round(row.Inset(2, 2), 3, p.Colours.Hover)
		}
		remark := screen.ReleaseRemark(release)
		right := p.TextBefore(p.Width-sheet.Margin, row.Middle(), remark, look.Small, p.Colours.Muted)
		p.TextUpTo(10, right-6, row.Middle(), release.Label(), look.Plain, p.Colours.Text)
	}
	return float32(len(k.releases)) * choiceHeight
}

// suggest gives the releases whose names begin with, or else hold, what has been typed.
func suggest(library *model.Library, typed string) []*model.Release {
	typed = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "v")
	var begin, hold []*model.Release
	for _, release := range library.Releases {
		switch name := strings.ToLower(release.Name()); {
		case strings.HasPrefix(name, typed):
			begin = append(begin, release)
		case strings.Contains(name, typed):
			hold = append(hold, release)
		}
	}
	if len(begin) > 0 {
		return begin
	}
	if release, err := upgrade.Resolve(library, typed); err == nil && len(hold) == 0 {
		return []*model.Release{release}
	}
	return hold
}
