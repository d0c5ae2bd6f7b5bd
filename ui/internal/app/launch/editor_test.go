//go:build linux

package launch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileNamed(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestThePathIsOneArgumentOfTheUsersEditor(t *testing.T) {
	path := fileNamed(t, "-a $(b); 'c'.js")
	for _, c := range []struct{ visual, program, want string }{
		{"", "xdg-open", "[PATH]"},
		{"quill", "quill", "[PATH]"},
		{"my quill", "my quill", "[PATH]"},
		{`"my quill" --wide $HOME`, "my quill", "[--wide][$HOME][PATH]"},
		{"code --wait", "code", "[--wait][--goto][PATH:7]"},
		{"gvim", "gvim", "[+7][PATH]"},
		{"vim", "xterm", "[-e][vim][+7][PATH]"},
		{"vim", "xdg-open", "[PATH]"},
	} {
		record := opening(t, c.program, "exit 0")
		t.Setenv("VISUAL", c.visual)
		err := Editor(t.Context(), path, 7)
		given, _ := os.ReadFile(record)
		if err != nil || string(given) != strings.Replace(c.want, "PATH", path, 1) {
			t.Errorf("%s: got %v, with %s", c.visual, err, given)
		}
	}
}

func TestWhatCannotBeEditedSaysWhy(t *testing.T) {
	record := opening(t, "xdg-open", "exit 0")
	for _, c := range []struct {
		visual, path string
		want         error
	}{
		{"absent", fileNamed(t, "oven.js"), ErrNoEditor},
		{"", fileNamed(t, "oven.desktop"), ErrNoEditor},
		{"", filepath.Join(t.TempDir(), "gone.js"), fs.ErrNotExist},
	} {
		t.Setenv("VISUAL", c.visual)
		if err := Editor(t.Context(), c.path, 1); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v", c.path, err)
		}
	}
	if _, err := os.Stat(record); err == nil {
		t.Error("the opener was run")
	}
}
