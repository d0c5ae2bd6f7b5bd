//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"changelens/model/impact"
	"changelens/model/upgrade"
	files "changelens/model/usage"
)

// manifest takes an apiVersion, a kind and a number.
const manifest = `# Service %[3]d
apiVersion: %[1]s
kind: %[2]s
metadata:
  name: service-%[3]d
  namespace: team-%[3]d
  labels:
    app.kubernetes.io/name: service-%[3]d
spec:
  replicas: 2
  template:
    spec:
      serviceAccountName: service-%[3]d
      containers:
        - name: main
          image: images.example/service-%[3]d:1.4.2
          args:
            - --port=8080
            - --log-level=info
          env:
            - name: QUEUE_NAME
              value: orders-%[3]d
          ports:
            - containerPort: 8080
          resources:
            limits:
              cpu: 500m
              memory: 256Mi
`

// writeManifests puts 50 in a folder. One in twenty has an API that is removed.
func writeManifests(root string, count int) string {
	for i := range count {
		text := fmt.Appendf(nil, manifest, "apps/v1", "Deployment", i)
		if i%20 == 0 {
			text = fmt.Appendf(nil, manifest, "batch/v1beta1", "CronJob", i)
		}
		folder := filepath.Join(root, fmt.Sprint("team-", i/50))
		check(os.MkdirAll(folder, 0o755))
		check(os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".yaml")), text, 0o644))
	}
	return root
}

// scan times the way from a folder to its findings, with the notes loaded and their subjects known.
func (b bench) scan() {
	const count = 10_000
	library := load(b.corpus).Library
	index := impact.NewIndex(library)
	finding := func(root string, manifests int) func() time.Duration {
		return func() time.Duration {
			request := upgrade.Request{Library: library, From: "1.24.9", To: "1.27.4"}
			options := files.Options{Roots: []files.Root{files.Path(root)}}
			var plan *upgrade.Plan
			took := timed(func() {
				request.Scan = must(index.Scan(context.Background(), options))
				plan = must(upgrade.Make(request))
			})()
			if len(plan.Findings) == 0 || len(plan.Findings[0].Places) != manifests/20 {
				log.Fatal("the scan did not find the removed API in each of its manifests")
			}
			return took
		}
	}
	small := writeManifests(filepath.Join(b.scratch, "manifests"), count)
	large := writeManifests(filepath.Join(b.scratch, "more-manifests"), 10*count)
	syscall.Sync() // or the kernel writes them out on one of the cores meanwhile
	times := medians(11, finding(small, count), running("rg", "-n", "batch/v1beta1", small), finding(large, 10*count))
	printRow("Findings in 10,000 manifests", millis(times[0]), "ripgrep", millis(times[1]), 3)
	printRow("Findings in ten times as many", millis(times[2]), "10,000", millis(times[0]), 12)
}
