package source

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/internal/forgetest"
)

func runGit(t *testing.T, folder, input string, args ...string) {
	t.Helper()
	command := exec.Command("git", append([]string{"-C", folder}, args...)...)
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("git %v: %v: %s", args, err, output)
	}
}

// checkoutOf makes a checkout called works, with files that are not committed and steps as forgetest.History takes them.
func checkoutOf(t *testing.T, files map[string]string, steps ...string) string {
	t.Helper()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	inside := map[string]string{"works/README": ""}
	for name, content := range files {
		inside["works/"+name] = content
	}
	folder := filepath.Join(folderOf(t, inside), "works")
	var stream strings.Builder
	for n, c := range forgetest.History(steps...) {
		fmt.Fprintf(&stream, "commit refs/heads/main\nmark :%d\n", n+1)
		fmt.Fprintf(&stream, "committer Potter <potter@example.org> %d +0000\n", 1_704_100_000+n*24*60*60)
		fmt.Fprintf(&stream, "data %d\n%s\n", len(c.Message), c.Message)
		fmt.Fprintf(&stream, "M 100644 inline %s\ndata <<END\n%d\nEND\n\n", cmp.Or(c.Path, "main.c"), n)
		for _, tag := range c.Tags {
			fmt.Fprintf(&stream, "reset refs/tags/%s\nfrom :%d\n\n", tag, n+1)
		}
	}
	runGit(t, folder, "", "init", "--quiet", "--initial-branch=main")
	runGit(t, folder, stream.String(), "fast-import", "--quiet")
	return folder
}

func loadFor(t *testing.T, name string, folder string) *Loaded {
	t.Helper()
	loaded, err := (&Loader{}).Load(t.Context(), Of(folder), &LoadOptions{Package: name})
	check(t, err)
	return loaded
}

