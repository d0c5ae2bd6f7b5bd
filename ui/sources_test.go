package ui

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"
	files "fyne.io/fyne/v2/storage"
)

const twoNotes = "## 1.0.0\n- The lid fits (#1)\n- The jug holds water (#2)\n"

func TestOpenByTypedPathDropAndSwitcher(t *testing.T) {
	u, folder := newHome(t).start(t), t.TempDir()
	writeFile(t, folder, "my notes.md", twoNotes)
	u.click("Open…")
	u.types(filepath.Join(folder, "MY"))
	u.keys(fyne.KeyReturn)
	u.sees("There is no ")
	u.keys(fyne.KeyDown, fyne.KeyReturn)
	u.settle()
	u.sees("The lid fits")
	if title := u.frame.Title(); title != "my notes.md – Changelens" {
		t.Errorf("the title is %q", title)
	}

	u.dropped(fyne.Position{}, []fyne.URI{files.NewFileURI(writeFile(t, folder, "other.md", "## 2.0.0\n- Dropped in"))})
	u.settle()
	u.sees("Dropped in")
	u.dropped(fyne.Position{}, []fyne.URI{files.NewFileURI(writeFile(t, folder, "empty.md", ""))})
	u.settle()
	u.sees("empty.md could not be opened.", "it is empty", "Dropped in")

	u.commands.sources.run()
	u.pick("my notes.md")
	u.settle()
	u.sees("The lid fits")
	u.doesNotSee("could not be opened")
}

func TestASavedFileReloadsAndKeepsTheSelection(t *testing.T) {
	folder := t.TempDir()
	path := writeFile(t, folder, "CHANGELOG.md", twoNotes)
	u := newHome(t).start(t, path)
	u.click("The jug")
	if err := os.Rename(writeFile(t, folder, "swap", "## 1.1.0\n- A whistle\n"+strings.Replace(twoNotes, "water", "tea", 1)), path); err != nil {
		t.Fatal(err)
	}
	u.until(func() bool { return len(u.view.Notes) == 3 })
	if detail := textOf(u.detail.Sheet); !strings.Contains(detail, "The jug holds tea") {
		t.Errorf("the detail shows %s", detail)
	}
}

func TestAStartRestoresTheLastOneOrSaysWhyNot(t *testing.T) {
	h, path := newHome(t), writeFile(t, t.TempDir(), "notes.md", twoNotes)
	u := h.start(t, path)
	u.types("jug")
	u.click("v1.0.0")
	u.commands.zoomIn.run()
	u.frame.Resize(fyne.NewSize(1000, 700))
	u.close()

	u = h.start(t)
	u.commands.copyQuery.run()
	u.copied("jug version:1.0.0")
	if size := u.frame.Canvas().Size(); size.Width != 1000 || u.appearance.Zoom != 1.1 {
		t.Errorf("%v at zoom %v", size, u.appearance.Zoom)
	}
	u.close()

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	u = h.start(t)
	u.sees("notes.md could not be opened.", "This is a sample")
	writeFile(t, filepath.Dir(path), "notes.md", twoNotes)
	u.click("Try again")
	u.settle()
	u.sees("1 change v1.0.0")
}

func TestDamagedSettingsAreReported(t *testing.T) {
	h := newHome(t)
	writeFile(t, h.folder, "settings.json", `{"format": 1, "sour`)
	h.start(t).sees("Saved data was set aside. settings.json is damaged", "37 changes")
}

func TestWhatFormat1StoredOpensWhole(t *testing.T) {
	h := newHome(t)
	if err := os.CopyFS(h.folder, os.DirFS("../testdata/stored/format-1/config")); err != nil {
		t.Fatal(err)
	}
	u := h.start(t)
	u.sees("v2.2.3 to v2.3.0", "2 of 4", "tugs", "1 change", "Any SIG")
	u.commands.browse.run()
	u.commands.copyQuery.run()
	u.copied("berth version:2.3 kind:bug")
	if a := u.appearance; a.Theme != "dark" || a.Zoom != 1.2 || a.Sidebar != 200 || a.ListShare != 0.5 || a.Height != 700 || len(u.recent) != 1 {
		t.Errorf("got %+v and %v", a, u.recent)
	}
}

func TestTheKubernetesFlow(t *testing.T) {
	type mode int32
	const failing, holding, serving, newer, forbidden mode = 0, 1, 2, 3, 4
	var now atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		changelog := "# v1.0.0\n- The lid fits (#1, @ex)\n"
		switch mode(now.Load()) {
		case failing:
			w.WriteHeader(http.StatusNotFound)
		case holding:
			<-r.Context().Done()
		case newer:
			changelog = "# v1.0.1\n- A whistle (#2, @ex)\n" + changelog
		case forbidden:
			t.Error("a start used the network")
		case serving:
		}
		_, _ = io.WriteString(w, map[string]string{
			"/README.md": "- [1.0](./CHANGELOG-1.0.md)", "/CHANGELOG-1.0.md": changelog, "/release-notes-index.json": `{"v1.0.0": ""}`,
			"/v1.0.0/release-notes.json": `{"1": {"text": "x", "pr_number": 1, "areas": ["hinges"]}}`,
		}[r.URL.Path])
	}))
	defer server.Close()
	h := newHome(t)
	h.loader.KubernetesURL, h.loader.LabelsURL = server.URL, server.URL

	u := h.start(t)
	u.click("Get Kubernetes changelogs")
	u.settle()
	u.sees("The download failed.", "404", "37 changes")

	now.Store(int32(holding))
	u.click("Try again")
	u.sees("Downloading Kubernetes")
	u.click("Cancel")
	u.sees("Cancelled", "This is a sample")

	now.Store(int32(serving))
	u.click("Get Kubernetes changelogs")
	u.until(func() bool { return len(u.view.Notes) == 1 })
	u.sees("The lid fits", "Getting labels")
	u.settle()
	u.sees("hinges", "downloaded just now")

	now.Store(int32(newer))
	u.click("Refresh")
	u.settle()
	u.sees("1 new release: v1.0.1")
	u.click("Show what is new")
	u.doesNotSee("The lid fits")
	u.close()

	now.Store(int32(forbidden))
	h.start(t).sees("A whistle", "downloaded just now")

	now.Store(int32(serving))
	u = h.start(t, "sample")
	u.commands.openURL.run()
	u.types(server.URL + "/CHANGELOG-1.0.md")
	u.keys(fyne.KeyReturn)
	u.settle()
	u.sees("The lid fits")
}
