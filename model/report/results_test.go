package report

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"changelens/assets"
	"changelens/model"
	"changelens/model/internal/invent"
	"changelens/model/markup"
	"changelens/model/upgrade"
)

const hostile = "## 1.0.0\n" +
	"- =SUM(A1) and a bell\a \x1b[2J (#1, @ex)\n" +
	"- <script>alert(1)</script> <img src=\"https://example.com/spy.png\" onerror=\"x()\"> (#2, @ex)\n" +
	"- [click](javascript:alert(1)) ![pixel](https://example.com/pixel.png) \\*plain\\* `a|b` (#3, @ex)\n"

func written(t *testing.T, format Format, notes []*model.Note) string {
	t.Helper()
	text, _ := write(t, OfResults("<b>Title</b>", notes), format)
	return text
}

func write(t *testing.T, d *Document, format Format) (string, Fit) {
	t.Helper()
	var out strings.Builder
	fit, err := d.Write(&out, format)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), fit
}

func TestTextStaysText(t *testing.T) {
	notes := invent.Read(t, hostile).Notes
	for _, format := range Formats() {
		if text := written(t, format, notes); strings.ContainsAny(text, "\a\x1b") || text == "" {
			t.Errorf("%s gives %q", format, text)
		}
	}
	page := written(t, HTML, notes)
	for _, live := range []string{"<script", "<img", "javascript:", "<b>Title", "<link", "url("} {
		if strings.Contains(page, live) {
			t.Errorf("the page holds %s", live)
		}
	}
	if !strings.Contains(page, "&lt;script&gt;alert(1)") {
		t.Error("the page lost the text")
	}
	rows, err := csv.NewReader(strings.NewReader(written(t, CSV, notes))).ReadAll()
	if err != nil || len(rows) != 4 || !strings.HasPrefix(rows[1][4], "'=SUM(A1)") {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestMarkdownReadsBackAsTheSameText(t *testing.T) {
	squash := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, note := range append(invent.Read(t, hostile).Notes, invent.Read(t, assets.Sample).Notes...) {
		again := squash(markup.Plain(written(t, Markdown, []*model.Note{note})))
		for line := range strings.Lines(note.Text) {
			if !strings.Contains(again, squash(line)) {
				t.Errorf("%q is not in %q", line, again)
			}
		}
	}
}

func TestLinksComeOnceOrSayWhyNot(t *testing.T) {
	notes := invent.Read(t, "## 1.0.0\n- One (#2) (#1)\n- Two (#1)\n- Three").Notes
	if got := written(t, Links, notes); got != "https://github.com/example/kettle/pull/2\nhttps://github.com/example/kettle/pull/1\n" {
		t.Errorf("got %q", got)
	}
	if why := WhyNoLinks([]*model.Note{{PRs: []model.PR{{Number: 7}}}}); !strings.Contains(why, "#7") || !strings.Contains(why, "repository") {
		t.Errorf("got %q", why)
	}
}

func TestATicketFitsAnIssueAndKeepsWhatIsUrgent(t *testing.T) {
	var changelog strings.Builder
	changelog.WriteString("## 1.0.0\n- First\n## 2.0.0\n### Breaking changes\n- Read me (#1, @ex)\n- And me (#2, @ex)\n### Fixed\n")
	for i := range 1500 {
		fmt.Fprintf(&changelog, "- Mend the little thing number %d (#%d, @ex)\n", i, i+10)
	}
	plan, err := upgrade.Make(upgrade.Request{Library: invent.Read(t, changelog.String()), From: "1.0.0", To: "2.0.0"})
	if err != nil {
		t.Fatal(err)
	}
	marks := func(note *model.Note) Marks { return Marks{Reviewed: note.Text == "Read me"} }
	ticket, fit := write(t, OfPlan(plan, PlanOptions{ChangeMarks: marks}).Within(IssueLimit), Markdown)
	whole := fit == Fit{}
	for _, want := range []string{"- [x] Read me", "- [ ] And me", "1,500 changes left out"} {
		if !strings.Contains(ticket, want) {
			t.Errorf("%q is not in %.400q", want, ticket)
		}
	}
	if whole || len(ticket) > IssueLimit || strings.Contains(ticket, "@ex") {
		t.Errorf("whole is %v at %d bytes", whole, len(ticket))
	}
}

func TestNoNoteCommandsACIRunner(t *testing.T) {
	const changelog = "## 1.0.0\n- Use `##[error]` or `##teamcity[x]`\n\n  ```\n  ::Error file=a::boom\n  ::add-mask::a\n" +
		"  ##vso[task.complete]\n  ::std::vector<int> a;\n  ```\n"
	for _, format := range []Format{Text, Markdown} {
		text := written(t, format, invent.Read(t, changelog).Notes)
		inOrder(t, text, "# #[error]", "# #teamcity[", ": :Error", ": :add-mask", "# #vso[", " ::std::vector")
	}
}
