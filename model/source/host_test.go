package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
)

type (
	hostedRepository = forgetest.Repository
	hostedRelease    = forgetest.Release
	hostedFiles      = map[string]string
)

// host is a stand-in with a loader, as the public forge or as a self-hosted one.
type host struct {
	*forgetest.Server
	*Loader
	t    *testing.T
	site string
}

func newHost(t *testing.T, kind hosting.Kind, public bool) host {
	h := host{Server: forgetest.Start(t, kind), Loader: NewLoader(), t: t}
	h.Downloads, h.patience.firstRetry, h.site = t.TempDir(), time.Millisecond, h.URL
	if public {
		h.site = h.Site()
	}
	return h
}

// onEachForge runs a test against all three kinds, both public and self-hosted.
func onEachForge(t *testing.T, test func(*testing.T, host)) {
	for _, kind := range forgetest.Kinds() {
		for name, public := range map[string]bool{"public": true, "self-hosted": false} {
			t.Run(string(kind)+" "+name, func(t *testing.T) { test(t, newHost(t, kind, public)) })
		}
	}
}

// kiln gives the address of acme/kiln, or of one of its pages, which is written as on GitHub.
func (h host) kiln(page string) Location {
	switch h.Kind {
	case hosting.GitLab:
		page = strings.Replace(strings.Replace(page, "/", "/-/", 1), "/releases/tag/", "/releases/", 1)
	case hosting.Gitea:
		page = strings.NewReplacer("/tree/", "/src/branch/", "/blob/", "/src/branch/").Replace(page)
	}
	return Location(h.site + "/acme/kiln" + page)
}

func (h host) giveToken(token string) {
	variables := map[hosting.Kind][2]string{
		hosting.GitHub: {"GH_ENTERPRISE_TOKEN", "GH_HOST"}, hosting.GitLab: {"GITLAB_TOKEN", "GITLAB_HOST"}, hosting.Gitea: {"GITEA_TOKEN", "GITEA_HOST"},
	}[h.Kind]
	if h.site == "https://github.com" {
		variables[0] = "GITHUB_TOKEN"
	}
	h.t.Setenv(variables[0], token)
	h.t.Setenv(variables[1], h.site)
}

func (h host) refresh(location Location) Updated {
	return h.Update(h.t.Context(), Source{location}, UpdateOptions{})[0]
}

// open downloads a location, which must go well, and loads it.
func (h host) open(location Location) *Loaded {
	h.t.Helper()
	if result := h.refresh(location); len(result.Problems) > 0 {
		h.t.Fatalf("%s: %v", location, result.Problems)
	}
	return load(h.t, h.Loader, location)
}

func (h host) pagesAsked() int {
	return len(slices.DeleteFunc(h.Requests(), func(r forgetest.Request) bool { return !strings.Contains(r.URI, "/releases?") }))
}

// pagesSent counts the pages of releases that came in full.
func (h host) pagesSent() int {
	isOther := func(r forgetest.Request) bool { return r.NotModified || !strings.Contains(r.URI, "/releases?") }
	return len(slices.DeleteFunc(h.Requests(), isOther))
}

func numbered(count int) []hostedRelease {
	var releases []hostedRelease
	for n := count - 1; n >= 0; n-- {
		releases = append(releases, hostedRelease{Tag: fmt.Sprintf("v1.%d.0", n), Body: fmt.Sprintf("- Mend shelf %d", n), Day: "2024-03-05"})
	}
	return releases
}

// told gives each release with its day and its notes.
func told(loaded *Loaded) string {
	var lines []string
	for _, release := range loaded.Library.Releases {
		line := strings.TrimSpace(release.Name() + " " + release.Day())
		for _, note := range release.Notes {
			line += ": " + note.Text
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func wantTold(t *testing.T, loaded *Loaded, want string) {
	t.Helper()
	if got := told(loaded); got != want || len(loaded.Problems) > 0 {
		t.Errorf("got  %s\nwant %s\n%v", got, want, loaded.Problems)
	}
}

func wantOnly(t *testing.T, problems []Problem, want error) {
	t.Helper()
	if len(problems) != 1 || !errors.Is(problems[0], want) {
		t.Errorf("got %v, want %v", problems, want)
	}
}
