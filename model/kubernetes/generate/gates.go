package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const gatesFolder = "content/en/docs/reference/command-line-tools-reference/feature-gates"

// gatePage is the front matter of a gate's page.
type gatePage struct {
	Title   string
	Removed bool
	Stages  []gateStage
}

type gateStage struct {
	Stage   string
	Default *bool `yaml:"defaultValue"`
	Locked  bool
	From    string `yaml:"fromVersion"`
	To      string `yaml:"toVersion"`
}

func readGates(website string) (map[string]string, error) {
	entries, err := os.ReadDir(filepath.Join(website, gatesFolder))
	if err != nil {
		return nil, err
	}
	gates := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(website, gatesFolder, entry.Name()))
		if err != nil {
			return nil, err
		}
		var page gatePage
		frontMatter, _, _ := strings.Cut(string(content), "\n---")
		if err := yaml.Unmarshal([]byte(frontMatter), &page); err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		if len(page.Stages) > 0 {
			gates[page.Title] = page.steps()
		}
	}
	return gates, nil
}

func (p gatePage) steps() string {
	slices.SortStableFunc(p.Stages, func(a, b gateStage) int { return byVersion(a.From, b.From) })
	var steps []string
	var last gateStage
	for _, stage := range p.Stages {
		if stage.Stage != last.Stage || stage.state() != last.state() {
			steps = append(steps, stage.Stage+" "+strings.TrimSuffix(version(stage.From).Canonical(), ".0")+stage.state())
		}
		last = stage
	}
	// A page names the last line that has the gate. Where it names none, the notes must say when it went.
	if p.Removed && last.To != "" {
		steps = append(steps, "removed "+line(version(last.To).Number(1)+1))
	}
	return strings.Join(steps, ", ")
}

func (s gateStage) state() string {
	if s.Default == nil {
		return ""
	}
	state := " off"
	if *s.Default {
		state = " on"
	}
	if s.Locked {
		return " locked" + state
	}
	return state
}
