package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// api is a kind's life in one group version, by minor numbers. Zero is not known.
type api struct {
	introduced, deprecated, removed int
	replacements                    []string
}

type apis map[string]*api

// readAPIs lets the deprecation guide, which tells what happened, overrule the modules, which tell what was planned.
func readAPIs(website string, modules []string) (map[string]string, error) {
	all := apis{}
	if err := all.readModules(modules); err != nil {
		return nil, err
	}
	guide, err := os.ReadFile(filepath.Join(website, "content/en/docs/reference/using-api/deprecation-guide.md"))
	if err != nil {
		return nil, err
	}
	if err := all.readGuide(string(guide)); err != nil {
		return nil, err
	}
	rows := map[string]string{}
	for name, api := range all {
		if steps := api.steps(name); steps != "" {
			rows[name] = strings.TrimSpace(steps + "\t" + strings.Join(api.replacements, "\t"))
		}
	}
	return rows, nil
}

func (a apis) named(name string) *api {
	if a[name] == nil {
		a[name] = &api{}
	}
	return a[name]
}

var maturity = regexp.MustCompile(`/v\d+(alpha|beta)`)

func (a *api) steps(name string) string {
	var steps []string
	if a.introduced > 0 {
		stage := "stable"
		if match := maturity.FindStringSubmatch(name); match != nil {
			stage = match[1]
		}
		steps = append(steps, stage+" "+line(a.introduced))
	}
	if a.deprecated > 0 && (a.removed == 0 || a.deprecated < a.removed) {
		steps = append(steps, "deprecated "+line(a.deprecated))
	}
	if a.removed > 0 {
		steps = append(steps, "removed "+line(a.removed))
	}
	return strings.Join(steps, ", ")
}

var (
	guideRemoval = regexp.MustCompile(`(?s)\n\n(.+?)no longer served as of v1\.(\d+)(.*)`)
	guideAdvice  = regexp.MustCompile(`(?m)^\* Migrate .*`)
	guideVersion = regexp.MustCompile(`\*\*([a-z0-9.]+/v\w+)\*\*(?: API version, available since v1\.(\d+))?`)
	guideKind    = regexp.MustCompile(`\b[A-Z][A-Za-z]+`)
)

func (a apis) readGuide(guide string) error {
	removals, _, _ := strings.Cut(strings.ReplaceAll(guide, "\r", ""), "\n## What to do")
	sections := strings.Split(removals, "\n#### ")[1:]
	if len(sections) == 0 {
		return errors.New("the deprecation guide lists no removals; has its layout changed?")
	}
	for _, section := range sections {
		match := guideRemoval.FindStringSubmatch(section)
		if match == nil || !guideVersion.MatchString(match[1]) {
			return fmt.Errorf("the deprecation guide's section %.40q was not understood", section)
		}
		for _, kind := range guideKind.FindAllString(match[1], -1) {
			if kind == "The" || kind == "API" {
				continue
			}
			var replacements []string
			for _, advised := range guideVersion.FindAllStringSubmatch(guideAdvice.FindString(match[3]), -1) {
				replacements = append(replacements, advised[1])
				if advised[2] != "" {
					a.named(advised[1] + " " + kind).introduced = number(advised[2])
				}
			}
			for _, gone := range guideVersion.FindAllStringSubmatch(match[1], -1) {
				api := a.named(gone[1] + " " + kind)
				api.removed, api.replacements = number(match[2]), slices.Clone(replacements)
			}
		}
	}
	return nil
}

func number(digits string) int {
	value, _ := strconv.Atoi(digits) // the patterns capture only digits
	return value
}
