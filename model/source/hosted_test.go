package source

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/web"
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

func newHost(t *testing.T, kind forge.Kind, public bool) host {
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
	case forge.GitLab:
		page = strings.Replace(strings.Replace(page, "/", "/-/", 1), "/releases/tag/", "/releases/", 1)
	case forge.Gitea:
		page = strings.NewReplacer("/tree/", "/src/branch/", "/blob/", "/src/branch/").Replace(page)
	}
	return Location(h.site + "/acme/kiln" + page)
}

func (h host) giveToken(token string) {
	variables := map[forge.Kind][2]string{
		forge.GitHub: {"GH_ENTERPRISE_TOKEN", "GH_HOST"}, forge.GitLab: {"GITLAB_TOKEN", "GITLAB_HOST"}, forge.Gitea: {"GITEA_TOKEN", "GITEA_HOST"},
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

func TestEveryPageOfReleasesIsReadAndARefreshStopsAtAKnownOne(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{Releases: numbered(230)})
		loaded := h.open(h.kiln(""))
		oldest := loaded.Library.Releases[len(loaded.Library.Releases)-1]
		if len(loaded.Library.Releases) != 230 || oldest.Day() != "2024-03-05" || oldest.Notes[0].Text != "Mend shelf 0" || loaded.Library.Branched {
			t.Fatalf("%d releases, the oldest %+v", len(loaded.Library.Releases), oldest)
		}
		if want := string(h.kiln("/releases/tag/v1.0.0")); oldest.File.Name != want {
			t.Errorf("it was read at %s, not %s", oldest.File.Name, want)
		}
		h.Requests()
		if result := h.refresh(h.kiln("")); len(result.New) > 0 || result.Releases != 230 || h.pagesAsked() != 1 {
			t.Errorf("with nothing new: %+v", result)
		}

		later := numbered(232)
		later[2].Body = "- Reworded"
		h.Set("acme/kiln", hostedRepository{Releases: later})
		result := h.refresh(h.kiln(""))
		edited := load(t, h.Loader, h.kiln("")).Library.Releases[2].Notes[0].Text
		if !slices.Equal(result.New, []string{"1.231.0", "1.230.0"}) || result.Releases != 232 || h.pagesAsked() != 1 || edited != "Reworded" {
			t.Errorf("with two new: %+v, %q", result, edited)
		}
	})
}

func TestTheFileWinsAndReleasesFillIn(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{
			Files: hostedFiles{"CHANGES.md": "## 1.2.0\n\n## 1.1.0 - 2024-01-31\n\n- Vents\n\n## 1.0.0\n\n- The lid (#4)\n", "README.md": "## 9.0.0\n- No"},
			Releases: []hostedRelease{
				{Tag: "v3.0.0", Body: "- Not out", Day: "2099-01-01", Draft: true}, {Tag: "nightly", Body: "- Moving", Day: "2024-06-01"},
				{Tag: "v2.0.0", Day: "2024-04-01"}, {Tag: "kiln-1.2.0", Body: "## 1.2.0\n\n- Cones", Day: "2024-03-01"},
				{Tag: "v1.1.0", Body: "- Other words", Day: "2024-02-01"}, {Tag: "release-1.0", Body: "- Other words", Day: "2024-01-01"},
			},
		})
		loaded := h.open(h.kiln(""))
		if releases := loaded.Library.Releases; h.Kind == forge.GitLab && releases[0].Pending {
			loaded.Library = &model.Library{Releases: releases[1:]}
		}
		wantTold(t, loaded, "2.0.0 2024-04-01; 1.2.0 2024-03-01: Cones; 1.1.0 2024-01-31: Vents; 1.0.0 2024-01-01: The lid")
		if link := loaded.Library.Releases[3].Notes[0].PRs[0].URL; !strings.HasPrefix(link, h.site+"/acme/kiln/") {
			t.Errorf("#4 links to %s", link)
		}
	})
}

