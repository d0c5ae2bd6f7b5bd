package source

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/source/internal/reading"
)

func remoteConfig(address string) string {
	return "[core]\n\tbare = false\n[remote \"origin\"]\n\turl = " + address + " ; a comment\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n"
}

func TestWhereNumbersLinkTo(t *testing.T) {
	const app, kiln = "https://github.com/me/app", "https://github.com/acme/kiln"
	linked := small + "\n[1.0.0]: " + kiln + "/releases/tag/v1.0.0\n"
	type files = map[string]string
	for name, c := range map[string]struct {
		files        files
		opened, want string
	}{
		"a package of the checkout": {files{"packages/a/CHANGELOG.md": small, "packages/a/package.json": `{"name": "a"}`}, "packages/a", app},
		"the manifest first":        {files{"docs/changelog.md": small, "go.mod": "module github.com/acme/kiln"}, "docs/changelog.md", kiln},
		"the remote before links":   {files{"CHANGELOG.md": linked}, ".", app},
		"a fork":                    {files{"CHANGELOG.md": linked, ".git/config": remoteConfig("git@github.com:me/kiln")}, ".", kiln},
		"a copy among my notes":     {files{"reading/kiln.md": linked}, "reading/kiln.md", kiln},
		"node_modules":              {files{"node_modules/@acme/kiln/CHANGELOG.md": small}, "node_modules/@acme/kiln", ""},
		"vendor":                    {files{"vendor/github.com/acme/kiln/CHANGELOG.md": small}, "vendor/github.com/acme/kiln", kiln},
		"a module cache":            {files{"mod/example.org/kiln@v1.0.0/CHANGELOG.md": small}, "mod/example.org/kiln@v1.0.0", ""},
		"a module with no go.mod":   {files{"mod/github.com/!acme/kiln@v1.0.0/CHANGELOG.md": small}, "mod/github.com/!acme/kiln@v1.0.0", "https://github.com/Acme/kiln"},
		"site-packages": {files{
			"env/site-packages/kiln/CHANGELOG.md": small, "env/site-packages/kiln-1.0.dist-info/METADATA": "Name: kiln\nHome-page: " + kiln,
		}, "env/site-packages/kiln", kiln},
		"a worktree": {files{
			"wt/CHANGELOG.md": small, "wt/.git": "gitdir: ../main/.git/worktrees/wt\n",
			"main/.git/worktrees/wt/commondir": "../..\n", "main/.git/config": remoteConfig(kiln + ".git"),
		}, "wt", kiln},
		"a submodule": {files{
			"vendor/kiln/CHANGELOG.md": small, "vendor/kiln/.git": "gitdir: ../../.git/modules/kiln\r\n", ".git/modules/kiln/config": remoteConfig(kiln),
		}, "vendor/kiln", kiln},
		"a checkout with no remote": {files{"inner/CHANGELOG.md": small, "inner/.git/config": "[core]\n"}, "inner", ""},
		"a shortened address": {files{
			"CHANGELOG.md": small, ".git/config": "\ufeff" + remoteConfig(`"hub:kiln"`) + "[url \"https://github.com/acme/\"]\n\tinsteadOf = hub:\n",
		}, ".", kiln},
	} {
		if c.files[".git/config"] == "" {
			c.files[".git/config"] = remoteConfig(app)
		}
		loaded := load(t, &Loader{}, Location(filepath.Join(folderOf(t, c.files), c.opened)))
		if got := loaded.Library.Notes[0].PRs[0].Repository(); got != c.want || loaded.RepositoryUnknown != (c.want == "") {
			t.Errorf("%s: got %q, unknown %t", name, got, loaded.RepositoryUnknown)
		}
	}
}

func TestDebianBugsAskForNoRepository(t *testing.T) {
	const text = "kiln (1.0-1) unstable; urgency=low\n\n  * Mend the lid. See #123456.\n\n -- Ann <ann@example.org>  Mon, 01 Jan 2024 10:00:00 +0100\n"
	loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{"debian/changelog": text})))
	if prs := loaded.Library.Notes[0].PRs; len(prs) != 1 || prs[0].URL != "" || loaded.RepositoryUnknown {
		t.Errorf("got %v, unknown %t", prs, loaded.RepositoryUnknown)
	}
}

func TestANamedRepositoryWins(t *testing.T) {
	folder := Of(folderOf(t, map[string]string{"CHANGELOG.md": small, "package.json": `{"repository": "old/kiln"}`}))
	loaded, err := (&Loader{}).Load(t.Context(), folder, &LoadOptions{Repository: "acme/gitlab-kiln"})
	check(t, err)
	if got := loaded.Library.Notes[0].PRs[0].URL; got != "https://github.com/acme/gitlab-kiln/pull/7" {
		t.Errorf("got %s", got)
	}
	if _, err := (&Loader{}).Load(t.Context(), folder, &LoadOptions{Repository: "kiln"}); !errors.Is(err, ErrNotRepository) {
		t.Errorf("got %v", err)
	}
}

func TestAnInstalledCopyIsNamedAfterItsPackage(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"kiln/v2@v2.7.1/go.mod": "module example.org/kiln/v2", "node_modules/@acme/lid/package.json": `{"name": "@acme/lid"}`,
	})
	for below, want := range map[string]string{
		"kiln/v2@v2.7.1": "example.org/kiln/v2", "kiln/v2@v2.7.1/NEWS.md": "example.org/kiln/v2/NEWS.md", "node_modules/@acme/lid": "@acme/lid",
	} {
		if got := Location(filepath.Join(folder, below)).Name(); got != want {
			t.Errorf("%s is named %s", below, got)
		}
	}
}

