package npm

import (
	"net/url"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
)

func readYarn(text string, beside lock.Beside) (*lock.File, error) {
	read := blockEntries
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		read = jsonEntries
	}
	entries, err := read(text)
	if err != nil {
		return nil, err
	}
	graph := graphOf(entries, askedBeside(beside))
	file := &lock.File{UsersAreFolders: graph.listsWorkspaces, HidesMembers: !graph.listsWorkspaces}
	for _, entry := range entries {
		pin := entry.pin()
		pin.Users = graph.usersOf(entry, pin.Name)
		file.Pins = append(file.Pins, pin)
	}
	file.Pins = withPrivateScopes(file.Pins)
	return file, nil
}

// yarnGraph tells who asks for what.
type yarnGraph struct {
	// users has the workspaces that ask for each spec, and needed the specs that any entry asks for.
	users  map[string][]string
	needed map[string]bool
	// unanswered has the users of a name whose spec heads no entry: a catalog, a patch or a resolution changes it.
	unanswered      map[string][]string
	listsWorkspaces bool
}

func graphOf(entries []yarnEntry, asked map[string]string) yarnGraph {
	g := yarnGraph{users: map[string][]string{}, needed: map[string]bool{}, unanswered: map[string][]string{}}
	for name, wanted := range asked {
		g.users[plainSpec(name, wanted)] = lock.UsersIf(true)
	}
	answered := map[string]bool{}
	for _, entry := range entries {
		g.addNeeds(entry)
		if entry.pin().Name != "" {
			for _, spec := range entry.specs {
				answered[spec] = true
			}
		}
	}
	for spec, users := range g.users {
		if name, wanted := cutName(spec); !answered[spec] && !strings.HasPrefix(wanted, "workspace:") {
			g.unanswered[name] = append(g.unanswered[name], users...)
		}
	}
	return g
}

func (g *yarnGraph) addNeeds(entry yarnEntry) {
	_, from := cutName(entry.resolution)
	workspace, isWorkspace := strings.CutPrefix(from, "workspace:")
	g.listsWorkspaces = g.listsWorkspaces || isWorkspace
	for _, spec := range entry.needs {
		g.needed[spec] = true
		if isWorkspace {
			g.users[spec] = append(g.users[spec], workspace)
		}
	}
}

func (g *yarnGraph) usersOf(entry yarnEntry, name string) []string {
	users := slices.Clone(g.unanswered[name])
	unasked := 0
	for _, spec := range entry.specs {
		users = append(users, g.users[spec]...)
		if !g.needed[spec] && g.users[spec] == nil {
			unasked++
		}
	}
	// Yarn 1 and 6 do not list workspaces, but what no package asks for, one of them does. Only Yarn 1, which writes no
	// resolution, is known to list no range beyond those that are asked for.
	isWorkspaces := unasked == len(entry.specs) || unasked > 0 && entry.resolution == ""
	if !g.listsWorkspaces && isWorkspaces {
		users = append(users, "a workspace")
	}
	return users
}

// pin has no name where the entry is the project's own, or a patch over another entry.
func (e yarnEntry) pin() lock.Pin {
	asked, wanted := cutName(e.specs[0])
	pin := lock.Pin{Name: asked, Version: e.version}
	name, from := cutName(e.resolution)
	switch protocol, _, _ := strings.Cut(from, ":"); protocol {
	case "":
		pin.Origin, pin.Revision = originOf(e.resolved)
		if target, rest := cutName(wanted); rest != "" && !strings.Contains(target, ":") {
			pin.Name = target
		} else if strings.HasPrefix(wanted, "file:") || strings.HasPrefix(wanted, "link:") {
			pin.Origin = lock.LocalPath
			pin.Revision = wanted[len("file:"):]
		}
	case "workspace", "link", "portal", "patch":
		return lock.Pin{}
	case "npm":
		pin.Name = name
		pin.Origin = archiveOrigin(from)
		// Yarn 6 writes an alias as oven@npm:stove@3.0.0.
		target, rest := cutName(strings.TrimPrefix(from, "npm:"))
		if beginsWithDigit(rest) && !beginsWithDigit(target) {
			pin.Name = target
		}
	default:
		pin.Origin, pin.Revision = originOf(from)
	}
	if pin.Name != asked {
		pin.Alias = asked
	}
	return pin
}

// archiveOrigin reads the address that Yarn adds where a registry keeps its tarballs in an unusual place.
func archiveOrigin(resolution string) lock.Origin {
	_, archive, found := strings.Cut(resolution, "__archiveUrl=")
	if !found {
		_, archive, found = strings.Cut(resolution, "#")
	}
	if !found {
		return lock.Unstated
	}
	archive, _ = url.QueryUnescape(archive) // what cannot be read is not the public registry
	return registryAt(archive)
}
