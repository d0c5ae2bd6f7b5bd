package report

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"changelens/model/report/internal/sarif"
	"changelens/model/review"
)

// reviewedCheckout has four updates in a folder of a checkout. Its code uses what kiln removes.
func reviewedCheckout(t *testing.T, policy string) *review.Review {
	root := t.TempDir()
	t.Setenv("HOME", t.TempDir())
	put := func(name, text string) {
		name = filepath.Join(root, "web", name)
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(text), 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	const lock = `{"lockfileVersion": 3, "packages": {
		"": {"dependencies": {"kiln": "*", "cone": "*", "clay": "*", "lid": "*"}},
		"node_modules/kiln": {"version": "#"}, "node_modules/cone": {"version": "#"},
		"node_modules/clay": {"version": "#"}, "node_modules/lid": {"version": "#"}}}`
	put("package-lock.json", strings.ReplaceAll(lock, "#", "1.0.0"))
	for _, command := range []string{"init -q", "add .", "-c user.name=Test -c user.email=test@example.org commit -qm One"} {
		if out, err := exec.Command("git", append([]string{"-C", root}, strings.Fields(command)...)...).CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", command, out)
		}
	}
	put("package-lock.json", strings.ReplaceAll(lock, "#", "1.1.0"))
	for name, notes := range map[string]string{
		"kiln": "### Removed\n\n- Removed `heatUp()`, so `[run](x)` and {0} stay text" +
			"\n\n### Documentation\n\n- A picture of `heatUp()`",
		"cone": "### Breaking changes\n\n- Tips point up",
		"clay": "### Fixed\n\n- Less grit",
	} {
		put("node_modules/"+name+"/package.json", `{"version": "1.1.0", "repository": "acme/`+name+`"}`)
		put("node_modules/"+name+"/CHANGELOG.md", "## 1.1.0\n\n"+notes+"\n\n## 1.0.0\n\n- First\n")
	}
	put("my #1 oven.js", "import kiln from 'kiln'\n\nkiln.heatUp(9)\n")
	put(".changelens.toml", policy)
	r, err := review.Compare(t.Context(), review.Input{Paths: []string{filepath.Join(root, "web")}})
	if err == nil {
		r, err = r.Read(t.Context(), review.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAReviewLeadsWithWhatAffectsTheReader(t *testing.T) {
	r := reviewedCheckout(t, "")
	order := regexp.MustCompile(`(?s)Of 4 updates, 1 affects you.*oven.js:3.*heatUp\(9\)` +
		`.*Breaking.*cone/compare/v1.0.0...v1.1.0.*Unknown.*lid.*Routine.*clay.*Tips point up`)
	for _, format := range []Format{Text, Markdown, HTML} {
		text := writtenReview(t, r, format)
		if !order.MatchString(text) || strings.Contains(text, "Less grit") != (format == HTML) {
			t.Errorf("%s:\n%s", format, text)
		}
		if all, _ := write(t, OfReview(r, nil).Whole(), format); !strings.Contains(all, "Less grit") {
			t.Errorf("the whole %s lacks a routine note:\n%s", format, all)
		}
	}
	open, _, _ := strings.Cut(writtenReview(t, r, Markdown), "<details>")
	showsTooMuch := strings.Contains(open, "Tips point up") || strings.Contains(open, "picture")
	if !strings.Contains(open, "heatUp(9)") || showsTooMuch {
		t.Errorf("the open part is:\n%s", open)
	}
}

func TestSARIFHasEachPlaceFromTheCheckoutsRoot(t *testing.T) {
	const others = "; breaking-update warning web/package-lock.json; unknown-update warning web/package-lock.json"
	for policy, want := range map[string]string{
		"": "removed error web/my%20%231%20oven.js" + others,
		"[[accept]]\ndependency = 'kiln'\nto = '1.1.0'\nreason = 'Dead code'": "removed note web/my%20%231%20oven.js" + others,
	} {
		var log sarif.Log
		if err := json.Unmarshal([]byte(writtenReview(t, reviewedCheckout(t, policy), SARIF)), &log); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, result := range log.Runs[0].Results {
			got = append(got, joinWords(result.Rule, result.Level, result.Locations[0].Physical.Artifact.URI))
		}
		first := log.Runs[0].Results[0]
		switch {
		case strings.Join(got, "; ") != want:
			t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
		case first.Locations[0].Physical.Region.StartLine != 3, (len(first.Suppressions) > 0) != (policy != ""):
			t.Errorf("the first result is %+v", first)
		case !strings.Contains(first.Message.Text, `\[run\](x) and {{0}}`):
			t.Errorf("%q does not stay text", first.Message.Text)
		case log.Runs[0].Results[1].Locations[0].Physical.Region.StartLine != 3:
			t.Errorf("the move of cone is not at its line: %+v", log.Runs[0].Results[1])
		case len(log.Runs[0].Invocations[0].Notifications) < 2:
			t.Error("the cautions are missing")
		}
	}
}