func TestEachSortOfPageOpens(t *testing.T) {
	const root, core, old = "## 1.0.0\n- Root", "## 4.0.0\n- Core", "## 0.9.0\n- Old"
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{
			Files:    hostedFiles{"NEWS.md": root, "core/CHANGELOG.md": core, "core/notes.md": forgetest.Symlink("../NEWS.md")},
			Branches: map[string]hostedFiles{"line/0.x": {"NEWS.md": old, "core/CHANGELOG.md": old + " core"}},
		})
		for page, want := range map[string]string{
			".git": "1.0.0: Root", "/releases": "1.0.0: Root", "/releases/tag/v1.0.0": "1.0.0: Root", "/compare/v0.9.0...v1.0.0": "1.0.0: Root",
			"/tree/main/core": "4.0.0: Core", "/tree/line/0.x": "0.9.0: Old", "/tree/line/0.x/core": "0.9.0: Old core",
			"/blob/main/core/CHANGELOG.md#400": "4.0.0: Core", "/blob/line/0.x/NEWS.md": "0.9.0: Old", "/blob/main/core/notes.md": "1.0.0: Root",
		} {
			wantTold(t, h.open(h.kiln(page)), want)
		}
		wantOnly(t, h.refresh(h.kiln("/tree/main/absent")).Problems, forge.ErrNoFolder)
		wantOnly(t, h.refresh(h.kiln("/blob/main/NEWS-2.md")).Problems, ErrMayBePrivate)
	})
}

func TestARepositoryTooLargeToListIsWalked(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		files := hostedFiles{"CHANGELOG.md": "## 2.0.0\n- New", "docs/changelogs/1.x.md": "## 1.0.0\n- Old", "vendor/x/NEWS": "## 7.0.0\n- No"}
		for n := range 40 {
			files[fmt.Sprintf("docs/topic%d/index.md", n)], files[fmt.Sprintf("code%d/main.c", n)] = "Text", "Code"
		}
		h.Set("acme/kiln", hostedRepository{Files: files, Large: true})
		wantTold(t, h.open(h.kiln("")), "2.0.0: New; 1.0.0: Old")
		if requests := h.Requests(); len(requests) > 14 {
			t.Errorf("it took %d requests: %v", len(requests), requests)
		}
	})
}

func TestStubsAndPointersAreFollowed(t *testing.T) {
	stub := func(version string) string {
		return "## " + version + " (2020-01-02)\n\n<a href=\"lines/CHANGELOG_V1.md#" + version + "\">Moved to lines/CHANGELOG_V1.md</a>.\n\n"
	}
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{Files: hostedFiles{
			"CHANGELOG.md":          "# Changelog\n\n* [Kiln 2](lines/CHANGELOG_V2.md)\n* [Lines](lines/changelogs)\n\n" + stub("1.1.0") + stub("1.0.0"),
			"lines/CHANGELOG_V2.md": "## 2.0.0\n- Cones", "lines/CHANGELOG_V1.md": "## 1.1.0\n- Vents\n## 1.0.0\n- Lids",
		}})
		for range 2 {
			wantTold(t, h.open(h.kiln("")), "2.0.0: Cones; 1.1.0 2020-01-02: Vents; 1.0.0 2020-01-02: Lids")
		}

		h.Set("acme/glaze", hostedRepository{
			Files:    hostedFiles{"CHANGELOG.md": "# Changelog\n\nThe notes are with the [releases](" + h.site + "/acme/glaze/releases)."},
			Releases: numbered(1),
		})
		wantTold(t, h.open(Location(h.site+"/acme/glaze")), "1.0.0 2024-03-05: Mend shelf 0")
	})
}

func TestAFileCalledReleaseIsReadOnlyIfItIsAChangelog(t *testing.T) {
	h := newHost(t, forge.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"RELEASE.md": changelogOf(3)}})
	h.Set("acme/glaze", hostedRepository{Files: hostedFiles{"RELEASE.md": "## 2.0.0 and later\n- Push a tag"}, Releases: numbered(1)})
	if got := namesOf(h.open("github:acme/kiln")) + ", " + namesOf(h.open("github:acme/glaze")); got != "1.3.0 1.2.0 1.1.0, 1.0.0" {
		t.Error(got)
	}
}

func TestATargetIsNamedAsItsLibraryNamesIt(t *testing.T) {
	h := newHost(t, forge.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: []hostedRelease{{Tag: "api/v1.0.0"}, {Tag: "v1.0.0"}}})
	library := h.open("github:acme/kiln").Library
	for tag, want := range map[string]string{"api/v1.0.0": "api@1.0.0", "v1.0.0": "kiln@1.0.0", "v9.0.0": "9.0.0"} {
		target, err := h.Resolve("https://github.com/acme/kiln/releases/tag/" + tag)
		if got := target.NameIn(library, target.Version); err != nil || got != want {
			t.Errorf("%s is %s, %v", tag, got, err)
		}
	}
}

