package npm

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"changelens/model/ecosystem/lock"
)

const newestYarn = 10

// yarnEntry is one package in a yarn.lock of any form.
type yarnEntry struct {
	// specs are the name@range pairs that it answers, and needs those that it asks for.
	specs, needs []string
	version      string
	// resolved is Yarn 1's address, and resolution the later versions' name@protocol:what.
	resolved, resolution string
	line                 int
}

// plainSpec drops the npm: that later versions write in some places and not in others.
func plainSpec(name, wanted string) string { return name + "@" + strings.TrimPrefix(wanted, "npm:") }

func specsOf(heading string) []string {
	var specs []string
	for spec := range strings.SplitSeq(heading, ",") {
		specs = append(specs, plainSpec(cutName(unquoted(spec))))
	}
	return specs
}

func unquoted(text string) string { return strings.Trim(text, ` "`) }

// jsonEntries reads Yarn 6's form.
func jsonEntries(text string) ([]yarnEntry, error) {
	var parsed struct {
		Metadata struct{ Version int } `json:"__metadata"`
		Entries  map[string]struct {
			Resolution struct {
				Resolution, Version string
				Dependencies        map[string]string
			}
		}
	}
	err := lock.DecodeJSON(text, &parsed)
	switch version := parsed.Metadata.Version; {
	case version > newestYarn, version < 1 && err == nil:
		return nil, lock.UnknownVersion(strconv.Itoa(version))
	case err != nil:
		return nil, err
	case parsed.Entries == nil:
		return nil, lock.ErrNoPackages
	}
	var entries []yarnEntry
	for _, heading := range slices.Sorted(maps.Keys(parsed.Entries)) {
		found := parsed.Entries[heading].Resolution
		if found.Version == "" || found.Resolution == "" {
			return nil, fmt.Errorf("%s has no resolution with a version", specsOf(heading)[0])
		}
		entry := yarnEntry{specs: specsOf(heading), version: found.Version, resolution: found.Resolution}
		for name, wanted := range found.Dependencies {
			entry.needs = append(entry.needs, plainSpec(name, wanted))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// blockReader reads the earlier forms. Yarn 1's is not YAML, but the two differ only in colons, so it takes both.
type blockReader struct {
	entries []yarnEntry
	number  int
	inNeeds bool
}

func blockEntries(text string) ([]yarnEntry, error) {
	var reader blockReader
	for line := range strings.Lines(text) {
		reader.number++
		if err := reader.read(line); err != nil {
			return nil, err
		}
	}
	var entries []yarnEntry
	for _, entry := range reader.entries {
		if entry.version == "" {
			return nil, fmt.Errorf("line %d: the package has no version; the file may be cut off", entry.line)
		}
		if entry.specs[0] != "__metadata@" {
			entries = append(entries, entry)
		} else if version, err := strconv.Atoi(entry.version); err != nil || version > newestYarn {
			return nil, lock.UnknownVersion(entry.version)
		}
	}
	return entries, nil
}

func (r *blockReader) read(line string) error {
	body := strings.TrimSpace(line)
	if version, found := strings.CutPrefix(body, "# yarn lockfile v"); found && version != "1" {
		return lock.UnknownVersion(version)
	}
	if body == "" || body[0] == '#' {
		return nil
	}
	// YAML sets a very long heading after "? ", and its first field after ":".
	isIndented := line[0] == ' ' || line[0] == ':'
	isHeading := !isIndented && (strings.HasSuffix(body, ":") || line[0] == '?')
	switch {
	case isHeading:
		heading := strings.TrimSuffix(strings.TrimPrefix(body, "?"), ":")
		r.entries = append(r.entries, yarnEntry{line: r.number, specs: specsOf(heading)})
	case isIndented && len(r.entries) > 0:
		r.readField(strings.TrimPrefix(body, ": "), strings.HasPrefix(line, "   "))
	default:
		return fmt.Errorf("line %d: it is neither a package's heading nor indented below one", r.number)
	}
	return nil
}

func (r *blockReader) readField(body string, isNested bool) {
	key, value, _ := strings.Cut(body, " ")
	key = unquoted(strings.TrimSuffix(key, ":"))
	value = unquoted(value)
	entry := &r.entries[len(r.entries)-1]
	if isNested {
		if r.inNeeds {
			entry.needs = append(entry.needs, plainSpec(key, value))
		}
		return
	}
	r.inNeeds = key == "dependencies" || key == "optionalDependencies"
	switch key {
	case "version":
		entry.version = value
	case "resolved":
		entry.resolved = value
	case "resolution":
		entry.resolution = value
	}
}
