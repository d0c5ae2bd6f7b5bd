package lockfile

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// yarnEntry is one block. Yarn 1's form is not YAML, but the two differ only in colons, so one reader takes both.
type yarnEntry struct {
	line int
	// specs are the name@range pairs that it answers, and needs those that it asks for.
	specs, needs                  []string
	version, resolved, resolution string
}

const newestYarn = 10

func unquoted(text string) string { return strings.Trim(text, ` "`) }

// plainSpec drops the npm: that later versions write in some places and not in others.
func plainSpec(name, wanted string) string { return name + "@" + strings.TrimPrefix(wanted, "npm:") }

func yarnEntries(text string) ([]yarnEntry, error) {
	var entries []yarnEntry
	number, inNeeds := 0, false
	for line := range strings.Lines(text) {
		number++
		body := strings.TrimSpace(line)
		if version, found := strings.CutPrefix(body, "# yarn lockfile v"); found && version != "1" {
			return nil, unknownVersion(version)
		}
		switch {
		case body == "" || body[0] == '#' || line[0] == ':': // YAML sets a very long key between "? " and ":"
			if rest, found := strings.CutPrefix(body, ": version:"); found && len(entries) > 0 {
				entries[len(entries)-1].version = unquoted(rest)
			}
		case line[0] != ' ' && (strings.HasSuffix(body, ":") || line[0] == '?'):
			entry := yarnEntry{line: number}
			for spec := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(body, "?"), ":"), ",") {
				entry.specs = append(entry.specs, plainSpec(cutName(unquoted(spec))))
			}
			entries = append(entries, entry)
		case line[0] != ' ' || len(entries) == 0:
			return nil, fmt.Errorf("line %d: it is neither a package's heading nor indented below one", number)
		default:
			key, value, _ := strings.Cut(body, " ")
			key, value = unquoted(strings.TrimSuffix(key, ":")), unquoted(value)
			entry := &entries[len(entries)-1]
			if !strings.HasPrefix(line, "   ") {
				inNeeds = key == "dependencies" || key == "optionalDependencies"
				entry.set(key, value)
			} else if inNeeds {
				entry.needs = append(entry.needs, plainSpec(key, value))
			}
		}
	}
	return entries, nil
}

func (e *yarnEntry) set(key, value string) {
	switch key {
	case "version":
		e.version = value
	case "resolved":
		e.resolved = value
	case "resolution":
		e.resolution = value
	}
}

func readYarn(text string, options Options) ([]Pin, error) {
	entries, err := yarnEntries(text)
	if err != nil {
		return nil, err
	}
	users, needed := map[string][]string{}, map[string]bool{}
	for name, wanted := range askedBeside(options) {
		users[plainSpec(name, wanted)] = []string{theProject}
	}
	for _, entry := range entries {
		_, from := cutName(entry.resolution)
		workspace, isWorkspace := strings.CutPrefix(from, "workspace:")
		for _, spec := range entry.needs {
			needed[spec] = true
			if isWorkspace {
				users[spec] = append(users[spec], workspace)
			}
		}
	}
	// A catalog, a patch or a resolution puts another range in the entry's heading than the one that is asked for.
	answered, unanswered := map[string]bool{}, map[string][]string{}
	for _, entry := range entries {
		for _, spec := range entry.specs {
			answered[spec] = answered[spec] || entry.pin().Name != ""
		}
	}
	for spec, by := range users {
		if name, wanted := cutName(spec); !answered[spec] && !strings.HasPrefix(wanted, "workspace:") {
			unanswered[name] = append(unanswered[name], by...)
		}
	}
	var pins []Pin
	for _, entry := range entries {
		if entry.version == "" {
			return nil, fmt.Errorf("line %d: the package has no version; the file may be cut off", entry.line)
		}
		if entry.specs[0] == "__metadata@" {
			version, err := strconv.Atoi(entry.version)
			if err != nil || version > newestYarn {
				return nil, unknownVersion(entry.version)
			}
			continue
		}
		pin := entry.pin()
		pin.Users = slices.Clone(unanswered[pin.Name])
		for _, spec := range entry.specs {
			pin.Users = append(pin.Users, users[spec]...)
			// Yarn 1 does not list workspaces, but what no package asks for, one of them does.
			if entry.resolution == "" && !needed[spec] && users[spec] == nil {
				pin.Users = append(pin.Users, "a workspace")
			}
		}
		pins = append(pins, pin)
	}
	return pins, nil
}

// pin has no name where the entry is the project's own, or a patch over another entry.
func (e yarnEntry) pin() Pin {
	asked, wanted := cutName(e.specs[0])
	pin := Pin{Name: asked, Version: e.version}
	name, from := cutName(e.resolution)
	switch protocol, _, _ := strings.Cut(from, ":"); protocol {
	case "":
		pin.Origin, pin.Revision = npmOrigin(e.resolved)
		if target, rest := cutName(wanted); rest != "" && !strings.Contains(target, ":") {
			pin.Name = target
		} else if strings.HasPrefix(wanted, "file:") || strings.HasPrefix(wanted, "link:") {
			pin.Origin, pin.Revision = LocalPath, wanted[len("file:"):]
		}
	case "workspace", "link", "portal", "patch":
		return Pin{}
	case "npm":
		pin.Name = name
		if _, archive, found := strings.Cut(from, "__archiveUrl="); found {
			archive, _ = url.QueryUnescape(archive) // what cannot be read is not the public registry
			pin.Origin = NPM.OriginOf(archive)
		}
	default:
		pin.Origin, pin.Revision = npmOrigin(from)
	}
	if pin.Name != asked {
		pin.Alias = asked
	}
	return pin
}
