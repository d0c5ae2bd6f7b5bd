package report

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"changelens/model/markup"
	"changelens/model/review"
)

// reviewOf moves packages from 1.0.0 to 2.0.0, and gives each the notes for 2.0.0.
func reviewOf(t *testing.T, notes map[string]string) *review.Review {
	folder := t.TempDir()
	t.Setenv("HOME", folder)
	t.Setenv("XDG_CACHE_HOME", folder)
	files, lock := map[string]string{}, `{"lockfileVersion": 3, "packages": {"": {}`
	for name, text := range notes {
		lock += fmt.Sprintf(`, %q: {"version": "VERSION"}`, "node_modules/"+name)
		files["node_modules/"+name+"/package.json"] = `{"version": "2.0.0", "repository": "acme/kiln"}`
		files["node_modules/"+name+"/CHANGELOG.md"] = "## 2.0.0\n\n" + text + "\n\n## 1.0.0\n\n- First\n"
	}
	files["old"], files["new"] = strings.ReplaceAll(lock, "VERSION", "1.0.0")+"}}", strings.ReplaceAll(lock, "VERSION", "2.0.0")+"}}"
	for name, text := range files {
		name = filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(text), 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	r, err := review.Compare(t.Context(), review.Input{Paths: []string{filepath.Join(folder, "old"), filepath.Join(folder, "new")}})
	if err == nil {
		r, err = r.Read(t.Context(), review.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func writtenReview(t *testing.T, r *review.Review, format Format) string {
	text, _ := write(t, OfReview(r, nil), format)
	return text
}

func TestACommentNotifiesNobodyAndMakesNoCrossReferences(t *testing.T) {
	comment := writtenReview(t, reviewOf(t, map[string]string{"@acme/kiln": `### Breaking changes

- Ask @someone or @acme/team, as &#64;hidden did, about #12, acme/cone#13 and GH-14 first (#15)
- See https://github.com/acme/kiln/issues/16 and [this](https://GitHub.com/acme/kiln/pull/17#top) and **#18**#19 for more
- On [our own](https://forge.test/acme/kiln/pull/22), https://forge.test/acme/kiln/issues/23 and <https://forge.test/a/b/c/-/issues/24>
- From [there](https://gitlab.com/acme/kiln/-/merge_requests/20), also !21 and ` + "`code`@next and more"}), Markdown)
	loud, links := regexp.MustCompile(`(?i)@\w|[#!]\d|GH-\d|github\.com|forge\.test`), 0
	markup.EachSpan(markup.Parse(regexp.MustCompile(`<summary>.*`).ReplaceAllString(comment, "")), func(span markup.Span) {
		if span.Style&markup.Code == 0 && loud.MatchString(span.Text) || span.URL != "" && !strings.HasPrefix(span.URL, "https://redirect.github.com/") {
			t.Errorf("%+v is live in\n%s", span, comment)
		}
		if span.URL != "" {
			links++
		}
	})
	if links < 3 || !strings.Contains(comment, "@someone") {
		t.Errorf("words or links are lost:\n%s", comment)
	}
}

func TestACommentFitsAndKeepsWhatBreaks(t *testing.T) {
	for _, c := range []struct {
		packages, breaking, fixes int
		whole, allBreaking        bool
	}{{3, 2, 5, true, true}, {60, 3, 40, false, true}, {40, 60, 0, false, false}} {
		notes := map[string]string{}
		for i := range c.packages {
			text := "### Breaking changes\n\n"
			for n := range c.breaking + c.fixes {
				if n == c.breaking {
					text += "\n### Fixed\n\n"
				}
				text += fmt.Sprintf("- Shelf %d of kiln %d is laid out in another way — with its cones in a row\n", n, i)
			}
			notes[fmt.Sprint("kiln", i)] = text
		}
		comment, fit := write(t, OfReview(reviewOf(t, notes), nil), Markdown)
		whole := fit == Fit{}
		open := regexp.MustCompile(`(?s)<details>.*?</details>`).ReplaceAllString(comment, "")
		shown := strings.Count(comment, "**Action required:**")
		switch {
		case len(comment) > IssueLimit || whole != c.whole || whole == strings.Contains(open, "To fit a comment"):
			t.Errorf("%+v: %d bytes, whole %v", c, len(comment), whole)
		case c.allBreaking != (shown == c.packages*c.breaking) || c.allBreaking == strings.Contains(open, "of them on breaking changes"):
			t.Errorf("%+v: %d breaking changes are kept", c, shown)
		case strings.Count(comment, "Shelf 0 of") != c.packages:
			t.Errorf("%+v: a dependency is crowded out", c)
		}
	}
}

func TestAReviewStaysText(t *testing.T) {
	r := reviewOf(t, map[string]string{"=kiln": "- =SUM(1) `<script>` \x1b[2Jis [run](javascript:run) (#12)"})
	for _, format := range Formats() {
		out := writtenReview(t, r, format)
		if strings.Contains(out, "\x1b") || !strings.Contains(out, "12") {
			t.Errorf("%s:\n%s", format, out)
		}
	}
	if page := writtenReview(t, r, HTML); strings.Contains(page, "<script") || strings.Contains(page, "javascript:") {
		t.Error(page)
	}
	rows, err := csv.NewReader(strings.NewReader(writtenReview(t, r, CSV))).ReadAll()
	if last := rows[len(rows)-1]; err != nil || last[1] != "'=kiln" || !strings.HasPrefix(last[11], "'=SUM") {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestOldAdvisoriesAreCalledOld(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln": "- Lids"})
	for days, want := range map[int]bool{1: false, 30: true} {
		r.Dependencies[0].Checked, r.Dependencies[0].Private = time.Now().AddDate(0, 0, -days), ""
		if text := writtenReview(t, r, Text); strings.Contains(text, "last checked on") != want {
			t.Errorf("after %d days:\n%s", days, text)
		}
	}
}

func TestACommentGroupsReasonsAndNamesNoMachine(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln": "- Lids", "cone": "- Tips", "clay": "- Grit"})
	for _, d := range r.Shown[1:] {
		d.Status = review.None
		d.Plan = nil
		d.Reason = "Fetching failed: set a token."
		d.Gist = "Fetching failed."
	}
	r.Shown[0].ReadFrom = "~/cache/clay@v2/NEWS"
	comment := writtenReview(t, r, Markdown)
	if !strings.Contains(comment, "- _Fetching failed._ `cone`, `kiln`\n") || !strings.Contains(comment, "`…/clay@v2/NEWS`") || strings.Contains(comment, "token") {
		t.Error(comment)
	}
}
