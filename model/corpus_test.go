package model_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/model/upgrade"
)

// These tests read Kubernetes' real changelogs, 1.2 to 1.28, from $CHANGELENS_CORPUS/kubernetes.
func kubernetes(t *testing.T) *model.Library {
	corpus := os.Getenv("CHANGELENS_CORPUS")
	if corpus == "" {
		t.Skip("CHANGELENS_CORPUS is not set")
	}
	loaded, err := source.NewLoader().Load(t.Context(), source.Of(filepath.Join(corpus, "kubernetes")), nil)
	if err != nil || len(loaded.Problems) > 0 {
		t.Fatal(err, loaded)
	}
	return loaded.Library
}

func TestCorpusBackportsAndPlans(t *testing.T) {
	library := kubernetes(t)
	index := search.NewIndex(library)
	var shipped []string
	for _, shipment := range index.Find(search.Parse("#119159"))[0].Change.Shipments() {
		shipped = append(shipped, shipment.Note.Release.Name()+shipment.Note.PRs[0].String())
	}
	if want := []string{"1.28.0#119159", "1.27.4#119160", "1.26.7#119163", "1.25.12#119164", "1.24.16#119165"}; !slices.Equal(shipped, want) {
		t.Errorf("shipped in %v", shipped)
	}
	if plan, err := upgrade.Make(upgrade.Request{Library: library, From: "1.24.16", To: "1.25.0"}); err != nil || plan.Recommended.Name() != "1.25.12" {
		t.Errorf("got %v", err)
	}
	// Its backport to 1.22 has a credit with no links.
	plan, err := upgrade.Make(upgrade.Request{Library: library, From: "1.22.15", To: "1.23.5"})
	backported := index.Find(search.Parse("#104551"))[0].Change
	if err != nil || !slices.ContainsFunc(plan.AlreadyHave, func(e upgrade.Entry) bool { return e.Note.Change == backported }) {
		t.Errorf("#104551 is not among the changes that 1.22.15 has: %v", err)
	}
}

func TestCorpusLosesNoLineOfProse(t *testing.T) {
	var (
		heading  = regexp.MustCompile(`^(#{1,6}) +(v\d\S+)?`)
		credit   = regexp.MustCompile(`(?:\(\[?#\d+|Courtesy of SIG).*`)
		unseen   = regexp.MustCompile("^\\s*(```.*|\\[[^\\]]+\\]:\\s.*|([-*+]\\s+)*\\d+[.)]\\s)|\\]\\((?:[^()]|\\([^()]*\\))*\\)|</?(code|strong|td|tr|table|br|p|b|em)\\s*/?>|<!--.*|&\\w+;")
		notNotes = regexp.MustCompile(`Nothing has changed|following vulnerabilities|\]\(.*#v\d+`)
		marks    = regexp.MustCompile(`[^a-z0-9]+`)
	)
	squash := func(text string) string { return marks.ReplaceAllString(strings.ToLower(text), "") }
	said, files := map[string]string{}, map[string]bool{}
	for _, release := range kubernetes(t).Releases {
		var words strings.Builder
		for _, note := range release.Notes {
			words.WriteString(note.Title + note.Text)
		}
		said[release.Version.Label()], files[release.File.Name] = squash(words.String()), true
	}
	var lost []string
	lines := 0
	for name := range files {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		release, downloads := "", false
		for line := range strings.Lines(string(content)) {
			if match := heading.FindStringSubmatch(line); match != nil {
				if match[1] == "#" && match[2] != "" {
					release = match[2]
				}
				downloads = len(match[1]) > 2 && downloads || strings.Contains(line, "Downloads for") || strings.Contains(line, "Previous Releases")
				continue
			}
			if text := squash(unseen.ReplaceAllString(credit.ReplaceAllString(line, ""), "")); release != "" && !downloads && len(text) >= 25 && !notNotes.MatchString(line) {
				if lines++; !strings.Contains(said[release], text) {
					lost = append(lost, release+" "+line)
				}
			}
		}
	}
	t.Logf("%d of %d lines are not found", len(lost), lines)
	if lines < 20_000 || len(lost) > lines/200 {
		t.Errorf("such as:\n%s", strings.Join(lost[:min(len(lost), 20)], ""))
	}
}
