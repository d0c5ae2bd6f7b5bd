package shell

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/sheet"
)

// site serves files by path. While it is held, no request is answered.
type site struct {
	*httptest.Server
	sync.Mutex
	files map[string]string
	held  chan struct{}
	asked int
}

func newSite(t *testing.T) *site {
	s := &site{files: map[string]string{}}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Lock()
		s.asked++
		content, found := s.files[r.URL.Path]
		held := s.held
		s.Unlock()
		if held != nil {
			select {
			case <-held:
			case <-r.Context().Done():
			}
		}
		if !found {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, content)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) serve(path, content string) {
	s.Lock()
	defer s.Unlock()
	s.files[path] = content
}

func (s *site) hold() (release func()) {
	s.Lock()
	defer s.Unlock()
	held := make(chan struct{})
	s.held = held
	return func() { close(held) }
}

func (s *site) requests() int {
	s.Lock()
	defer s.Unlock()
	return s.asked
}

func (u *user) typesAddress(address string) {
	u.runs("Open a project")
	u.Types(address)
	u.Keys(fyne.KeyReturn)
}

func TestTheKubernetesFlow(t *testing.T) {
	const changelog = "# v1.0.0\n- The lid fits (#1, @ex)\n"
	h, server := newHome(t), newSite(t)
	h.Loader.KubernetesURL, h.Loader.LabelsURL = server.URL, server.URL
	u := h.start(t)
	u.Push("Get Kubernetes changelogs")
	u.Sees("The download failed.", "404", "This is a sample")

	server.serve("/README.md", "- [1.0](./CHANGELOG-1.0.md)")
	server.serve("/CHANGELOG-1.0.md", changelog)
	server.serve("/release-notes-index.json", `{"v1.0.0": ""}`)
	server.serve("/v1.0.0/release-notes.json", `{"1": {"text": "x", "pr_number": 1, "areas": ["hinges"]}}`)
	release := server.hold()
	u.Push("Try again")
	u.Awaits("Downloading Kubernetes")
	u.Click(sheet.RoleButton, "Cancel")
	u.Sees("Cancelled", "This is a sample")

	release()
	u.Push("Get Kubernetes changelogs")
	u.Sees("The lid fits", "hinges", "downloaded just now")

	server.serve("/CHANGELOG-1.0.md", "# v1.0.1\n- A whistle (#2, @ex)\n"+changelog)
	u.Click(sheet.RoleLink, "Refresh")
	u.Sees("1 new release of Kubernetes: v1.0.1")
	u.Push("Show what is new")
	u.DoesNotSee("The lid fits")
	u.quits()

	before := server.requests()
	h.start(t).Sees("A whistle", "downloaded just now")
	if server.requests() != before {
		t.Error("a start used the network")
	}
}

func TestADownloadGoesOnWhileAnotherSourceIsOpened(t *testing.T) {
	u, server := newHome(t).start(t), newSite(t)
	server.serve("/CHANGELOG.md", twoNotes)
	release := server.hold()
	u.typesAddress(server.URL + "/CHANGELOG.md")
	u.shell.Drop(writeFile(t, t.TempDir(), "other.md", "## 2.0.0\n- Dropped in\n"))
	u.Awaits("Dropped in")
	if !strings.Contains(u.Text(), "Downloading") {
		t.Fatal("the download has stopped")
	}
	release()
	u.Sees("is downloaded.", "Dropped in")
	u.Push("Open it")
	u.Sees("The lid fits")
}

func TestWhatIsTypedDuringADownloadStays(t *testing.T) {
	u, server := newHome(t).start(t), newSite(t)
	server.serve("/CHANGELOG.md", twoNotes)
	release := server.hold()
	u.typesAddress(server.URL + "/CHANGELOG.md")
	u.Types("jug")
	release()
	u.Sees("1 change", "The jug holds water")
}

func TestARefreshThatLosesReleasesWaitsForTheUser(t *testing.T) {
	u, server := newHome(t).start(t), newSite(t)
	server.serve("/CHANGELOG.md", twoReleases)
	u.typesAddress(server.URL + "/CHANGELOG.md")
	u.Sees("A whistle")
	server.serve("/CHANGELOG.md", twoNotes)
	u.runs("Refresh")
	u.Sees("the old copy is shown", "A whistle")
	u.Push("Use the new copy")
	u.DoesNotSee("A whistle")
	u.DoesNotSee("old copy")
}

func TestRefreshAllShowsWhichProjectsHaveUnseenReleases(t *testing.T) {
	u, server := newHome(t).start(t), newSite(t)
	for _, name := range []string{"/kettle.md", "/teapot.md"} {
		server.serve(name, twoNotes)
		u.typesAddress(server.URL + name)
		u.Settle()
	}
	server.serve("/kettle.md", twoReleases)
	u.runs("Switch source")
	u.Push("Refresh all")
	u.Sees("New releases in 1 project:", "kettle.md (2.0.0)")
	u.runs("Switch source")
	u.Sees("1 new release")
	u.Types("kettle")
	u.Keys(fyne.KeyReturn)
	u.Sees("kettle.md: v2.0.0")
	u.runs("Switch source")
	u.DoesNotSee("new release")
}

func TestAForgottenDownloadLeavesTheSwitcherEvenIfItIsKept(t *testing.T) {
	u, server := newHome(t).start(t), newSite(t)
	server.serve("/kettle.md", twoNotes)
	u.typesAddress(server.URL + "/kettle.md")
	u.Settle()
	u.switchesTo("sample")
	u.runs("Switch source")
	u.Click(sheet.RoleLink, "Forget")
	u.Push("Forget")
	u.DoesNotSee("kettle.md")
	u.Types("kettle")
	u.Sees("downloaded just now")
}

func TestAProjectOpensByItsNameAndAComparisonAsItsPlan(t *testing.T) {
	h, server := newHome(t), newSite(t)
	h.Loader.GitHubAPIURL, h.Loader.GitHubRawURL = server.URL, server.URL
	server.serve("/repos/acme/kettle", `{"default_branch": "main"}`)
	for _, ref := range []string{"main", "HEAD"} {
		server.serve("/repos/acme/kettle/git/trees/"+ref, `{"tree": []}`)
	}
	server.serve("/repos/acme/kettle/releases", `[{"id": 2, "tag_name": "v2.0.0", "body": "- A whistle"}, {"id": 1, "tag_name": "v1.0.0", "body": "- A lid"}]`)
	u := h.start(t)
	u.switchesTo("acme/kettle")
	u.Sees("2 changes", "A whistle")
	u.switchesTo("sample")
	u.typesAddress("https://github.com/acme/kettle/compare/v1.0.0...v2.0.0")
	u.Sees("v1.0.0 to v2.0.0", "A whistle")
	u.switchesTo("acme/secret")
	u.Sees("The download failed.", "private")
}
