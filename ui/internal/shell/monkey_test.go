package shell

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/ui/internal/sheet"
)

var (
	monkeySeeds = flag.Int("seeds", 5, "how many times TestAnyOrderOfClicksAndKeys begins")
	monkeySteps = flag.Int("monkey", 400, "how many random things it does each time")
)

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

var harmlessCommands = []string{
	"Browse", "Upgrade", "Upgrade", "Dependencies", "Dependencies", "Back", "Back", "Forward",
	"Go to versions", "Go to kinds", "Go to SIGs", "Go to the list", "Go to the detail", "Search", "Clear",
	"Copy", "Copy as Markdown", "Copy the plan", "Copy our ticket", "Copy the review", "Export", "Refresh",
	"Mark reviewed", "Add to our ticket", "Marks without", "Open in editor", "Accept in CI", "Choose the names",
	"Show in its page", "Wide page",
}

var keys = []fyne.KeyName{
	fyne.KeyDown, fyne.KeyUp, fyne.KeyEnd, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageDown,
	fyne.KeySpace, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyBackspace, desktop.KeyMenu,
}

func (u *user) actsAtRandom(random *rand.Rand) {
	switch random.IntN(6) {
	case 0:
		u.command(oneOf(random, harmlessCommands...))()
	case 1:
		u.Types(oneOf(random, "2.2.3", "2.3.0", "2.1", "ship", "e", " "))
	case 2, 3:
		u.Keys(oneOf(random, keys...))
	default:
		u.shell.CloseMenu()
		if s := oneOf(random, u.Sheets()...); len(s.Targets()) > 0 {
			button := oneOf(random, desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary)
			held := oneOf(random, 0, 0, fyne.KeyModifierShift, fyne.KeyModifierShortcutDefault)
			u.Press(s, oneOf(random, s.Targets()...).Middle, button, held)
		}
	}
}

func TestAnyOrderOfClicksAndKeys(t *testing.T) {
	for seed := range *monkeySeeds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			u, random := newHome(t).start(t), rand.New(rand.NewPCG(uint64(seed), 2))
			for step := range *monkeySteps {
				if u.Window.Canvas().Focused() == nil {
					u.Window.Canvas().FocusNext()
				}
				u.actsAtRandom(random)
				// Every other seed does not wait for plans, as a quick user would not.
				if seed%2 == 0 || random.IntN(3) == 0 {
					u.Settle()
				}
				// It must not name files or addresses.
				if d := u.shell.TopDialog(); d != nil && d.Entry != nil && d.Title != "Watch list" && d.Title != "Comment" {
					u.shell.CloseDialog()
				}
				if u.shell.toolbar.search.Text != u.shell.route.Text {
					t.Fatalf("after step %d the search box disagrees with the route", step)
				}
				if focused, ok := u.Window.Canvas().Focused().(*sheet.Sheet); ok && !slices.Contains(u.Sheets(), focused) {
					t.Fatalf("after step %d a hidden pane has the keys: %v", step, focused.Lines())
				}
			}
		})
	}
}
