package source

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
	"changelens/model/source/internal/reading"
)

var code = hostedFiles{"main.c": ""}

func shelves(count int) []string {
	var steps []string
	for n := range count {
		steps = append(steps, fmt.Sprint("fix: level shelf ", n))
	}
	return steps
}

// asked counts the requests since the last call that have a word in their address.
func (h host) asked(word string) int {
	return len(slices.DeleteFunc(h.Requests(), func(r forgetest.Request) bool { return !strings.Contains(r.URI, word) }))
}

// move asks for a package of acme/kiln on this host, from 1.0.0.
func (h host) move(name, to string) PackageRequest {
	h.giveToken(forgetest.Token) // which names the host
	request := bump(name, "", "1.0.0", to)
	request.Repository = h.site + "/acme/kiln"
	return request
}

func wantUndated(t *testing.T, loaded *Loaded, want string) {
	t.Helper()
	if got := undated(loaded); got != want || len(loaded.Problems) > 0 {
		t.Errorf("got  %s\nwant %s\n%v", got, want, loaded.Problems)
	}
}

func TestARepositoryWithoutNotesGivesTheCommitsOfAMove(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		steps := slices.Concat([]string{"The lids", "v1.0.0", "feat!: count from one (#7)"}, shelves(320),
			[]string{"v1.1.0", "The cones", "v1.2.0", "The vents", "v1.3.0"})
		h.Set("acme/kiln", hostedRepository{Files: code, Commits: forgetest.History(steps...)})
		loaded := h.openPackage(h.move("kiln", "1.2.0"))
		if namesOf(loaded) != "1.2.0 1.1.0 1.0.0" || len(loaded.Library.Notes) != 322 || len(loaded.Problems) > 0 {
			t.Fatalf("got %s with %d notes, %v", namesOf(loaded), len(loaded.Library.Notes), loaded.Problems)
		}
		oldest := loaded.Library.Releases[1].Notes[320]
		if oldest.Origin != model.FromCommits || !oldest.Kinds.Has(model.ActionRequired) || oldest.PRs[0].URL == "" {
			t.Errorf("the oldest is %+v", oldest)
		}
		if !loaded.Library.Releases[2].SaysNothing() || loaded.Library.Releases[1].Day() != "2024-03-05" {
			t.Error("the old version counts as told, or the new one has no day")
		}
		h.Requests()
		if h.openPackage(h.move("kiln", "1.2.0")); h.asked("compare") > 0 {
			t.Error("commits that are kept were asked for again")
		}
		further := h.openPackage(h.move("kiln", "1.3.0"))
		if h.asked("compare") != 1 || len(further.Library.Notes) != 323 {
			t.Errorf("a longer move gives %d notes", len(further.Library.Notes))
		}
	})
}

func TestCommitsFillWhatReleasesLeaveUntold(t *testing.T) {
	commits := forgetest.History("The lids", "v1.0.0", "The vents", "v1.1.0", "The cones", "v1.2.0")
	release := func(tag, body string) hostedRelease { return hostedRelease{Tag: tag, Body: body} }
	newest, oldest := release("v1.2.0", "- Told"), release("v1.0.0", "- Told")
	for _, test := range []struct {
		want     string
		releases []hostedRelease
	}{
		{"1.2.0: Told; 1.1.0: Told; 1.0.0: Told", []hostedRelease{newest, release("v1.1.0", "- Told"), oldest}},
		{"1.2.0: Told; 1.1.0: The vents; 1.0.0: Told", []hostedRelease{newest, oldest}},
		{"1.2.0: The cones; 1.1.0: The vents; 1.0.0: Told", []hostedRelease{release("v1.2.0", ""), oldest}},
		{"1.2.0: Told; 1.1.0: The vents; 1.0.0: Told", []hostedRelease{newest, release("v1.1.0", "See the changelog."), oldest}},
	} {
		want, releases := test.want, test.releases
		h := newHost(t, hosting.GitHub, true)
		h.Set("acme/kiln", hostedRepository{Files: code, Releases: releases, Commits: commits})
		wantUndated(t, h.openPackage(bump("kiln", "", "1.0.0", "1.2.0")), want)
		if asked := h.asked("/tags"); (asked > 0) != strings.Contains(want, "vents") {
			t.Errorf("%s took %d requests for tags", want, asked)
		}
	}
}

func TestAMovedTagIsComparedAgain(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	request := bump("kiln", "", "1.0.0", "1.1.0")
	h.Set("acme/kiln", hostedRepository{Commits: forgetest.History("The lids", "v1.0.0", "The vents", "v1.1.0")})
	h.openPackage(request)
	h.Set("acme/kiln", hostedRepository{Commits: forgetest.History("The lids", "v1.0.0", "The vents", "A cone", "v1.1.0")})
	wantUndated(t, h.openPackage(request), "1.1.0: A cone: The vents; 1.0.0")
}

func TestCommitsThatDoNotAllComeAreNotKept(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	request := bump("kiln", "", "1.0.0", "1.1.0")
	for count, nothingToRead := range map[int]bool{150: false, 5001: true} {
		steps := slices.Concat([]string{"The lids", "v1.0.0"}, shelves(count), []string{"v1.1.0"})
		h.Set("acme/kiln", hostedRepository{Commits: forgetest.History(steps...)})
		h.refuse(http.StatusBadGateway, "No", func(r *http.Request) bool { return r.URL.Query().Get("page") == "2" })
		problems := h.fetchPackage(request)
		if len(problems) != 1 || !Failed(problems) || problems[0].NothingToRead() != nothingToRead {
			t.Errorf("%d commits give %v", count, problems)
		}
		if got := namesOf(h.loadPackage(request)); got != "" {
			t.Errorf("of %d commits, %s is kept", count, got)
		}
	}
}

