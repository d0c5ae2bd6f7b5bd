package screentest

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"changelens/model/report"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Host shows one screen over a real application in scratch folders, and records what is asked of it.
type Host struct {
	*User
	Screen screen.Screen
	// Route is the last one gone to. It may be another screen's.
	Route app.Route
	// Said is the last answer in the status bar, and Followed the addresses that were opened.
	Said     string
	Followed []string
	// Edited gives each PATH:LINE that was opened in the editor.
	Edited chan string
	// Chosen is what the user picks when asked for paths.
	Chosen []string

	app     *app.App
	own     app.Route
	content *sheet.Group
	dialog  *screen.Dialog
	buttons *sheet.Sheet
}

// Show opens a source, by default the sample, on a screen.
func Show(t *testing.T, newScreen screen.Maker, sources ...string) *Host {
	h := Begin(t, newScreen, sources...)
	h.Settle()
	return h
}

// Begin is Show, but does not wait for the source to be read.
func Begin(t *testing.T, newScreen screen.Maker, sources ...string) *Host {
	toolkit := test.NewTempApp(t)
	toolkit.Settings().SetTheme(look.New(look.Light, 1))
	h := &Host{User: NewUser(t), Edited: make(chan string, 10)}
	h.Window = toolkit.NewWindow("")
	h.app = app.New(app.Environment{Loader: Loader(t), Folder: t.TempDir(), Dispatch: h.Dispatch, Edit: h.edit}, h)
	t.Cleanup(func() { _ = h.app.Close() }) // nothing reads its folder again
	h.Screen = newScreen(h)
	h.content = sheet.NewGroup(fyne.Size{}, h.arrange)
	h.buttons = sheet.New(func(p *sheet.Pen) float32 { return p.Flow(sheet.Box{W: p.Width}, h.dialog.Buttons()...) })
	h.Jobs = h.app.Jobs
	h.Shown = h.content.Objects
	h.Go(app.Route{Screen: h.Screen.Tab().Name})
	h.Window.SetContent(h.content)
	h.Window.Resize(fyne.NewSize(1280, 900))
	h.app.Begin(source.Of(sources...), "")
	return h
}

func (h *Host) arrange(width, height float32) {
	if d := h.dialog; d != nil {
		h.content.Hold(h.buttons)
		h.buttons.Place(sheet.Box{W: width, H: 40})
		if d.Entry != nil {
			h.content.Hold(append(h.content.Objects(), d.Entry)...)
		}
		if d.Body != nil {
			h.content.Hold(append(h.content.Objects(), d.Body)...)
			d.Body.Place(sheet.Box{Y: 40, W: width, H: height - 40})
		}
		return
	}
	objects := h.Screen.Objects()
	for i, field := range h.Screen.Toolbar().Fields {
		field.Place(sheet.Box{X: 200 * float32(i), W: 180, H: sheet.ButtonHeight}, height)
		objects = append(objects, field.Objects()...)
		if choices := field.Choices(); choices != nil {
			objects = append(objects, choices)
		}
	}
	h.content.Hold(objects...)
	h.Screen.Place(sheet.Box{Y: 40, W: width, H: height - 40})
}

func (h *Host) edit(_ context.Context, path string, line int) error {
	h.Edited <- path + ":" + strconv.Itoa(line)
	return nil
}

// Search goes where typing a text into the search box would.
func (h *Host) Search(text string) { h.Go(h.own.WithText(text)) }

// Banner settles, and gives the words of the screen's notices.
func (h *Host) Banner() string {
	h.Settle()
	var words []string
	for _, n := range slices.Concat(h.app.Notices(false), h.Screen.Notices()) {
		words = append(words, n.Headline, n.Detail)
	}
	return strings.Join(words, " ")
}

// Accept takes up what one of the screen's notices offers.
func (h *Host) Accept(label string) {
	h.Helper()
	for _, n := range h.Screen.Notices() {
		for _, action := range n.Actions {
			if action.Label == label {
				action.Do()
				return
			}
		}
	}
	h.Fatalf("%q is not offered in: %s", label, h.Banner())
}

// Go implements screen.Host.
func (h *Host) Go(route app.Route) {
	h.Route = route
	if route.Screen == h.Screen.Tab().Name {
		h.own = route
		h.Changed()
	}
}

// RouteOf implements screen.Host.
func (h *Host) RouteOf(name app.ScreenName) app.Route {
	if name == h.own.Screen {
		return h.own
	}
	return app.Route{Screen: name}
}

// ShowDialog implements screen.Host. The dialog takes the screen's place.
func (h *Host) ShowDialog(d *screen.Dialog) {
	h.dialog = d
	h.Redraw()
	if d.Entry != nil {
		d.Entry.Focus()
	}
}

// CloseDialog implements screen.Host.
func (h *Host) CloseDialog() {
	h.dialog = nil
	h.Redraw()
}

// CopyExport implements screen.Desk.
func (h *Host) CopyExport(scope screen.Scope, format report.Format) {
	if scope.Ticket != nil && format == report.Markdown {
		what, text := scope.Ticket()
		h.Copy(text, what)
		return
	}
	var text strings.Builder
	if err := scope.Write(&text, format); err != nil {
		h.Fatal(err)
	}
	h.Copy(text.String(), scope.What)
}

// Copy implements screen.Desk.
func (h *Host) Copy(text, what string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	h.Said = "Copied " + what
}

// PopUp implements screen.Desk.
func (h *Host) PopUp(at fyne.Position, items ...*fyne.MenuItem) {
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), h.Window.Canvas(), at)
}

// Changed implements app.Events.
func (h *Host) Changed() {
	h.Screen.Show(h.own)
	h.Redraw()
}

// Opened implements app.Events.
func (h *Host) Opened(app.OpenRequest) { h.Changed() }

// The rest of screen.Host and app.Events.

func (h *Host) App() *app.App                                   { return h.app }
func (h *Host) Confirm(text string)                             { h.Said = text }
func (h *Host) Refuse(text string)                              { h.Said = text }
func (h *Host) Follow(address string)                           { h.Followed = append(h.Followed, address) }
func (h *Host) Redraw()                                         { h.content.Arrange() }
func (h *Host) Later(do func())                                 { h.Jobs.Later(do) }
func (h *Host) Choose(_ screen.Choosing, chosen func([]string)) { chosen(h.Chosen) }
func (h *Host) ShowExport()                                     { h.Said = "Export" }
func (h *Host) FocusSearch()                                    { h.Window.Canvas().Unfocus() }
func (*Host) AtNextPaint(do func())                             { do() }
func (*Host) Progressed()                                       {}
func (*Host) Leaving()                                          {}
func (*Host) ShowUnplaced()                                     {}
