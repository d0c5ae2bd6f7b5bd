package source

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

func changelogOf(count int) string {
	var text strings.Builder
	for n := count; n > 0; n-- {
		fmt.Fprintf(&text, "## 1.%d.0\n\n- Shelf %[1]d is mended\n\n", n)
	}
	return text.String()
}

func (s *site) refresh(t *testing.T, location Location) Updated {
	return s.Update(t.Context(), Source{location}, UpdateOptions{})[0]
}

// unframed answers with no length and no chunks, so that only the closed connection ends the body.
func unframed(body func() string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Transfer-Encoding", "identity")
		_, _ = io.WriteString(w, body())
	}
}

func TestARefreshThatLosesReleasesWaitsForTheUser(t *testing.T) {
	s := newSite(t, serving(map[string]string{"/NEWS": changelogOf(4)}))
	location := Location(s.url + "/NEWS")
	s.fetch(t, location)
	s.handler.Store(new(serving(map[string]string{"/NEWS": "## 2.0.0\n- New\n" + changelogOf(2)})))
	for _, settle := range []struct {
		do   func() error
		want string
	}{
		{func() error { return s.Discard(t.Context(), location) }, "1.4.0 1.3.0 1.2.0 1.1.0"},
		{func() error { return s.Accept(t.Context(), location) }, "2.0.0 1.2.0 1.1.0"},
	} {
		var loss *LossError
		result := s.refresh(t, location)
		if len(result.Problems) != 1 || !errors.As(result.Problems[0], &loss) || !slices.Equal(loss.Releases, []string{"v1.4.0", "v1.3.0"}) || result.Releases != 4 {
			t.Fatalf("got %+v", result)
		}
		if held := load(t, s.Loader, location).Problems; len(held) != 1 || !errors.As(held[0], &loss) || Failed(held) || s.Kept()[0].Held == nil {
			t.Errorf("opening it says %v", held)
		}
		check(t, settle.do())
		if loaded := load(t, s.Loader, location); namesOf(loaded) != settle.want || len(loaded.Problems) > 0 || !errors.Is(settle.do(), ErrNothingHeld) {
			t.Errorf("got %s, %v", namesOf(loaded), loaded.Problems)
		}
	}
}

func TestReleasesThatMoveToAnotherFileAreNotLost(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"CHANGELOG.md": "## Unreleased\n- Soon\n" + changelogOf(2)}})
	h.open("github:acme/kiln")
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"CHANGELOG.md": "## 2.0.0\n- Soon", "CHANGELOG-1.x.md": changelogOf(2)}})
	if got := namesOf(h.open("github:acme/kiln")); got != "2.0.0 1.2.0 1.1.0" {
		t.Errorf("got %s", got)
	}
}

func TestACutWithNoLengthIsRetriedAndThenHeld(t *testing.T) {
	whole := changelogOf(10)
	// The second cut is within the last release, so that no heading is lost.
	for _, cut := range []string{whole[:len(whole)/3], whole[:len(whole)-9]} {
		var cuts atomic.Int32
		s := newSite(t, unframed(func() string {
			if cuts.Add(-1) >= 0 {
				return cut
			}
			return whole
		}))
		location := Location(s.url + "/NEWS")
		s.fetch(t, location)
		before := told(load(t, s.Loader, location))
		cuts.Store(1)
		s.fetch(t, location)
		cuts.Store(9)
		var loss *LossError
		if problems := s.try(t, location); len(problems) != 1 || !errors.As(problems[0], &loss) || told(load(t, s.Loader, location)) != before {
			t.Errorf("got %v", problems)
		}
	}
}

func TestAFirstReplyThatIsNoChangelogIsNotKept(t *testing.T) {
	for body, want := range map[string]error{
		`{"message":"rate limit"}`: web.ErrUnexpected, "Please try later.": download.ErrNoReleases, "\uFEFF<html><h2>2.0.0</h2>": web.ErrWebPage, "": reading.ErrEmpty,
	} {
		for _, name := range []string{"/CHANGELOG.md", "/release-notes.json", "/a/b"} {
			s := newSite(t, serving(map[string]string{name: body}))
			problems := s.try(t, Location(s.url+name))
			if !Failed(problems) || s.IsKept(Location(s.url+name)) || name != "/release-notes.json" && !errors.Is(problems[0], want) {
				t.Errorf("%q as %s gives %v", body, name, problems)
			}
		}
	}
}

func TestAnIndexsLinksStartFromWhereItWasFound(t *testing.T) {
	files := serving(map[string]string{"/new/README.md": "- [One](CHANGELOG-1.md)", "/new/CHANGELOG-1.md": small})
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/old/README.md" {
			http.Redirect(w, r, "/new/README.md", http.StatusMovedPermanently)
			return
		}
		files(w, r)
	})
	for range 2 {
		if s.fetch(t, Location(s.url+"/old/README.md")); namesOf(load(t, s.Loader, Location(s.url+"/old/README.md"))) != "1.0.0" {
			t.Error("the file is missing")
		}
	}
}

