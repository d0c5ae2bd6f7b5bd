package impact_test

import (
	"strings"
	"testing"
)

type scanCase struct{ name, file, content, want string }

func runScans(t *testing.T, from, to string, cases []scanCase) {
	t.Helper()
	x := indexOf(t, kubernetesAddress, `
		1.31.0 Swept the yard
		1.27.0 The ´GRPCContainerProbe´ feature gate is locked to its default.
		1.27.0 The ´CronJobTimeZone´ feature gate will be locked one day.
		1.26.0 The metric ´apiserver_moat_depth´ is removed in favor of ´apiserver_moat_metres´.
		1.26.0 Kube-controller-manager: removed the ´--port´ flag.
		1.25.0 Kubelet: removed the ´--moat-pump´ flag.
		1.22.0 The ´kube-cloud-controller-manager´ flag ´--herald-key-file´ has been removed.
		1.20.0 Dug the moat`)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			same(t, c.want, places(assessed(t, x, from, to, scanOf(t, x, files{c.file: c.content}.root()))))
		})
	}
}

func TestATemplatesTestOfTheVersionIsFollowed(t *testing.T) {
	const (
		old     = "apiVersion: batch/v1beta1\n"
		kind    = "kind: CronJob\n"
		cronJob = " batch/v1beta1 CronJob "
		end     = "{{- end }}\n"
	)
	when := func(condition string) string {
		return "{{- if " + strings.ReplaceAll(condition, "@", ".Capabilities.KubeVersion.Version") + " }}\n"
	}
	runScans(t, "1.22.0", "1.27.0", []scanCase{
		{"only older clusters", "a.yaml", when(`semverCompare "<1.21-0" @`) + old + kind + end, ""},
		{"the target too", "a.yaml", when(`semverCompare ">=1.8-0" @`) + old + kind + end, "removed" + cronJob + "2"},
		{"the other branch", "a.yaml", when(`semverCompare ">=1.21-0" @`) + "apiVersion: batch/v1\n{{- else }}\n" + old + end + kind, ""},
		{"the wrong way round", "a.yaml", when(`semverCompare "<1.21-0" @`) + "apiVersion: batch/v1\n{{- else }}\n" + old + end + kind, "removed" + cronJob + "4"},
		{"a denial", "a.yaml", when(`not (semverCompare ">=1.25-0" @)`) + old + kind + end, ""},
		{"with another condition", "a.yaml", when(`and .Values.on (semverCompare "<1.25-0" @)`) + old + kind + end, ""},
		{"or another", "a.yaml", when(`or .Values.on (semverCompare "<1.25-0" @)`) + old + kind + end, "doubt" + cronJob + "2"},
		{"a loop inside", "a.yaml", when(`semverCompare "<1.25-0" @`) + "{{- range .A }}\n" + end + old + kind + end, ""},
		{"after its end", "a.yaml", when(`semverCompare "<1.25-0" @`) + end + old + kind, "removed" + cronJob + "3"},
		{"the chart's own version", "a.yaml", when(`semverCompare "<1.2" .Values.tag`) + old + kind + end, "doubt" + cronJob + "2"},
		{"where it is served", "a.yaml", "{{ if .Capabilities.APIVersions.Has \"batch/v1beta1\" }}\n" + old + kind + end, ""},
		{"on one line", "a.sh", `kubelet {{ if semverCompare "<1.25" $kubeVersion }}--moat-pump{{ end }}`, ""},
		{"in Jinja", "a.j2", "kubelet \\\n{% if kube_version is version('v1.25', '<') %}\n --moat-pump \\\n{% else %}\n --moat-pump\n{% endif %}", "removed --moat-pump 5"},
		{"actions within a command", "a.j2", "{{ bin }}/kube-controller-manager \\\n{% if a %}\n --v=4 \\\n{% endif %}\n --port=0", "removed --port 5"},
	})
}

func TestAMetricBreaksOnlyWhatQueriesIt(t *testing.T) {
	const gone = "apiserver_moat_depth"
	runScans(t, "1.22.0", "1.27.0", []scanCase{
		{"an alert", "a.yaml", "- expr: " + gone + " > 1 or up == 0", "removed " + gone + " 1"},
		{"a drop rule", "a.yaml", "- action: drop\n  regex: (a|" + gone + ")\n- regex: " + gone + "\n  action: drop", ""},
		{"a drop rule on one line", "a.yaml", "- {regex: " + gone + ", action: drop}\n- {action: drop, regex: " + gone + "}", ""},
		{"a keep rule", "a.yaml", "- regex: " + gone + "\n  action: keep", "doubt " + gone + " 1"},
		{"a fallback", "a.yaml", "- expr: |\n    apiserver_moat_metres{job=\"a\"}\n    or\n    " + gone, "changed apiserver_moat_metres 2; doubt " + gone + " 4"},
		{"a series of one's own", "a.yaml", "- record: " + gone + "\n- expr: job:" + gone + ":rate5m", ""},
		{"a description", "a.yaml", "description: See " + gone + " first", "doubt " + gone + " 1"},
	})
}

