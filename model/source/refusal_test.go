package source

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
)

func TestWhatIsNotFoundMayBePrivate(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.0.0\n- Hidden"}, Releases: numbered(120), Private: true})
		wantOnly(t, h.refresh(h.kiln("")).Problems, hosting.ErrMayBePrivate)
		h.giveToken("stale")
		wantOnly(t, h.refresh(h.kiln("")).Problems, hosting.ErrTokenRefused)
		if h.IsKept(h.kiln("")) {
			t.Error("a failure was kept")
		}

		h.giveToken(forgetest.Token)
		if loaded := h.open(h.kiln("")); len(loaded.Library.Releases) != 120 {
			t.Errorf("with the token there are %d releases", len(loaded.Library.Releases))
		}
		wantTold(t, h.open(h.kiln("/blob/main/NEWS.md")), "1.0.0: Hidden")
		check(t, filepath.WalkDir(h.Downloads, func(name string, _ os.DirEntry, err error) error {
			if content, _ := os.ReadFile(name); strings.Contains(string(content), forgetest.Token) {
				t.Errorf("the token is in %s", name)
			}
			return err
		}))
	})
}

func TestATokenIsNotSentToASiteThatItIsNotFor(t *testing.T) {
	for _, kind := range forgetest.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			h := newHost(t, kind, false)
			for name := range strings.FieldsSeq("GH_TOKEN GITHUB_TOKEN GH_ENTERPRISE_TOKEN GITLAB_TOKEN GITEA_TOKEN") {
				t.Setenv(name, forgetest.Token)
			}
			h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}, Releases: numbered(1)})
			h.open(h.kiln(""))
			for _, request := range h.Requests() {
				if request.Token != "" {
					t.Errorf("%s had a token", request.URI)
				}
			}
		})
	}
}

func TestAMovedRepositoryIsFollowedAndAnEmptyOneSaysSo(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/oven", hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.0.0\n- Lids"}, Releases: numbered(101)})
		h.Set("acme/kiln", hostedRepository{MovedTo: "acme/oven"})
		if loaded := h.open(h.kiln("")); len(loaded.Library.Releases) != 101 || !strings.HasSuffix(told(loaded), "Lids") {
			t.Errorf("got %d releases", len(loaded.Library.Releases))
		}
		for name, files := range map[string]hostedFiles{"acme/bare": nil, "acme/code": {"README.md": "## 1.0.0\n- No"}} {
			h.Set(name, hostedRepository{Files: files})
			wantOnly(t, h.refresh(Location(h.site+"/"+name)).Problems, ErrNoNotes)
		}
	})
}

// Wherever the limit strikes, nothing more is asked, what came is kept and marked, and later fetches make it whole.
func TestARateLimitStopsTheFetchAndALaterOneGoesOn(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		location, have := h.kiln(""), 0
		for _, total := range []int{330, 700} {
			h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.0.0\n- Lids"}, Releases: numbered(total)})
			for allowed := 0; have < total; allowed++ {
				h.LimitAfter(allowed)
				h.Requests()
				result := h.refresh(location)
				if result.Releases < have || allowed > 30 {
					t.Fatalf("after %d requests %d releases became %d", allowed, have, result.Releases)
				}
				if have = result.Releases; len(result.Problems) == 0 {
					break
				}
				var limit *RateLimitError
				if len(result.Problems) != 1 || !errors.As(result.Problems[0], &limit) || limit.Minutes() != 30 || len(h.Requests()) != allowed+1 {
					t.Fatalf("after %d requests: %v", allowed, result.Problems)
				}
				if have > 0 && have != 330 && have != total && !slices.ContainsFunc(result.Remaining, func(p Problem) bool { return errors.Is(p, ErrSomeReleases) }) {
					t.Errorf("%d of %d releases are taken for all", have, total)
				}
			}
			h.LimitAfter(-1)
			if loaded := h.open(location); len(loaded.Library.Releases) != total || len(loaded.Problems) > 0 {
				t.Errorf("in the end %d of %d releases, %v", len(loaded.Library.Releases), total, loaded.Problems)
			}
		}
	})
}

func TestABadPageOfReleasesLosesNothing(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{Releases: numbered(3)})
		before := told(h.open(h.kiln("")))
		for body, want := range map[string]error{
			`{"message":"rate limit"}`: web.ErrUnexpected, `[{"tag_name": "v9`: web.ErrUnexpected, "\uFEFF<html>Sign in": web.ErrWebPage,
		} {
			h.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if strings.HasSuffix(r.URL.Path, "/releases") {
					_, _ = w.Write([]byte(body))
				}
				return strings.HasSuffix(r.URL.Path, "/releases")
			})
			wantOnly(t, h.refresh(h.kiln("")).Problems, want)
			wantTold(t, load(t, h.Loader, h.kiln("")), before)
		}
	})
}

func TestOnlyGitHubHasACap(t *testing.T) {
	for kind, want := range map[hosting.Kind]int{hosting.GitHub: 1000, hosting.GitLab: 1050, hosting.Gitea: 1050} {
		t.Run(string(kind), func(t *testing.T) {
			h := newHost(t, kind, true)
			h.Set("acme/kiln", hostedRepository{Releases: numbered(1050)})
			for range 2 {
				loaded := h.open(h.kiln(""))
				warned := len(loaded.Problems) == 1 && loaded.Problems[0].Warning && strings.Contains(loaded.Problems[0].Error(), "older ones are missing")
				if len(loaded.Library.Releases) != want || warned != (want == 1000) {
					t.Errorf("%d releases, %v", len(loaded.Library.Releases), loaded.Problems)
				}
			}
		})
	}
}

func TestOldReleasesThatArriveLateAreNoNews(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: numbered(150)})
	h.LimitAfter(2)
	h.refresh(h.kiln(""))
	h.LimitAfter(-1)
	h.Set("acme/kiln", hostedRepository{Releases: numbered(151)})
	if result := h.refresh(h.kiln("")); result.Releases != 151 || len(result.New) != 1 {
		t.Errorf("of %d releases these are new: %v", result.Releases, result.New)
	}
}

func TestATokenInAnAddressIsNotShown(t *testing.T) {
	h, text := newHost(t, hosting.GitLab, false), "## 1.0.0\n- Lids"
	h.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Get("private_token") == "hush" {
			_, _ = w.Write([]byte(text))
		}
		return true
	})
	location := Location(h.URL + "/CHANGELOG.md?ref=main&private_token=hush")
	shown := []string{h.open(location).Library.Releases[0].File.Name}
	text = "<html>Sign in"
	for _, said := range append(shown, h.refresh(location).Problems[0].Error()) {
		if strings.Contains(said, "hush") || !strings.Contains(said, "ref=main") {
			t.Errorf("%q is shown", said)
		}
	}
}

func TestALimitOnFilesSparesTheOtherRepositoriesListings(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	files := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) }))
	defer files.Close()
	h.GitHubRawURL = files.URL
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.0.0\n- Lids"}})
	results := h.Update(t.Context(), Source{"github:acme/kiln", "github:acme/glaze"}, UpdateOptions{})
	if asked := h.Requests(); len(asked) != 1 || !slices.ContainsFunc(results[1].Problems, func(p Problem) bool { return web.IsRateLimit(p) }) {
		t.Errorf("%v gave %v", asked, results[1].Problems)
	}
}
