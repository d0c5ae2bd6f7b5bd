package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"changelens/model/source/internal/download"
)

func TestASecretInAnAddressIsNeverStored(t *testing.T) {
	for _, form := range []string{"http://ann:hush@%s/README.md", "http://hush@%s/README.md", "http://%s/NEWS.md?api_key=hush"} {
		s := newSite(t, serving(map[string]string{"/README.md": "- [News](NEWS.md)", "/NEWS.md": small}))
		location := Location(fmt.Sprintf(form, strings.TrimPrefix(s.url, "http://")))
		s.fetch(t, location)
		s.fetch(t, location)
		wantPrivate(t, s.Downloads)

		stored, err := json.Marshal(Source{location})
		check(t, err)
		var reopened Source
		check(t, json.Unmarshal(stored, &reopened))
		if bytes.Contains(stored, []byte("hush")) || !slices.Equal(reopened.Identity(), Source{location}.Identity()) {
			t.Errorf("it is stored as %s", stored)
		}
		wantTold(t, load(t, s.Loader, reopened...), "1.0.0: Café opens")
		wantOnly(t, s.try(t, s.Kept()[0].Location), download.ErrSecretNotKept)
	}
}

// wantPrivate looks for the secret, and for files that other users may read.
func wantPrivate(t *testing.T, downloads string) {
	t.Helper()
	check(t, filepath.WalkDir(downloads, func(name string, entry fs.DirEntry, err error) error {
		check(t, err)
		info, err := entry.Info()
		check(t, err)
		content, _ := os.ReadFile(name)
		isOpen := name != downloads && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0
		if isOpen || bytes.Contains(content, []byte("hush")) {
			t.Errorf("%s has the mode %v, and holds %s", name, info.Mode(), content)
		}
		return nil
	}))
}

func TestADownloadThatFormat2KeptWithItsSecretOpensWithoutIt(t *testing.T) {
	s := newSite(t, serving(map[string]string{"/NEWS.md": small}))
	location := Location(s.url + "/NEWS.md?token=hush")
	keepByHand(t, s.Downloads, location, 2, string(location))
	wantTold(t, load(t, s.Loader, location.WithoutSecret()), "1.0.0: Café opens")
	s.fetch(t, location)
	wantPrivate(t, s.Downloads)
}

// keepByHand writes a download of one file, as formats 1 and 2 did.
func keepByHand(t *testing.T, downloads string, location Location, format int, address string) {
	folder := filepath.Join(downloads, hashOf([]byte(location))[:24])
	const form = `{"format": %d, "location": %q, "fetched": "2026-01-02T03:04:05Z", "files": [{"url": %q, "sha256": %q}]}`
	manifest := fmt.Appendf(nil, form, format, string(location), address, hashOf([]byte(small)))
	check(t, os.MkdirAll(folder, 0o700))
	check(t, os.WriteFile(filepath.Join(folder, hashOf([]byte(small))), []byte(small), 0o600))
	check(t, os.WriteFile(filepath.Join(folder, "manifest.json"), manifest, 0o600))
}