func TestWhatAFileOnlyImplies(t *testing.T) {
	const rule = "rules:\n- apiGroups: [batch]\n  resources: [cronjobs/status]\n  apiVersions:\n"
	runScans(t, "1.20.0", "1.27.0", []scanCase{
		{"a value", "a.sh", "kubelet --cloud-provider=aws\nkubelet --cloud-provider aws\nkubelet --cloud-provider=external", "removed --cloud-provider=aws 1,2"},
		{"a value under a key", "a.yaml", "kubeletExtraArgs:\n  cloud-provider: aws\n---\nkubeletExtraArgs:\n- name: cloud-provider\n  value: aws", "removed --cloud-provider=aws 2,5"},
		{"another program's value", "a.sh", "autoscaler --cloud-provider=aws\ncloud-controller-manager --cloud-provider=aws", ""},
		{"nobody's value", "a.yaml", "args: [--cloud-provider=aws]", "doubt --cloud-provider=aws 1"},
		{"a volume", "a.yaml", "volumes:\n- name: glusterfs\n  glusterfs:\n    path: a\nstorage:\n  glusterfs:\n    on: true", "removed glusterfs volume 3"},
		{"another kind's key", "a.yaml", "kind: Storage\nspec:\n  glusterfs:\n    path: a", ""},
		{"a port beside arguments", "a.yaml", "- image: hyperkube\n  args: [kube-scheduler]\n  ports:\n  - containerPort: 10251\n- image: web\n  args: [-v]\n  ports:\n  - containerPort: 10251", "removed 10251 port 4"},
		{"a probe", "a.yaml", "- command: [kube-scheduler]\n  livenessProbe:\n    httpGet:\n      port: 10251\n- command: [web]\n  ports:\n  - containerPort: 10251", "removed 10251 port 4"},
		{"a service", "a.yaml", "spec:\n  selector:\n    component: kube-scheduler\n  ports:\n  - targetPort: 10251", "removed 10251 port 5"},
		{"a chart's values", "a.yaml", "kubeScheduler:\n  service:\n    port: 10251\nscheduler:\n  port: 10251", "removed 10251 port 3"},
		{"an API that is turned on", "a.sh", "kube-apiserver --runtime-config=api/all=true,batch/v1beta1/cronjobs=true,batch/v2alpha1=false", "removed batch/v1beta1 CronJob 1"},
		{"a webhook's rule", "a.yaml", rule + "  - v1beta1", "removed batch/v1beta1 CronJob 5"},
		{"a rule that has another version", "a.yaml", rule + "  - v1beta1\n  - v1", ""},
	})
}

func TestWhoseFlagItIs(t *testing.T) {
	runScans(t, "1.22.0", "1.27.0", []scanCase{
		{"a program with a longer name", "a.sh", "kube-controller-manager --herald-key-file", ""},
		{"an operator's list", "a.yaml", "controllerManager:\n  args:\n  - --port=1", ""},
		{"an operator's image", "a.yaml", "controllerManager:\n  image:\n    repository: a/operator\n  extraArgs:\n    port: 1", ""},
		{"the cluster's own", "a.yaml", "controllerManager:\n  extraArgs:\n    port: 1", "removed --port 3"},
	})
}

func TestAGateSetAgainstItsLockBreaks(t *testing.T) {
	runScans(t, "1.26.0", "1.27.0", []scanCase{
		{"off", "a.yaml", "featureGates:\n  GRPCContainerProbe: false", "removed GRPCContainerProbe 2"},
		{"on", "a.yaml", "featureGates:\n  GRPCContainerProbe: true", "changed GRPCContainerProbe 2"},
		{"a lock that is only foretold", "a.sh", "kubelet --feature-gates=CronJobTimeZone=false", "changed CronJobTimeZone 1"},
	})
	runScans(t, "1.25.0", "1.26.0", []scanCase{{"before the lock", "a.yaml", "featureGates:\n  GRPCContainerProbe: false", ""}})
}
