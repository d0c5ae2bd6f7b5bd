package source

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// site is a loopback server whose answers can be replaced, with a loader that points at it.
type site struct {
	*Loader
	url     string
	handler atomic.Pointer[http.HandlerFunc]
}

func newSite(t *testing.T, handler http.HandlerFunc) *site {
	s := &site{}
	s.handler.Store(&handler)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*s.handler.Load())(w, r) }))
	t.Cleanup(server.Close)
	s.url = server.URL
	s.Loader = &Loader{Downloads: t.TempDir(), KubernetesURL: s.url + "/k", LabelsURL: s.url + "/labels", patience: patience{firstRetry: time.Millisecond}}
	return s
}

func serving(files map[string]string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		content, found := files[r.URL.Path]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("ETag", `"`+hashOf([]byte(content))+`"`)
		http.ServeContent(w, r, "file.txt", time.Time{}, strings.NewReader(content))
	}
}

// try downloads a location, without any labels.
func (s *site) try(t *testing.T, location Location) []Problem {
	session := s.newSession()
	defer session.Client.Web.Close()
	return fetch(t.Context(), session, fetching{location: location})
}

func hashOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func (s *site) fetch(t *testing.T, location Location) {
	t.Helper()
	if problems := s.try(t, location); len(problems) > 0 {
		t.Fatal(problems)
	}
}

func TestABadReplyNeverReplacesTheKeptCopy(t *testing.T) {
	var elsewhere atomic.Int32
	other := newSite(t, func(http.ResponseWriter, *http.Request) { elsewhere.Add(1) })
	reply := func(body string, headers ...string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			for pair := range slices.Chunk(headers, 2) {
				w.Header().Set(pair[0], pair[1])
			}
			_, _ = io.WriteString(w, body)
		}
	}
	for want, bad := range map[error]http.HandlerFunc{
		web.StatusError(500):   func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		web.ErrWebPage:         reply("<!DOCTYPE html><h2>2.0.0</h2>"),
		web.ErrCut:             reply("## 2.0.0\n- Half", "Content-Length", "999"),
		reading.ErrTooLarge:    reply("## 2.0.0", "Content-Length", "99999999"),
		reading.ErrEmpty:       reply(""),
		download.ErrNoReleases: reply("Please try later."),
		web.ErrRedirect:        func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, other.url, http.StatusFound) },
		web.ErrStalled: func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, "## 2.0.0\n")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		},
	} {
		s := newSite(t, reply(small))
		location := Location(s.url + "/CHANGELOG.md")
		s.fetch(t, location)
		s.handler.Store(&bad)
		s.patience.silence = time.Second
		if problems := s.try(t, location); len(problems) != 1 || !errors.Is(problems[0], want) {
			t.Errorf("got %v, want %v", problems, want)
		}
		if loaded := load(t, s.Loader, location); namesOf(loaded) != "1.0.0" || len(loaded.Problems) > 0 {
			t.Errorf("after %q the copy gives %q, %v", want, namesOf(loaded), loaded.Problems)
		}
	}
	if elsewhere.Load() > 0 {
		t.Error("another host was asked")
	}
}

func TestRetriesHonourRetryAfter(t *testing.T) {
	for wait, wantRequests := range map[string]int32{"0": 3, "3600": 1} {
		var requests atomic.Int32
		s := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
			if requests.Add(1) < 3 {
				w.Header().Set("Retry-After", wait)
				w.WriteHeader(http.StatusServiceUnavailable)
			}
			_, _ = io.WriteString(w, small)
		})
		if problems := s.try(t, Location(s.url+"/NEWS")); requests.Load() != wantRequests || Failed(problems) != (wantRequests == 1) {
			t.Errorf("Retry-After %s: %d requests, %v", wait, requests.Load(), problems)
		}
	}
}

func kubernetesFiles(lines int) map[string]string {
	files := map[string]string{
		"/labels/release-notes-index.json":  `{"v1.0.0": "malformed", "v1.1.0": 7, "../v9": ""}`,
		"/labels/v1.0.0/release-notes.json": `{"100": {"text": "x", "pr_number": 100, "areas": ["lid"]}}`,
	}
	for minor := range lines {
		files["/k/README.md"] += fmt.Sprintf("- [CHANGELOG-1.%d.md](./CHANGELOG-1.%[1]d.md)\n", minor)
		files[fmt.Sprintf("/k/CHANGELOG-1.%d.md", minor)] = fmt.Sprintf("# v1.%d.0\n- A note (#%d, @ex)\n", minor, 100+minor)
	}
	return files
}