func TestFilesThatAreTooLargeTogetherAreRefusedWhole(t *testing.T) {
	var asked atomic.Int32
	files := serving(kubernetesFiles(60))
	s := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		files(w, r)
	})
	s.patience.mostBytes = len(kubernetesFiles(60)["/k/README.md"]) + 100
	wantOnly(t, s.try(t, Kubernetes), store.ErrLargeFetch)
	if left, _ := os.ReadDir(s.Downloads); len(left) > 0 || asked.Load() > 1+4+download.MaxRequests {
		t.Errorf("%d requests left %v", asked.Load(), left)
	}
}

// recording notes each path that is asked for, and lets refuse answer with a status.
func recording(files map[string]string, refuse func(path string) int) (http.HandlerFunc, func() []string) {
	var mutex sync.Mutex
	var asked []string
	return func(w http.ResponseWriter, r *http.Request) {
			mutex.Lock()
			asked = append(asked, r.URL.Path)
			mutex.Unlock()
			if status := refuse(r.URL.Path); status != 0 {
				w.WriteHeader(status)
				return
			}
			serving(files)(w, r)
		}, func() []string {
			mutex.Lock()
			defer mutex.Unlock()
			defer func() { asked = nil }()
			return slices.Sorted(slices.Values(asked))
		}
}

func TestAStandingRateLimitDrawsNoMoreThanTheRequestsUnderWay(t *testing.T) {
	handler, asked := recording(kubernetesFiles(36), func(path string) int {
		if path == "/k/README.md" || path == "/k/CHANGELOG-1.0.md" {
			return 0
		}
		return http.StatusTooManyRequests
	})
	s := newSite(t, handler)
	result := s.refresh(t, Kubernetes)
	if paths := asked(); len(paths) > 2+download.MaxRequests || len(result.Problems) != 1 || !web.IsRateLimit(result.Problems[0]) {
		t.Errorf("%v gave %v", paths, result.Problems)
	}
}

func TestLabelsComeEvenIfAChangelogFailed(t *testing.T) {
	files := kubernetesFiles(3)
	delete(files, "/k/CHANGELOG-1.1.md")
	s, shown := newSite(t, serving(files)), false
	result := s.Update(t.Context(), Source{Sample, Kubernetes}, UpdateOptions{BeforeLabels: func(l Location) { shown = s.IsKept(l) }})[0]
	notes := load(t, s.Loader, Kubernetes).Library.Notes
	if !Failed(result.Problems) || result.Labels != 1 || !shown || !slices.Equal(notes[len(notes)-1].Areas, []string{"lid"}) {
		t.Errorf("got %+v", result)
	}
}

func TestARefreshOfKubernetesSeesAnEditToAnOldLine(t *testing.T) {
	files := kubernetesFiles(12)
	s := newSite(t, serving(files))
	s.fetch(t, Kubernetes)
	s.fetch(t, Kubernetes)
	files["/k/CHANGELOG-1.0.md"] += "- Cones are removed (#7, @ex)\n"
	s.fetch(t, Kubernetes)
	if got := told(load(t, s.Loader, Kubernetes)); !strings.HasSuffix(got, "Cones are removed") {
		t.Errorf("got %s", got)
	}
}

func TestDownloadsAreListedRefreshedTogetherAndDeleted(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	all := Source{"github:acme/glaze", "github:acme/kiln"}
	for count := 1; count <= 3; count++ {
		h.Set("acme/glaze", hostedRepository{Releases: numbered(1)})
		h.Set("acme/kiln", hostedRepository{Releases: numbered(count)})
		h.Update(t.Context(), Source{"https://github.com/acme/kiln/releases", all[0]}, UpdateOptions{})
	}
	kept := h.Kept()
	if len(kept) != 2 || kept[0].Location != all[0] || kept[0].Unseen != nil || kept[1].Location != all[1] || kept[1].Bytes == 0 ||
		!slices.Equal(kept[1].Unseen, []string{"1.2.0", "1.1.0"}) {
		t.Fatalf("got %+v", kept)
	}
	check(t, h.MarkSeen(t.Context(), all[1]))
	h.LimitAfter(0)
	h.Requests()
	if results := h.Update(t.Context(), all, UpdateOptions{}); len(h.Requests()) != 1 || !web.IsRateLimit(results[1].Problems[0]) || results[1].Releases != 3 {
		t.Errorf("at the limit: %+v", results)
	}
	check(t, h.Forget(all[0]))
	if left, _ := os.ReadDir(h.Downloads); len(left) != 1 || h.IsKept(all[0]) || h.Kept()[0].Unseen != nil {
		t.Errorf("there are %v and %+v", left, h.Kept())
	}
}