func TestWhatAFolderGives(t *testing.T) {
	const two, other = "## 2.0.0\n\n- Two\n", "## 1.0.0\n\n- Another\n"
	type files = map[string]string
	for name, c := range map[string]struct {
		files    files
		opened   []string
		want     string
		problems int
	}{
		"a pointer to the manual":   {files{"CHANGELOG.rst": "The changelog has moved to doc/en/changelog.rst.", "doc/en/changelog.md": small}, nil, "1.0.0", 0},
		"a pointer beside a folder": {files{"CHANGES": "Please see docs/releases/.", "docs/releases/2.0.0.md": two}, nil, "2.0.0", 0},
		"RELEASE.md as notes":       {files{"RELEASE.md": "## 3.0.0\n- Three\n" + two + small}, nil, "3.0.0 2.0.0 1.0.0", 0},
		"RELEASE.md as a how-to":    {files{"RELEASE.md": "# Releasing\n\n- Tag it\n"}, nil, "", 1},
		"the only package":          {files{"lib/core/CHANGELOG.md": small}, nil, "1.0.0", 1},
		"two products in a folder":  {files{"CHANGELOG-lid.md": small, "CHANGELOG-vent.md": other}, nil, "lid@1.0.0 vent@1.0.0", 0},
		"a copy in a folder":        {files{"CHANGELOG.md": small, "CHANGELOG copy.md": small}, nil, "1.0.0", 0},
		"two projects together": {files{
			"a/CHANGELOG.md": small, "a/package.json": `{"name": "lid"}`, "b/CHANGELOG.md": other, "b/go.mod": "module example.org/vent/v2",
		}, []string{"a", "b/CHANGELOG.md"}, "lid@1.0.0 vent@1.0.0", 0},
		"two versions of a module": {files{
			"a/CHANGELOG.md": small, "a/go.mod": "module example.org/vent", "b/CHANGELOG.md": two + small, "b/go.mod": "module example.org/vent/v2",
		}, []string{"a", "b"}, "2.0.0 1.0.0", 0},
		"a project and its site": {files{
			"CHANGELOG.md": small, "package.json": `{"name": "lid"}`, "docs/old.md": two, "docs/package.json": `{"name": "site"}`,
		}, []string{".", "docs/old.md"}, "2.0.0 1.0.0", 0},
	} {
		folder := folderOf(t, c.files)
		var opened Source
		for _, below := range c.opened {
			opened = append(opened, Location(filepath.Join(folder, below)))
		}
		if opened == nil {
			opened = Of(folder)
		}
		if loaded := load(t, &Loader{}, opened...); namesOf(loaded) != c.want || len(loaded.Problems) != c.problems {
			t.Errorf("%s: got %q and %v", name, namesOf(loaded), loaded.Problems)
		}
	}
}

func TestAMonorepoOffersItsPackages(t *testing.T) {
	loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{
		"packages/a/CHANGELOG.md": small, "packages/a/package.json": `{"name": "lid"}`, "packages/b/CHANGELOG.md": "## 3.0.0\n- B", "node_modules/c/CHANGELOG.md": small,
	})))
	var choice *PackagesError
	if len(loaded.Problems) != 1 || !errors.As(loaded.Problems[0], &choice) || len(loaded.Packages) != 2 || loaded.Packages[0].Name != "lid" {
		t.Fatalf("got %v and %v", loaded.Problems, loaded.Packages)
	}
	if got := namesOf(load(t, &Loader{}, loaded.Packages[1].Location)); got != "3.0.0" {
		t.Errorf("the second package has %s", got)
	}
}

func TestAnUnreadableFolderDoesNotHideTheRest(t *testing.T) {
	folder := folderOf(t, map[string]string{"changelogs/2.0.0.md": "- Two", "docs/releases/1.0.0.md": small})
	locked := filepath.Join(folder, "changelogs")
	check(t, os.Chmod(locked, 0))
	t.Cleanup(func() { check(t, os.Chmod(locked, 0o700)) })
	if _, err := os.ReadDir(locked); err == nil {
		t.Skip("this user can read any folder")
	}
	loaded := load(t, &Loader{}, Location(folder))
	if namesOf(loaded) != "1.0.0" || len(loaded.Problems) != 1 || !errors.Is(loaded.Problems[0], os.ErrPermission) {
		t.Errorf("got %q and %v", namesOf(loaded), loaded.Problems)
	}
}

func TestGzippedFiles(t *testing.T) {
	pack := func(text string) string {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, err := writer.Write([]byte(text))
		check(t, errors.Join(err, writer.Close()))
		return packed.String()
	}
	loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{
		"CHANGELOG-1.md.gz": pack(small), "CHANGELOG-2.md.gz": pack(small)[:20], "CHANGELOG-3.md.gz": strings.Repeat(pack(strings.Repeat("a", 1<<20)), 65),
	})))
	if namesOf(loaded) != "1.0.0" || len(loaded.Problems) != 2 || !strings.Contains(loaded.Problems[0].Error(), "2.md.gz: it cannot be unpacked") ||
		!errors.Is(loaded.Problems[1], reading.ErrTooLarge) {
		t.Errorf("got %q and %v", namesOf(loaded), loaded.Problems)
	}
}
