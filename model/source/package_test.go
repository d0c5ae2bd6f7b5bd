package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/reading"
)

func bump(name, folder, from, to string) PackageRequest {
	request := PackageRequest{Repository: "git+https://github.com/acme/kiln.git", Name: name, Folder: folder}
	request.From, _ = model.ParseVersion(from)
	request.To, _ = model.ParseVersion(to)
	return request
}

func (h host) openPackage(request PackageRequest) *Loaded {
	h.t.Helper()
	problems := h.FetchPackages(h.t.Context(), []PackageRequest{request}, nil)
	location, err := request.Location()
	if err != nil || len(problems[0]) > 0 {
		h.t.Fatal(err, problems)
	}
	return load(h.t, h.Loader, location)
}

func (h host) loadPackage(request PackageRequest) *Loaded {
	location, err := request.Location()
	check(h.t, err)
	return load(h.t, h.Loader, location)
}

func TestAPackageGetsItsOwnNotesOnly(t *testing.T) {
	onEachForge(t, func(t *testing.T, h host) {
		h.giveToken(forgetest.Token)
		h.Set("acme/kiln", hostedRepository{
			Files: hostedFiles{
				"CHANGELOG.md": "## 2.0.0\n- Root\n## 1.0.0\n- Root", "packages/core/CHANGELOG.md": "## 2.0.0\n### Breaking\n- Core\n## 1.0.0\n- Core",
				"packages/cli/CHANGELOG.md": "## 1.0.0\n- Tool", "api/go.mod": "module x", "plain/index.js": "x",
			},
			Releases: []hostedRelease{{Tag: "@acme/cli@2.0.0", Body: "- Flags"}, {Tag: "api/v3.0.0", Body: "- Calls"}, {Tag: "v3.0.0", Body: "- All"}},
		})
		for want, test := range map[string]struct {
			request PackageRequest
			pages   int
		}{
			"2.0.0: Core; 1.0.0: Core":             {bump("@acme/core", "", "1.0.0", "2.0.0"), 0},
			"2.0.0: Flags; 1.0.0: Tool":            {bump("@acme/cli", "packages/cli", "1.0.0", "2.0.0"), 1},
			"3.0.0: Calls":                         {bump("github.com/acme/kiln/api/v3", "api/v3", "2.0.0", "3.0.0"), 1},
			"3.0.0: All; 2.0.0: Root; 1.0.0: Root": {bump("kiln", "", "1.0.0", "3.0.0"), 1},
		} {
			test.request.Repository = h.site + "/acme/kiln"
			if wantTold(t, h.openPackage(test.request), want); h.pagesAsked() != test.pages {
				t.Errorf("%s did not take %d pages", test.request.Name, test.pages)
			}
		}
		request := bump("plain", "plain", "1.0.0", "2.0.0")
		request.Repository = h.site + "/acme/kiln"
		h.fetchPackage(request)
		wantOnly(t, h.loadPackage(request).Problems, reading.ErrNoOwnNotes)
		if kept := h.Kept(); len(kept) > 0 {
			t.Errorf("packages are listed as sources: %v", kept)
		}
	})
}

func TestPagingStopsOnceTheOldVersionIsPassed(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: numbered(450)})
	loaded := h.openPackage(bump("kiln", "", "1.300.0", "1.449.0"))
	if len(loaded.Library.Releases) != 200 || len(loaded.Problems) != 1 || !strings.Contains(loaded.Problems[0].Error(), "before v1.300.0") {
		t.Errorf("%d releases, %v", len(loaded.Library.Releases), loaded.Problems)
	}
	h.Requests()
	if loaded = h.openPackage(bump("kiln", "", "1.10.0", "1.449.0")); len(loaded.Library.Releases) != 450 || len(loaded.Problems) > 0 || h.pagesSent() != 3 {
		t.Errorf("further back: %d releases, %v", len(loaded.Library.Releases), loaded.Problems)
	}
}

func TestALatePatchOfTheOldLineDoesNotStopThePaging(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	releases := []hostedRelease{{Tag: "v2.1.0"}}
	for patch := 120; patch > 0; patch-- {
		releases = append(releases, hostedRelease{Tag: fmt.Sprintf("v1.0.%d", patch)})
	}
	h.Set("acme/kiln", hostedRepository{Releases: append(releases, hostedRelease{Tag: "v2.0.0", Body: "- Breaks"})})
	if got := told(h.openPackage(bump("kiln", "", "1.0.120", "2.1.0"))); !strings.Contains(got, "2.0.0: Breaks") {
		t.Errorf("got %.80s", got)
	}
}

func TestPackagesShareRequestsAndARateLimit(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	var releases []hostedRelease
	for tag := range strings.FieldsSeq("a@2.0.0 b@2.0.0 a@1.0.0 b@1.0.0") {
		releases = append(releases, hostedRelease{Tag: tag, Body: "- Lids"})
	}
	h.Set("acme/kiln", hostedRepository{Releases: releases})
	requests := []PackageRequest{bump("a", "", "1.0.0", "2.0.0"), {Repository: "acme/one"}, {Repository: "acme/two"}, bump("b", "", "1.0.0", "2.0.0"), {Repository: h.URL + "/acme/kiln"}}
	h.LimitAfter(2)
	problems := h.FetchPackages(t.Context(), requests, nil)
	limited := func(i int) bool { return len(problems[i]) == 1 && web.IsRateLimit(problems[i][0]) }
	if asked := h.Requests(); len(asked) != 3 || len(slices.Concat(problems[0], problems[3])) > 0 || !limited(1) || !limited(2) {
		t.Errorf("%v gave %v", asked, problems)
	}
	wantOnly(t, problems[4], ErrNoForge)
}

func TestAPackageNeverGetsASiblingsNotes(t *testing.T) {
	h := newHost(t, hosting.GitHub, true)
	h.Set("acme/kiln", hostedRepository{Releases: []hostedRelease{{Tag: "core@2.0.0", Body: "- Core"}}})
	loaded := h.openPackage(bump("cli", "", "1.0.0", "2.0.0"))
	if wantOnly(t, loaded.Problems, reading.ErrNoOwnNotes); len(loaded.Library.Releases) > 0 {
		t.Errorf("got %s", told(loaded))
	}
}
