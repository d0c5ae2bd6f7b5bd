package builtin

import (
	"context"
	"strings"

	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
)

// KubernetesLocation opens Kubernetes' changelogs.
const KubernetesLocation = "kubernetes"

// Where Kubernetes publishes.
const (
	// KubernetesURL is the folder that has its README.md and changelogs.
	KubernetesURL = "https://raw.githubusercontent.com/kubernetes/kubernetes/master/CHANGELOG"
	// LabelsURL is the folder that has release-notes-index.json and a folder for each tag.
	LabelsURL = "https://dl.k8s.io/release"
)

// Kubernetes is an index of changelogs at a known address, with labels at another.
type Kubernetes struct{}

// Claims takes its one word.
func (Kubernetes) Claims(location string) bool { return location == KubernetesLocation }

// Name gives its name for display.
func (Kubernetes) Name(string) string { return "Kubernetes" }

// Open reads the kept copy.
func (Kubernetes) Open(ctx context.Context, part *reading.Part) error {
	return download.Open(ctx, part, nil)
}

// Fetch downloads the index and its changelogs.
func (Kubernetes) Fetch(ctx context.Context, job *download.Job) download.Result {
	return job.Document(ctx, strings.TrimSuffix(job.KubernetesURL, "/")+"/README.md")
}
