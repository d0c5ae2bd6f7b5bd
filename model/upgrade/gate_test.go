package upgrade

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/internal/invent"
	"changelens/model/usage"
	"changelens/model/usage/code"
)

type files map[string]string

func (f files) root(t *testing.T) usage.Root { return usage.Path(f.folder(t)) }

func (f files) folder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range f {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// kettle is a project whose newest release has these notes. An acute accent stands for a backtick.
func kettle(t *testing.T, version, notes string) *model.Library {
	t.Helper()
	return invent.Read(t, "## "+version+"\n\n"+strings.ReplaceAll(notes, "´", "`")+"\n\n## 1.0.0\n\n- First\n")
}

// planned plans from 1.0.0 to the newest release, with a scan if there are roots.
func planned(t *testing.T, library *model.Library, roots ...usage.Root) *Plan {
	t.Helper()
	request := Request{Library: library, From: "1.0.0", To: library.Releases[0].Name()}
	if len(roots) > 0 {
		scan, err := impact.NewIndex(library).Scan(t.Context(), usage.Options{Roots: roots})
		if err != nil {
			t.Fatal(err)
		}
		request.Scan = scan
	}
	plan, err := Make(request)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// failing gives the words that find something, and then "blind" if all the words together have a blind spot.
func failing(plan *Plan) string {
	outcome := gate.Vocabulary().Judge(plan)
	var words []string
	for _, match := range outcome.Matches {
		words = append(words, string(match.Word))
	}
	if len(outcome.BlindSpots) > 0 {
		words = append(words, "blind")
	}
	return strings.Join(words, " ")
}

const (
	removal     = "### Removed\n- Removed the ´--steam-vent´ flag; use ´--lid-vent´ instead."
	breaking    = "### Breaking changes\n- ´boilFast()´ now takes litres"
	usesFlag    = "kettle boil --steam-vent\n"
	usesCode    = "import kettle from 'kettle'\nkettle.boilFast(2)\n"
	allOnRemove = "affects-you breaking removed deprecated removal action-required"
)

func accepting(subject string) string {
	return fmt.Sprintf("[[accept]]\nsubject = %q\nreason = \"Known\"\n", subject)
}

func TestVerdictsAndTheGate(t *testing.T) {
	const acceptsMove = "[[accept]]\ndependency = \"kettle\"\nto = \"2.0.0\"\nreason = \"Read\"\n"
	for _, c := range []struct {
		name, version, notes string
		files                files
		verdict              gate.Verdict
		fails                string
	}{
		{"a fix", "1.1.0", "### Fixed\n- The lid", files{"a.sh": usesFlag}, gate.VerdictRoutine, ""},
		{"a removal in use", "1.1.0", removal, files{"a.sh": usesFlag}, gate.VerdictAffectsYou, allOnRemove},
		{"its replacement in use", "1.1.0", removal, files{"a.sh": "kettle --lid-vent"}, gate.VerdictBreaking, "breaking removal"},
		{"a guess", "1.1.0", removal, files{"a.md": usesFlag}, gate.VerdictBreaking, "breaking removal"},
		{"a break in use", "1.1.0", breaking, files{"a.js": usesCode}, gate.VerdictAffectsYou, "affects-you breaking action-required"},
		{"a break in a string", "1.1.0", breaking, files{"a.js": "require('kettle')\nlog('boilFast()')"}, gate.VerdictBreaking, "breaking"},
		{"a deprecation in use", "1.1.0", "### Deprecated\n- ´boilFast()´ is deprecated", files{"a.js": usesCode}, gate.VerdictRoutine, "deprecated action-required"},
		{"security", "1.1.0", "### Security\n- The lid could be opened", files{"a": "b"}, gate.VerdictRoutine, "security"},
		{"no scan", "1.1.0", removal, nil, gate.VerdictBreaking, "breaking removal blind"},
		{"nothing to read", "1.1.0", removal, files{"a.png": "\x00"}, gate.VerdictBreaking, "breaking removal blind"},
		{"no notes", "1.1.0", "", files{"a": "b"}, gate.VerdictUnknown, "unread blind"},
		{"a major step that nothing explains", "2.0.0", "- A bell", files{"a": "b"}, gate.VerdictUnknown, "blind"},
		{"that step accepted", "2.0.0", "- A bell", files{"a": "b", ".changelens.toml": acceptsMove}, gate.VerdictUnknown, ""},
		{"an accepted finding", "1.1.0", removal, files{"a.sh": usesFlag, ".changelens.toml": accepting("--steam-vent")}, gate.VerdictAffectsYou, ""},
		{"another accepted", "1.1.0", removal, files{"a.sh": usesFlag, ".changelens.toml": accepting("--cork")}, gate.VerdictAffectsYou, allOnRemove},
		{"an excluded use", "1.1.0", removal, files{"a": "b", "old/a.sh": usesFlag, ".changelens.toml": `exclude = ["old/**"]`}, gate.VerdictBreaking, "breaking removal"},
		{"a policy that is wrong", "1.1.0", "- A bell", files{"a": "b", ".changelens.toml": "exlude = []"}, gate.VerdictRoutine, "blind"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var roots []usage.Root
			if c.files != nil {
				roots = append(roots, c.files.root(t))
			}
			plan := planned(t, kettle(t, c.version, c.notes), roots...)
			if plan.Verdict() != c.verdict || failing(plan) != c.fails {
				t.Errorf("got %s, failing %q: %s %q", plan.Verdict(), failing(plan), plan.Summary(), plan.Cautions.Texts())
			}
		})
	}
}

func TestASummarySaysWhatWasNotSearched(t *testing.T) {
	library := kettle(t, "1.1.0", removal)
	for want, roots := range map[string][]usage.Root{
		"This upgrade has 1 breaking change, and your files were not searched.":                    nil,
		"This upgrade has 1 breaking change, and no use was found in your files.":                  {files{"a": "b"}.root(t)},
		"This upgrade has 1 breaking change, of which 1 may concern your files.":                   {files{"a.md": usesFlag}.root(t)},
		"This upgrade affects you: it removes or breaks 1 thing that you use, at 2 of your lines.": {files{"a.sh": usesFlag + usesFlag}.root(t)},
	} {
		if got := planned(t, library, roots...).Summary(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOneRootCannotAcceptForAnother(t *testing.T) {
	library := kettle(t, "1.1.0", removal)
	accepted := files{"a.sh": usesFlag, ".changelens.toml": accepting("--steam-vent") + accepting("--cork")}.root(t)
	plan := planned(t, library, accepted)
	if plan.Findings[0].Accepted != "Known" || !plan.Cautions.Has(model.EntryUnmatched) {
		t.Errorf("got %q, with %q", plan.Findings[0].Accepted, plan.Cautions.Texts())
	}
	if got := planned(t, library, accepted, files{"b.sh": usesFlag}.root(t)).Findings[0].Accepted; got != "" {
		t.Errorf("it is accepted as %q", got)
	}
}

func TestAHarmlessChangeToWhatIsUsedComesFirst(t *testing.T) {
	plan := planned(t, kettle(t, "1.1.0", "### Added\n- A bell\n### Fixed\n- ´boilFast()´ now stops at the brim"), files{"a.js": usesCode}.root(t))
	expect(t, plan.Entries(Used), "boilFast() now stops at the brim")
	if plan.Changes[0].Part != Used || plan.Verdict() != gate.VerdictRoutine {
		t.Errorf("got %s first, and %s", plan.Changes[0].Part, plan.Verdict())
	}
}

func TestCommitsAloneExplainNoMajorStep(t *testing.T) {
	library := kettle(t, "2.0.0", breaking)
	if planned(t, library).IsUnexplained() {
		t.Error("a changelog's break explains nothing")
	}
	library.Notes[0].Origin = model.FromCommits
	if plan := planned(t, library); !plan.IsUnexplained() || !strings.Contains(plan.Cautions[0].Text, "only its commits") {
		t.Errorf("got %q", plan.Cautions.Texts())
	}
}

func told(findings []impact.Finding) []string {
	var all []string
	for _, finding := range findings {
		for _, place := range finding.Places {
			all = append(all, fmt.Sprint(finding.Label(), " ", finding.Status, " ", place.File, ":", place.Line))
		}
	}
	return all
}

func TestASearchForManyGivesWhatAScanGivesForEach(t *testing.T) {
	root := files{
		"a.sh":        usesFlag + "KETTLE_MAX_HEAT=1\n",
		"a.js":        usesCode,
		"kettle.yaml": "warm_up_time: 3\n",
		"rules.yaml":  "expr: kettle_boil_seconds_bucket > 1\n",
	}.root(t)
	var all []Dependency
	var want [][]string
	for _, notes := range []string{
		removal, breaking, "- Removed the ´warm_up_time´ setting", "- Removed the ´KETTLE_MAX_HEAT´ variable",
		"- Removed the ´kettle_boil_seconds´ metric",
	} {
		library := kettle(t, "1.1.0", notes)
		all = append(all, Dependency{Plan: planned(t, library), Package: code.Package{Name: "kettle"}})
		want = append(want, told(planned(t, library, root).Findings))
	}
	plans, _, err := Search(t.Context(), usage.Options{Roots: []usage.Root{root}}, all)
	if err != nil {
		t.Fatal(err)
	}
	for i, plan := range plans {
		if diff := cmp.Diff(want[i], told(plan.Findings)); diff != "" || len(want[i]) != 1 {
			t.Errorf("%q\n%s", want[i], diff)
		}
		if len(all[i].Plan.Findings) > 0 {
			t.Error("the plan that was given has changed")
		}
	}
}

func TestALinkBlindsTheGateOnlyIfItLeadsOut(t *testing.T) {
	library := kettle(t, "1.1.0", "### Fixed\n- The lid")
	for _, c := range []struct{ link, target, policy, alsoScanned, fails string }{
		{link: "more", target: "../shared", fails: "blind"},
		{link: "more", target: "../gone", fails: "blind"},
		{link: "more", target: "../shared", alsoScanned: "shared"},
		{link: "more", target: "../shared", policy: `exclude = ["more/"]`},
		{link: "more", target: "../shared", policy: `exclude = ["more/**"]`},
		{link: "more", target: "../shared/a.sh"},
		{link: "more", target: "inner"},
		{link: "more", target: "build/gone"},
		{link: "more", target: "../node_modules/kettle"},
		{link: "vendor", target: "../shared"},
		{link: "out", target: "../shared"},
	} {
		top := files{
			"app/inner/a.sh": "b", "app/.gitignore": "out/", "app/.changelens.toml": c.policy,
			"shared/a.sh": "b", "node_modules/kettle/a.js": "b",
		}.folder(t)
		if os.Symlink(filepath.FromSlash(c.target), filepath.Join(top, "app", c.link)) != nil {
			t.Skip("links cannot be made here")
		}
		roots := []usage.Root{usage.Path(filepath.Join(top, "app"))}
		if c.alsoScanned != "" {
			roots = append(roots, usage.Path(filepath.Join(top, c.alsoScanned)))
		}
		if got := failing(planned(t, library, roots...)); got != c.fails {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestWhatAFailedTemplateLeavesBlindsTheGate(t *testing.T) {
	library := kettle(t, "1.1.0", "### Fixed\n- The lid")
	for text, want := range map[string]string{
		"": "blind", "---\r\n# Source: web/lid.yaml\r\n\r\n--- # none\n...\n": "blind", "---\n# Source\nkind: Lid\n": "",
	} {
		folder := files{"out.yaml": text}.folder(t)
		for _, root := range []usage.Root{
			usage.Stream("-", strings.NewReader(text)), usage.Path(folder), usage.Path(filepath.Join(folder, "out.yaml")),
		} {
			if got := failing(planned(t, library, root)); got != want {
				t.Errorf("%q in %v: got %q", text, root, got)
			}
		}
	}
}

func TestSkippedMinorVersionsAreNamed(t *testing.T) {
	for headings, want := range map[string]string{
		"1.4.0, 1.1.0, 1.0.0": "1.2 to 1.3",
		"2.1.0, 1.1.1, 1.0.0": "1.1.0, 2.0",
		"1.1.3, 1.1.0, 1.0.0": "",
		"1.6.0, 1.4.0":        "1.5",
		"24.8.0 - 2024-08-02, 24.3.0 - 2024-03-15, 1.0.0": "",
	} {
		library := invent.Read(t, "## "+strings.ReplaceAll(headings, ", ", "\n- A lid\n## ")+"\n- First\n")
		if got := strings.Join(planned(t, library).Skipped, ", "); got != want {
			t.Errorf("%s: got %q, want %q", headings, got, want)
		}
	}
}
