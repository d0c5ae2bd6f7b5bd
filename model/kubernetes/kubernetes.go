// Package kubernetes is the profile of Kubernetes: its programs, how it names things, and facts that its notes lack.
package kubernetes

import (
	"changelens/model/internal/spelling"
	"changelens/model/profile"
)

// Profile must not be modified.
var Profile = &profile.Profile{
	Name:       "Kubernetes",
	Repository: "https://github.com/kubernetes/kubernetes",
	Credit: "Facts on Kubernetes' APIs, feature gates and ends of life are taken from the Kubernetes Authors' website " +
		"(CC BY 4.0) and k8s.io/api (Apache-2.0), and its release dates from endoflife.date (MIT).",
	Facts:          reference,
	Date:           date,
	LabelledSince:  line("1.14"),
	OneLineAtATime: true,
	Programs:       programs,
	Naming:         naming,
}

var programs = []profile.Program{
	{Name: "cloud-controller-manager", Aliases: []string{"ccm", "kubecloudcontrollermanager"}},
	{Name: "kube-apiserver", Aliases: []string{"apiserver", "kubeapi"}},
	{Name: "kube-controller-manager", Aliases: []string{"controllermanager", "kubecontroller", "kcm"}},
	{Name: "kube-dns"},
	{Name: "kube-proxy"},
	{Name: "kube-scheduler", Aliases: []string{"scheduler"}},
	{
		Name:           "kubeadm",
		Subcommands:    spelling.SetOf("certs config init join kubeconfig reset token upgrade"),
		Configurations: []string{"ClusterConfiguration", "InitConfiguration", "JoinConfiguration"},
		PassesOn:       true,
	},
	{
		Name:      "kubectl",
		Shorthand: "k",
		Subcommands: spelling.SetOf(`annotate apply attach auth autoscale certificate config convert cordon cp create
			debug delete describe diff drain edit events exec explain expose get kustomize label logs patch plugin
			port-forward proxy replace rolling-update rollout run scale set taint top version wait`),
	},
	{Name: "kubefed"},
	{Name: "kubelet", Aliases: []string{"kubelets"}},
}

var naming = profile.Naming{
	Regular:   true,
	Nicknames: []string{"kube", "k8s"},
	Roles: []string{
		"k3s", "node", "worker", "master", "control", "server", "agent", "proxy", "scheduler", "common", "default",
	},
	MetricPrefixes: spelling.SetOf(`apiserver apiserver_flowcontrol scheduler kubelet kubeproxy job_controller
		cronjob_controller node_collector`),
	FlagFamilies: map[string]spelling.Set{
		"klog": spelling.SetOf(`--add-dir-header --alsologtostderr --log-backtrace-at --log-dir --log-file
			--log-file-max-size --logtostderr --one-output --skip-headers --skip-log-headers --stderrthreshold`),
	},
	APIFlags:  spelling.SetOf("--runtime-config --audit-log-version --audit-webhook-version"),
	APIDomain: ".k8s.io",
}
