package parse_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
	"changelens/model/source"
)

var update = flag.Bool("update", false, "rewrite the expected readings; check the diff before you keep it")

// caseFiles gives the changelogs in testdata/cases, which has a folder for each format. Each has its expected reading beside it.
func caseFiles(t testing.TB) map[string]string {
	t.Helper()
	names, err := filepath.Glob(filepath.Join("..", "..", "testdata", "cases", "*", "*"))
	if err != nil || len(names) == 0 {
		t.Fatal("no cases", err)
	}
	files := map[string]string{}
	for _, name := range names {
		if filepath.Ext(name) == ".want" {
			continue
		}
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(content)
	}
	return files
}

func describe(releases []*model.Release) string {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" && value != "[]" && value != "<nil>" && value != "false" {
			fmt.Fprintf(&out, "    %s: %s\n", name, strings.ReplaceAll(value, "\n", "\n      "))
		}
	}
	for _, release := range fold.Library(releases).Releases {
		fmt.Fprintln(&out, strings.TrimSpace(release.Name()+" "+release.Day()))
		field("title", release.Title)
		field("yanked", fmt.Sprint(release.Yanked))
		field("pending", fmt.Sprint(release.Pending))
		for _, doubt := range release.Doubts {
			field("doubt", fmt.Sprintf("line %d: %s", doubt.Line, doubt.Cause))
		}
		for _, note := range release.Notes {
			var kinds, prs []string
			for kind := range note.Kinds.All() {
				kinds = append(kinds, kind.String())
			}
			for _, pr := range note.PRs {
				prs = append(prs, strings.TrimSpace(pr.String()+" "+pr.URL))
			}
			fmt.Fprintf(&out, "  line %d: %s\n", note.Line, strings.Join(kinds, ", "))
			field("title", note.Title)
			field("text", note.Text)
			field("prs", strings.Join(prs, ", "))
			field("authors", strings.Join(note.Authors, ", "))
			field("sigs", strings.Join(note.SIGs, ", "))
			field("areas", strings.Join(note.Areas, ", "))
			field("links", fmt.Sprint(note.Links))
			field("bump", fmt.Sprint(note.Bump))
			if note.Advisory != nil {
				field("advisory", fmt.Sprint(note.Advisory.ID, " ", note.Advisory.Rating, " ", note.Advisory.FixedIn))
			}
		}
	}
	return out.String()
}

