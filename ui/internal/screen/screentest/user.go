// Package screentest works a window on Fyne's test driver, and has a host on which a screen can be tried alone.
package screentest

import (
	"os"
	"os/exec"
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
	"changelens/ui/internal/app"
	"changelens/ui/internal/sheet"
)

// Pulls begins the sample's PR links.
const Pulls = "https://example.com/harbormaster/harbormaster/pull/"

// User works a window by what it shows, and plays the UI thread.
type User struct {
	*testing.T
	Window fyne.Window
	Jobs   *app.Jobs
	// Shown gives the sheets that a user could reach now.
	Shown func() []fyne.CanvasObject
	queue chan func()
}

// NewUser makes a user who has no window yet.
func NewUser(t *testing.T) *User { return &User{T: t, queue: make(chan func(), 10_000)} }

// Dispatch is the application's way to the UI thread.
func (u *User) Dispatch(do func()) { u.queue <- do }

// Until plays the UI thread until a condition holds.
func (u *User) Until(done func() bool) {
	u.Helper()
	for !done() {
		select {
		case do := <-u.queue:
			do()
		case <-time.After(60 * time.Second):
			u.Fatalf("nothing more happens; the window shows:\n%s", u.Text())
		}
	}
}

// Settle waits for all jobs.
func (u *User) Settle() {
	u.Helper()
	u.Until(func() bool { return u.Jobs.Idle() && len(u.queue) == 0 })
}

// Awaits waits for a text to be shown.
func (u *User) Awaits(text string) {
	u.Helper()
	u.Until(func() bool { return strings.Contains(u.Text(), text) })
}

// Sheets gives the sheets in view, in the order that Tab visits them.
func (u *User) Sheets() (visible []*sheet.Sheet) {
	for _, object := range u.Shown() {
		if s, ok := object.(*sheet.Sheet); ok && s.Visible() {
			visible = append(visible, s)
		}
	}
	return visible
}

// Text gives all the words in view.
func (u *User) Text() string {
	var lines []string
	for _, s := range u.Sheets() {
		for _, line := range s.Lines() {
			lines = append(lines, strings.TrimSpace(line.Text))
		}
	}
	return strings.Join(lines, " ")
}

// Sees settles, and fails unless each text is shown.
func (u *User) Sees(texts ...string) {
	u.Helper()
	u.Settle()
	for _, text := range texts {
		if !strings.Contains(u.Text(), text) {
			u.Fatalf("%q is not shown in:\n%s", text, u.Text())
		}
	}
}

// DoesNotSee settles, and fails if a text is shown.
func (u *User) DoesNotSee(text string) {
	u.Helper()
	u.Settle()
	if strings.Contains(u.Text(), text) {
		u.Fatalf("%q is shown in:\n%s", text, u.Text())
	}
}

// Find gives the first spot with a role whose label begins with a text.
func (u *User) Find(role sheet.Role, start string) (*sheet.Sheet, fyne.Position) {
	u.Helper()
	for _, s := range u.Sheets() {
		for _, target := range s.Targets() {
			if target.Role == role && strings.HasPrefix(target.Label, start) {
				return s, target.Middle
			}
		}
	}
	u.Fatalf("no %s begins with %q in:\n%s", role, start, u.Text())
	return nil, fyne.Position{}
}

// Press presses and releases a mouse button.
func (*User) Press(s *sheet.Sheet, at fyne.Position, button desktop.MouseButton, held fyne.KeyModifier) {
	event := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button, Modifier: held}
	s.MouseDown(event)
	s.MouseUp(event)
	if button == desktop.MouseButtonSecondary {
		s.TappedSecondary(&event.PointEvent)
	} else {
		s.Tapped(&event.PointEvent)
	}
}

// Click clicks a spot, with any keys held.
func (u *User) Click(role sheet.Role, start string, held ...fyne.KeyModifier) {
	u.Helper()
	s, at := u.Find(role, start)
	u.Press(s, at, desktop.MouseButtonPrimary, append(held, 0)[0])
}

// Push settles, and clicks a button.
func (u *User) Push(start string) {
	u.Helper()
	u.Settle()
	u.Click(sheet.RoleButton, start)
}

// RightClick opens a spot's menu.
func (u *User) RightClick(role sheet.Role, start string) {
	u.Helper()
	s, at := u.Find(role, start)
	u.Press(s, at, desktop.MouseButtonSecondary, 0)
}

// Pick chooses the first item of the open menu that begins with a text.
func (u *User) Pick(start string) {
	u.Helper()
	var item fyne.Tappable
	for _, object := range test.LaidOutObjects(u.Window.Canvas().Overlays().Top()) {
		if tappable, ok := object.(fyne.Tappable); ok {
			item = tappable
		} else if text, ok := object.(*canvas.Text); ok && strings.HasPrefix(text.Text, start) {
			test.Tap(item)
			return
		}
	}
	u.Fatalf("the menu has no %q", start)
}

// Types types into whatever has the keys.
func (u *User) Types(text string) {
	for _, letter := range text {
		u.Window.Canvas().Focused().TypedRune(letter)
	}
}

// Keys presses keys.
func (u *User) Keys(names ...fyne.KeyName) {
	for name := range slices.Values(names) {
		u.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: name})
	}
}

// Clipboard settles, and gives what has been copied.
func (u *User) Clipboard() string {
	u.Helper()
	u.Settle()
	return fyne.CurrentApp().Clipboard().Content()
}

// Copied fails unless the clipboard holds a text.
func (u *User) Copied(want string) {
	u.Helper()
	if got := u.Clipboard(); got != want {
		u.Fatalf("the clipboard has %q, want %q", got, want)
	}
}

// WriteFile makes a file, with the folders above it, and gives its path.
func WriteFile(t *testing.T, folder, name, content string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Loader gives one with a scratch folder for downloads, all of whose addresses lead to a closed port of this machine.
func Loader(t *testing.T) *source.Loader {
	const nowhere = "http://127.0.0.1:9"
	t.Setenv("GH_PATH", filepath.Join(t.TempDir(), "absent"))
	t.Setenv("CHANGELENS_DEPS_URL", nowhere)
	return &source.Loader{
		Downloads: t.TempDir(), KubernetesURL: nowhere, LabelsURL: nowhere,
		GitHubAPIURL: nowhere, GitHubRawURL: nowhere, GitLabURL: nowhere, CodebergURL: nowhere,
	}
}

// Commit puts a folder under git, with all that it has.
func Commit(t *testing.T, root string) {
	const commit = "-c user.name=Team -c user.email=team@example.org commit -qm Begin"
	for _, command := range []string{"init -q", "add .", commit} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(command)...)
		git.Dir = root
		if output, err := git.CombinedOutput(); err != nil {
			t.Fatalf("git %s: %v\n%s", command, err, output)
		}
	}
}
