package code

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model/usage/outline"
)

var (
	// extras are written kiln[glaze, soak] in any of Python's manifests.
	extras = regexp.MustCompile(`([\w.-]+)\[([\w, -]+)\]`)
	// forwarded is a crate's feature that another turns on: "kiln/glaze".
	forwarded = regexp.MustCompile(`"([\w-]+)\??/([\w-]+)"`)
	quoted    = regexp.MustCompile(`"([\w-]+)"`)
)

// inManifest finds the features of a crate, and the extras of a Python package, that a manifest asks for.
func (s *Search) inManifest(name, text string) []Use {
	base := path.Base(name)
	isPython := base == "pyproject.toml" || base == "setup.cfg" || strings.Contains(name, "requirements")
	if len(s.features) == 0 || base != "Cargo.toml" && !isPython {
		return nil
	}
	var file outline.Outline
	file.Read(name, text)
	var uses []Use
	var table []string
	// declared is the dependency whose entry is being read.
	declared := ""
	at, offset := 0, 0
	for line := range strings.Lines(text) {
		row := &file.Rows[at]
		if header, isHeader := tableOf(row.Text); isHeader {
			table = header
		}
		if row.Key != "" && row.Column == 0 {
			declared = dependencyOf(slices.Concat(table, splitKey(row.Key)))
		}
		for _, asked := range featuresIn(row.Text, declared) {
			for _, wanted := range s.features {
				isAsked := wanted.Name() == asked.feature && wanted.of.isDeclaredAs(asked.of) && wanted.of.serves(name)
				if start := strings.LastIndex(line, asked.feature); isAsked && start >= 0 {
					uses = append(uses, wanted.at(offset+start, offset+start+len(asked.feature), sure))
				}
			}
		}
		at++
		offset += len(line)
	}
	return uses
}

// dependencyOf gives the kiln of dependencies.kiln.features, or "".
func dependencyOf(keys []string) string {
	at := slices.IndexFunc(keys, func(key string) bool { return strings.HasSuffix(key, "dependencies") })
	if at < 0 || at+1 == len(keys) {
		return ""
	}
	return keys[at+1]
}

type feature struct{ of, feature string }

func featuresIn(line, declared string) []feature {
	var found []feature
	for _, written := range extras.FindAllStringSubmatch(line, -1) {
		for extra := range strings.SplitSeq(written[2], ",") {
			found = append(found, feature{written[1], strings.TrimSpace(extra)})
		}
	}
	for _, written := range forwarded.FindAllStringSubmatch(line, -1) {
		found = append(found, feature{written[1], written[2]})
	}
	for _, written := range quoted.FindAllStringSubmatch(line, -1) {
		found = append(found, feature{declared, written[1]})
	}
	return found
}

func (d *dependency) isDeclaredAs(name string) bool {
	isSame := func(own string) bool { return name != "" && keyOf(own) == keyOf(name) }
	return isSame(d.Name) || slices.ContainsFunc(d.Imports, isSame)
}
