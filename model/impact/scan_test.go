package impact_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/impact"
	"changelens/model/parse"
	"changelens/model/usage"
)

func TestWhatTheScanFinds(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	const cronJob = "removed batch/v1beta1 CronJob "
	for _, c := range []struct{ name, file, content, want string }{
		{"kind first", "a.yaml", "kind: CronJob\nmetadata:\n  kind: Other\napiVersion: 'batch/v1beta1'\n", cronJob + "4"},
		{"documents", "a.yaml", "kind: Job\napiVersion: batch/v1\n---\napiVersion: batch/v1beta1\n\n\nkind: CronJob\n", cronJob + "4"},
		{"a list", "a.yaml", "items:\n- kind: Job\n  apiVersion: batch/v1\n- apiVersion: batch/v1beta1\n  spec: {}\n  kind: CronJob\n", cronJob + "4"},
		{"broken YAML", "a.yaml", "apiVersion: batch/v1beta1\nkind: CronJob\n\t: [\"\n", cronJob + "1"},
		{"JSON", "a.json", "[\n {\n  \"kind\": \"Job\"\n },\n {\n  \"apiVersion\": \"batch/v1beta1\",\n  \"kind\": \"CronJob\"\n }\n]", cronJob + "6"},
		{"JSON on one line", "a.json", `{"kind":"List","items":[{"apiVersion":"batch/v1beta1","x":{"kind":"Y"},"kind":"CronJob"}]}`, cronJob + "1"},
		{"Terraform", "a.tf", "manifest = {\n  \"apiVersion\" = \"batch/v1beta1\"\n  \"kind\" = \"CronJob\"\n}\n", cronJob + "2"},
		{"a template", "a.yaml", "{{- if .Values.on }}\napiVersion: batch/v1beta1\n{{- end }}\nkind: CronJob\n", cronJob + "2"},
		{"a template's choice", "a.yaml", "{{ if .Values.new }}\napiVersion: batch/v1\n{{ else }}\napiVersion: batch/v1beta1\n{{ end }}\nkind: CronJob\n", "doubt batch/v1beta1 CronJob 4"},
		{"no kind", "values.yaml", "job:\n  apiVersion: batch/v1beta1\n", "removed batch/v1beta1 2"},
		{"a version without its group", "a.yaml", "apiVersion: kubeadm.k8s.io/v1beta2\nkind: JoinConfiguration\n", "removed kubeadm.k8s.io/v1beta2 JoinConfiguration 1"},
		{"another group", "a.yaml", "apiVersion: castle.example/v1beta2\nkind: Moat\n", ""},
		{"anchors", "a.yaml", "items:\n- apiVersion: &v batch/v1beta1\n  kind: &k CronJob\n- apiVersion: *v\n  kind: *k\n", cronJob + "2,4"},
		{"a patch's target", "a.yaml", "- target:\n    group: batch\n    version: v1beta1\n    kind: CronJob\n", cronJob + "3"},
		{"a manifest in a string", "a.json", `"a": "apiVersion: batch/v1beta1\nkind: CronJob\nref:\n  kind: Job\n---\napiVersion: v1\nkind: Pod"`, cronJob + "1"},
		{"a record of writers", "a.yaml", "managedFields:\n- apiVersion: batch/v1beta1\n  manager: a\n", ""},

		{"flow style", "a.yaml", "scheduler:\n  extraArgs: {v: port, port: 0}\nscheduler: {extraArgs: {port: 0}}\nweb: {extraArgs: {a: b}, moat-pump: 1}\n", "removed --port 2,3"},
		{"flow items", "a.yaml", "kubeletExtraArgs:\n- {value: x, name: moat-pump}\n- {name: a, value: moat-pump}\nkubelet-arg: [a=b, \"moat-pump=c\"]\n", "removed --moat-pump 2,4"},
		{"flags passed on", "a.sh", "k3s server --kubelet-arg=moat-pump=1\nminikube start --extra-config=kubelet.moat-pump=1\n", "removed --moat-pump 1,2"},
		{"a wrapper's own flag", "a.sh", "join.sh --kubelet-extra-args '--a --moat-pump'\njoin.sh --kubelet-extra-args '--a' --moat-pump\n", "removed --moat-pump 1; doubt --moat-pump (elsewhere) 2"},
		{"an entrypoint", "Dockerfile", "ENTRYPOINT [\"kube-scheduler\"]\nCMD [\"--port=0\"]\nFROM a\nCMD [\"--port=0\"]\n", "removed --port 2"},
		{"a comment in a command", "a.service", "ExecStart=/bin/kube-scheduler \\\n# --a \\\n --port=0\n", "removed --port 3"},
		{"a container on one line", "a.json", `{"spec":[{"command":["kube-scheduler","--port=0"]}]}`, "removed --port 1"},
		{"a call in code", "a.go", "run(\"kubelet\", \"--moat-pump\")\na++// kubelet --moat-pump\n", "removed --moat-pump 1"},
		{"a chart's containers", "a.yaml", "- name: kubelet\n  image: {{ .A }}\n  args: [--moat-pump]\n- name: web\n  image: {{ .B }}\n  args: [--moat-pump]\n", "removed --moat-pump 3; doubt --moat-pump (elsewhere) 6"},
		{"variables", "kube.tf", "node_extra_args = \"--moat-pump\"\ninstaller_extra_args = \"--moat-pump\"\n", "removed --moat-pump 1; doubt --moat-pump (elsewhere) 2"},
		{"admission plugins", "a.yaml", "a: --enable-admission-plugins=A,CastleGuard\nb:\n- name: enable-admission-plugins\n  value: CastleGuard\nc: CastleGuard\n", "removed CastleGuard admission plugin 1,4"},
		{"a namespace", "a.sh", "kubectl -n run scale x --replicas=2\n", ""},
		{"a metric after an escape", "a.json", `"expr": "1 +\napiserver_drawbridge_gauge"`, "removed apiserver_drawbridge_gauge 1"},
		{"a metric with a prefix", "a.yaml", "a: kubelet_apiserver_drawbridge_gauge\nb: web_apiserver_drawbridge_gauge\n", "doubt apiserver_drawbridge_gauge 1"},

		{"comments", "a.yaml", "# kubelet --moat-pump\na: b # kubelet --moat-pump\n{{/*\nkubelet --moat-pump\n*/}}\n", ""},
		{"comments in HCL", "a.tf", "// kubelet --moat-pump\n/* a\nkubelet --moat-pump */ kubelet_args = \"--moat-pump\"\n", "removed --moat-pump 3"},
		{"no comment", "a.sh", "kubelet --x='a # b' --y=logs/* --z=$# --moat-pump\n", "removed --moat-pump 1"},
		{"a unit", "a.service", "; kubelet --moat-pump\nExecStart=/bin/kubelet \\\n --moat-pump-socket=x \\\n --moat-pump=on\n", "removed --moat-pump 4; changed --moat-pump-socket 3"},
		{"a Dockerfile", "Dockerfile", "CMD [\"kube-scheduler\", \"--port=0\"]\n", "removed --port 1"},
		{"a variable", "env", "KUBE_SCHEDULER_ARGS=\"--port=0\"\nKUBELET_ARGS=\"--port=1\"\n", "removed --port 1"},
		{"extraArgs", "a.yaml", "scheduler:\n  extraArgs:\n    port: 0\nnode:\n  kubeletExtraArgs:\n    port: 1\n    moat-pump: x\n", "removed --port 3; removed --moat-pump 7"},
		{"extraArgs as a list", "a.yaml", "scheduler:\n  extraArgs:\n  - name: port\n    value: 0\n", "removed --port 3"},
		{"containers", "a.yaml", "containers:\n- args:\n  - --port=0\n  image: x/kube-scheduler:v1\n- command:\n  - web\n  - --port=80\n", "removed --port 3"},
		{"a family of flags", "a.sh", "kubelet --logtostderr\nweb --logtostderr\n", "removed --logtostderr 1"},

		{"other programs' common flags", "a.sh", "curl --port 1\njournalctl -u kube-scheduler --port\nkube-scheduler | tee --port\nARGS=--port\n", ""},
		{"another program's flag", "a.sh", "minikube start --moat-pump\n", "doubt --moat-pump 1"},
		{"both", "a.sh", "minikube start --moat-pump\nsudo kubelet --moat-pump\n", "removed --moat-pump 2; doubt --moat-pump (elsewhere) 1"},
		{"subcommands", "a.sh", "kubectl scale x --replicas=2\nkubectl -n a run x --replicas=2\nkubectl run y -- web --replicas=2\n", "removed --replicas 2"},
		{"a document", "a.md", "kubelet --moat-pump\n", "doubt --moat-pump 1"},

		{"gates", "a.yaml", "featureGates:\n  EphemeralContainers: true\nargs: [--feature-gates=A=true,EphemeralContainers=true]\nname: EphemeralContainers\n", "removed EphemeralContainers 2,3"},
		{"metrics", "a.yaml", "a: apiserver_drawbridge_gauge_sum > 1\nb: apiserver_drawbridge_gauges\n", "removed apiserver_drawbridge_gauge 1"},
		{"annotations", "a.yaml", "turret.alpha.kubernetes.io/flag: a\nturret.alpha.kubernetes.io/flagpole: b\n", "removed turret.alpha.kubernetes.io/flag 1"},
		{"a field of one kind", "a.yaml", "kind: Castle\nspec:\n  moatDepth: 1\n---\nkind: Farm\nspec:\n  moatDepth: 1\n", "removed moatDepth 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(c.content)
			for _, saved := range []string{c.content, "\uFEFF" + strings.ReplaceAll(c.content, "\n", "\r\n"), wide} {
				same(t, c.want, places(assessed(t, x, "1.24.0", "1.27.0", scanOf(t, x, files{c.file: saved}.root()))))
			}
		})
	}
}

