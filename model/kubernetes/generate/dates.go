package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"
)

// readEnds gives each line's end of life, and the newest line, which is how far the website reaches.
func readEnds(website string) (ends map[string]string, newest string, err error) {
	type branch struct {
		Release string
		End     string `yaml:"endOfLifeDate"`
	}
	ends = map[string]string{}
	for _, name := range []string{"schedule.yaml", "eol.yaml"} {
		content, err := os.ReadFile(filepath.Join(website, "data/releases", name))
		if err != nil {
			return nil, "", err
		}
		var file struct{ Schedules, Branches []branch }
		if err := yaml.Unmarshal(content, &file); err != nil {
			return nil, "", fmt.Errorf("%s: %w", name, err)
		}
		for _, branch := range append(file.Schedules, file.Branches...) {
			ends[branch.Release] = branch.End
			if byVersion(branch.Release, newest) > 0 {
				newest = branch.Release
			}
		}
	}
	return ends, newest, nil
}

func readDates(name string) (map[string]string, error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var file struct {
		Versions map[string]struct{ Date string }
	}
	if err := json.Unmarshal(content, &file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	dates := map[string]string{}
	for version, release := range file.Versions {
		dates[version] = release.Date
	}
	return dates, nil
}
