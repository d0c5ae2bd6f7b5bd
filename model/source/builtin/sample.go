// Package builtin has the sources that are opened by a word: the sample, and Kubernetes' changelogs.
package builtin

import (
	"context"

	"changelens/assets"
	"changelens/model"
	"changelens/model/source/internal/reading"
)

// SampleLocation opens the sample.
const SampleLocation = "sample"

// Sample is the changelog that comes with the program.
type Sample struct{}

// Claims takes its one word.
func (Sample) Claims(location string) bool { return location == SampleLocation }

// Name gives its name for display.
func (Sample) Name(string) string { return "Sample" }

// Open gives the part the sample's changelog and its upgrade guide.
func (Sample) Open(_ context.Context, part *reading.Part) error {
	part.Inputs = []reading.Input{embedded("sample.md", assets.Sample)}
	part.Guides = []reading.Input{embedded("UPGRADING.md", assets.SampleGuide)}
	part.Chosen = true
	return nil
}

func embedded(name, text string) reading.Input {
	return reading.Input{File: model.File{Name: name}, Content: func() ([]byte, error) { return []byte(text), nil }}
}