func TestAnotherProject(t *testing.T) {
	x := indexOf(t, "https://example.com/pots/kiln", `
		2.0.0 web: removed the ´--glaze.depth´ and ´--fast´ flags.
		2.0.0 Removed ´Shelf.tilt_angle´ and the ´KILN_HEAT´ variable.
		2.0.0 The ´slow-cooling´ feature flag was removed.
		2.0.0 The feature flag ´raku´ has been removed.
		2.0.0 Removed ´kilnctl sweep --ash-dir´.
		1.0.0 First firing`)
	for content, want := range map[string]string{
		"kiln --enable-feature=raku\necho raku":   "removed raku 1",
		"kilnctl sweep --ash-dir\nkiln --ash-dir": "removed --ash-dir 1; doubt --ash-dir (kiln) 2",
		"kiln --fast -glaze.depth=1":              "removed --fast 1; removed --glaze.depth 1",
		"git --fast\ncurl --glaze.depth":          "doubt --glaze.depth 2",
		"kiln: pots.Shelf.tilt_angle":             "removed Shelf.tilt_angle 1",
		"KILN_HEAT=1 kiln":                        "removed KILN_HEAT 1",
		"kiln --enable-feature=a,slow-cooling":    "removed slow-cooling 1",
	} {
		same(t, want, places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, files{"run.sh": content}.root()))))
	}
}