func TestResolve(t *testing.T) {
	loader := &Loader{Downloads: t.TempDir()}
	t.Chdir(folderOf(t, map[string]string{"docs/notes/NEWS": small}))
	for text, want := range map[string]Target{
		" acme/kiln\n":                           {Location: "github:acme/kiln"},
		"acme/kiln.js":                           {Location: "github:acme/kiln.js"},
		"acme/changelog":                         {Location: "github:acme/changelog"},
		"acme/kiln/packages/core":                {Location: "github:acme/kiln/packages/core"},
		"docs/notes":                             {Location: "docs/notes"},
		"kubernetes":                             {Location: Kubernetes},
		"github.com/acme/kiln/api/v2@v2.1.0":     {Location: "github:acme/kiln/api"},
		"github.com/acme/kiln/v2":                {Location: "github:acme/kiln"},
		"github.com/acme/kiln/issues/4":          {Location: "github:acme/kiln"},
		"github.com/acme/kiln/releases/tag/v1.2": {Location: "github:acme/kiln", Version: "1.2"},
		"www.github.com/acme/kiln/":              {Location: "github:acme/kiln"},
		"git@gitlab.com:acme/kiln.git":           {Location: "gitlab:acme/kiln"},
		"<example.org/NEWS>":                     {Location: "https://example.org/NEWS"},
		"https://example.org/a/b/tags":           {Location: "https://example.org/a/b/tags"},

		"https://secret@github.com/acme/kiln/issues/4":                {Location: "github:acme/kiln"},
		"https://github.com/acme/kiln/releases/tag/%40a%2Fcore%401.2": {Location: "github:acme/kiln", Version: "1.2", Package: "@a/core"},
		"https://github.com/acme/kiln/compare/v1.0.0...fork:v2.0.0":   {Location: "github:acme/kiln", Compares: true, From: "1.0.0", To: "2.0.0"},
		"https://github.com/acme/kiln/compare/api/v1.0.0..main?w=1":   {Location: "github:acme/kiln", Compares: true, From: "1.0.0", Package: "api"},
		"https://github.com/acme/kiln/compare/1234abc...9876543":      {Location: "github:acme/kiln", Compares: true},
		"https://git.example.org/a/b/c/-/compare?from=v1.0&to=v1.1":   {Location: "https://git.example.org/a/b/c", Compares: true, From: "1.0", To: "1.1"},

		"": {}, "kiln": {}, "docs/CHANGELOG.md": {}, "./acme/kiln": {}, "github:kiln": {}, "github:acme/../kiln": {}, "https://": {}, "two words/here": {},
	} {
		if got, err := loader.Resolve(text); got != want || errors.Is(err, ErrNotALocation) != (want == Target{}) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

// The copy is as format 1 kept a repository's address: under that very text, with the one file that it had guessed.
func TestARepositoryKeptInFormat1OpensAndRefreshes(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	const location = "https://github.com/acme/kiln"
	s := h.downloads().Named(location)
	check(t, os.MkdirAll(string(s), 0o700))
	check(t, os.WriteFile(filepath.Join(string(s), hashOf([]byte(small))), []byte(small), 0o600))
	check(t, os.WriteFile(filepath.Join(string(s), "manifest.json"), fmt.Appendf(nil, `{"format": 1, "location": %q, "fetched": "2026-01-02T03:04:05Z", "files": [
		{"url": "https://raw.githubusercontent.com/acme/kiln/HEAD/CHANGELOG.md", "sha256": %q}]}`, location, hashOf([]byte(small))), 0o600))
	loaded := load(t, h.Loader, location)
	if target, _ := h.Resolve(location); namesOf(loaded) != "1.0.0" || loaded.Library.Releases[0].File.Repository != location || target.Location != location {
		t.Errorf("got %s, as %s", namesOf(loaded), target.Location)
	}
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"CHANGELOG.md": small}, Releases: numbered(2)})
	if result := h.refresh(location); !slices.Equal(result.New, []string{"1.1.0"}) || len(result.Problems) > 0 || len(h.Kept()) != 1 {
		t.Errorf("got %+v", result)
	}
}

// The stored copy is as format 2 wrote it, and must open in every release.
func TestADownloadOfFormat2Opens(t *testing.T) {
	loader := &Loader{Downloads: t.TempDir()}
	check(t, os.CopyFS(loader.Downloads, os.DirFS(filepath.Join("..", "..", "testdata", "stored", "format-2", "downloads"))))
	const location = "github:acme/kiln"
	kept, loaded := loader.Kept(), load(t, loader, location)
	if len(kept) != 1 || !slices.Equal(kept[0].Unseen, []string{"2.0.0"}) || kept[0].Held == nil || len(loaded.Packages) != 1 ||
		told(loaded) != "2.0.0 2025-03-01: Cones are whole numbers; 1.1.0 2024-06-01: Vents; 1.0.0: Lids" {
		t.Fatalf("got %+v, %s", kept, told(loaded))
	}
	check(t, loader.Accept(t.Context(), location))
	wantTold(t, load(t, loader, location), "2.0.0 2025-03-01: Cones are whole numbers; 1.1.0 2024-06-01: Vents")
}
