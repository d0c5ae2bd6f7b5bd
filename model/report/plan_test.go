package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/internal/invent"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

func planOf(t *testing.T, notes string) *upgrade.Plan {
	t.Helper()
	plan, err := upgrade.Make(upgrade.Request{Library: invent.Read(t, "## 1.0.0\n- First\n## 1.2.0\n"+notes), From: "1.0.0", To: "1.2.0"})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Errorf("%q is missing or out of order in %.1500s", part, text)
			return
		}
	}
}

func planWithFindings(t *testing.T) *upgrade.Plan {
	plan := planOf(t, "### Fixed\n- The `--cork` flag has been removed (#1, @ex)\n- Mend the lid (#2, @ex)\n- Mend the jug (#3, @ex)\n")
	plan.Cautions = model.NotesUnclear.Caution("One page was smudged.")
	plan.Findings = []impact.Finding{
		{Subject: model.Subject{Name: "OldLid"}, Status: impact.Removed, Version: "1.1", Before: "1.1", Verdict: "Removed in 1.1"},
		{
			Subject: model.Subject{Name: "--cork"}, Status: impact.Removed, Version: "1.2", Before: "1.2", Verdict: "Removed in 1.2", Replacement: "--plug",
			Places: []usage.Place{{Root: "ours", File: "run.sh", Line: 7}}, Notes: []*model.Note{plan.Changes[0].Note},
		},
		{Subject: model.Subject{Name: "Whistle"}, Status: impact.Deprecated, Verdict: "Deprecated"},
	}
	return plan
}

func TestEveryFormatHasCautionsThenFindings(t *testing.T) {
	plan := planWithFindings(t)
	for _, format := range []Format{Text, Markdown, HTML} {
		text, _ := write(t, OfPlan(plan, PlanOptions{}), format)
		inOrder(t, text, "are gone by v1.2.0", "smudged", "What you use (3)", "Before 1.1", "OldLid", "Before 1.2", "--cork", "--plug", "run.sh:7",
			"has been removed", "Later, or only changed", "Whistle", "Deprecations and removals", "from its wording")
	}
	text, _ := write(t, OfPlan(plan, PlanOptions{}), CSV)
	inOrder(t, text, "from_its_wording", "caution,", "smudged", "what-you-use,", "OldLid", "'--cork", "run.sh:7", "deprecations,", ",Removal,false")
	text, _ = write(t, OfPlan(plan, PlanOptions{}), JSON)
	var compact, indented bytes.Buffer
	if err := json.Compact(&compact, []byte(text)); err != nil {
		t.Fatal(err)
	}
	inOrder(t, compact.String(), `"cautions":["One`, `"places":[],"changes":[]`, `"subject":"--cork","status":"removed"`, `"places":[{"file":"run.sh","line":7}]`, `"inferred":["removal"]`)
	if err := json.Indent(&indented, compact.Bytes(), "", "  "); err != nil || indented.String()+"\n" != text {
		t.Errorf("the stream is not indented as an encoder would: %s", text)
	}
}

func TestOurTicketHasWhatIsStarredWithItsComments(t *testing.T) {
	options := PlanOptions{
		OnlyStarred: true,
		ChangeMarks: func(note *model.Note) Marks {
			return Marks{Starred: note.Text == "Mend the lid", Reviewed: true, Comment: "Ask @ann\n# <b>soon</b>"}
		},
		FindingMarks: func(found impact.Finding) Marks { return Marks{Starred: found.Label() == "OldLid"} },
	}
	for _, format := range []Format{Text, CSV, HTML, JSON, Markdown} {
		text, _ := write(t, OfPlan(planWithFindings(t), options), format)
		inOrder(t, text, "smudged", "OldLid", "Mend the lid", "@ann")
		if strings.Contains(text, "jug") || strings.Contains(text, "Whistle") {
			t.Errorf("%s has what is not starred: %s", format, text)
		}
	}
	text, _ := write(t, OfPlan(planWithFindings(t), options), Markdown)
	inOrder(t, text, "## Our ticket", "has 4 more", "- [ ] ★ `OldLid`", "### Fixes (1)", "- [x] ★ Mend the lid", "> Ask `@ann`\n", `> \# \<b\>soon`)
}

func TestWhatIsHiddenIsCountedInEveryFormat(t *testing.T) {
	marks := func(note *model.Note) Marks { return Marks{Reviewed: note.Text == "Mend the jug"} }
	d := OfPlan(planWithFindings(t), PlanOptions{HideReviewed: true, ChangeMarks: marks})
	for _, format := range Formats() {
		if text := told(t, d, format); strings.Contains(text, "jug") || !strings.Contains(text, "Left out as reviewed: 1.") {
			t.Errorf("%s: %s", format, text)
		}
	}
}

func TestAFindingStaysText(t *testing.T) {
	const bad = "=x` <script>\x1b[2J"
	plan := planOf(t, "- Two")
	plan.Cautions = model.NotesUnclear.Caution(bad)
	plan.Findings = []impact.Finding{{Subject: model.Subject{Name: bad}, Verdict: bad, Doubt: bad, Replacement: bad, Places: []usage.Place{{File: bad + "\n# y"}}}}
	for format, live := range map[Format]string{Text: "\x1b", HTML: "<script", CSV: ",=x", Markdown: "# y\n", JSON: "\x1b"} {
		if text, _ := write(t, OfPlan(plan, PlanOptions{}), format); strings.Contains(text, live) || strings.Contains(text, "\x1b") {
			t.Errorf("%s gives %q", format, text)
		}
	}
}

func manyRemovals(t *testing.T, count int) *upgrade.Plan {
	var notes strings.Builder
	for i := range count {
		story := strings.Repeat("Potters have long had opinions on this matter. ", 8)
		fmt.Fprintf(&notes, "- %sThe `--cork-%d` flag has been removed. (#%d, @ex)\n", story, i, 2*i+1)
		fmt.Fprintf(&notes, "- %sThe `--dial-%d` flag is deprecated. (#%d, @ex)\n", story, i, 2*i+2)
	}
	return planOf(t, notes.String())
}

func TestRemovalsAreShortenedAndNeverLeftOut(t *testing.T) {
	for _, c := range []struct {
		removals      int
		omitted, over bool
	}{{150, false, false}, {800, true, false}, {1300, false, true}} {
		text, fit := write(t, OfPlan(manyRemovals(t, c.removals), PlanOptions{}).Within(IssueLimit), Markdown)
		if got := strings.Count(text, "flag has been removed"); got != c.removals || fit.Shortened == 0 ||
			(fit.Omitted > 0) != c.omitted || fit.Over != c.over || (len(text) > IssueLimit) != c.over {
			t.Errorf("%d of %d removals in %d bytes, %+v", got, c.removals, len(text), fit)
		}
	}
}

func TestShippedInGivesALineForEachVersion(t *testing.T) {
	library := invent.Read(t, "## 1.1.1\n- Lids lock (#5, @ex)\n## 1.0.4\n- Lids lock (#5, @ex)")
	const link = " https://github.com/example/kettle/pull/5"
	if got := ShippedIn(library.ShippedIn(library.Changes[0])); got != "v1.1.1"+link+"\nv1.0.4"+link {
		t.Errorf("got %q", got)
	}
}