// undated gives each release with its notes.
func undated(loaded *Loaded) string {
	var lines []string
	for _, release := range loaded.Library.Releases {
		line := release.Name()
		for _, note := range release.Notes {
			line += ": " + note.Text
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

func TestACheckoutWithTagsOpensFromItsCommits(t *testing.T) {
	folder := checkoutOf(t, nil, "The first kiln", "v1.0.0", "Fix the lid (#7)", "A new glaze")
	runGit(t, folder, "", "remote", "add", "origin", "git@github.com:acme/kiln.git")
	runGit(t, folder, "", "-c", "user.name=P", "-c", "user.email=p@example.org", "tag", "-m", "Out", "1.1.0", "main~1")
	loaded := load(t, &Loader{}, Location(folder))
	if got := undated(loaded); got != "Unreleased: A new glaze; 1.1.0: Fix the lid; 1.0.0: The first kiln" {
		t.Fatalf("got %s, %v", got, loaded.Problems)
	}
	release := loaded.Library.Releases[1]
	note := release.Notes[0]
	if release.Tag != "1.1.0" || note.Origin != model.FromCommits || !note.Kinds.Has(model.Bug) {
		t.Errorf("got %+v in %+v", note, release)
	}
	if note.PRs[0].URL != "https://github.com/acme/kiln/pull/7" || loaded.Library.Releases[2].Day() != "2024-01-01" {
		t.Errorf("got %v on %s", note.PRs, loaded.Library.Releases[2].Day())
	}
}

func TestCommitsFillOnlyWhatAChangelogLeavesUntold(t *testing.T) {
	steps := []string{"The lids", "v1.0.0", "The vents", "v1.1.0", "The cones", "v1.2.0-rc.1", "A fix", "v1.2.0", "Not out"}
	const newest, oldest = "## 1.2.0\n- Told\n", "## 1.0.0\n- Told\n"
	for changelog, want := range map[string]string{
		newest + "## 1.1.0\n- Told\n" + oldest:             "1.2.0: Told; 1.1.0: Told; 1.0.0: Told",
		newest + oldest:                                    "1.2.0: Told; 1.1.0: The vents; 1.0.0: Told",
		newest + "## 1.1.0\n" + oldest:                     "1.2.0: Told; 1.1.0: The vents; 1.0.0: Told",
		oldest:                                             "1.2.0: A fix; 1.2.0-rc.1: The cones; 1.1.0: The vents; 1.0.0: Told",
		"## 7.0.0\n- Numbered otherwise":                   "7.0.0: Numbered otherwise",
		newest + "## 1.1.0\nSee the blog post.\n" + oldest: "1.2.0: Told; 1.1.0: The vents; 1.0.0: Told",
	} {
		loaded := load(t, &Loader{}, Location(checkoutOf(t, map[string]string{"CHANGELOG.md": changelog}, steps...)))
		if got := undated(loaded); got != want || len(loaded.Problems) > 0 {
			t.Errorf("got  %s\nwant %s\n%v", got, want, loaded.Problems)
		}
	}
}

func TestAShallowCloneSaysWhichMovesItHides(t *testing.T) {
	folder := checkoutOf(t, nil, "The lids", "v1.0.0", "The vents", "A fix", "v1.1.0", "The cones", "v1.2.0")
	runGit(t, folder, "", "clone", "--quiet", "--depth=2", "file://"+filepath.ToSlash(folder), "../cut")
	problems := load(t, &Loader{}, Location(filepath.Join(folder, "../cut"))).Problems
	if len(problems) != 1 || !problems[0].LacksNotes() || !strings.Contains(problems[0].Error(), "--unshallow") {
		t.Fatalf("got %v", problems)
	}
	if !concerns(problems[0], "1.0.0", "1.1.0") || concerns(problems[0], "1.1.0", "1.2.0") {
		t.Error("it is told for the wrong moves")
	}
}

func TestInACheckoutAPackageGetsItsOwnNotesOnly(t *testing.T) {
	type files = map[string]string
	prefixed := []string{
		"The lid @packages/lid/a", "lid@1.0.0", "The vent @packages/vent/a", "vent@1.0.0",
		"Open wider @packages/vent/a", "Stay shut @packages/lid/a", "lid@1.1.0", "vent@2.0.0",
	}
	plain := []string{"The lid @packages/lid/a", "v1.0.0", "Open wider @vent/a", "Stay shut @packages/lid/a", "v1.1.0"}
	lid := func(version string) string { return `{"name": "@acme/lid", "version": "` + version + `"}` }
	const manifest, root = "packages/lid/package.json", "## 1.1.0\n- Root\n## 1.0.0\n- Root"
	const own = "1.1.0: Stay shut; 1.0.0: The lid"
	for name, c := range map[string]struct {
		files               files
		steps               []string
		opened, asked, want string
	}{
		"by its tags":         {nil, prefixed, "", "lid", own},
		"by its folder":       {files{manifest: lid("1.1.0")}, prefixed, "packages/lid", "", own},
		"beside the root's":   {files{manifest: lid("3.0.0"), "CHANGELOG.md": root}, prefixed, "", "@acme/lid", own},
		"its own changelog":   {files{manifest: lid("1.0.0"), "packages/lid/NEWS.md": small, "NEWS": root}, plain[:1], "", "@acme/lid", "1.0.0: Café opens"},
		"in step by tags":     {files{manifest: lid("1.1.0")}, plain, "", "@acme/lid", own},
		"in step by notes":    {files{manifest: lid("1.1.0"), "NEWS.md": root}, plain, "", "@acme/lid", "1.1.0: Root; 1.0.0: Root"},
		"not in step":         {files{manifest: lid("1.0.0"), "NEWS.md": root}, plain, "", "@acme/lid", ""},
		"only a sibling's":    {files{manifest: lid("1.0.0"), "packages/lid/NEWS.md": small}, prefixed[:2], "", "cone", ""},
		"an installed copy":   {files{"node_modules/lid/package.json": lid("1.1.0")}, plain, "node_modules/lid", "", ""},
		"a plain folder":      {files{"src/main.c": ""}, plain, "src", "", ""},
		"a tool in a project": {files{"tool/NEWS.md": "## 7.0.0\n- Tool"}, plain[:2], "", "", "1.0.0: The lid"},
		"all together": {nil, prefixed, "", "",
			"vent@2.0.0: Open wider; lid@1.1.0: Stay shut; vent@1.0.0: The vent; lid@1.0.0: The lid"},
	} {
		loaded := loadFor(t, c.asked, filepath.Join(checkoutOf(t, c.files, c.steps...), c.opened))
		if got := undated(loaded); got != c.want || Failed(loaded.Problems) != (c.want == "") {
			t.Errorf("%s: got %s, %v", name, got, loaded.Problems)
		}
	}
}

func TestWithoutGitOnlyACheckoutWithNoChangelogComplains(t *testing.T) {
	bare := checkoutOf(t, nil, "The lids", "v1.0.0")
	told := checkoutOf(t, map[string]string{"NEWS.md": small}, "The lids", "v1.0.0")
	t.Setenv("PATH", "")
	if problems := load(t, &Loader{}, Location(bare)).Problems; !strings.Contains(fmt.Sprint(problems), "git is not") {
		t.Errorf("got %v", problems)
	}
	wantTold(t, load(t, &Loader{}, Location(told)), "1.0.0: Café opens")
}