func TestAFlagThatOneProgramLost(t *testing.T) {
	x := indexOf(t, kubernetesAddress, `
		1.27.0 Painted the fence
		1.26.0 Mowed the lawn
		1.20.0 Kubelet: ´--moat-keeper´ takes a name.
		1.10.0 Kube-proxy: removed the ´--moat-keeper´ flag.`)
	same(t, "1.10.0 removed only from kube-proxy", told(x.LifeOf("--moat-keeper")))
	plan := assessed(t, x, "1.26.0", "1.27.0", nil, "--moat-keeper")
	same(t, "Removed from kube-proxy in 1.10.0; other programs keep it", plan.Findings[0].Verdict)
	same(t, "removed --moat-keeper 2", places(assessed(t, x, "1.26.0", "1.27.0", scanOf(t, x, files{"a.sh": "kubelet --moat-keeper\nkube-proxy --moat-keeper"}.root()))))
}

func TestAWatchedKindTellsTheVersionsItLoses(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	same(t, "Changed; batch/v1beta1 goes in 1.25", assessed(t, x, "1.24.0", "1.27.0", nil, "cronjob").Findings[0].Verdict)
	same(t, "Not mentioned", assessed(t, x, "1.25.0", "1.27.0", nil, "cronjob").Findings[0].Verdict)
}

