package parse

import "strings"

// sigHeadings are the SIGs that older Kubernetes notes name without the word "SIG".
var sigHeadings = setOf(`api-machinery, apps, auth, autoscaling, aws, azure, cli, cloud-provider, cluster-lifecycle, gcp,
	instrumentation, multicluster, network, node, openstack, release, scalability, scheduling, storage, testing, vmware, windows`)

var sigAliases = map[string]string{
	"multi-cluster": "multicluster", "networking": "network", "node-components": "node", "lifecycle": "cluster-lifecycle",
	"cloud-providers": "cloud-provider", "ibm-cloud": "ibmcloud", "vsphere": "vmware", "apimachinery": "api-machinery",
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

// sigOfHeading reads "SIG Node" and "Storage", but not "SIG CLI introduces a command".
func sigOfHeading(words []string) string {
	if id := sigID(words); sigHeadings[id] || len(words) > 1 && len(words) <= 3 && words[0] == "sig" {
		return id
	}
	return ""
}

// sigsOfList reads "API Machinery, Apps and Node".
func sigsOfList(list string) []string {
	var sigs []string
	for name := range strings.SplitSeq(strings.ReplaceAll(list, " and ", ","), ",") {
		if id := sigID(wordsOf(name)); id != "" && len(sigs) < maxOwnPRs {
			sigs = withItem(sigs, id)
		}
	}
	return sigs
}
