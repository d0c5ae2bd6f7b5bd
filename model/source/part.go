package source

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/origin"
)

// part is what one location gives.
type part struct {
	location Location
	project  project
	inputs   []input
	// chosen says that the inputs were found in a folder, and not named by the user.
	chosen bool
	// fallbacks are tried in turn when the inputs name no release.
	fallbacks [][]input
	readings  []reading
}

func (p *part) read(in input, repository string) reading {
	content, err := in.content()
	if err != nil {
		return reading{problem: &Problem{File: in.file.Name, Err: err}}
	}
	in.file.Repository = cmp.Or(repository, in.file.Repository)
	return p.project.read(in.file, content)
}

// readParts reads the files of all parts at once.
func readParts(ctx context.Context, parts []*part, options LoadOptions) {
	dropRepeats(parts)
	type job struct {
		size int64
		run  func()
	}
	var jobs []job
	for _, p := range parts {
		p.readings, p.project.since = make([]reading, len(p.inputs)), options.Since
		for i, in := range p.inputs {
			jobs = append(jobs, job{in.size, func() { p.readings[i] = p.read(in, options.Repository) }})
		}
	}
	// With the small files last, the processors finish together.
	slices.SortStableFunc(jobs, func(a, b job) int { return cmp.Compare(b.size, a.size) })
	inParallel(ctx, len(jobs), runtime.GOMAXPROCS(0), options.Progress, func(i int) { jobs[i].run() })
	for _, p := range parts {
		p.fallBack(ctx, options.Repository)
	}
}

// fallBack looks further when a folder's first choice names no release, and drops the files that only point to the others.
func (p *part) fallBack(ctx context.Context, repository string) {
	for _, inputs := range p.fallbacks {
		if len(p.inputs) == 0 || slices.ContainsFunc(p.readings, reading.hasVersions) {
			break
		}
		readings := make([]reading, len(inputs))
		inParallel(ctx, len(inputs), runtime.GOMAXPROCS(0), nil, func(i int) { readings[i] = p.read(inputs[i], repository) })
		if slices.ContainsFunc(readings, reading.hasVersions) {
			p.readings = append(p.readings, readings...)
		}
	}
	if p.chosen && slices.ContainsFunc(p.readings, reading.hasVersions) {
		p.readings = slices.DeleteFunc(p.readings, func(r reading) bool { return r.pointer })
	}
}

// dropRepeats drops files that are reached twice, and an index that is only a link to a folder's README.
func dropRepeats(parts []*part) {
	seen := map[string]bool{}
	for _, p := range parts {
		alone := len(parts) == 1 && len(p.inputs) == 1
		p.inputs = slices.DeleteFunc(p.inputs, func(in input) bool {
			name := in.file.Name
			if p.location.IsLocal() {
				if !alone && isIndexLink(name) {
					return true
				}
				name = realPath(name)
			}
			repeated := seen[name]
			seen[name] = true
			return repeated
		})
	}
}

func (p *part) releases() []*model.Release {
	var releases []*model.Release
	for _, r := range p.readings {
		releases = append(releases, r.releases...)
	}
	return releases
}

// keepProjectsApart puts each project's name on its releases if there are several, so that equal versions are not merged.
func keepProjectsApart(parts []*part) {
	if len(parts) == 1 && len(parts[0].readings) == 1 {
		return
	}
	var projects []project
	members := map[int][]*model.Release{}
	for _, p := range parts {
		releases, known := p.releases(), p.project
		nameBySubject(releases, cmp.Or(known.label(), "main"))
		if p.location.IsRemote() && len(p.inputs) > 0 && known.repository.URL == "" {
			known.repository = origin.Parse(p.inputs[0].file.Repository)
		}
		if known.label() == "" || len(releases) == 0 {
			continue
		}
		at := slices.IndexFunc(projects, func(other project) bool { return !known.differs(other) })
		if at < 0 {
			at, projects = len(projects), append(projects, known)
		}
		members[at] = append(members[at], releases...)
	}
	if len(projects) < 2 {
		return
	}
	labels := map[string]int{}
	for _, p := range projects {
		labels[strings.ToLower(p.label())]++
	}
	for at, p := range projects {
		name := p.label()
		if labels[strings.ToLower(name)] > 1 {
			name = cmp.Or(p.name, p.repository.Name()+"/"+p.repository.Folder)
		}
		namePackage(members[at], name)
	}
}

// namePackage leaves the names alone in a changelog that has several packages of its own.
func namePackage(releases []*model.Release, name string) {
	names := map[string]bool{}
	for _, release := range releases {
		names[strings.ToLower(release.Package)] = true
	}
	delete(names, "")
	for _, release := range releases {
		if release.Package == "" || len(names) < 2 {
			release.Package = name
		}
	}
}

// nameBySubject tells CHANGELOG-server.md from CHANGELOG-client.md, where they say different things of one version.
func nameBySubject(releases []*model.Release, own string) {
	subjects, first, clash := map[*model.File]string{}, map[string]*model.Release{}, false
	for _, release := range releases {
		if _, known := subjects[release.File]; !known {
			subjects[release.File] = layout.Subject(release.File.Base())
		}
		key := release.Package + "@" + release.Version.Canonical()
		if other := first[key]; other == nil {
			first[key] = release
		} else if subjects[other.File] != subjects[release.File] && release.Version.Places() > 0 && !release.LabelsOnly && !other.LabelsOnly {
			clash = clash || filepath.Dir(other.File.Name) == filepath.Dir(release.File.Name) && !shareANote(release, other)
		}
	}
	for _, release := range releases {
		if clash && release.Package == "" {
			release.Package = cmp.Or(subjects[release.File], own)
		}
	}
}

func shareANote(a, b *model.Release) bool {
	texts := map[string]bool{}
	for _, note := range a.Notes {
		texts[note.Text] = true
	}
	return len(a.Notes) == 0 || len(b.Notes) == 0 || slices.ContainsFunc(b.Notes, func(note *model.Note) bool { return texts[note.Text] })
}