func TestCases(t *testing.T) {
	for name, text := range caseFiles(t) {
		t.Run(filepath.Base(filepath.Dir(name))+"/"+filepath.Base(name), func(t *testing.T) {
			releases, err := parse.Read(model.File{Name: name}, text)
			if err != nil {
				t.Fatal(err)
			}
			got, wantFile := describe(releases), strings.TrimSuffix(name, filepath.Ext(name))+".want"
			if *update {
				err = os.WriteFile(wantFile, []byte(got), 0o600)
			}
			want, readErr := os.ReadFile(wantFile)
			if err != nil || readErr != nil {
				t.Fatal(err, readErr)
			}
			if diff := cmp.Diff(string(want), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	for name, text := range caseFiles(t) {
		read := func(clean, saved string) string {
			releases, err := parse.Read(model.File{Name: name}, strings.ReplaceAll(text, clean, saved))
			if err != nil {
				t.Fatal(name, err)
			}
			return describe(releases)
		}
		for _, form := range []struct{ clean, saved string }{
			{"\n", "\r\n"}, {"\n", "\r"}, {"\n", " \t\n"}, {" ", "\u00a0"}, {"\n", "\n\ufeff"}, {"\n", "\x1b[0m\n\x1b[1;32m"},
		} {
			if diff := cmp.Diff(read(form.clean, form.clean), read(form.clean, form.saved)); diff != "" {
				t.Errorf("%s with %q: %s", name, form.saved, diff)
			}
		}
	}
}

func TestRefusalsNameTheLineAndTheLimit(t *testing.T) {
	var deep strings.Builder
	for depth := range 70 {
		deep.WriteString(strings.Repeat("  ", depth) + "- item\n")
	}
	for want, text := range map[string]string{
		"line 2: the line is longer than the limit of 64 KB":     "## 1.0.0\n- " + strings.Repeat("x", 70_000),
		"line 66: lists nest deeper than the limit of 64 levels": "## 1.0.0\n" + deep.String(),
		"the limit of 1,000,000 lines":                           strings.Repeat("\n", 1_000_002),
		"no releases and no notes":                               "<!-- only a comment -->",
	} {
		if _, err := parse.Read(model.File{}, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDataThatIsNoChangelogSaysWhy(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"changelog.yml", "on: push\njobs: {}\n", "it is YAML, but lists no releases"},
		{"changelog.yml", "a:\n\t- b\n", "the YAML is broken: line 2"},
		{"changelog.toml", "a = 1\nb = [\n", "the TOML is broken: line 2"},
		{"changes.xml", "<document>\n<action></document>", "the XML is broken: line 2"},
		{"a.metainfo.xml", "<component/>", "it is XML, but has no <release"},
		{".changeset/a.md", "---\n- kettle\n---\nA lid\n", "line 1: a changeset opens with"},
	} {
		if _, err := parse.Read(model.File{Name: c.name}, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func libraryOf(t *testing.T, namesAndTexts ...string) *model.Library {
	t.Helper()
	var all []*model.Release
	for file := range slices.Chunk(namesAndTexts, 2) {
		releases, err := parse.Read(model.File{Name: file[0]}, file[1])
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, releases...)
	}
	return fold.Library(all)
}

func TestAnArchiveIsPartOfOneHistory(t *testing.T) {
	library := libraryOf(t,
		"CHANGELOG.md", "## 1.3.0\n- A lid\n",
		"CHANGELOG-1.2.md", "## 1.2.1\n- A drip\n## 1.2.0\n- A spout\n")
	if library.Branched {
		t.Error("1.2.1 would be left out of a plan to 1.3.0")
	}
}

func TestAStubGivesWayToItsRelease(t *testing.T) {
	library := libraryOf(t,
		"CHANGELOG.md", "## 1.2.0\nMoved to [the older notes](old.md).\n",
		"old.md", "## 1.2.0\n- A spout\n")
	if release := library.Releases[0]; release.File.Name != "old.md" || release.Page().Markdown() != "- A spout\n" {
		t.Errorf("%s has %q", release.File.Name, release.Page().Markdown())
	}
}

func TestACopyInOtherMarkupAddsOnlyWhatIsNew(t *testing.T) {
	library := libraryOf(t,
		"CHANGES.md", "## 1.2.0\n- The lid of the large kettle closes, see [the manual](https://example.org)\n",
		"CHANGES.rst", "1.2.0\n=====\n\n- The lid of the large kettle closes, see :doc:`lids`\n- A spout\n")
	if len(library.Notes) != 2 || library.Releases[0].Notes[1].Text != "A spout" {
		t.Error(describe(library.Releases))
	}
}

func TestBrokenJSONNamesItsLine(t *testing.T) {
	_, err := parse.Read(model.File{Name: "release-notes-1.0.0.json"}, "{\n\"1\": {\n\"text\": oops}}")
	if err == nil || !strings.Contains(err.Error(), "line 2: the JSON is broken here or just below") {
		t.Errorf("got %v", err)
	}
}

func TestABodyIsOneRelease(t *testing.T) {
	version, _ := model.ParseVersion("2.0.0")
	day := time.Date(2024, 3, 5, 0, 0, 0, 0, time.UTC)
	for body, want := range map[string]string{
		"": "2.0.0 2024-03-05\n",
		"# v2.0.0 (2020-01-01)\n- Pours\n## 1.9.0\n- Boils\n## New Contributors\n* @ex made their first contribution in #3\n\n" +
			"**Full Changelog**: https://example.com/compare": "2.0.0 2024-03-05\n  line 2: other\n    text: Pours\n  line 4: other\n    text: Boils\n",
	} {
		release, err := parse.Body(model.File{}, body, parse.BodyOptions{Version: version, Date: day})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, describe([]*model.Release{release})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestCheckCountsVersions(t *testing.T) {
	for text, want := range map[string]int{"## Unreleased\n## 1.1.0\n- b\n## 1.0.0\n- a": 2, "Please sign in.": 0} {
		if got, err := parse.Check(model.File{}, text); got != want || err != nil {
			t.Errorf("%q gives %d, %v", text, got, err)
		}
	}
}

func TestOnlyAFileALineMeansBranches(t *testing.T) {
	for want, files := range map[bool][]string{
		true:  {"## 1.2.1\n- b\n## 1.2.0\n- a", "## 1.3.0\n- c"},
		false: {"## 1.2.0\n- a\n## 1.2.0-rc.1\n- a", "## 1.2.1\n- b", "## 1.3.0\n- c"},
	} {
		var all []*model.Release
		for _, text := range files {
			releases, err := parse.Read(model.File{}, text)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, releases...)
		}
		if fold.Library(all).Branched != want {
			t.Errorf("%q: want %v", files, want)
		}
	}
}

func TestCorpusDrawsNoDoubt(t *testing.T) {
	corpus := os.Getenv("CHANGELENS_CORPUS")
	if corpus == "" {
		t.Skip("CHANGELENS_CORPUS is not set")
	}
	for _, pattern := range []string{"kubernetes", "kubernetes-drafts", "dialects/*.md", "projects/*"} {
		names, _ := filepath.Glob(filepath.Join(corpus, pattern))
		if len(names) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, name := range names {
			if extension := filepath.Ext(name); extension == ".json" || extension == ".tsv" {
				continue
			}
			loaded, err := source.NewLoader().Load(t.Context(), source.Of(name), nil)
			if err != nil || len(loaded.Problems) > 0 {
				t.Errorf("%s: %v %v", name, err, loaded.Problems)
			}
		}
	}
}

func TestSinceADayKeepsTheNumbersThatFollowedIt(t *testing.T) {
	day, _ := model.ParseVersion("20160702")
	const text = "## 1.1.0\n- A spout\n## 1.0.0\n- A lid\n## 20160702\n- A pot\n"
	releases, err := parse.Read(model.File{Name: "CHANGELOG.md"}, text, parse.Since(day))
	if err != nil {
		t.Fatal(err)
	}
	if len(releases[0].Notes) != 1 {
		t.Error("the newest release was read without its notes")
	}
	placed := releases[2].Version
	if placed.Compare(releases[1].Version) >= 0 || placed.Compare(day) != 0 || placed.Canonical() != day.Canonical() {
		t.Error("the day must come before 1.0.0, and still be the version that a user names or has marked")
	}
}
