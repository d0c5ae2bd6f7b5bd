package dependencies

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model/review"
	"changelens/ui/internal/sheet"
)

// sinceField is the revision to compare with. While it is empty it shows the one that was chosen for the user.
type sinceField struct {
	entry *sheet.Entry
	value string
	pick  func(base string)
}

func newSinceField(pick func(string)) *sinceField {
	f := &sinceField{entry: sheet.NewEntry("a revision"), pick: pick}
	f.entry.OnSubmitted = func(string) { f.Commit() }
	return f
}

func (f *sinceField) show(base string, of *review.Review) {
	if base != f.value {
		f.value = base
		f.entry.Display(base)
	}
	if base == "" && of != nil && of.Base != "" && of.Base != f.entry.PlaceHolder {
		f.entry.SetPlaceHolder(of.Base)
	}
}

func (f *sinceField) Commit() {
	if base := strings.TrimSpace(f.entry.Text); base != f.value {
		f.pick(base)
	}
}

func (*sinceField) Label() string                   { return "Since" }
func (*sinceField) Width(*sheet.Pen) float32        { return 130 }
func (*sinceField) Choices() *sheet.Sheet           { return nil }
func (f *sinceField) Objects() []fyne.CanvasObject  { return []fyne.CanvasObject{f.entry} }
func (f *sinceField) Place(at sheet.Box, _ float32) { f.entry.Place(at) }
