package source

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
)

func TestEveryPageOfReleasesIsReadAndARefreshSeesEditsOnAnyPage(t *testing.T) {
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
		if result := h.refresh(h.kiln("")); len(result.New) > 0 || result.Releases != 230 || h.pagesSent() != 0 {
			t.Errorf("with nothing new: %+v", result)
		}

		mended := numbered(230)
		mended[229].Body += "\n- Cones are removed"
		h.Set("acme/kiln", hostedRepository{Releases: mended})
		if got := told(h.open(h.kiln(""))); !strings.HasSuffix(got, "Cones are removed") || h.pagesSent() != 1 {
			t.Errorf("the oldest release's edit gives %s", got[len(got)-40:])
		}

		later := numbered(232)
		later[2].Body, later[231] = "- Reworded", mended[229]
		h.Set("acme/kiln", hostedRepository{Releases: later})
		result := h.refresh(h.kiln(""))
		edited := load(t, h.Loader, h.kiln("")).Library.Releases[2].Notes[0].Text
		if !slices.Equal(result.New, []string{"1.231.0", "1.230.0"}) || result.Releases != 232 || edited != "Reworded" {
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
		if releases := loaded.Library.Releases; h.Kind == hosting.GitLab && releases[0].Pending {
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
		wantOnly(t, h.refresh(h.kiln("/tree/main/absent")).Problems, hosting.ErrNoFolder)
		wantOnly(t, h.refresh(h.kiln("/blob/main/NEWS-2.md")).Problems, hosting.ErrMayBePrivate)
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
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"RELEASE.md": changelogOf(3)}})
	h.Set("acme/glaze", hostedRepository{Files: hostedFiles{"RELEASE.md": "## 2.0.0 and later\n- Push a tag"}, Releases: numbered(1)})
	if got := namesOf(h.open("github:acme/kiln")) + ", " + namesOf(h.open("github:acme/glaze")); got != "1.3.0 1.2.0 1.1.0, 1.0.0" {
		t.Error(got)
	}
}

func TestATargetIsNamedAsItsLibraryNamesIt(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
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

func TestGitLabsGroupsNest(t *testing.T) {
	h := newHost(t, hosting.GitLab, true)
	h.Set("acme/shop/kiln", hostedRepository{Files: hostedFiles{"core/NEWS.md": "## 4.0.0\n- Core"}, Releases: numbered(1)})
	for _, location := range []string{"gitlab:acme/shop/kiln", "https://gitlab.com/acme/shop/kiln", h.URL + "/acme/shop/kiln"} {
		wantTold(t, h.open(Location(location)), "1.0.0 2024-03-05: Mend shelf 0")
	}
	wantTold(t, h.open("gitlab:acme/shop/kiln/-/core"), "4.0.0: Core")
}

func TestTagsOfOtherPackagesStayApart(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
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