func TestAWholeRepositoryWithoutNotesOpensFromItsNewestCommits(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		var steps []string
		for n := range 30 {
			steps = append(steps, fmt.Sprint("Mend shelf ", n), fmt.Sprintf("v1.%d.0", n))
		}
		h.Set("acme/kiln", hostedRepository{Files: code, Commits: forgetest.History(steps...)})
		loaded := h.open(h.kiln(""))
		if len(loaded.Library.Notes) != 20 || len(loaded.Problems) != 1 || !loaded.Problems[0].LacksNotes() {
			t.Fatalf("got %s, %v", namesOf(loaded), loaded.Problems)
		}
		if !concerns(loaded.Problems[0], "1.8.0", "1.12.0") || concerns(loaded.Problems[0], "1.9.0", "1.12.0") {
			t.Error("it is told for the wrong moves")
		}
		h.Set("acme/kiln", hostedRepository{Files: code, Commits: forgetest.History(append(steps, "A lid", "v2.0.0")...)})
		if result := h.refresh(h.kiln("")); !slices.Equal(result.New, []string{"2.0.0"}) {
			t.Errorf("a refresh gives %+v", result)
		}
	})
}

func TestAMonoreposPackageGetsTheCommitsOfItsFolder(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{
			Files: hostedFiles{"packages/lid/package.json": "{}", "packages/vent/package.json": "{}"},
			Commits: forgetest.History("The first @a", "lid@1.0.0", "vent@1.0.0", "v1.0.0",
				"Open wider @packages/vent/a", "Stay shut @packages/lid/a", "lid@1.1.0", "vent@1.1.0", "v1.1.0"),
		})
		wantUndated(t, h.openPackage(h.move("@acme/lid", "1.1.0")), "1.1.0: Stay shut; 1.0.0")
	})
}

func TestTheRootsNotesAreAPackagesOnlyIfItIsNumberedInStep(t *testing.T) {
	const root = "## 1.1.0\n- Root\n## 1.0.0\n- Root"
	crate := func(version string) hostedFiles {
		return hostedFiles{"NEWS.md": root, "crates/cone/Cargo.toml": "[package]\nname = 'cone'\nversion" + version}
	}
	module := hostedFiles{"NEWS.md": root, "cone/go.mod": "module github.com/acme/kiln/cone"}
	atRoot := hostedFiles{"NEWS.md": root, "package.json": `{"name": "cone"}`, "site/NEWS.md": small}
	for name, c := range map[string]struct {
		repository hostedRepository
		problem    error
		want       string
	}{
		"the same version":  {hostedRepository{Files: crate(" = '1.1.0'")}, ErrBorrowed, "1.1.0: Root; 1.0.0: Root"},
		"the workspace's":   {hostedRepository{Files: crate(".workspace = true")}, ErrBorrowed, "1.1.0: Root; 1.0.0: Root"},
		"another version":   {hostedRepository{Files: crate(" = '4.0.0'")}, reading.ErrNoOwnNotes, ""},
		"a version gone by": {hostedRepository{Files: crate(" = '1.0.0'")}, reading.ErrNoOwnNotes, ""},
		"the root's own":    {hostedRepository{Files: atRoot}, nil, "1.1.0: Root; 1.0.0: Root"},
		"tagged together": {
			hostedRepository{Files: module, Commits: forgetest.History("A cone", "v1.1.0", "cone/v1.1.0")},
			ErrBorrowed, "1.1.0: Root; 1.0.0: Root",
		},
		"tagged apart": {
			hostedRepository{Files: module, Commits: forgetest.History(
				"A kiln", "v1.1.0", "cone/v1.0.0", "A cone @cone/a", "cone/v1.1.0")},
			nil, "1.1.0: A cone; 1.0.0",
		},
		"its own releases": {
			hostedRepository{Files: crate(" = '4.0.0'"), Releases: []hostedRelease{{Tag: "cone-v1.1.0", Body: "- Own"}}},
			nil, "1.1.0: Own",
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, hosting.GitHub, true)
			h.Set("acme/kiln", c.repository)
			loaded := h.openPackage(bump("cone", "", "1.0.0", "1.1.0"))
			if c.problem != nil {
				wantOnly(t, loaded.Problems, c.problem)
				loaded.Problems = nil
			}
			wantUndated(t, loaded, c.want)
		})
	}
}

func TestNotesThatTheDefaultBranchHasLostAreFoundAtTheTag(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.Set("acme/kiln", hostedRepository{
			Files:    hostedFiles{"CHANGELOG.md": "## 2.0.0\n- Anew"},
			Branches: map[string]hostedFiles{"v1.1.0": {"HISTORY.md": "## 1.1.0\n- Vents\n## 1.0.0\n- Lids"}},
			Commits:  forgetest.History("The lids", "v1.0.0", "The vents", "v1.1.0", "All anew", "v2.0.0"),
		})
		for range 2 {
			wantUndated(t, h.openPackage(h.move("kiln", "1.1.0")), "2.0.0: Anew; 1.1.0: Vents; 1.0.0: Lids")
			if h.asked("compare") > 0 {
				t.Error("commits were asked for")
			}
		}
	})
}

func TestAModulesPathIsASource(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Files: hostedFiles{"NEWS.md": small}})
	wantTold(t, h.open(Of("github.com/acme/kiln/v2")[0]), "1.0.0: Café opens")
	t.Chdir(folderOf(t, map[string]string{"github.com/acme/kiln/NEWS": small}))
	for _, text := range []string{"github.com/acme/kiln", "github.com/acme", "example.org/acme/kiln", "acme/kiln"} {
		if Of(text).IsRemote() {
			t.Errorf("%s is remote", text)
		}
	}
}
