package pypi

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/lazy"
)

const pyprojectName = "pyproject.toml"

// poetryNeeds is a table whose keys are names. A value is a range, a table with one, or a list of such tables.
type poetryNeeds map[string]toml.Primitive

type pyproject struct {
	Project struct {
		Name         string
		Dependencies []string
		Optional     map[string][]string `toml:"optional-dependencies"`
	}
	// Groups hold requirements, and tables that include another group.
	Groups map[string][]toml.Primitive `toml:"dependency-groups"`
	Tool   struct {
		Poetry struct {
			Name         string
			Dependencies poetryNeeds
			Development  poetryNeeds `toml:"dev-dependencies"`
			Group        map[string]struct{ Dependencies poetryNeeds }
		}
		UV struct {
			Development []string `toml:"dev-dependencies"`
			Overrides   []string `toml:"override-dependencies"`
		}
	}
}

func readPyproject(text string) (lock.Manifest, error) {
	var parsed pyproject
	decoder, err := toml.Decode(text, &parsed)
	if err != nil {
		return lock.Manifest{}, err
	}
	manifest := lock.Manifest{
		Name:      canonical(cmp.Or(parsed.Project.Name, parsed.Tool.Poetry.Name)),
		Overrides: strings.Join(parsed.Tool.UV.Overrides, "\n"),
	}
	for _, requirement := range parsed.requirements(&decoder) {
		ask(&manifest, requirement)
	}
	for _, table := range parsed.poetryTables() {
		for name, value := range table {
			if name != "python" {
				manifest.Ask(canonical(name), poetryRange(&decoder, value))
			}
		}
	}
	return manifest, nil
}

func (p *pyproject) requirements(decoder *toml.MetaData) []string {
	all := slices.Concat(p.Project.Dependencies, p.Tool.UV.Development)
	all = append(all, slices.Concat(slices.Collect(maps.Values(p.Project.Optional))...)...)
	for _, group := range p.Groups {
		for _, entry := range group {
			var requirement string
			if decoder.PrimitiveDecode(entry, &requirement) == nil {
				all = append(all, requirement)
			}
		}
	}
	return all
}

func (p *pyproject) poetryTables() []poetryNeeds {
	tables := []poetryNeeds{p.Tool.Poetry.Dependencies, p.Tool.Poetry.Development}
	for _, group := range p.Tool.Poetry.Group {
		tables = append(tables, group.Dependencies)
	}
	return tables
}

func poetryRange(decoder *toml.MetaData, value toml.Primitive) string {
	type table struct{ Version, Git, Rev, Tag, Branch, URL string }
	tables := make([]table, 1)
	if decoder.PrimitiveDecode(value, &tables[0].Version) != nil && decoder.PrimitiveDecode(value, &tables[0]) != nil {
		_ = decoder.PrimitiveDecode(value, &tables) // Poetry itself refuses any other shape
	}
	var ranges []string
	for _, t := range tables {
		ranges = append(ranges, t.Version+t.Git+t.Rev+t.Tag+t.Branch+t.URL)
	}
	return strings.Join(ranges, "||")
}

// requirement gives a name, and what is wanted of it without extras and markers.
var requirement = lazy.Pattern(`^\s*([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?[\s(]*([^;)]*)`)

func ask(manifest *lock.Manifest, text string) {
	if found := requirement().FindStringSubmatch(text); found != nil {
		manifest.Ask(canonical(found[1]), found[2])
	}
}

// readWishList reads the list that requirements are compiled from.
func readWishList(text string) (lock.Manifest, error) {
	var manifest lock.Manifest
	for line := range strings.Lines(text) {
		line, _ = cutComment(line)
		ask(&manifest, line)
	}
	return manifest, nil
}

// bounded matches a requirement with a version, in quotes or on an indented line of its own.
var bounded = lazy.Pattern(`(?m)(?:["']|^[ \t]+|requires?[ \t]*=[ \t]*)` +
	`([A-Za-z][\w.-]*(?:\[[^\]]*\])? ?(?:[<>]=?|[=~!]=) ?\d[\w.*<>=!~, ]*)(?:["';#]|$)`)

// readSetup goes by the look of a requirement, as setup.py is a program and is never run.
func readSetup(text string) (lock.Manifest, error) {
	var manifest lock.Manifest
	for _, found := range bounded().FindAllStringSubmatch(text, -1) {
		ask(&manifest, found[1])
	}
	return manifest, nil
}