func TestAProjectKnownOnlyByItsFolder(t *testing.T) {
	notes := "## 2.0.0\n\n- Removed `shelf_tilt`.\n\n## 1.0.0\n\n"
	for i := range 10 {
		notes += fmt.Sprintf("- Kiln fires %d pots.\n", i)
	}
	for name, want := range map[string]string{"kiln/docs/CHANGELOG.md": "", "saved/CHANGELOG.md": "doubt shelf_tilt 1"} {
		releases, err := parse.Read(model.File{Name: name}, notes)
		if err != nil {
			t.Fatal(err)
		}
		x := projectOf(fold.Library(releases))
		same(t, want, places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, files{"a.py": "shelf_tilt = 1"}.root()))))
	}
}

func TestALaterNoteOnARemovalIsTold(t *testing.T) {
	x := indexOf(t, kubernetesAddress, `
		1.26.0 The Wellfs driver has been removed.
		1.25.0 The ´kubernetes.io/wellfs´ provisioner is deprecated.
		1.24.0 Mowed the lawn`)
	same(t, "Deprecated in 1.25.0", assessed(t, x, "1.24.0", "1.25.0", nil, "kubernetes.io/wellfs").Findings[0].Verdict)
	same(t, "Deprecated in 1.25.0; a later note speaks of a removal", assessed(t, x, "1.24.0", "1.26.0", nil, "kubernetes.io/wellfs").Findings[0].Verdict)
}

func TestProgressAndCancelling(t *testing.T) {
	x := indexOf(t, "", "1.0.0 Nothing")
	many := files{}
	for i := range 1000 {
		many[fmt.Sprint(i)] = "text"
	}
	var last [2]int
	options := usage.Options{Roots: []usage.Root{many.root()}, Progress: func(done, total int) { last = [2]int{done, total} }}
	if _, err := x.Scan(t.Context(), options); err != nil || last != [2]int{1000, 1000} {
		t.Errorf("got %v at %v", err, last)
	}
	ctx, cancel := context.WithCancel(t.Context())
	options.Progress = func(done, total int) { last = [2]int{done, total}; cancel() }
	if _, err := x.Scan(ctx, options); !errors.Is(err, context.Canceled) || last[0] == last[1] {
		t.Errorf("got %v at %v", err, last)
	}
}

