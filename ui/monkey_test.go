package ui

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/ui/internal/sheet"
)

var monkeySteps = flag.Int("monkey", 600, "how many random things TestAnyOrderOfClicksAndKeys does")

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func TestAnyOrderOfClicksAndKeys(t *testing.T) {
	u, random := newHome(t).start(t), rand.New(rand.NewPCG(1, 2))
	c := u.commands
	for step := range *monkeySteps {
		if u.frame.Canvas().Focused() == nil {
			u.frame.Canvas().FocusNext()
		}
		switch random.IntN(6) {
		case 0:
			oneOf(random, c.browse, c.upgrade, c.upgrade, c.versions, c.kinds, c.topics, c.results, c.reading, c.find,
				c.copy, c.copyMarkdown, c.copyTicket, c.reviewed, c.refresh, c.clear, c.export).run()
		case 1:
			u.types(oneOf(random, "2.2.3", "2.3.0", "2.1", "ship", "e", " "))
		case 2, 3:
			u.keys(oneOf(random, fyne.KeyDown, fyne.KeyUp, fyne.KeyEnd, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeyReturn,
				fyne.KeyEscape, fyne.KeyPageDown, fyne.KeyBackspace, desktop.KeyMenu))
		default:
			u.closeMenu()
			if s := oneOf(random, u.sheets()...); len(s.Lines()) > 0 {
				u.press(s, oneOf(random, s.Lines()...).Middle, oneOf(random, desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary),
					oneOf(random, 0, 0, fyne.KeyModifierShift, fyne.KeyModifierShortcutDefault))
			}
		}
		// It must not name files or addresses.
		if u.dialog != nil && u.dialog.entry != nil && u.dialog.title != "Watch list" {
			u.closeDialog()
		}
		u.settle()
		if u.toolbar.search.Text != u.view.Filter().Text || u.detail.current != u.view.Current() {
			t.Fatalf("after step %d the panes disagree with the view", step)
		}
		if focused, ok := u.frame.Canvas().Focused().(*sheet.Sheet); ok && !slices.Contains(u.sheets(), focused) {
			t.Fatalf("after step %d a hidden pane has the keys: %s", step, textOf(focused))
		}
	}
}
