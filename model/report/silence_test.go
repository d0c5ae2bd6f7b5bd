package report

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

// told is all that a reader gets: the output, and what is shown beside it.
func told(t *testing.T, d *Document, format Format) string {
	t.Helper()
	text, _ := write(t, d, format)
	return text + strings.Join(d.Unsaid(format), "\n")
}

func inEveryFormat(t *testing.T, d *Document, wanted ...string) {
	t.Helper()
	for _, format := range Formats() {
		text := told(t, d, format)
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%.1500s", format, want, text)
			}
		}
	}
}

func TestAPlansCautionsAreInEveryFormat(t *testing.T) {
	inEveryFormat(t, OfPlan(planWithFindings(t), PlanOptions{}), "One page was smudged.")
}

func TestAReviewsCautionsAreInEveryFormat(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln-door": "- Lids", "kiln-shelf": "- Lids", "cone": "- Tips", "clay": "- Grit"})
	for _, d := range r.Dependencies {
		d.Cautions = model.NotesUnclear.Caution("A page of " + d.Name + " was smudged.")
		switch d.Name {
		case "cone": // added
			d.From = ""
			d.Plan = nil
		case "clay":
			d.Status = review.Pending
		}
	}
	r = r.With()
	if len(r.Shown) != 3 {
		t.Fatalf("the two kilns were not released together: %d are shown", len(r.Shown))
	}
	inEveryFormat(t, OfReview(r, nil), "Advisories were not checked", "not been read yet for 1 package",
		"of kiln-door was", "of kiln-shelf was", "of cone was", "of clay was")
}

func TestAFoldAnnouncesItsCautions(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln": "### Fixed\n- Lids"})
	r.Shown[0].Cautions = model.TargetUnfit.Caution("v2.0.0 was yanked.")
	inOrder(t, writtenReview(t, r, Markdown), "<summary>", "1 fix · 1 caution</summary>", "was yanked")
}

func TestAShortenedCommentCountsTheCautionsThatItLeavesOut(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln": "### Breaking changes\n- Lids are square"})
	const cautions = 2000
	r.Shown[0].Cautions = nil
	for i := range cautions {
		text := fmt.Sprintf("Page %d of its notes was smudged beyond all reading.", i)
		r.Shown[0].Cautions = append(r.Shown[0].Cautions, model.NotesUnclear.Caution(text)...)
	}
	comment := writtenReview(t, r, Markdown)
	left := model.Plural(cautions-strings.Count(comment, "smudged"), "caution")
	inOrder(t, comment, "To fit a comment", "among them "+left, "Lids are square", left+" left out")
	if len(comment) > IssueLimit {
		t.Errorf("%d bytes", len(comment))
	}
}

func TestLinksCountTheBreakingChangesThatHaveNone(t *testing.T) {
	const notes = "### Breaking changes\n- Lids are square\n- Jugs are round (#7)\n### Fixed\n- Mend the spout\n"
	for _, d := range []*Document{
		OfPlan(planOf(t, notes), PlanOptions{}),
		OfReview(reviewOf(t, map[string]string{"kiln": notes}), nil),
	} {
		inOrder(t, told(t, d, Links), "/7\n", "leave out 1 item on breaking changes")
	}
}

func TestATicketKeepsWhatMayBreakAndWhatIsLost(t *testing.T) {
	const count = 100
	var notes strings.Builder
	for i := range count {
		fmt.Fprintf(&notes, "- Spout %d curls the other way\n", i)
	}
	for _, part := range []upgrade.Part{upgrade.ActionRequired, upgrade.Lost} {
		plan := planOf(t, "### Changed\n"+notes.String())
		for i := range plan.Changes {
			plan.Changes[i].Part = part
		}
		if part == upgrade.Lost {
			plan.Lost, plan.Changes = plan.Changes, nil
		}
		ticket, fit := write(t, OfPlan(plan, PlanOptions{}).Within(3000), Markdown)
		if kept := strings.Count(ticket, "curls"); kept != count || !fit.Over {
			t.Errorf("%s: %d are kept, %+v", part, kept, fit)
		}
	}
}

func TestWhatIsPostedNamesNoHomeAndNoToken(t *testing.T) {
	r := reviewOf(t, map[string]string{"kiln": "- Lids"})
	home := filepath.Join(t.TempDir(), "annika")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	file := filepath.Join(home, "work", "go.mod")
	message := "Not read: " + file + ", https://annika:sesame@forge.test/a, https://forge.test/b?private_token=sesame."

	r.Compared = "Compared " + file + " with " + file + "."
	r.Shown[0].ReadFrom = "https://forge.test/NEWS?token=sesame"
	r.Shown[0].Cautions = model.NotesMissing.Caution(message)
	plan := planWithFindings(t)
	plan.Cautions = model.NotesMissing.Caution(message)
	plan.Findings[0].Places = []usage.Place{{Root: filepath.Join(home, "theirs"), File: "a.sh", Line: 1}}

	for _, d := range []*Document{OfReview(r, nil), OfPlan(plan, PlanOptions{})} {
		for _, format := range []Format{Markdown, HTML, Text, CSV, Links} {
			text := told(t, d, format)
			if strings.Contains(text, "annika") || strings.Contains(text, "sesame") || !strings.Contains(text, "go.mod") {
				t.Errorf("%s:\n%s", format, text)
			}
		}
	}
}

func TestOnlySecretsAndTheHomeFolderAreTakenOut(t *testing.T) {
	t.Setenv("HOME", "/home/ann")
	t.Setenv("USERPROFILE", "/home/ann")
	token := "ghp_" + strings.Repeat("a1", 18)
	for text, want := range map[string]string{
		"/home/ann/a and /home/ann.":                 "~/a and ~.",
		"/home/anna/a and /mnt/home/ann/a":           "",
		"https://forge.test/@acme/kiln?page=2":       "",
		"npm_config_registry and ann@forge.test":     "",
		`kiln.heat("` + token + `")`:                 `kiln.heat("ghp_…")`,
		"https://forge.test/a?token=x1&page=2: gone": "https://forge.test/a?token=…&page=2: gone",
	} {
		if want == "" {
			want = text
		}
		if got := shareable(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestANoteGivesNoCommandToARunnerOrAForge(t *testing.T) {
	const notes = "### Breaking changes\n- Lids\n\n  ::stop-commands::lid\n\n  /close\n\n  Hot ##[error]lid in ::kiln::fire"
	d := OfReview(reviewOf(t, map[string]string{"kiln": notes}), nil)
	for format, wanted := range map[Format][]string{
		Text:     {": :stop-commands::lid", "# #[error]lid in ::kiln::fire"},
		Markdown: {`\::stop-commands::lid`, `\/close`, `##\[error\]`},
	} {
		text, _ := write(t, d, format)
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", format, want, text)
			}
		}
	}
}
