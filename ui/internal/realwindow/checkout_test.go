//go:build linux && realwindow

package realwindow_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/ui/internal/xvfb"
)

const (
	lockFile = `{"lockfileVersion": 3, "packages": {
		"": {"dependencies": {"kettle": "*"}}, "node_modules/kettle": {"version": %q}}}`
	kettleNotes = "## 2.0.0\n### Breaking changes\n- `Kettle.whistle()` is removed\n## 1.0.0\n- First\n"
	// oddName would run a command if it were ever part of a line for a shell.
	oddName = "tea $(touch ran); pot.js"
)

// reviews makes a checkout with an uncommitted bump that breaks its code, and opens it on the Dependencies screen.
func (u *user) reviews(root string) {
	u.write(filepath.Join(root, "package-lock.json"), fmt.Sprintf(lockFile, "1.0.0"))
	u.write(filepath.Join(root, oddName), "const kettle = require('kettle')\nkettle.whistle()\n")
	const commit = "-c user.name=Team -c user.email=team@example.org commit -qm Begin"
	for _, command := range []string{"init -q", "add .", commit} {
		_, err := u.screen.Run("git", append([]string{"-C", root}, strings.Fields(command)...)...)
		u.check(err)
	}
	u.write(filepath.Join(root, "package-lock.json"), fmt.Sprintf(lockFile, "2.0.0"))
	u.write(filepath.Join(root, "node_modules", "kettle", "package.json"), `{"name": "kettle", "version": "2.0.0"}`)
	u.write(filepath.Join(root, "node_modules", "kettle", "CHANGELOG.md"), kettleNotes)
	u.does("key ctrl+d")
	u.does("sleep 1 mousemove 1200 138 click 1") // Choose a checkout… under the sample's verdict
	u.chooses(root)
}

func (u *user) fileHas(path string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		var content []byte
		if !xvfb.Await(patience, func() bool {
			content, _ = os.ReadFile(path) // it may not be there yet
			return strings.Contains(string(content), part)
		}) {
			u.Fatalf("%s has %q, want %q in it", path, content, part)
		}
	}
}

func TestFromACheckoutToAPlaceAndAnAcceptedUpdate(t *testing.T) {
	editor := filepath.Join(t.TempDir(), "gedit")
	if err := os.WriteFile(editor, []byte("#!/bin/sh\nprintf '[%s]' \"$@\" >\"$0.given\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("VISUAL", editor)
	u := newUser(t)
	root := t.TempDir()
	policy := filepath.Join(root, ".changelens.toml")
	u.write(policy, "# Ask the kitchen first.\n")
	u.reviews(root)
	u.does("mousemove 1215 93 click 1") // Copy for a PR
	u.clipboardHas("affects you", "Kettle.whistle()")

	u.does("mousemove 520 210 click 1") // the first row, under "You use these"
	u.does("key ctrl+shift+e")
	u.fileHas(editor+".given", "[+2]["+filepath.Join(root, oddName)+"]")

	u.does("key ctrl+shift+a")
	u.does("type Muted")
	u.does("key Return")
	u.fileHas(policy, "# Ask the kitchen first.\n", "kettle", `to = "2.0.0"`, `reason = "Muted"`)
	u.does("sleep 2 mousemove 1215 93 click 1")
	u.clipboardHas("is accepted", "Muted")
}
