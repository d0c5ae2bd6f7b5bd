package impact_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

func verdicts(plan *upgrade.Plan) []string {
	var all []string
	for _, group := range impact.Grouped(plan.Findings) {
		for _, finding := range group.Findings {
			all = append(all, strings.TrimSuffix(group.Title+" | "+finding.Label()+" | "+finding.Verdict+" | "+finding.Replacement, " | "))
		}
	}
	return all
}

func TestOneScanServesAnyPlan(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	scan := scanOf(t, x, files{
		"a.sh":   "kubelet --moat-pump --old-well-path --gate-keeper-name --feature-gates=EphemeralContainers=false\nkube-apiserver --herald-trumpet-count\n",
		"b.yaml": "apiVersion: flowcontrol.apiserver.k8s.io/v1beta2\nkind: FlowSchema\n",
	}.root())
	const flowSchema = "flowcontrol.apiserver.k8s.io/v1beta2 FlowSchema"
	same(t, []string{
		"Before 1.25 | --old-well-path | Removed in 1.24.0, before your version",
		"Before 1.27 | --moat-pump | Removed in 1.27.0 | --moat-pump-socket",
		"Before 1.27 | EphemeralContainers | Gate removed in 1.27",
		"Due to be removed | --herald-trumpet-count | Due to be removed in 1.26; no note confirms it",
		"Later, or only changed | " + flowSchema + " | Deprecated in 1.26; goes in 1.29 | flowcontrol.apiserver.k8s.io/v1beta3",
		"Later, or only changed | --gate-keeper-name | Changed",
	}, verdicts(assessed(t, x, "1.24.0", "1.27.0", scan)))
	same(t, []string{
		"Before 1.24 | --old-well-path | Removed in 1.24.0",
		"Later, or only changed | --herald-trumpet-count | Deprecated in 1.25.0; due to go in 1.26",
		"Later, or only changed | --moat-pump | Deprecated in 1.25.0; goes in 1.27.0 | --moat-pump-socket",
		"Later, or only changed | EphemeralContainers | Stable in 1.25: you turn it off, which a stable gate seldom allows",
	}, verdicts(assessed(t, x, "1.23.0", "1.25.0", scan)))
	// By then the replacement has gone too.
	if got := verdicts(assessed(t, x, "1.27.0", "1.36.0", scan)); !slices.Contains(got, "Before 1.29 | "+flowSchema+" | Removed in 1.29 | flowcontrol.apiserver.k8s.io/v1") {
		t.Errorf("got %q", got)
	}
}

func TestEachWatchWordGetsAVerdict(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	plan := assessed(t, x, "1.27.0", "1.30.0", scanOf(t, x, files{"a.sh": "kubelet --moat-pump"}.root()), "--moat-pump=on", "fence paint", "lawn", "--no-such=1")
	same(t, "removed --moat-pump 1; changed fence paint ; not-mentioned --no-such ; not-mentioned lawn ", places(plan))
	same(t, "--moat-pump=on", plan.Findings[0].Watched)
}

