//go:build linux

package launch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// opening leaves a script as the only program there is, and gives the file that its arguments go to.
func opening(t *testing.T, name, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	t.Setenv("PATH", filepath.Dir(path))
	if err := os.WriteFile(path, []byte("#!/bin/sh\nprintf '[%s]' \"$@\" >\"$0.given\"\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	return path + ".given"
}

func TestSuccessMeansThatTheOpenerSucceeded(t *testing.T) {
	const address = "https://example.com/?a=$(b)&c=;d"
	for _, c := range []struct {
		name, script, given string
		want                error
	}{
		{"xdg-open", "exit 0", "[" + address + "]", nil},
		{"xdg-open", "exit 3", "[" + address + "]", ErrNoBrowser},
		{"gio", "exit 0", "[open][" + address + "]", nil},
		{"another", "exit 0", "", ErrNoBrowser},
	} {
		file := opening(t, c.name, c.script)
		err := Browser(t.Context(), address)
		if given, _ := os.ReadFile(file); !errors.Is(err, c.want) || string(given) != c.given {
			t.Errorf("%s, %s: got %v, with %s", c.name, c.script, err, given)
		}
	}
}

func TestAnOpenerThatStaysIsARunningBrowser(t *testing.T) {
	defer func(was time.Duration) { patience = was }(patience)
	patience = time.Millisecond
	opening(t, "xdg-open", "/bin/sleep 2; exit 1")
	if err := Browser(t.Context(), "mailto:ex@example.com"); err != nil {
		t.Error(err)
	}
}

func TestOtherAddressesStartNothing(t *testing.T) {
	file := opening(t, "xdg-open", "exit 0")
	for _, address := range []string{"file:///kettle.desktop", "javascript:lid()", "--help", "docs/lid.md", "https:lid", "https://a\nb", ""} {
		if err := Browser(t.Context(), address); !errors.Is(err, ErrNotWeb) {
			t.Errorf("%q gives %v", address, err)
		}
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("the opener was run")
	}
}
