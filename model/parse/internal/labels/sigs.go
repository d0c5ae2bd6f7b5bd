package labels

import (
	"strings"

	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/vocab"
)

// bareSIGs are the SIGs that a heading may name without the word "SIG", in a file that has SIGs.
var bareSIGs = vocab.SetOf(`api-machinery, apps, auth, autoscaling, aws, azure, cli, cloud-provider, cluster-lifecycle,
	gcp, instrumentation, multicluster, network, node, openstack, release, scalability, scheduling, storage, testing,
	vmware, windows`)

var sigAliases = map[string]string{
	"apimachinery":    "api-machinery",
	"cloud-providers": "cloud-provider",
	"ibm-cloud":       "ibmcloud",
	"lifecycle":       "cluster-lifecycle",
	"multi-cluster":   "multicluster",
	"networking":      "network",
	"node-components": "node",
	"vsphere":         "vmware",
}

func sigID(words []string) string {
	if len(words) > 0 && words[0] == "sig" {
		words = words[1:]
	}
	id := strings.Join(words, "-")
	if alias, ok := sigAliases[id]; ok {
		return alias
	}
	return id
}

// sigOfHeading reads the words of "SIG Node" and "Storage", but not of "SIG CLI introduces a command".
func sigOfHeading(words []string) string {
	saysSIG := len(words) > 1 && len(words) <= 3 && words[0] == "sig"
	if id := sigID(words); saysSIG || bareSIGs[id] {
		return id
	}
	return ""
}

// SIGsOfList reads "API Machinery, Apps and Node".
func SIGsOfList(list string) []string {
	var sigs []string
	for name := range strings.SplitSeq(strings.ReplaceAll(list, " and ", ","), ",") {
		if id := sigID(vocab.Words(name)); id != "" && len(sigs) < lists.MaxPerNote {
			sigs = lists.With(sigs, id)
		}
	}
	return sigs
}
