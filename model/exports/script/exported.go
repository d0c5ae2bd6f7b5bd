package script

import (
	"encoding/json"
	"strings"
)

// This file reads the "exports" of a package.json.

// exported gives the files that "exports" has for a path, under all conditions.
func (p *pkg) exported(name string) (targets []string, isExported bool) {
	var table map[string]json.RawMessage
	_ = json.Unmarshal(p.manifest.Exports, &table) // a string or a list is for the package itself
	hasPaths := false
	for key, value := range table {
		pattern, isPath := strings.CutPrefix(key, ".")
		hasPaths = hasPaths || isPath
		if star, matches := match(pattern, name); isPath && matches {
			for _, target := range stringsIn(value) {
				targets = append(targets, strings.ReplaceAll(withStar(target), "*", star))
			}
		}
	}
	if !hasPaths && name == "." {
		targets = stringsIn(p.manifest.Exports)
	}
	return targets, len(targets) > 0
}

// match takes a key of "exports" without its dot, and gives what its * stands for.
func match(pattern, name string) (star string, matches bool) {
	if name == "." {
		return "", pattern == ""
	}
	before, after, hasStar := strings.Cut(withStar(pattern), "*")
	rest, hasStart := strings.CutPrefix("/"+name, before)
	star, hasEnd := strings.CutSuffix(rest, after)
	return star, hasStart && hasEnd && hasStar == (star != "")
}

// withStar gives the older way to export a whole folder in today's.
func withStar(pattern string) string {
	if strings.HasSuffix(pattern, "/") {
		return pattern + "*"
	}
	return pattern
}

// stringsIn gives a string, or those in a list or among an object's values, at any depth.
func stringsIn(value json.RawMessage) []string {
	var one string
	var list []json.RawMessage
	var table map[string]json.RawMessage
	switch {
	case json.Unmarshal(value, &one) == nil && one != "":
		return []string{one}
	case json.Unmarshal(value, &list) == nil:
	case json.Unmarshal(value, &table) == nil:
		for _, inner := range table {
			list = append(list, inner)
		}
	}
	var all []string
	for _, inner := range list {
		all = append(all, stringsIn(inner)...)
	}
	return all
}
