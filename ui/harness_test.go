package ui

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"changelens/model/source"
	"changelens/ui/internal/sheet"
)

const pulls = "https://example.com/harbormaster/harbormaster/pull/"

// user works a window on Fyne's test driver by what it shows, and plays the UI thread.
type user struct {
	*testing.T
	*window
	queue   chan func()
	browser *browsingApp
}

type browsingApp struct {
	fyne.App
	opened []string
}

func (a *browsingApp) OpenURL(address *url.URL) error {
	a.opened = append(a.opened, address.String())
	return nil
}

// home is what outlasts a window. Its addresses lead nowhere unless a test sets them.
type home struct {
	folder string
	loader *source.Loader
}

func newHome(t *testing.T) home { return home{t.TempDir(), &source.Loader{Downloads: t.TempDir()}} }

func (h home) launch(t *testing.T, options Options) *user {
	u := &user{T: t, queue: make(chan func(), 1000), browser: &browsingApp{App: test.NewApp()}}
	u.window = newWindow(surroundings{u.browser, h.loader, h.folder, func(do func()) { u.queue <- do }}, options)
	t.Cleanup(u.close)
	return u
}

func (h home) start(t *testing.T, sources ...string) *user {
	u := h.launch(t, Options{Source: source.Of(sources...)})
	u.settle()
	return u
}

func (u *user) until(done func() bool) {
	u.Helper()
	for !done() {
		select {
		case do := <-u.queue:
			do()
		case <-time.After(30 * time.Second):
			u.Fatalf("nothing more happens; the window shows:\n%s", u.text())
		}
	}
}

// settle waits for tasks and writes.
func (u *user) settle() {
	u.Helper()
	u.until(func() bool {
		u.storage.waiting.Wait()
		return u.task == nil && len(u.queue) == 0
	})
}

func (u *user) sheets() (visible []*sheet.Sheet) {
	group := u.content
	if u.dialog != nil {
		group = u.dialog.group
	}
	for _, object := range test.WidgetRenderer(group).Objects() {
		if s, ok := object.(*sheet.Sheet); ok && s.Visible() {
			visible = append(visible, s)
		}
	}
	return visible
}

func textOf(sheets ...*sheet.Sheet) string {
	var lines []string
	for _, s := range sheets {
		for _, line := range s.Lines() {
			lines = append(lines, strings.TrimSpace(line.Text))
		}
	}
	return strings.Join(lines, " ")
}

func (u *user) text() string { return textOf(u.sheets()...) }

func (u *user) sees(texts ...string) {
	u.Helper()
	for _, text := range texts {
		if !strings.Contains(u.text(), text) {
			u.Fatalf("%q is not shown in:\n%s", text, u.text())
		}
	}
}

func (u *user) doesNotSee(text string) {
	u.Helper()
	if strings.Contains(u.text(), text) {
		u.Fatalf("%q is shown in:\n%s", text, u.text())
	}
}

// find gives the first line that begins with a text, in the sheets given or else in all.
func (u *user) find(start string, within ...*sheet.Sheet) (*sheet.Sheet, fyne.Position) {
	u.Helper()
	if len(within) == 0 {
		within = u.sheets()
	}
	for _, s := range within {
		if at := slices.IndexFunc(s.Lines(), func(line sheet.Line) bool { return strings.HasPrefix(line.Text, start) }); at >= 0 {
			return s, s.Lines()[at].Middle
		}
	}
	u.Fatalf("nothing begins with %q in:\n%s", start, u.text())
	return nil, fyne.Position{}
}

func (u *user) press(s *sheet.Sheet, at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) {
	event := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button, Modifier: held}
	s.MouseDown(event)
	if s.MouseUp(event); button == desktop.MouseButtonSecondary {
		s.TappedSecondary(&event.PointEvent)
	} else {
		s.Tapped(&event.PointEvent)
	}
}

func (u *user) clickWith(held fyne.KeyModifier, start string, within ...*sheet.Sheet) {
	u.Helper()
	s, at := u.find(start, within...)
	u.press(s, at, desktop.MouseButtonPrimary, held)
}

func (u *user) click(start string, within ...*sheet.Sheet) {
	u.Helper()
	u.clickWith(0, start, within...)
}

// pick chooses from the menu that is open.
func (u *user) pick(label string) {
	u.Helper()
	var item fyne.Tappable
	for _, object := range test.LaidOutObjects(u.frame.Canvas().Overlays().Top()) {
		if tappable, ok := object.(fyne.Tappable); ok {
			item = tappable
		} else if text, ok := object.(*canvas.Text); ok && text.Text == label {
			test.Tap(item)
			return
		}
	}
	u.Fatalf("the menu has no %q", label)
}

func (u *user) types(text string) {
	for _, letter := range text {
		u.frame.Canvas().Focused().TypedRune(letter)
	}
}

func (u *user) keys(names ...fyne.KeyName) {
	for _, name := range names {
		u.frame.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

func (u *user) copied(want string) {
	u.Helper()
	if u.settle(); u.app.Clipboard().Content() != want {
		u.Fatalf("the clipboard has %q, want %q", u.app.Clipboard().Content(), want)
	}
}

func writeFile(t *testing.T, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