func TestALineIsReadOnDemand(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	name := filepath.Join(t.TempDir(), "run.sh")
	if err := os.WriteFile(name, []byte("\n  TOKEN=hunter2 \x1bkubelet; kubelet --moat-pump "+strings.Repeat("é", 500)), 0o600); err != nil {
		t.Fatal(err)
	}
	scan := scanOf(t, x, usage.Path(name))
	plan := assessed(t, x, "1.24.0", "1.27.0", scan)
	if kept := fmt.Sprint(scan.Found, plan.Findings, plan.Cautions); strings.Contains(kept, "hunter2") {
		t.Errorf("content is kept: %s", kept)
	}
	finding := plan.Findings[0]
	span := usage.Span{First: 2, Last: 2, Name: finding.Name}
	lines, err := scan.ReadLines(finding.Places[0], span)
	if err != nil || len(lines) != 1 {
		t.Fatal(lines, err)
	}
	quote := lines[0]
	line, marked := quote.Text, quote.Text[quote.Start:quote.End]
	if marked != "--moat-pump" || !strings.HasPrefix(line, "TOKEN") || !strings.HasSuffix(line, "é…") || strings.Contains(line, "\x1b") {
		t.Errorf("got %q, %q, %v", line, marked, err)
	}
	if err := os.WriteFile(name, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if lines, _ := scan.ReadLines(finding.Places[0], span); len(lines) > 0 {
		t.Errorf("got %v", lines)
	}
}

func FuzzScan(f *testing.F) {
	f.Add("kubelet: removed `--a-b` and `x/v1beta1` Thing.", "a:\n  extraArgs:\n  - a-b=1\napiVersion: x/v1beta1\nkind: Thing\n{\"apiVersion\":\"kind\"}")
	f.Add("The `FooBar` feature gate is beta. Drop .a_b, -x-y", "sudo \\\n docker run k --a-b | x --feature-gates=FooBar=false /* a_b")
	f.Fuzz(func(t *testing.T, note, content string) {
		for _, repository := range []string{"", kubernetesAddress} {
			x := indexOf(t, repository, "1.27.0 A "+strings.Join(strings.Fields(note), " ")+"\n1.24.0 Start")
			plan := assessed(t, x, "1.24.0", "1.27.0", scanOf(t, x, files{"a.yaml": content, "a.tf": content}.root()), note)
			subjects := map[string]bool{}
			for _, finding := range plan.Findings {
				if subjects[finding.Label()] {
					t.Errorf("%q is found twice", finding.Label())
				}
				subjects[finding.Label()] = true
			}
			x.Named(x.library.Notes[0])
		}
	})
}

func TestSpellingsOfOneThingMakeOneFinding(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom", `
		2.0.0 Removed the ´frame.slackRows´ option.
		2.0.0 Removed the ´SlackRows´ option.
		1.0.0 One`)
	scan := scanOf(t, x, files{"loom.yml": "frame:\n  slackRows: 2\n"}.root())
	plan := assessed(t, x, "1.0.0", "2.0.0", scan)
	same(t, "removed SlackRows 2", places(plan))
	same(t, 2, len(plan.Findings[0].Notes))
}

func TestAnImportedProjectIsNotTakenForAnotherImport(t *testing.T) {
	releases, err := parse.Read(model.File{Name: "loom/CHANGELOG.md"},
		"## 2.0.0\n- Removed `Weave()`.\n- Fixed a leak in `wheel.Turn()`\n## 1.0.0\n- One\n")
	if err != nil {
		t.Fatal(err)
	}
	x := projectOf(fold.Library(releases))
	scan := scanOf(t, x, files{"a.py": "import loom, wheel\nloom.Weave()\nwheel.Weave()\n"}.root())
	same(t, "removed Weave 2", places(assessed(t, x, "1.0.0", "2.0.0", scan)))
}

func TestAScanThatFindsABreakDoesNotSayThatItFoundNothing(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom", "2.0.0 BREAKING: ´weave()´ now takes a rug.\n1.0.0 One")
	plan := assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, files{"a.py": "import loom\nloom.weave()\n"}.root()))
	same(t, "changed weave 2", places(plan))
	same(t, false, strings.Contains(fmt.Sprint(plan.Cautions), "found nothing"))
}

func TestProseIsNeverASurePlace(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom", "2.0.0 Removed the ´--fast-rows´ flag.\n1.0.0 One")
	prose := files{"HOWTO": "We used to run it so:\n\nloom --fast-rows\n"}
	same(t, "doubt --fast-rows 3", places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, prose.root()))))
	script := files{"weave": "loom --fast-rows\n"}
	same(t, "removed --fast-rows 1", places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, script.root()))))
}

func TestASureLineIsNotLostToAnotherSpellingsGuess(t *testing.T) {
	notes := "2.0.0 Removed ´app.knot()´\n2.0.0 Removed ´row.knot()´\n1.0.0 One"
	x := indexOf(t, "https://github.com/mill/loom", notes)
	code := files{"a.js": "const app = require('loom')()\napp.knot()\napp.each(row => row.knot())\n"}
	var sure []int
	for _, finding := range assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, code.root())).Findings {
		for _, place := range finding.Places {
			if !place.MayUse {
				sure = append(sure, place.Line)
			}
		}
	}
	same(t, []int{2, 3}, sure)
}

func TestBehaviourListedAsChangedInAMajorIsAGuess(t *testing.T) {
	releases, err := parse.Read(model.File{Name: "loom/CHANGELOG.md"}, "## 2.0.0\n### Breaking\n- No mats.\n"+
		"### Changed\n- `weave()` skips knots\n## 1.0.0\n- One\n")
	if err != nil {
		t.Fatal(err)
	}
	x := projectOf(fold.Library(releases))
	scan := scanOf(t, x, files{"a.py": "import loom\nloom.weave()\n"}.root())
	same(t, "doubt weave 2", places(assessed(t, x, "1.0.0", "2.0.0", scan)))
}

func TestAProjectIsImportedByAnyOfItsNames(t *testing.T) {
	for code, file := range map[string]model.File{
		"import loom\nloom.spin()\n": {Name: "loom/CHANGELOG.md", Repository: "https://github.com/mill/bigloom"},
		"import reed\nreed.spin()\n": {Name: "CHANGELOG.md", RealPath: "/mill/reed/docs/source/releases/CHANGELOG.md"},
		"import warp\nwarp.spin()\n": {Name: "upstream/CHANGELOG.md", Project: "warp"},
		"import weft\nweft.spin()\n": {Name: "CHANGELOG.md", Project: "weft", Repository: "https://github.com/mill/threads"},
		"import PIL\nPIL.spin()\n":   {Name: "pillow/docs/releasenotes/CHANGELOG.md"},
	} {
		releases, err := parse.Read(file, "## 2.0.0\n- Removed `spin()`.\n## 1.0.0\n- One\n")
		if err != nil {
			t.Fatal(err)
		}
		x := projectOf(fold.Library(releases))
		same(t, "removed spin 2", places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, files{"a.py": code}.root()))))
	}
}

func TestAProjectMayHaveANameOfTwoLetters(t *testing.T) {
	release := &model.Release{File: &model.File{Name: "src/xq/CHANGELOG.md"}}
	if got := impact.NamesOf(release); len(got) != 1 || got[0] != "xq" {
		t.Errorf("got %q", got)
	}
}

func TestAReplacementInAMajorBreaksWhatImportsTheOldName(t *testing.T) {
	code := files{"a.py": "import loom, wheel\nloom.spin_up()\nwheel.turn_up()\nloom.Rug()\n"}
	for version, want := range map[string]string{
		"2.0.0": "changed Rug 4; removed spin_up 2",
		"1.1.0": "changed Rug 4; changed spin_up 2",
	} {
		releases, err := parse.Read(model.File{Name: "loom/CHANGELOG.md"}, "## "+version+"\n### Changed\n"+
			"- Replaced `spin_up` with `twist_up`.\n- Replaced `turn_up` with `roll_up`.\n"+
			"- Replaced `*Rug` with `Rug`.\n## 1.0.0\n- One\n")
		if err != nil {
			t.Fatal(err)
		}
		x := projectOf(fold.Library(releases))
		found := strings.Split(places(assessed(t, x, "1.0.0", version, scanOf(t, x, code.root()))), "; ")
		slices.Sort(found)
		same(t, want, strings.Join(found, "; "))
	}
}

func TestAVariablesNameInAMessageIsNoPlace(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom", "2.0.0 Removed the ´LOOM_SPEED´ variable.\n1.0.0 One")
	code := files{"a.py": "import os\nos.getenv(\"LOOM_SPEED\")\nprint(\"LOOM_SPEED: too fast\")\nrun(\"LOOM_SPEED=2\")\n"}
	same(t, "removed LOOM_SPEED 2,4", places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, code.root()))))
}

func TestAPackagesPinIsNoPlace(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom-kit", "2.0.0 BREAKING: ´loom-kit´ now builds with another tool.\n1.0.0 One")
	pinned := files{"requirements.txt": "loom-kit==1.0\n"}
	same(t, "", places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, pinned.root()))))
}

func TestAConstantsNameInAStringIsOnlyAGuess(t *testing.T) {
	x := indexOf(t, "https://github.com/mill/loom", "2.0.0 Removed ´HAS_WOOL_SUPPORT´.\n1.0.0 One")
	code := files{"a.py": "import loom, os\nos.environ[\"HAS_WOOL_SUPPORT\"]\ngetattr(os, \"HAS_WOOL_SUPPORT\")\n"}
	want := "removed HAS_WOOL_SUPPORT 2; doubt HAS_WOOL_SUPPORT (elsewhere) 3"
	same(t, want, places(assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, code.root()))))
}

func TestALineThatSetsAFlagDoesNotMeetItsNewDefault(t *testing.T) {
	const notes = "2.0.0 BREAKING: Change the default of ´--wet-thread´ to false.\n1.0.0 One"
	x := indexOf(t, "https://github.com/mill/loom", notes)
	plan := assessed(t, x, "1.0.0", "2.0.0", scanOf(t, x, files{"run.sh": "loom --wet-thread=true\n"}.root()))
	same(t, "changed --wet-thread 1", places(plan))
	if plan.Findings[0].Breaks() {
		t.Error("it breaks the line")
	}
}
