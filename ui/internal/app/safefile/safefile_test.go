//go:build unix

package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writing(text string, err error) func(io.Writer) error {
	return func(to io.Writer) error {
		_, failure := io.WriteString(to, text)
		return errors.Join(failure, err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	folder, cut := t.TempDir(), errors.New("cut short")
	path := filepath.Join(folder, "plan.md")
	check(t, Write(path, writing("old", nil)))
	err := Write(path, writing(strings.Repeat("new", 1<<16), cut))
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if !errors.Is(err, cut) || string(content) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %d bytes and %v", err, len(content), entries)
	}
}

func TestALinkIsWrittenThroughAndPermissionsStay(t *testing.T) {
	folder := t.TempDir()
	link, target := filepath.Join(folder, "link.md"), filepath.Join(folder, "plan.md")
	check(t, os.Symlink("plan.md", link))
	check(t, Write(link, writing("first", nil)))
	check(t, os.Chmod(target, 0o640))
	check(t, Write(link, writing("second", nil)))
	info, err := os.Stat(target)
	check(t, err)
	if content, _ := os.ReadFile(target); string(content) != "second" || info.Mode().Perm() != 0o640 {
		t.Errorf("got %q with %v", content, info.Mode())
	}
}

func TestAnErrorNamesTheUsersFile(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{filepath.Join(folder, "none", "plan.md"), folder} {
		cause, ok := errors.AsType[*fs.PathError](Write(path, writing("text", nil)))
		if !ok || cause.Path != path {
			t.Errorf("%s gives %v", path, cause)
		}
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	if os.Getuid() == 0 {
		t.Skip("root may write to any file")
	}
	path := filepath.Join(t.TempDir(), "plan.md")
	check(t, os.WriteFile(path, []byte("old"), 0o444))
	if err := Write(path, writing("new", nil)); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
}
