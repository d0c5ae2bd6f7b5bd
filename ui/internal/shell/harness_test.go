package shell

import (
	"context"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"go.uber.org/goleak"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/screen/screentest"
	"changelens/ui/internal/screens/browse"
	"changelens/ui/internal/screens/dependencies"
	"changelens/ui/internal/screens/upgrade"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	pulls    = screentest.Pulls
	twoNotes = "## 1.0.0\n- The lid fits (#1)\n- The jug holds water (#2)\n"
)

var writeFile = screentest.WriteFile

// home is what outlasts a window. Its addresses lead nowhere, and it has no file dialog, unless a test says otherwise.
type home struct{ app.Environment }

func newHome(t *testing.T) *home {
	return &home{app.Environment{
		Folder: t.TempDir(), Loader: screentest.Loader(t),
		Browse: func(context.Context, string) error { return nil },
		Edit:   func(context.Context, string, int) error { return nil },
		Choose: func(context.Context, chooser.Request) ([]string, error) { return nil, chooser.ErrUnavailable },
	}}
}

// user works the whole window.
type user struct {
	*screentest.User
	shell *Shell
}

func (h *home) launch(t *testing.T, options Options) *user {
	u := &user{User: screentest.NewUser(t)}
	options.Environment = h.Environment
	options.Toolkit = test.NewApp()
	options.Screens = []screen.Maker{browse.New, upgrade.New, dependencies.New}
	options.Dispatch = u.Dispatch
	u.shell = New(options)
	u.Window, u.Jobs = u.shell.frame, u.shell.app.Jobs
	u.Shown = func() []fyne.CanvasObject {
		if d := u.shell.TopDialog(); d != nil {
			return d.Group.Objects()
		}
		return u.shell.content.Objects()
	}
	t.Cleanup(u.quits)
	return u
}

func (h *home) start(t *testing.T, sources ...string) *user {
	u := h.launch(t, Options{Source: source.Of(sources...)})
	u.Settle()
	return u
}

func (u *user) quits() {
	if err := u.shell.Close(); err != nil {
		u.Error(err)
	}
}

// command gives the first item of the menu bar that begins with a text.
func (u *user) command(start string) func() {
	u.Helper()
	for _, menu := range u.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == start || strings.HasPrefix(item.Label, start) && start != "Copy" {
				return item.Action
			}
		}
	}
	u.Fatalf("no menu has %q", start)
	return nil
}

func (u *user) runs(commands ...string) {
	u.Helper()
	for _, start := range commands {
		u.command(start)()
		u.Settle()
	}
}

func (u *user) plans(from, to string) {
	u.runs("Upgrade")
	u.Types(from)
	u.Keys(fyne.KeyReturn)
	u.Types(to)
	u.Keys(fyne.KeyReturn)
	u.Settle()
}

func (u *user) asks(query string) {
	u.Helper()
	u.runs("Copy the query")
	u.Copied(query)
}
