// Package helm is the ecosystem of Helm's charts.
package helm

import (
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
)

const manifestName = "Chart.yaml"

// Ecosystem is Helm's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:    "helm",
	Install: "helm dependency build",
	Formats: []lock.Format{
		{Names: lock.Names{"Chart.lock"}, Sign: regexp.MustCompile(`(?m)^digest: sha256:`), Read: readLock},
	},
	Manifests: []lock.ManifestFormat{{Names: lock.Names{manifestName}, Read: readManifest}},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }

// Privacy holds back every name, as Helm has no one public registry.
func (Ecosystem) Privacy(string) lock.Privacy {
	return func(lock.Pin) string { return "a public chart cannot be told from a private one" }
}

// isLocal reports whether a chart lies in the checkout, by its entry under "dependencies".
func isLocal(entry lock.Node) bool {
	repository := entry.Field("repository").Value
	return repository == "" || strings.HasPrefix(repository, "file://")
}

func readLock(text string, _ lock.Beside) (*lock.File, error) {
	top, err := lock.LastMapping(text)
	if err != nil {
		return nil, err
	}
	charts := top.Field("dependencies")
	if charts.Kind != yaml.SequenceNode && charts.Tag != "!!null" {
		return nil, lock.ErrNoPackages
	}
	file := &lock.File{}
	for entry := range charts.Items() {
		pin := lock.Pin{
			Name:    entry.Field("name").Value,
			Version: entry.Field("version").Value,
			Users:   lock.UsersIf(true),
		}
		if pin.Name == "" || pin.Version == "" && !isLocal(entry) {
			return nil, fmt.Errorf("line %d: the chart has no name or no version", entry.Line)
		}
		if isLocal(entry) {
			pin.Origin = lock.LocalPath
			pin.Path = strings.TrimPrefix(entry.Field("repository").Value, "file://")
		}
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

func readManifest(text string) (lock.Manifest, error) {
	top, err := lock.LastMapping(text)
	if err != nil {
		return lock.Manifest{}, err
	}
	// It is given no name, since a chart that wraps another often has that one's.
	var manifest lock.Manifest
	for entry := range top.Field("dependencies").Items() {
		if !isLocal(entry) {
			manifest.Ask(entry.Field("name").Value, entry.Field("version").Value)
		}
	}
	return manifest, nil
}