func TestKubernetesDownloadsRefreshesAndOpensOffline(t *testing.T) {
	var running, most, unconditional atomic.Int32
	counting := func(next http.HandlerFunc) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if now := running.Add(1); now > most.Load() {
				most.Store(now)
			}
			if r.Header.Get("If-None-Match") == "" {
				unconditional.Add(1)
			}
			time.Sleep(5 * time.Millisecond)
			running.Add(-1)
			next(w, r)
		}
	}
	s := newSite(t, counting(serving(kubernetesFiles(12))))
	first := s.refresh(t, Kubernetes)
	came, problems := first.Labels, first.Problems
	if came != 1 || len(problems) != 1 || Failed(problems) || most.Load() > download.MaxRequests {
		t.Errorf("%d labels, %v, %d requests at once", came, problems, most.Load())
	}

	unconditional.Store(0)
	s.handler.Store(new(counting(serving(kubernetesFiles(13)))))
	s.fetch(t, Kubernetes)
	s.handler.Store(new(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("opening used the network") })))
	after := load(t, s.Loader, Kubernetes)
	added := after.Library.Releases[:len(after.Library.Releases)-first.Releases]
	if len(added) != 1 || added[0].Name() != "1.12.0" || unconditional.Load() != 1 || after.Downloaded.IsZero() {
		t.Errorf("%d new releases from %d whole downloads", len(added), unconditional.Load())
	}
	if oldest := after.Library.Notes[12]; !slices.Equal(oldest.Areas, []string{"lid"}) {
		t.Errorf("the labels did not outlast the refresh: %v", oldest.Areas)
	}
}

func TestAnIndexStaysOnItsHostAndInItsFolder(t *testing.T) {
	other := newSite(t, func(http.ResponseWriter, *http.Request) { t.Error("another host was asked") })
	s := newSite(t, serving(map[string]string{
		"/a/index.md":   "[up](../../../CHANGELOG.md) [away](" + other.url + "/CHANGELOG.md) [disk](file:///CHANGELOG.md)",
		"/CHANGELOG.md": small,
	}))
	parent := s.Downloads
	s.Downloads = filepath.Join(parent, "x", "y")
	location := Location(s.url + "/a/index.md")
	s.fetch(t, location)
	own, _ := s.storeOf(location)
	check(t, filepath.WalkDir(parent, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Dir(path) != string(own) {
			t.Errorf("%s was written", path)
		}
		return err
	}))
	if got := namesOf(load(t, s.Loader, location)); got != "1.0.0" {
		t.Errorf("got %q", got)
	}
}

func TestAFailedWriteOrACancelKeepsTheOldCopy(t *testing.T) {
	s := newSite(t, serving(kubernetesFiles(1)))
	s.fetch(t, Kubernetes)
	files := kubernetesFiles(3)
	s.handler.Store(new(serving(files)))

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelled := s.Update(ctx, Source{Kubernetes}, UpdateOptions{Progress: func(step Step) {
		if step.Done > 0 {
			cancel()
		}
	}})[0].Problems

	// A folder in the last file's place fails the write after others have been made, as a full disk or a kill would.
	own, _ := s.storeOf(Kubernetes)
	obstacle := filepath.Join(string(own), hashOf([]byte(files["/k/CHANGELOG-1.2.md"])))
	check(t, os.MkdirAll(filepath.Join(obstacle, "full"), 0o700))
	unwritten := s.try(t, Kubernetes)
	if loaded := load(t, s.Loader, Kubernetes); !Failed(cancelled) || !Failed(unwritten) || namesOf(loaded) != "1.0.0" || len(loaded.Problems) > 0 {
		t.Errorf("%v and %v leave %q, %v", cancelled, unwritten, namesOf(loaded), loaded.Problems)
	}
	check(t, os.RemoveAll(obstacle))
	if s.fetch(t, Kubernetes); namesOf(load(t, s.Loader, Kubernetes)) != "1.2.0 1.1.0 1.0.0" {
		t.Error("the next refresh did not mend it")
	}
}

// The stored copy is as format 1 wrote it, and must open in every release.
func TestADownloadOfFormat1Opens(t *testing.T) {
	loader := &Loader{Downloads: t.TempDir()}
	check(t, os.CopyFS(loader.Downloads, os.DirFS("../../testdata/stored/format-1/downloads")))
	loaded := load(t, loader, Kubernetes)
	if namesOf(loaded) != "1.0.0" || !slices.Equal(loaded.Library.Notes[0].Areas, []string{"lid"}) || loaded.Downloaded.Year() != 2026 {
		t.Fatalf("got %q, %v", namesOf(loaded), loaded.Problems)
	}
}

func TestANewerCopyIsLeftAlone(t *testing.T) {
	s := newSite(t, serving(kubernetesFiles(1)))
	s.fetch(t, Kubernetes)
	own, _ := s.storeOf(Kubernetes)
	const newer = `{"format": 99}`
	check(t, os.WriteFile(filepath.Join(string(own), "manifest.json"), []byte(newer), 0o600))
	problems := s.try(t, Kubernetes)
	if kept, _ := os.ReadFile(filepath.Join(string(own), "manifest.json")); string(kept) != newer || len(problems) != 1 || !errors.Is(problems[0], store.ErrNewer) {
		t.Errorf("got %s, %v", kept, problems)
	}
}