func TestAMonoreposFoldersAreChoices(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		files := hostedFiles{"packages/core/CHANGELOG.md": "## 1.0.0\n- Core", "packages/cli/CHANGELOG.md": "## 7.0.0\n- Tool"}
		h.Set("acme/kiln", hostedRepository{Files: files})
		var choice *PackagesError
		if loaded := h.open(h.kiln("")); len(loaded.Problems) != 1 || !errors.As(loaded.Problems[0], &choice) || len(loaded.Packages) != 2 {
			t.Fatalf("got %v, %v", loaded.Packages, loaded.Problems)
		}
		h.Set("acme/kiln", hostedRepository{Files: files, Releases: []hostedRelease{
			{Tag: "@acme/cli@7.1.0", Body: "- Flags", Day: "2024-02-02"}, {Tag: "@acme/core@1.1.0", Body: "- Heat", Day: "2024-02-01"},
		}})
		wantTold(t, h.open(choice.Packages[1].Location), "1.1.0 2024-02-01: Heat; 1.0.0: Core")
		wantTold(t, h.open(h.kiln("")), "@acme/cli@7.1.0 2024-02-02: Flags; @acme/core@1.1.0 2024-02-01: Heat")

		files["kiln/CHANGELOG.md"] = "## 3.0.0\n- Main"
		loaded := h.open(h.kiln(""))
		if wantTold(t, loaded, "3.0.0: Main"); len(loaded.Packages) != 2 {
			t.Errorf("beside the main package are %v", loaded.Packages)
		}
	})
}

func TestWhatIsNotFoundMayBePrivate(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": "## 1.0.0\n- Hidden"}, Releases: numbered(120), Private: true})
		wantOnly(t, h.refresh(h.kiln("")).Problems, ErrMayBePrivate)
		h.giveToken("stale")
		wantOnly(t, h.refresh(h.kiln("")).Problems, ErrTokenRefused)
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
				if have > 0 && have != 330 && have != total && !slices.ContainsFunc(result.Remaining, func(p Problem) bool { return errors.Is(p, errSomeReleases) }) {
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
			`{"message":"rate limit"}`: web.ErrUnexpected, `[{"tag_name": "v9`: web.ErrUnexpected, "\uFEFF<html>Sign in": ErrWebPage, "[]": nil,
		} {
			h.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				if strings.HasSuffix(r.URL.Path, "/releases") {
					_, _ = w.Write([]byte(body))
				}
				return strings.HasSuffix(r.URL.Path, "/releases")
			})
			if problems := h.refresh(h.kiln("")).Problems; want != nil {
				wantOnly(t, problems, want)
			}
			wantTold(t, load(t, h.Loader, h.kiln("")), before)
		}
	})
}

func TestOnlyGitHubHasACap(t *testing.T) {
	for kind, want := range map[forge.Kind]int{forge.GitHub: 1000, forge.GitLab: 1050, forge.Gitea: 1050} {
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

func TestGitLabsGroupsNest(t *testing.T) {
	h := newHost(t, forge.GitLab, true)
	h.Set("acme/shop/kiln", hostedRepository{Files: hostedFiles{"core/NEWS.md": "## 4.0.0\n- Core"}, Releases: numbered(1)})
	for _, location := range []string{"gitlab:acme/shop/kiln", "https://gitlab.com/acme/shop/kiln", h.URL + "/acme/shop/kiln"} {
		wantTold(t, h.open(Location(location)), "1.0.0 2024-03-05: Mend shelf 0")
	}
	wantTold(t, h.open("gitlab:acme/shop/kiln/-/core"), "4.0.0: Core")
}

func TestTagsOfOtherPackagesStayApart(t *testing.T) {
	h := newHost(t, forge.GitHub, true)
	for want, tags := range map[string]string{
		"1.1.0 1.0.0":                       "oven-v1.1.0 oven-v1.0.0",
		"kiln@1.1.0 api@1.0.0 kiln@1.0.0":   "v1.1.0 api/v1.0.0 v1.0.0",
		"oven@1.0.0 oven-util@0.3.0":        "oven-1.0.0 oven-util-0.3.0",
		"chart@5.0.0 1.0.0 client/go@0.1.0": "chart-5.0.0 v1.0.0 client/go/v0.1.0",
	} {
		repository := hostedRepository{Files: hostedFiles{"NEWS.md": small}}
		for tag := range strings.FieldsSeq(tags) {
			repository.Releases = append(repository.Releases, hostedRelease{Tag: tag})
		}
		h.Set("acme/kiln", repository)
		check(t, h.Forget("github:acme/kiln"))
		got := strings.Fields(namesOf(h.open("github:acme/kiln")))
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("%s gives %v", tags, got)
		}
	}
}