func TestSilenceDoesNotReadAsSafety(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	for _, c := range []struct {
		name, to, want string
		root           usage.Root
		complete       bool
	}{
		{"something found", "1.27.0", "may not be all", files{"a.sh": "kubelet --moat-pump"}.root(), true},
		{"nothing found", "1.27.0", "does not make the upgrade safe", files{"a": "text"}.root(), true},
		{"nothing read", "1.27.0", "Nothing was read from mine", files{"a.png": "\x00"}.root(), false},
		{"an empty pipe", "1.27.0", "Nothing was read from standard input", usage.Stream("-", strings.NewReader("\n")), false},
		{"no folder", "1.27.0", "was not scanned", usage.Path(filepath.Join(t.TempDir(), "gone")), false},
		{"skipped", "1.27.0", "read 1 file and skipped 2: vendor/ (it is a folder of dependencies); a.png (", files{"a": "text", "a.png": "\x00", "vendor/b": ""}.root(), true},
		{"too long", "1.27.0", "b (it has more than the limit of 2,000,000 lines)", files{"a": "text", "b": strings.Repeat("\n", 2_000_001)}.root(), false},
		{"computed", "1.27.0", "computes the apiVersion at a.yaml:1", files{"a.yaml": "apiVersion: {{ .Values.api }}\nkind: Job"}.root(), true},
		{"unknown", "1.27.0", "how long batch/v9alpha1 Job is served", files{"a.yaml": "apiVersion: batch/v9alpha1\nkind: Job"}.root(), true},
		{"left out", "1.27.0", "1 place with --port", files{"a.sh": "curl --port"}.root(), true},
		{"ended", "1.25.0", "1.25 reached its end of life on 2023-10-28", files{"a": "text"}.root(), true},
		{"past the reference", "1.36.0", "reaches only Kubernetes 1.35", files{"a": "text"}.root(), true},
	} {
		scan := scanOf(t, x, c.root)
		cautions := strings.Join(assessed(t, x, "1.24.0", c.to, scan).Cautions.Texts(), "\n")
		if !strings.Contains(cautions, c.want) || scan.Complete() != c.complete {
			t.Errorf("%s: complete is %v, with %q", c.name, scan.Complete(), cautions)
		}
		if c.to == "1.27.0" && (strings.Contains(cautions, "end of life") || strings.Contains(cautions, "reaches only")) {
			t.Errorf("%s: got %q", c.name, cautions)
		}
	}
}

func loaded(t *testing.T, location string) project {
	t.Helper()
	loaded, err := source.NewLoader().Load(t.Context(), source.Of(location), nil)
	if err != nil {
		t.Fatal(err)
	}
	return projectOf(loaded.Library)
}

func TestTheSampleShowsEachSortOfFinding(t *testing.T) {
	x := loaded(t, "sample")
	same(t, "removed --legacy-moorings 8; removed --parrot 2; deprecated tugs/v1beta1 Tug 1; changed BerthReservations 9; changed NightShift 2,9; "+
		"changed blinkPeriod 5; changed crane_lifts 4; doubt --legacy-moorings (elsewhere) 3", places(assessed(t, x, "2.2.3", "2.3.0", scanOf(t, x, usage.SampleFiles()))))
	same(t, "2.1 alpha, 2.2 beta on by default, 2.3 stable", told(x.LifeOf("NightShift")))
}

// Each of these is in everyday use, and has notes that come close to saying that it is gone.
func TestKubernetesRaisesNoFalseAlarm(t *testing.T) {
	corpus := filepath.Join(os.Getenv("CHANGELENS_CORPUS"), "kubernetes")
	if _, err := os.Stat(corpus); os.Getenv("CHANGELENS_CORPUS") == "" || err != nil {
		t.Skip("CHANGELENS_CORPUS holds no kubernetes folder")
	}
	x := loaded(t, corpus)
	plan := assessed(t, x, "1.24.9", "1.28.2", scanOf(t, x, files{"a.sh": `
		kubelet --config=a --port=1 --address=b --kubeconfig=c --node-labels=kubernetes.io/hostname=d --container-runtime-endpoint=e
		kube-apiserver --feature-gates=APIListChunking=true --etcd-servers=a
		kubeadm init --cri-socket=a --patches=b --config=c
		kubectl run a --rm; kubectl drain a --force; kubectl apply --prune --dry-run=client; kubectl scale a --replicas=1
		echo kubelet_running_pods apiserver_request_total http_requests_total`}.root()), "CronJob", "kubelet", "kubectl", "seccomp", "azure")
	for _, finding := range plan.Findings {
		if finding.Status < impact.Changed {
			t.Errorf("%s: %s", finding.Label(), finding.Verdict)
		}
	}
}

func TestAcceptedFindingsAreGroupedLast(t *testing.T) {
	groups := impact.Grouped([]impact.Finding{{Before: "1.1", Accepted: "Unused"}, {Before: "1.2"}})
	if len(groups) != 2 || groups[0].Title != "Before 1.2" || groups[1].Title != "Accepted" {
		t.Errorf("the groups are %+v", groups)
	}
}
