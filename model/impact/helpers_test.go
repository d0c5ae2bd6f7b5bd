package impact_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/impact"
	"changelens/model/parse"
	"changelens/model/profile/catalog"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

const kubernetesAddress = "https://github.com/kubernetes/kubernetes"

// project is a library with its index.
type project struct {
	*impact.Index
	library *model.Library
}

func projectOf(library *model.Library) project { return project{impact.NewIndex(library), library} }

// indexOf reads lines of "VERSION note", with invented notes.
func indexOf(t testing.TB, repository, notes string) project {
	t.Helper()
	var markdown strings.Builder
	last := ""
	for line := range strings.Lines(strings.TrimSpace(notes)) {
		version, note, _ := strings.Cut(strings.TrimSpace(line), " ")
		if version != last {
			markdown.WriteString("\n## v" + version + "\n\n")
		}
		last = version
		markdown.WriteString("- " + strings.ReplaceAll(note, "´", "`") + "\n")
	}
	releases, err := parse.Read(model.File{Name: "CHANGELOG.md", Repository: repository}, markdown.String())
	if err != nil {
		t.Fatal(err)
	}
	catalog.Date(releases)
	return projectOf(fold.Library(releases))
}

type files map[string]string

func (f files) root() usage.Root {
	tree := fstest.MapFS{}
	for name, content := range f {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return usage.Tree("mine", tree)
}

func scanOf(t testing.TB, x project, roots ...usage.Root) *impact.Scan {
	t.Helper()
	scan, err := x.Scan(t.Context(), usage.Options{Roots: roots})
	if err != nil {
		t.Fatal(err)
	}
	return scan
}

func assessed(t testing.TB, x project, from, to string, scan *impact.Scan, watched ...string) *upgrade.Plan {
	t.Helper()
	plan, err := upgrade.Make(upgrade.Request{
		Library: x.library, From: from, To: to, Scan: scan, Watch: watched,
		Now: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC),
	})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// places gives each finding as "status subject line,line". A doubtful one has the status "doubt".
func places(plan *upgrade.Plan) string {
	var all []string
	for _, finding := range plan.Findings {
		status := finding.Status.String()
		if finding.Doubt != "" {
			status = "doubt"
		}
		var lines []string
		for _, place := range finding.Places {
			lines = append(lines, fmt.Sprint(place.Line))
		}
		all = append(all, status+" "+finding.Label()+" "+strings.Join(lines, ","))
	}
	return strings.Join(all, "; ")
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// clusterNotes are invented, but for the names of Kubernetes' programs and gates.
const clusterNotes = `
1.36.0 Tidied the lawn
1.30.0 Painted the fence
1.27.0 Kubelet: removed the ´--moat-pump´ flag. Use ´--moat-pump-socket´ instead.
1.27.0 The metric ´apiserver_drawbridge_gauge´ has been removed.
1.27.0 Removed the ´turret.alpha.kubernetes.io/flag´ annotation.
1.27.0 Kubeadm: remove the v1beta2 API.
1.26.0 Kube-scheduler: the ´--port´ flag is removed.
1.26.0 Remove the ´--replicas´ flag from ´kubectl run´.
1.26.0 Kubelet: ´--gate-keeper-name´ now accepts two names.
1.26.0 Legacy klog flags have been removed.
1.25.0 Kubelet: the ´--moat-pump´ flag is deprecated.
1.25.0 Kube-apiserver: the ´--herald-trumpet-count´ flag is deprecated and will be removed in v1.26.
1.25.0 The CastleGuard admission plugin is removed.
1.25.0 Removed the ´moatDepth´ field from Castle.
1.24.0 Kubelet: the ´--old-well-path´ flag was removed.
1.23.0 Ephemeral containers are now beta.
`
