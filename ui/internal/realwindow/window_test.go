//go:build linux && realwindow

// Package realwindow_test drives the built program on a virtual screen, by mouse and keyboard, on the sample.
package realwindow_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"changelens/ui/internal/xvfb"
)

const (
	pulls    = "https://example.com/harbormaster/harbormaster/pull/"
	patience = 30 * time.Second
)

type user struct {
	*testing.T
	screen  *xvfb.Screen
	home    string
	program *exec.Cmd
}

func newUser(t *testing.T) *user {
	screen, err := xvfb.Start(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Stop)
	u := &user{T: t, screen: screen, home: t.TempDir()}
	u.start()
	return u
}

func (u *user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) start() {
	program := u.screen.Command(u.Context(), u.home, os.Getenv("CHANGELENS_BINARY"))
	firstRow := image.Rect(260, 210, 700, 290)
	program.Stderr = os.Stderr
	u.check(program.Start())
	u.Cleanup(func() { _ = program.Wait() }) // the test's end kills it
	if u.program = program; !xvfb.Await(patience, func() bool { return u.screen.ShowsText(firstRow) }) {
		u.Fatal("no list was painted")
	}
	u.check(u.screen.Focus("Changelens"))
}

// does runs an xdotool command, and leaves the window time to poll for its events.
func (u *user) does(command string) {
	u.Helper()
	_, err := u.screen.Run("xdotool", strings.Fields(command)...)
	u.check(err)
	time.Sleep(300 * time.Millisecond)
}

func (u *user) copied(parts ...string) {
	u.Helper()
	var text string
	if !xvfb.Await(patience, func() bool {
		text, _ = u.screen.Run("xclip", "-selection", "clipboard", "-o") // it fails while the clipboard is empty
		return strings.HasPrefix(text, parts[0]) && strings.HasSuffix(text, parts[len(parts)-1])
	}) {
		u.Fatalf("the clipboard has %q, want %q", text, parts)
	}
}

func TestClickATreeSearchAndCopy(t *testing.T) {
	u := newUser(t)
	u.does("mousemove 56 280 click 1") // 2.2 in the version tree
	u.does("key ctrl+f")
	u.does("type hanging")
	u.does("key Down ctrl+c")
	u.copied(pulls + "2352")
	u.does("key Escape ctrl+2 End Up Up Return")
	u.does("key ctrl+shift+c")
	u.copied(pulls+"2352\n"+pulls+"2332\n", pulls+"2210")
}

func TestAWindowThatHasFallenAsleepTakesKeysAndQuits(t *testing.T) {
	const asleep = 5 * time.Second
	u := newUser(t)
	time.Sleep(asleep)
	u.does("type hanging")
	u.does("key Down ctrl+c")
	u.copied(pulls + "2351")
	time.Sleep(asleep)
	u.does("key ctrl+q")
	u.check(u.program.Wait())
}

func TestADialogThatAClickOpensHasTheKeys(t *testing.T) {
	u := newUser(t)
	u.does("mousemove 1232 93 click 1") // Open… in the banner
	u.does("type typed-path")
	u.does("key ctrl+a ctrl+c")
	u.copied("typed-path")
}

func TestPlanMarkRestartAndExport(t *testing.T) {
	u := newUser(t)
	u.does("key ctrl+u")
	for _, version := range []string{"v2.2.3-eks-1", "2.3.0"} {
		u.does("type " + version)
		u.does("key Return")
	}
	u.does("key Down Return Down space ctrl+q") // from the findings to the second of the lost fixes
	u.check(u.program.Wait())

	u.start()
	u.does("key ctrl+e")
	u.does("key shift+Tab Return")
	u.copied("## Upgrade from v2.2.3 to v2.3.0", "</details>\n")
	if ticket, _ := u.screen.Run("xclip", "-selection", "clipboard", "-o"); !strings.Contains(ticket, "- [x] Only release a berth") {
		t.Errorf("the mark is not in %s", ticket)
	}
}

func (u *user) write(path, content string) {
	u.Helper()
	u.check(os.MkdirAll(filepath.Dir(path), 0o700))
	u.check(os.WriteFile(path, []byte(content), 0o600))
}

// chooses answers the file dialog that is about to open, and leaves time for the work that follows.
func (u *user) chooses(path string) {
	time.Sleep(time.Second)
	u.does("type " + path)
	u.does("key Return")
	time.Sleep(2 * time.Second)
}

func (u *user) clipboardHas(parts ...string) string {
	u.Helper()
	var text string
	if !xvfb.Await(patience, func() bool {
		text, _ = u.screen.Run("xclip", "-selection", "clipboard", "-o") // it fails while the clipboard is empty
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
	}) {
		u.Fatalf("the clipboard has %q, want %q in it", text, parts)
	}
	return text
}

func TestBackAndForwardByKey(t *testing.T) {
	u := newUser(t)
	u.does("type hanging")
	u.does("key ctrl+d alt+Left alt+Left alt+Right ctrl+shift+c")
	u.copied(pulls + "2351")
}

func TestFromAFolderToACopiedTicket(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	u.write(filepath.Join(folder, "units", "quay.service"), "[Service]\nExecStart=/usr/bin/harbormaster --legacy-moorings=hunter2\n")
	u.does("key ctrl+u")
	u.does("type 2.2.3")
	u.does("key Return Return ctrl+shift+f")
	u.chooses(folder)
	u.does("key ctrl+4 ctrl+t ctrl+shift+t")
	if ticket := u.clipboardHas("- [ ]", "--legacy-moorings", "units/quay.service:2"); strings.Contains(ticket, "hunter2") {
		t.Errorf("the file's content is in %s", ticket)
	}
}
